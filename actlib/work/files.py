"""Write files so that an interruption loses nothing and leaves nothing half-written."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import datetime
from itertools import count
from pathlib import Path


def create(target: Path, content: bytes) -> bool:
    """Make the file appear whole or not at all. Return False if its name is taken."""
    with draft_beside(target, content) as draft:
        try:
            os.link(draft, target)  # unlike a rename, this refuses to replace a file
        except OSError:
            if os.path.lexists(target):
                return False
            draft.rename(target)  # the FAT drive of a USB stick has no links
        return True


def replace(target: Path, earlier: bytes, content: bytes, archive: Path) -> bool:
    """Keep the earlier bytes in archive, then swap. Return False if target has changed since."""
    archive.mkdir(parents=True, exist_ok=True)
    saved = datetime.fromtimestamp(target.stat().st_mtime)
    for number in count(1):
        kept = archive / f"{target.stem}_{saved:%Y-%m-%d}_{number}{target.suffix}"
        if create(kept, earlier) or (kept.is_file() and kept.read_bytes() == earlier):
            break
    shutil.copymode(target, kept)
    target = target.resolve()
    with draft_beside(target, content) as draft:
        shutil.copymode(target, draft)
        if target.read_bytes() != earlier:
            return False
        draft.replace(target)
        return True


@contextmanager
def draft_beside(target: Path, content: bytes) -> Iterator[Path]:
    draft = target.with_name(f".{secrets.token_hex(8)}.draft")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)
