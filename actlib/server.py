"""JupyterLab for one learner: on loopback, behind a token, with this environment's kernel."""

import os
import secrets
from collections.abc import Sequence
from pathlib import Path

from jupyter_client.kernelspec import KernelSpecManager
from jupyterlab.labapp import LabApp


class OwnKernelOnly(KernelSpecManager):
    """Ignore registered kernels: another "python3" would not have actlib."""

    def _kernel_dirs_default(self) -> list[str]:
        return []


def serve(folder: Path, first_page: str, options: Sequence[str]) -> None:
    """Run JupyterLab in this process, which keeps the token out of the process list."""
    # Given as options, these outrank any configuration file that would open the server up.
    settings = {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24),
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.allow_root": True,
        "ServerApp.kernel_spec_manager_class": f"{__name__}.{OwnKernelOnly.__name__}",
        "MappingKernelManager.transport_encryption": "auto",  # or other accounts could listen in
        "ServerApp.log_level": "WARN",
        "LabApp.default_url": f"/lab/tree/{first_page}",
        "LabApp.extension_manager": "readonly",
    }
    chosen = {setting_name(option) for option in options if option.startswith("--")}
    defaults = [f"--{k}={v}" for k, v in settings.items() if setting_name(k) not in chosen]
    server = LabApp.initialize_server(argv=[*defaults, *options])
    token = server.identity_provider.token
    address = f"{server.connection_url}lab/tree/{first_page}" + (f"?token={token}" if token else "")
    welcome = (
        f"\nIf no browser opens, paste this address into one:\n\n    {address}\n\n"
        "Keep this window open while you work. To stop, save and press Ctrl+C twice."
    )
    server.io_loop.add_callback(print, welcome, flush=True)  # once the port is open
    server.start()


def setting_name(option: str) -> str:
    """Both --ip=::1 and --ServerApp.ip=::1 name the setting "ip"."""
    name = option.partition("=")[0].lstrip("-").rpartition(".")[2].replace("-", "_")
    return "root_dir" if name == "notebook_dir" else name
