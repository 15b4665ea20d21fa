"""The other programs that a build needs."""

import os
import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools import browser, notebooks
from tools.publish import PublishError


def find(name: str) -> Path:
    found = shutil.which(name)
    if found is None:
        raise PublishError(
            f"{name} is not on PATH: run tools/publish/install-tools, and add the folder it names"
        )
    return Path(found).resolve()


def katex_folder() -> Path:
    """The katex command is a link into its package, which also holds the browser's files."""
    package = find("katex").parent
    if not (package / "dist" / "katex.min.js").is_file():
        raise PublishError(f"the katex command leads to {package}, which has no dist/katex.min.js")
    return package


def require_all() -> None:
    find("quarto")
    katex_folder()
    if browser.CHROMIUM is None:
        raise PublishError(browser.MISSING)


def run(command: Sequence[str | Path], failure: str) -> None:
    """Stay quiet, unless the command fails."""
    done = subprocess.run(
        command,
        cwd=notebooks.ROOT,
        env=os.environ | {"NO_COLOR": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        encoding="utf-8",
        errors="replace",
    )
    if done.returncode:
        raise PublishError(f"{failure}\n\n{done.stdout}")
