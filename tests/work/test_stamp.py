import json
from pathlib import Path

import pytest

from actlib.work.stamp import first_format, stamp

RELEASED = sorted((Path(__file__).parents[1] / "released").glob("*/*.ipynb"))


def stamp_of(notebook):
    stamp(notebook, "topic", "xx")
    return notebook["metadata"]["actlib"]


def test_the_package_knows_every_released_cell():
    known = [mark for marks in first_format().values() for mark in marks.values()]
    found = [stamp_of(json.loads(path.read_bytes())) for path in RELEASED]
    for part in ("cells", "questions"):
        assert {m["revision"]: m[part] for m in known} == {m["revision"]: m[part] for m in found}


@pytest.mark.parametrize(
    ("change", "revises"),
    [
        (lambda cells: cells[0]["source"].append("!"), True),
        (lambda cells: cells[0].update(id="other"), True),
        (lambda cells: cells.reverse(), True),
        (lambda cells: cells.pop(), True),
        (lambda cells: cells[0].update(source="".join(cells[0]["source"]) + " \r\n"), False),
        (lambda cells: cells[0].update(metadata={"collapsed": True}, outputs=[{}]), False),
    ],
)
def test_the_revision_follows_sources_and_ids_alone(change, revises):
    notebook = json.loads(RELEASED[0].read_bytes())
    before = stamp_of(notebook)["revision"]
    change(notebook["cells"])
    assert (stamp_of(notebook)["revision"] != before) == revises
