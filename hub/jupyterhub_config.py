"""One Linux account and one copy of the lessons for each learner. See docs/shared-server.md."""

import grp
import os
import sys
from pathlib import Path

from actlib.language import ORIGINAL, languages

LOGIN_HOURS = 8
IDLE_MINUTES = 60  # keep it above 10: a server reports its activity only every 5 minutes
INSTRUCTORS = "actlib-instructors"

Login = dict[str, object]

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
c.PAMAuthenticator.allowed_groups = {"actlib-learners", INSTRUCTORS}
c.PAMAuthenticator.delete_invalid_users = True
c.JupyterHub.cookie_max_age_days = LOGIN_HOURS / 24
c.JupyterHub.token_expires_in_max_seconds = LOGIN_HOURS * 3600


def with_linux_groups(authenticator: object, handler: object, login: Login) -> Login:
    groups = [group.gr_name for group in grp.getgrall() if login["name"] in group.gr_mem]
    return login | {"groups": groups}


c.PAMAuthenticator.manage_groups = True
c.PAMAuthenticator.post_auth_hook = with_linux_groups

# Both services have the hub forget a user, which stops their server and ends their logins.
culler = ["-m", "jupyterhub_idle_culler", "--cull-users=true", "--cull-every=60"]
sign_out = [str(Path(__file__).resolve().with_name("sign_out.py")), str(state / "passwords.json")]
c.JupyterHub.services = [
    {"name": "culler", "command": [sys.executable, *culler, f"--timeout={IDLE_MINUTES * 60}"]},
    {"name": "sign-out", "command": [sys.executable, *sign_out]},
]
watching = ["list:users", "read:users", "read:servers", "delete:servers"]
c.JupyterHub.load_roles = [
    {
        "name": "caretaker",
        "services": ["culler", "sign-out"],
        "scopes": [*watching, "delete:users"],
    },
    # Not JupyterHub's full admin, who can add the user root and start a server as root.
    {"name": "instructor", "groups": [INSTRUCTORS], "scopes": [*watching, "admin-ui", "servers"]},
]

language = os.environ.get("ACTLIB_HUB_LANG", "").strip().lower() or ORIGINAL
if language not in languages():
    sys.exit(f"ACTLIB_HUB_LANG must be one of {', '.join(languages())}, not {language!r}.")

c.JupyterHub.spawner_class = "localprocess"
# The shell lets go of the instructor's terminal, which the learner could otherwise read.
START = 'umask 077; exec "$@" </dev/null >"$HOME/.jupyter.log" 2>&1'
learner_server = [sys.executable, str(Path(sys.prefix) / "learner_server.py")]
c.Spawner.cmd = ["/bin/sh", "-c", START, "start-learner", *learner_server]
c.Spawner.disable_user_config = True
c.Spawner.env_keep = ["LANG"]
c.Spawner.environment = {
    "ACTLIB_HUB_LANG": language,
    "PATH": f"{programs}:/usr/local/bin:/usr/bin:/bin",
    "OMP_NUM_THREADS": "1",  # the class shares the cores
}
# A whole room logs in at the same moment.
c.Spawner.start_timeout = c.Spawner.http_timeout = 300
