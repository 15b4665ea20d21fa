"""Read a folder of hand-ins as it arrives, and settle on one notebook a learner and lesson."""

import os
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path, PurePath
from typing import NamedTuple

from actlib.report.learner import Work
from actlib.report.names import owners
from actlib.teaching.marking import Marks, answered, marks_in, source_of
from actlib.teaching.sources import Source
from actlib.work.copies import ARCHIVE
from actlib.work.saved import Unusable, read

NOT_HANDED_IN = (ARCHIVE, "__MACOSX", "__pycache__")


class HandIn(NamedTuple):
    path: PurePath
    source: Source
    language: str
    marks: Marks
    saved: float


@dataclass
class Class:
    learners: dict[str, dict[Source, HandIn]] = field(default_factory=dict)
    skipped: dict[PurePath, str] = field(default_factory=dict)  # with the reason
    duplicates: dict[PurePath, HandIn] = field(default_factory=dict)  # with the one that counts
    blank_duplicates: int = 0

    @property
    def works(self) -> list[Work]:
        return [{s: h.marks for s, h in own.items()} for own in self.learners.values()]


def gather(folder: Path, show_progress: Callable[[int, int], None]) -> Class:
    group = Class()
    paths = notebooks_under(folder, group.skipped)
    hand_ins = []
    for done, path in enumerate(paths, start=1):
        try:
            copy = read(file := folder / path)
            source = source_of(copy)
            marks = marks_in(copy, source)
            hand_ins.append(HandIn(path, source, copy.language, marks, file.stat().st_mtime))
        except Unusable as problem:
            group.skipped[path] = str(problem)
        show_progress(done, len(paths))
    names = owners({h.path: h.source for h in hand_ins}, folder.name)
    learners: dict[str, dict[Source, HandIn]] = defaultdict(dict)
    for hand_in in sorted(hand_ins, key=merit, reverse=True):
        best = learners[names[hand_in.path]].setdefault(hand_in.source, hand_in)
        if best is not hand_in and answered(hand_in.marks):
            group.duplicates[hand_in.path] = best
        elif best is not hand_in:
            group.blank_duplicates += 1
    group.learners = dict(sorted(learners.items()))
    return group


def merit(hand_in: HandIn) -> tuple[int, float, int, str]:
    """Unpacked files may share one time. Then "quiz (2)" is later than "quiz (1)" and "quiz"."""
    name = hand_in.path.name
    return answered(hand_in.marks), hand_in.saved, len(name), name


def notebooks_under(folder: Path, skipped: dict[PurePath, str]) -> list[PurePath]:
    """No link is followed: it could lead to another learner's work, or anywhere else."""
    found, waiting = [], [PurePath()]
    while waiting:
        inside = waiting.pop()
        try:
            entries = list(os.scandir(folder / inside))
        except OSError as error:
            skipped[inside] = f"cannot be read ({error.strerror})"
            continue
        for entry in entries:
            name, path = entry.name.lower(), inside / entry.name
            if name.startswith(".") or entry.name in NOT_HANDED_IN:
                continue
            if entry.is_symlink():
                skipped[path] = "is a link, and links are not followed"
            elif entry.is_dir():
                waiting.append(path)
            elif ".ipynb" in name or name.endswith(".json"):
                found.append(path)
            else:
                skipped[path] = "is no notebook" + ("; unpack it" if name.endswith(".zip") else "")
    return sorted(found, key=str)
