"""Open a saved notebook, and tell from its content which lesson it is a copy of."""

import json
import re
from dataclasses import dataclass
from pathlib import Path

from actlib.language import ORIGINAL
from actlib.work.stamp import FORMAT, Json, fingerprint, first_format, text

MAX_MEGABYTES = 50
SET_UP = re.compile(r"""\bLesson\(\s*["'](\w+)["'](?:\s*,\s*(?:language\s*=\s*)?["']([\w-]+))?""")
BLANK_STAMP: Json = {
    "format": FORMAT,
    "lesson": "",
    "language": "",
    "revision": "",
    "cells": {},
    "questions": [],
}


class Unusable(Exception):
    """The message completes a sentence that starts with the file's name."""


class Damaged(Unusable):
    pass


@dataclass(frozen=True)
class Copy:
    notebook: Json
    format: int
    lesson: str
    language: str
    revision: str
    cells: dict[str, str]  # by id, the fingerprint of each cell as it was handed out
    questions: list[str]  # the names of those that it was handed out with


def read(path: Path) -> Copy:
    return parse(content_of(path))


def content_of(path: Path) -> bytes:
    try:
        if not path.is_file():
            raise Unusable("is not a file")
        if path.stat().st_size > MAX_MEGABYTES * 10**6:
            raise Unusable(f"is over {MAX_MEGABYTES} MB")
        return path.read_bytes()
    except OSError as error:
        raise Unusable(f"cannot be read ({error.strerror})") from error


def parse(content: bytes) -> Copy:
    try:
        notebook = json.loads(content)
    except (ValueError, RecursionError) as error:
        raise Damaged(f"is damaged ({error if content else 'it is empty'})") from error
    return recognise(notebook)


def recognise(notebook: Json) -> Copy:
    try:
        sources = [text(cell["source"]) for cell in notebook["cells"]]
        whole = all(map(is_cell, notebook["cells"]))
        mark = notebook.get("metadata", {}).get("actlib")
    except (TypeError, KeyError, AttributeError):
        whole = False
    if not whole:
        raise Damaged("is damaged (it is JSON, but not laid out as a notebook)")
    mark = mark if isinstance(mark, dict) else {}
    if isinstance(mark.get("format"), int) and mark["format"] > FORMAT:
        raise Unusable(f"is from a newer actlib (format {mark['format']}); upgrade actlib")
    if not is_stamp(mark):
        mark = stamp_from_content(sources)
    return Copy(notebook, **{field: mark[field] for field in BLANK_STAMP})


def is_cell(cell: Json) -> bool:
    return (
        isinstance(cell["cell_type"], str)
        and isinstance(cell.get("metadata", {}), dict)
        and isinstance(cell.get("outputs", []), list)
    )


def is_stamp(mark: Json) -> bool:
    return all(type(mark.get(name)) is type(blank) for name, blank in BLANK_STAMP.items()) and all(
        isinstance(value, str) for value in mark["cells"].values()
    )


def stamp_from_content(sources: list[str]) -> Json:
    """For a copy of format 1, or one whose editor dropped the stamp."""
    for source in sources:
        if call := SET_UP.search(source):
            lesson, language = call[1], call[2] or ORIGINAL
            blank = BLANK_STAMP | {"lesson": lesson, "language": language}
            return first_format().get(lesson, {}).get(language, blank)
    present = set(map(fingerprint, sources))

    def share(mark: Json) -> float:
        return len(present.intersection(mark["cells"].values())) / len(mark["cells"])

    likeliest = max((m for marks in first_format().values() for m in marks.values()), key=share)
    if share(likeliest) < 1 / 3:
        raise Unusable("is no lesson of this course")
    return likeliest
