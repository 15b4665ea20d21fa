"""JupyterLab for one learner: on loopback, behind a token, with this environment's kernel."""

import os
import secrets
import shutil
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from urllib.parse import quote

from jupyter_core.paths import ENV_CONFIG_PATH, jupyter_config_dir
from jupyter_server.extension.config import ExtensionConfigManager
from jupyter_server.serverapp import ServerApp
from jupyterlab.labapp import LabApp

from actlib.server.settings import COURSE_SETTINGS, OwnKernelOnly
from actlib.work.recorded import keep_first_tries

__all__ = ["OwnKernelOnly", "before_save", "serve"]

SECONDS_FOR_A_BROWSER_TO_OPEN = 120


def before_save(model: dict[str, Any], path: str, contents_manager: Any, **_: object) -> None:
    if model.get("type") == "notebook":
        keep_first_tries(model["content"], Path(contents_manager.root_dir, path.lstrip("/")))


def serve(folder: Path, first_page: str, options: Sequence[str]) -> None:
    """Run JupyterLab in this process, which keeps the token out of the process list."""
    page = f"lab/tree/{quote(first_page)}"
    settings = COURSE_SETTINGS | {
        "ServerApp.ip": "127.0.0.1",
        "IdentityProvider.token": os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(24),
        "ServerApp.root_dir": folder.resolve(),
        "ServerApp.allow_root": True,
        "MappingKernelManager.transport_encryption": "auto",  # or other accounts could listen in
        "ServerApp.log_level": "ERROR",  # routine warnings would scroll the address away
        "ExtensionApp.log_level": "ERROR",
        "LabApp.default_url": f"/{page}",
    }
    chosen = {setting_name(option) for option in options if option.startswith("--")}
    defaults = [f"--{k}={v}" for k, v in settings.items() if setting_name(k) not in chosen]
    defaults += [f"--ServerApp.jpserver_extensions={name}=True" for name in installed_extensions()]
    with no_configuration():
        server = LabApp.initialize_server(argv=[*defaults, *options])
    if server.open_browser:
        redirect_from_home(server)
    token = server.identity_provider.token
    address = f"{server.connection_url}{page}" + (f"?token={token}" if token else "")
    welcome = (
        f"\nIf no browser opens, paste this address into one:\n\n    {address}\n\n"
        "Keep this window open while you work. To stop, save and press Ctrl+C twice."
    )
    server.io_loop.add_callback(print, welcome, flush=True)  # once the port is open
    server.start()


@contextmanager
def no_configuration() -> Iterator[None]:
    """Hide every configuration file, since a subclass's section outranks even our options."""
    os.environ.pop("JUPYTER_GATEWAY_URL", None)  # it would send the cells to another machine
    os.environ["JUPYTER_NO_CONFIG"] = "1"
    blank = Path(jupyter_config_dir())
    (blank / "migrated").touch()  # or Jupyter would fill the folder from ~/.ipython
    try:
        yield
    finally:
        del os.environ["JUPYTER_NO_CONFIG"]  # the user's theme and keys still apply
        shutil.rmtree(blank)


def installed_extensions() -> list[str]:
    """The server's half of this environment's extensions, without which the other half warns."""
    found = ExtensionConfigManager(read_config_path=ENV_CONFIG_PATH).get_jpserver_extensions()
    return [name for name, enabled in found.items() if enabled]


def redirect_from_home(server: ServerApp) -> None:
    """A private file hands the browser its token. A snap browser can read no hidden folder."""
    if os.access(Path.home(), os.W_OK):
        handle, server.browser_open_file = tempfile.mkstemp(".html", "open-actlib-", Path.home())
        os.close(handle)
        server.io_loop.call_later(SECONDS_FOR_A_BROWSER_TO_OPEN, server.remove_browser_open_file)


def setting_name(option: str) -> str:
    """Both --ip=::1 and --ServerApp.ip=::1 name the setting "ip"."""
    name = option.partition("=")[0].lstrip("-").rpartition(".")[2].replace("-", "_")
    return {"notebook_dir": "root_dir", "debug": "log_level"}.get(name, name)
