"""The other programs that a build needs."""

import shutil
import subprocess
from collections.abc import Sequence
from pathlib import Path

from tools import browser
from tools.publish import PublishError

ADVICE = "run tools/publish/install-tools, and add the folder that it names to PATH"
PACKAGES = ("katex", "reveal.js", "fitty", "core-js")


def find(name: str) -> Path:
    found = shutil.which(name)
    if found is None:
        raise PublishError(f"{name} is not on PATH: {ADVICE}")
    return Path(found).resolve()


def package(name: str) -> Path:
    """A package of npm's. The katex command is a link into the folder that holds them all."""
    folder = find("katex").parents[1] / name
    if not folder.is_dir():
        raise PublishError(f"{name} is not in {folder.parent}: {ADVICE}")
    return folder


def require_all() -> None:
    find("pandoc")
    for name in PACKAGES:
        package(name)
    if browser.CHROMIUM is None:
        raise PublishError(browser.MISSING)


def run(command: Sequence[str | Path], text: str, failure: str) -> str:
    """What the command makes of the text."""
    done = subprocess.run(command, input=text, capture_output=True, encoding="utf-8")
    if done.returncode:
        raise PublishError(f"{failure}\n\n{done.stderr}")
    return done.stdout
