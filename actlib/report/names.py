"""Tell whose each hand-in is, from its folder or else from its file name."""

import re
import unicodedata
from functools import cache
from pathlib import PurePath

from actlib.language import languages
from actlib.teaching.marking import by_topic
from actlib.teaching.sources import LABS, Source

# What browsers, file managers and Jupyter add to the name of a second copy.
COPY_MARKS = re.compile(r"^copy of |\s*\(\d+\)|[ _-]+copy ?\d*$", re.IGNORECASE)
# A learner's number followed by a number for the upload, which differs from file to file.
UPLOAD_NUMBER = re.compile(r"(_\d{3,})_\d{5,}$")
LATE = re.compile(r"_LATE(?=_\d)")


def owners(lessons: dict[PurePath, Source], folder_name: str) -> dict[PurePath, str]:
    """The learner for each path. The paths are relative to the folder of hand-ins."""
    parts = {*languages(), LABS}
    folders = {path: path.parts[: -2 if path.parent.name in parts else -1] for path in lessons}
    wrappers: list[str] = []  # folders that hold everything, as an unpacked archive does
    while folders and all(folders.values()):
        tops = {names[0] for names in folders.values()}
        if len(tops) > 1 and not tops <= parts:
            break
        wrappers += tops - parts
        folders = {path: names[1:] for path, names in folders.items()}
    loose = {path: lessons[path] for path, names in folders.items() if not names}
    alone = composed(wrappers[0] if wrappers else folder_name)
    found = from_file_names(loose, alone)
    is_course_folder = set(found.values()) == {alone} and any(p.parent.name == LABS for p in loose)
    if is_course_folder:  # its subfolders are that learner's own
        return dict.fromkeys(lessons, alone)
    return found | {path: composed(names[0]) for path, names in folders.items() if names}


def from_file_names(lessons: dict[PurePath, Source], alone: str) -> dict[PurePath, str]:
    stems = {p: COPY_MARKS.sub("", composed(p.name).partition(".ipynb")[0]) for p in lessons}
    named = {path: beside_lesson_name(stem) for path, stem in stems.items()}
    bare, unnamed = (list(named.values()).count(kind) for kind in ("", None))
    if 2 * bare >= len(lessons) or unnamed == len(lessons) == len(set(lessons.values())):
        return dict.fromkeys(lessons, alone)
    spellings = {name.casefold(): name for name in named.values() if name}

    def owner(path: PurePath) -> str:
        name = named[path]
        if name is not None:
            return spellings.get(name.casefold(), alone)
        stem = stems[path]  # the lesson was renamed: does it start as another file does?
        starts = [stem[: gap.start()].casefold() for gap in re.finditer(r"[ _-]|$", stem)]
        return next((spellings[start] for start in reversed(starts) if start in spellings), stem)

    return {path: owner(path) for path in lessons}


def beside_lesson_name(stem: str) -> str | None:
    """What stands before the lesson's name, or else after it. None if no lesson is named."""
    pieces = lesson_names().split(stem, maxsplit=1)
    if len(pieces) == 1:
        return None
    before, after = (piece.strip(" _-.") for piece in pieces)
    name = before or ("" if re.fullmatch(r"\d{1,2}", after) else after)
    return UPLOAD_NUMBER.sub(r"\1", LATE.sub("", name))


@cache
def lesson_names() -> re.Pattern[str]:
    names = sorted({n for s in by_topic().values() for n in (s.name, s.topic)}, key=len)
    either = "|".join(re.escape(name).replace("_", "[ _-]") for name in reversed(names))
    return re.compile(rf"(?<![a-z\d])(?:{either})(?![a-z])", re.IGNORECASE)


def composed(name: str) -> str:
    """macOS stores an accent or a hamza apart from its letter."""
    return unicodedata.normalize("NFC", name)
