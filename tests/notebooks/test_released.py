"""Learners keep their copies. Those of the first release still run, and mark as they did."""

import json
import re
from difflib import get_close_matches
from pathlib import Path

import pytest

from actlib.language import ORIGINAL
from actlib.teaching.questions import Choice
from actlib.teaching.quoting import fill
from actlib.teaching.sources import LABS, sources
from tools import notebooks

RELEASED = Path(__file__).parents[1] / "released"
SOLUTIONS = json.loads((RELEASED / "solutions.json").read_bytes())  # as that release showed them
BY_NAME = {source.name: source for source in sources()}
ASKED = re.compile(r'^(?:lesson\.check\(|answers\[)"(\w+)".*', re.MULTILINE)


def each_copy(*folders):
    paths = sorted(path for folder in folders for path in folder.glob("*.ipynb"))
    return pytest.mark.parametrize("path", paths, ids=lambda p: f"{p.parent.name}/{p.stem}")


@each_copy(*(folder for folder in RELEASED.iterdir() if folder.name != LABS))
def test_a_solved_copy_runs_and_stays_right(path):
    notebook, solutions = notebooks.read(path), SOLUTIONS[BY_NAME[path.stem].topic]
    checks = []
    for cell in notebook.cells:
        if asked := ASKED.search(cell.source):
            quiz = asked[0].startswith("answers")
            cell.source = f"{solutions[asked[1]]}\n{asked[0].replace('...', 'answer')}"
            checks += [] if quiz else [cell]
    notebooks.execute(notebook)
    for cell in checks:
        assert cell.outputs[-1].metadata["actlib"]["state"] in ("right", "ungraded"), cell.id
    if not checks:
        score = notebook.cells[-1].outputs[-1].data["text/plain"]
        assert re.findall(r"\d+", score) == [str(len(solutions))] * 2 + ["0"]


@each_copy(RELEASED / ORIGINAL, RELEASED / LABS)
def test_a_released_question_keeps_its_letters(path):
    """An old copy shows the options in their old order, whatever their wording has become."""
    source, shown = BY_NAME[path.stem], []
    for cell in notebooks.read(path).cells:
        shown = re.findall(r"^- \*\*[a-e]\.\*\* (.*)", cell.source, re.MULTILINE) or shown
        asked = ASKED.search(cell.source)
        if asked and isinstance(question := source.questions[asked[1]], Choice):
            now = [fill(option.text, source.results) for option in question.options]
            assert [get_close_matches(old, now, 1, cutoff=0)[0] for old in shown] == now
            assert question.solution_code() == SOLUTIONS[source.topic][asked[1]]


@each_copy(*RELEASED.iterdir())
def test_every_released_cell_keeps_its_id(path):
    language = ORIGINAL if path.parent.name == LABS else path.parent.name
    now = {cell.id for cell in notebooks.read(BY_NAME[path.stem].notebook(language)).cells}
    assert {cell.id for cell in notebooks.read(path).cells} <= now
