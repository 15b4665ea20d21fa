"""Copy a finished site into a folder that may also hold other people's files.

A record of checksums tells which files an earlier build wrote, and whether they were edited since.
"""

import hashlib
import json
import os
import shutil
from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory

from tools.publish import PublishError

RECORD = ".actlib-published.json"
Record = dict[str, list[str]]  # a file's path: the checksums that a build may have left there


def checksum(file: Path) -> str:
    return hashlib.sha256(file.read_bytes()).hexdigest()


def read_record(folder: Path) -> Record:
    if os.path.lexists(folder) and not folder.is_dir():
        raise PublishError(f"{folder} is not a folder")
    file = folder / RECORD
    if not os.path.lexists(file):
        return {}
    try:
        record: Record = json.loads(file.read_bytes())
        if all(stays_inside(name) and isinstance(sums, list) for name, sums in record.items()):
            return record
    except (ValueError, AttributeError):
        pass
    raise PublishError(f"{file} is not a record of a build: move it away, or choose another folder")


def stays_inside(name: str) -> bool:
    return not Path(name).anchor and ".." not in Path(name).parts


def obstacle(folder: Path, name: str, ours: list[str]) -> Path | None:
    """Whatever is at or on the way to this path, and is not the build's to change."""
    for parent in reversed(Path(name).parents[:-1]):
        path = folder / parent
        if path.is_symlink() or (path.exists() and not path.is_dir()):
            return path
    path = folder / name
    if path.is_symlink() or (path.exists() and not (path.is_file() and checksum(path) in ours)):
        return path
    return None


def require_room(folder: Path, names: Iterable[str]) -> None:
    old = read_record(folder)
    if blocked := {path for name in names if (path := obstacle(folder, name, old.get(name, [])))}:
        raise PublishError(
            "nothing was published, because these were not written by a build, or were changed "
            "since. Move them away, or choose another folder:\n"
            + "\n".join(f"  {path}" for path in sorted(blocked))
        )


def update(folder: Path, site: Path) -> None:
    old = read_record(folder)
    files = sorted(file for file in site.rglob("*") if file.is_file())
    new = {file.relative_to(site).as_posix(): [checksum(file)] for file in files}
    either = old | {name: [*old.get(name, []), *sums] for name, sums in new.items()}
    require_room(folder, new)
    folder.mkdir(parents=True, exist_ok=True)
    # Files arrive whole, by renaming, and the record knows both versions until the end.
    # So a build that is cut short can simply be run again.
    with TemporaryDirectory(prefix=".draft-", dir=folder) as drafts:
        draft = Path(drafts) / "draft"
        draft.write_text(json.dumps(either), "utf-8")
        draft.replace(folder / RECORD)
        for name in new:
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(site / name, draft).replace(folder / name)
        for name in old.keys() - new.keys():
            if not obstacle(folder, name, old[name]):
                (folder / name).unlink(missing_ok=True)
        draft.write_text(json.dumps(new, indent=1), "utf-8")
        draft.replace(folder / RECORD)
