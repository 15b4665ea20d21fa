"""Run `actlib report` on the whole class. Run as root, with the hub's Python.

Root opens and parses nothing of a learner's: their notebooks are copied with their own rights,
through no link, and the report on those copies runs as nobody.
"""

import argparse
import errno
import os
import pwd
import stat
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from actlib.work.copies import ARCHIVE
from actlib.work.saved import MAX_MEGABYTES
from hub import accounts

MAX_DEPTH = 3
MAX_MEGABYTES_A_LEARNER = 200
READER = "nobody"


class Notebook(NamedTuple):
    path: Path
    content: bytes
    saved_at: float


@contextmanager
def acting_as(user: pwd.struct_passwd) -> Iterator[None]:
    groups, group = os.getgroups(), os.getegid()
    os.setgroups([])
    os.setegid(user.pw_gid)
    os.seteuid(user.pw_uid)
    try:
        yield
    finally:
        os.seteuid(0)
        os.setegid(group)
        os.setgroups(groups)


@contextmanager
def opened(name: str | Path, folder: int | None = None) -> Iterator[int]:
    """Refuse a link, and never wait for the other end of a named pipe."""
    handle = os.open(name, os.O_RDONLY | os.O_NOFOLLOW | os.O_NONBLOCK, dir_fd=folder)
    try:
        yield handle
    finally:
        os.close(handle)


def notebooks_in(path: Path, folder: int | None = None, depth: int = 0) -> Iterator[Notebook]:
    """Each name is opened inside its open folder, so no link can be slipped in on the way."""
    try:
        with opened(path if folder is None else path.name, folder) as handle:
            status = os.fstat(handle)
            if stat.S_ISDIR(status.st_mode):
                with os.scandir(handle) as entries:
                    names = sorted(entry.name for entry in entries if may_hold_work(entry))
                if depth > MAX_DEPTH:
                    raise OSError(0, "it lies too deep")
                for name in names:
                    yield from notebooks_in(path / name, handle, depth + 1)
            elif not stat.S_ISREG(status.st_mode) or folder is None:
                raise OSError(0, "it is no notebook")
            elif status.st_size > MAX_MEGABYTES * 10**6:
                raise OSError(0, f"it is over {MAX_MEGABYTES} MB")
            else:
                yield Notebook(path, os.read(handle, status.st_size), status.st_mtime)
    except OSError as error:
        skip(path, "it is a link" if error.errno == errno.ELOOP else str(error.strerror))


def may_hold_work(entry: os.DirEntry[str]) -> bool:
    if entry.name.startswith(".") or entry.name == ARCHIVE:
        return False
    return entry.name.endswith(".ipynb") or not entry.is_file(follow_symlinks=False)


def skip(path: Path, reason: str) -> None:
    print(f"Skipped {str(path)!r}: {reason}.", file=sys.stderr)


def collect(lessons: Path) -> list[Notebook]:
    found, room = [], MAX_MEGABYTES_A_LEARNER * 10**6
    for notebook in notebooks_in(lessons) if os.path.lexists(lessons) else ():
        room -= len(notebook.content)
        if room < 0:
            skip(lessons, f"all past its first {MAX_MEGABYTES_A_LEARNER} MB")
            break
        found.append(notebook)
    return found


def gather(learner: pwd.struct_passwd, reader: pwd.struct_passwd, hand_ins: Path) -> None:
    lessons = Path(learner.pw_dir, "lessons")
    with acting_as(learner):
        notebooks = collect(lessons)
    with acting_as(reader):
        (hand_ins / learner.pw_name).mkdir(parents=True)
        for path, content, saved_at in notebooks:
            copy = hand_ins / learner.pw_name / path.relative_to(lessons)
            copy.parent.mkdir(parents=True, exist_ok=True)
            copy.write_bytes(content)
            os.utime(copy, (saved_at, saved_at))


def report(names: Sequence[str], csv: Path | None) -> int:
    reader = pwd.getpwnam(READER)
    with tempfile.TemporaryDirectory(prefix="actlib-report-") as folder:
        os.chown(folder, reader.pw_uid, reader.pw_gid)
        for name in names:
            gather(pwd.getpwnam(name), reader, Path(folder, "class"))
        command = [sys.executable, "-I", "-m", "actlib", "report", "class"]
        status = subprocess.call(
            command + (["--csv", "class.csv"] if csv else []),
            user=reader.pw_uid,
            group=reader.pw_gid,
            extra_groups=[],
            cwd=folder,
            env={"HOME": folder, "LANG": "C.UTF-8"},
            stdin=subprocess.DEVNULL,
            start_new_session=True,
        )
        if csv and status == 0:
            with acting_as(reader):
                table = Path(folder, "class.csv").read_bytes()
            with acting_as(pwd.getpwuid(int(os.environ.get("SUDO_UID", 0)))):
                csv.touch(mode=0o600)
                csv.write_bytes(table)
            print(f"Copied the table to {csv}")
    return status


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m hub.report", description=__doc__)
    parser.add_argument("--csv", metavar="FILE", type=Path, help="also write the table there")
    parser.add_argument("--group", default=accounts.GROUP, help="default: %(default)s")
    arguments = parser.parse_args(argv)
    if os.geteuid() != 0:
        parser.error("only root can act for each learner: use sudo")
    if not (names := accounts.members(arguments.group)):
        parser.error(f"the group {arguments.group} has no learners")
    try:
        return report(names, arguments.csv)
    except OSError as error:
        print(f"Stopped: {error}", file=sys.stderr)
        return 1


if __name__ == "__main__":
    sys.exit(main())
