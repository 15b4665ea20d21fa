"""One Linux account and one copy of the lessons for each learner. See docs/shared-server.md."""

import os
import sys
from pathlib import Path

c = get_config()  # type: ignore[name-defined]  # noqa: F821
programs = Path(sys.prefix) / "bin"

# Passwords cross a network only under TLS.
certificate, key = os.environ.get("ACTLIB_HUB_CERT"), os.environ.get("ACTLIB_HUB_KEY")
if certificate and key:
    c.JupyterHub.ssl_cert, c.JupyterHub.ssl_key = certificate, key
    c.JupyterHub.bind_url = "https://0.0.0.0:8000"
elif certificate or key:
    sys.exit("TLS needs both ACTLIB_HUB_CERT and ACTLIB_HUB_KEY, but only one is set.")
else:
    c.JupyterHub.bind_url = "http://127.0.0.1:8000"

# The hub makes its own secrets, in a folder that only root can open.
state = Path(sys.prefix) / "hub-state"
state.mkdir(mode=0o700, exist_ok=True)
state.chmod(0o700)
c.JupyterHub.cookie_secret_file = str(state / "cookie_secret")
c.JupyterHub.db_url = f"sqlite:///{state / 'hub.sqlite'}"
c.ConfigurableHTTPProxy.pid_file = str(state / "proxy.pid")
c.ConfigurableHTTPProxy.command = [str(programs / "configurable-http-proxy")]

c.JupyterHub.authenticator_class = "pam"
c.PAMAuthenticator.allowed_groups = {"actlib-learners"}
c.PAMAuthenticator.delete_invalid_users = True

c.JupyterHub.spawner_class = "localprocess"
# This runs as the learner, so a link in their home cannot make root write anywhere.
# It lets go of the instructor's terminal, which the learner could otherwise read.
# A failed copy does not stop the server: the learner needs it to mend the cause.
START = """
umask 077
exec </dev/null >"$HOME/.jupyter.log" 2>&1
actlib start "$HOME/lessons" --no-launch --lang en
actlib start "$HOME/lessons" --no-launch --lang ar
export SHELL=/bin/bash JUPYTER_RUNTIME_DIR="$HOME/.jupyter-run"
exec jupyterhub-singleuser "$@"
"""
c.Spawner.cmd = ["/bin/sh", "-c", START, "start-learner"]
c.Spawner.args = [
    # Any account can listen to a kernel's TCP ports. These sockets lie in the learner's home,
    # in JUPYTER_RUNTIME_DIR, because the default folder makes their paths too long.
    "--KernelManager.transport=ipc",
    "--LabApp.extension_manager=readonly",
]
c.Spawner.default_url = "/lab/tree/lessons/en/00_start_here.ipynb"
c.Spawner.disable_user_config = True
c.Spawner.env_keep = ["LANG"]
c.Spawner.environment = {
    "PATH": f"{programs}:/usr/local/bin:/usr/bin:/bin",
    "OMP_NUM_THREADS": "1",  # the class shares the cores
}
# A whole room logs in at the same moment.
c.Spawner.start_timeout = c.Spawner.http_timeout = 300
