"""Make a learner's copies, then become their JupyterLab. hub/install puts this beside actlib.

It runs as the learner, so a link in their home cannot make root write anywhere.
"""

import os
import sys
from pathlib import Path

from actlib import cli
from actlib.language import languages
from actlib.server.settings import COURSE_SETTINGS

LESSONS = Path.home() / "lessons"


def main() -> None:
    # A failed copy does not stop the server: the learner needs it to mend the cause.
    for language in languages():
        cli.main(["start", str(LESSONS), "--no-launch", "--lang", language])
    page = f"{os.environ['ACTLIB_HUB_LANG']}/00_start_here.ipynb"
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", f"/lab/tree/{LESSONS.name}/{page}")
    os.environ["SHELL"] = "/bin/bash"
    # Any account can listen to a kernel's TCP ports. Socket files lie in the learner's home,
    # in a folder of their own, because the default one makes their paths too long.
    os.environ["JUPYTER_RUNTIME_DIR"] = str(Path.home() / ".jupyter-run")
    settings = COURSE_SETTINGS | {"KernelManager.transport": "ipc"}
    options = [f"--{name}={value}" for name, value in settings.items()]
    sys.stdout.flush()
    os.execvp("jupyterhub-singleuser", ["jupyterhub-singleuser", *options, *sys.argv[1:]])


if __name__ == "__main__":
    main()
