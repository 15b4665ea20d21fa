"""Read the tries that a notebook has on record, and keep the first ones from save to save."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from actlib.work.saved import Copy, Unusable, read, recognise
from actlib.work.stamp import Json, text

FIRST_TRIES = "actlib_first_tries"  # in the notebook's metadata, where clearing outputs spares it
STATES = ("unanswered", "unreadable", "wrong", "right", "ungraded")
CARD = re.compile(f'class="actlib-({"|".join(STATES)})"')


class Try(NamedTuple):
    state: str
    answer: str = ""
    mistake: str = ""


def as_try(record: object) -> Try | None:
    match record:
        case {"state": str(state), "answer": str(answer), "mistake": str(mistake)}:
            return Try(state, answer, mistake) if state in STATES else None
    return None


def records_in(cell: Json) -> Iterator[Json]:
    """What each check wrote into its output."""
    for output in cell.get("outputs", ()):
        match output:
            case {"metadata": {"actlib": {"exercise": str()} as record}}:
                yield record


def state_shown(cell: Json) -> str | None:
    """All that a format 1 output tells: the kind of its card, or that the cell failed."""
    for output in cell.get("outputs", ()):
        match output:
            case {"output_type": "error"}:
                return "unreadable"
            case {"data": {"text/html": html}}:
                with suppress(TypeError):
                    if card := CARD.search(text(html)):
                        return card[1]
    return None


def first_tries(copy: Copy) -> dict[str, Try]:
    kept = copy.notebook.get("metadata", {}).get(FIRST_TRIES)
    records = list(kept.items()) if isinstance(kept, dict) else []
    for cell in copy.notebook["cells"]:
        if cell.get("outputs"):
            records += [(record["exercise"], record.get("first")) for record in records_in(cell)]
    firsts: dict[str, Try] = {}
    for name, record in records:
        if name not in firsts and (first := as_try(record)):
            firsts[name] = first
    return firsts


def write_first_tries(notebook: Json, firsts: dict[str, Try]) -> None:
    if firsts:
        records = {name: first._asdict() for name, first in firsts.items()}
        notebook.setdefault("metadata", {})[FIRST_TRIES] = records


def keep_first_tries(notebook: Json, file: Path) -> None:
    """Before notebook is saved over file, take over the first tries that the file holds."""
    with suppress(Unusable):
        copy = recognise(notebook)
        firsts = first_tries(copy)
        with suppress(Unusable):
            if (earlier := read(file)).lesson == copy.lesson:
                firsts |= first_tries(earlier)
        write_first_tries(notebook, firsts)
