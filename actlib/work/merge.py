"""Tell a learner's work from the lesson around it, and carry it into a revised lesson."""

import re
from collections import defaultdict
from copy import deepcopy

from actlib.work.recorded import first_tries, write_first_tries
from actlib.work.saved import Copy
from actlib.work.stamp import Json, fingerprint, text
from actlib.work.typed import typed_in

BLANK = fingerprint("")
EARLIER_VERSION = "your-earlier-version"  # the tag of an edited cell that the lesson also revised


def holds_work(copy: Copy, lesson: Copy) -> bool:
    """Has a cell been edited, added or deleted, or a question tried? A mere run is no work."""
    present = sorted(f for f in map(print_of, copy.notebook["cells"]) if f != BLANK)
    handed_out = [sorted(f for f in known.cells.values() if f != BLANK) for known in (copy, lesson)]
    return present not in handed_out or bool(first_tries(copy))


def carry_over(copy: Copy, lesson: Copy) -> Json:
    """The lesson, with the learner's cells in their places and their first tries on record."""
    notebook = deepcopy(lesson.notebook)
    cells = {cell["id"]: cell for cell in notebook["cells"]}
    untouched = {*copy.cells.values(), *lesson.cells.values(), BLANK}
    added: dict[str | None, list[Json]] = defaultdict(list)  # by the lesson's cell above them
    above = None
    for mine, home in zip(deepcopy(copy.notebook["cells"]), homes(copy, lesson), strict=True):
        above = home if home in cells else above
        if print_of(mine) == BLANK or (home and print_of(mine) in untouched):
            continue
        if home is None or home not in cells:
            added[above].append(mine)
        elif copy.cells.get(home) == lesson.cells[home] or asked_in(mine) & asked_in(cells[home]):
            cells[home] = in_place_of(cells[home], mine)
        else:
            mine["metadata"] = {"tags": [EARLIER_VERSION]}
            added[above].append(mine)
    taken = set(cells)
    notebook["cells"] = [made_valid(mine, taken) for mine in added[None]]
    for name, cell in cells.items():
        notebook["cells"] += [cell, *(made_valid(mine, taken) for mine in added[name])]
    own = {k: v for k, v in copy.notebook.get("metadata", {}).items() if k != "actlib"}
    notebook["metadata"] |= own
    write_first_tries(notebook, first_tries(copy))
    return notebook


def homes(copy: Copy, lesson: Copy) -> list[str | None]:
    """Each cell's id in the lesson, or None. Some editors drop ids, so there are other signs."""
    cells = copy.notebook["cells"]
    handed_out = [*copy.cells.items(), *lesson.cells.items()]
    by_id = {name: name for name, _ in handed_out}
    by_print = {mark: name for name, mark in handed_out}
    by_question = {q: cell["id"] for cell in lesson.notebook["cells"] for q in asked_in(cell)}
    found: list[str | None] = [None] * len(cells)
    claimed: set[str | None] = {None}
    for guesses in (
        [by_id.get(str(cell.get("id"))) for cell in cells],
        [by_print.get(print_of(cell)) for cell in cells],
        [by_question.get(min(asked_in(cell), default="")) for cell in cells],
    ):
        for index, guess in enumerate(guesses):
            if found[index] is None and guess not in claimed:
                found[index] = guess
                claimed.add(guess)
    return found


def in_place_of(cell: Json, mine: Json) -> Json:
    """The learner's text and outputs. A quiz answer of format 1 gains the line that notes it."""
    source, last_line = text(mine["source"]), text(cell["source"]).rpartition("\n")[2]
    if last_line.startswith("lesson.note(") and asked_in(mine) and "lesson.note(" not in source:
        mine["source"] = f"{source.rstrip()}\n{last_line}".splitlines(keepends=True)
    metadata = mine.get("metadata", {}) | cell["metadata"]
    return made_valid(mine | {"id": cell["id"], "metadata": metadata}, set())


def made_valid(cell: Json, taken: set[str]) -> Json:
    """With an id of its own, and whatever else an editor may have left out."""
    name = str(cell.get("id") or "")
    while name in taken or not re.fullmatch(r"[\w-]{1,64}", name, re.ASCII):
        name = fingerprint(f"{name} {len(taken)} {print_of(cell)}")
    taken.add(name)
    needed: Json = {"outputs": [], "execution_count": None} if cell["cell_type"] == "code" else {}
    return {"metadata": {}} | needed | cell | {"id": name}


def print_of(cell: Json) -> str:
    return fingerprint(text(cell["source"]))


def asked_in(cell: Json) -> set[str]:
    return set(typed_in(text(cell["source"]))) if cell["cell_type"] == "code" else set()
