"""A learner's own copies of the notebooks. Nothing here ever overwrites a file."""

import json
import os
import secrets
from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel holds the notebooks inside the package; a clone holds them beside it.
NOTEBOOKS = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"


def copy_notebooks(folder: Path, language: str) -> tuple[list[Path], list[Path]]:
    """Copy the lessons and the labs into folder. Return the new files and the ones left alone."""
    copied: list[Path] = []
    kept: list[Path] = []
    for part in (language, "labs"):
        (folder / part).mkdir(parents=True, exist_ok=True)
        for source in sorted((NOTEBOOKS / part).glob("*.ipynb")):
            target = folder / part / source.name
            is_new = not os.path.lexists(target) and create(target, without_outputs(source))
            (copied if is_new else kept).append(target)
    return copied, kept


def without_outputs(source: Path) -> bytes:
    notebook = json.loads(source.read_bytes())
    for cell in notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return (json.dumps(notebook, indent=1, ensure_ascii=False) + "\n").encode()


def create(target: Path, content: bytes) -> bool:
    """Make the file appear whole or not at all. Return False if its name is taken."""
    draft = target.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        try:
            os.link(draft, target)  # unlike a rename, this refuses to replace a file
        except OSError:
            if os.path.lexists(target):
                return False
            draft.rename(target)  # the FAT drive of a USB stick has no links
        return True
    finally:
        draft.unlink(missing_ok=True)
