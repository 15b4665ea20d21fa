"""Make a learner's copies, then become their JupyterLab. hub/install puts this beside actlib.

It runs as the learner, so a link in their home cannot make root write anywhere.
"""

import os
import sys
import sysconfig
import traceback
from pathlib import Path

from actlib.commands import folders, lessons
from actlib.language import languages
from actlib.server.settings import COURSE_SETTINGS

LESSONS = Path.home() / "lessons"


def first_page() -> str:
    """Provide every language, and choose the next lesson in the one that the learner works in."""
    try:
        pages = {language: lessons.start(LESSONS, language) for language in languages()}
        language = folders.language_with_most_work(LESSONS) or os.environ["ACTLIB_HUB_LANG"]
    except Exception:  # whatever broke, the learner needs the server to mend it
        traceback.print_exc()
        return "/lab"
    return f"/lab/tree/{LESSONS.name}/{pages[language]}"


def main() -> None:
    os.environ.setdefault("JUPYTERHUB_DEFAULT_URL", first_page())
    os.environ["SHELL"] = "/bin/bash"
    # Any account can listen to a kernel's TCP ports. Socket files lie in the learner's home,
    # in a folder of their own, because the default one makes their paths too long.
    os.environ["JUPYTER_RUNTIME_DIR"] = str(Path.home() / ".jupyter-run")
    # The course's environment is read-only, so %pip installs into the learner's home.
    own = os.environ["PIP_PREFIX"] = str(Path.home() / ".local")
    os.environ["PYTHONPATH"] = sysconfig.get_path("purelib", "venv", {"base": own})
    settings = COURSE_SETTINGS | {"KernelManager.transport": "ipc"}
    options = [f"--{name}={value}" for name, value in settings.items()]
    sys.stdout.flush()
    os.execvp("jupyterhub-singleuser", ["jupyterhub-singleuser", *options, *sys.argv[1:]])


if __name__ == "__main__":
    main()
