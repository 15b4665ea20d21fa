"""Make a learner's copy of a built notebook, or bring the one they have up to date."""

import json
import os
from pathlib import Path
from typing import Literal

from actlib.work.files import create, replace
from actlib.work.merge import carry_over, holds_work
from actlib.work.saved import Copy, Unusable, content_of, parse, read
from actlib.work.stamp import Json

ARCHIVE = "earlier-copies"

Outcome = Literal["new", "current", "refreshed", "outdated", "updated"]


def provide(built: Path, folder: Path, place: Path, carry_work: bool = False) -> Outcome:
    """Put the notebook at its place in folder. A copy with work changes only if carry_work."""
    target, lesson = folder / place, without_outputs(built)
    target.parent.mkdir(parents=True, exist_ok=True)
    if not os.path.lexists(target) and create(target, as_bytes(lesson.notebook)):
        return "new"
    earlier = content_of(target)
    copy = parse(earlier)
    if (copy.lesson, copy.language) != (lesson.lesson, lesson.language):
        raise Unusable(f"holds another notebook ({copy.lesson!r} in {copy.language!r})")
    if (copy.format, copy.revision) == (lesson.format, lesson.revision):
        return "current"
    has_work = holds_work(copy, lesson)
    if has_work and not carry_work:
        return "outdated"
    revised = carry_over(copy, lesson) if has_work else lesson.notebook
    if not replace(target, earlier, as_bytes(revised), folder / ARCHIVE / place.parent):
        raise Unusable("was saved again just now; repeat the command")
    return "updated" if has_work else "refreshed"


def without_outputs(built: Path) -> Copy:
    lesson = read(built)
    for cell in lesson.notebook["cells"]:
        if cell["cell_type"] == "code":
            cell.update(outputs=[], execution_count=None)
    return lesson


def as_bytes(notebook: Json) -> bytes:
    # Half of a surrogate pair has no UTF-8, and its backslash form is valid JSON.
    written = json.dumps(notebook, indent=1, ensure_ascii=False, sort_keys=True) + "\n"
    return written.encode(errors="backslashreplace")
