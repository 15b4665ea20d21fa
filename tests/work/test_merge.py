from copy import deepcopy

import nbformat
import pytest
from hypothesis import given
from hypothesis import strategies as st

from actlib.work.merge import EARLIER_VERSION, carry_over, holds_work
from actlib.work.recorded import Try, first_tries
from actlib.work.saved import recognise
from actlib.work.stamp import stamp
from tests.work.learner import code, output, sources_in

SET_UP = 'lesson = Lesson("topic")'
CHECK = 'answer = ...\nlesson.check("one", answer)'
ANSWERED = CHECK.replace("...", "3")
WRONG = {"state": "wrong", "answer": "2", "mistake": "Too small."}


def notebook(**cells):
    made = {"nbformat": 4, "nbformat_minor": 5, "metadata": {}}
    made["cells"] = [code(source, name) for name, source in cells.items()]
    stamp(made, "topic", "en")
    return made


def old():
    return notebook(setup=SET_UP, typo="x = 1", gone="y = 1", check=CHECK, same="z = 1")


def new():
    made = notebook(setup=SET_UP, typo="x = 2", fresh="w = 1", check=f"{CHECK} # ", same="z = 1")
    made["cells"][-1]["metadata"] = {"jupyter": {"source_hidden": True}}
    return made


def updated(mine, lesson=None):
    result = carry_over(recognise(mine), recognise(lesson or new()))
    nbformat.validate(deepcopy(result))
    assert len({cell["id"] for cell in result["cells"]}) == len(result["cells"])
    return result


def drop_ids(mine):
    for cell in mine["cells"]:
        del cell["id"]


@pytest.mark.parametrize("editor", [lambda mine: None, drop_ids])
def test_answers_and_added_cells_keep_their_places(editor):
    mine = old()
    mine["cells"][3].update(source=ANSWERED, outputs=[output("card")])
    mine["cells"].insert(3, code("below a cell that goes", "b"))
    mine["cells"].insert(0, code("on top", "a"))
    editor(mine)
    result = updated(mine)
    assert sources_in(result) == [
        *("on top", SET_UP, "x = 2", "below a cell that goes", "w = 1", ANSWERED, "z = 1")
    ]
    assert result["cells"][5]["id"] == "check"
    assert result["cells"][5]["outputs"] == [output("card")]
    assert result["metadata"] == new()["metadata"]


def test_an_edit_gives_way_only_to_a_revision_and_even_then_stays():
    mine = old()
    for cell in mine["cells"][1:3] + mine["cells"][4:]:
        cell["source"] += "0"
    cells = updated(mine)["cells"]
    assert [cell["source"] for cell in cells[1:4]] == ["x = 2", "x = 10", "y = 10"]
    assert cells[2]["metadata"]["tags"] == [EARLIER_VERSION]
    assert cells[-1]["source"] == "z = 10"
    assert cells[-1]["metadata"] == {"jupyter": {"source_hidden": True}}


def test_an_old_quiz_answer_gains_its_acknowledgement_once():
    blank, note = 'answers["q1"] = ...', '\nlesson.note("q1", answers["q1"])'
    mine, lesson = notebook(q=blank), notebook(q=blank + note)
    mine["cells"][0]["source"] = 'answers["q1"] = "b"\n'
    assert sources_in(updated(updated(mine, lesson), lesson)) == ['answers["q1"] = "b"' + note]


def test_a_first_try_outlives_the_cell_that_showed_it():
    mine = old()
    mine["cells"][3]["outputs"] = [output(exercise="one", first=WRONG)]
    assert holds_work(recognise(mine), recognise(new()))
    assert first_tries(recognise(updated(mine))) == {"one": Try(**WRONG)}


@pytest.mark.parametrize(
    ("change", "is_work"),
    [
        (lambda cells: cells[1].update(outputs=[output("ran")], execution_count=3), False),
        (lambda cells: cells.append(code(" \n")), False),
        (lambda cells: cells[3].update(source=CHECK.replace("\n", " \r\n")), False),
        (lambda cells: [cell.pop("id") for cell in cells], False),
        (lambda cells: cells[3].update(source=ANSWERED), True),
        (lambda cells: cells.append(code("# a note")), True),
        (lambda cells: cells.pop(), True),
    ],
)
def test_what_counts_as_work(change, is_work):
    mine = old()
    change(mine["cells"])
    assert holds_work(recognise(mine), recognise(new())) == is_work


EDITS = st.sampled_from(["edit", "answer", "add", "delete", "move", "twin", "no id", "to text"])


@given(st.lists(st.tuples(EDITS, st.integers(0, 20), st.integers(0, 20)), max_size=10))
def test_nothing_typed_is_lost_and_a_second_update_changes_nothing(edits):
    mine = old()
    cells = mine["cells"]
    for step, (edit, here, there) in enumerate(edits):
        cell = cells[here % len(cells)]
        match edit:
            case "edit":
                cell["source"] += f"\n# mine {step}"
            case "answer":
                cell["source"] = CHECK.replace("...", f'"mine {step}"')
            case "add":
                cells.insert(there, code(f"# mine {step}", f"added-{step}"))
            case "delete" if len(cells) > 1:
                cells.remove(cell)
            case "move":
                cells.insert(there, cells.pop(here % len(cells)))
            case "twin":
                cells.insert(there, cell | {"source": f"{cell['source']} # mine {step}"})
            case "no id":
                cell.pop("id", None)
            case "to text":
                cell["cell_type"] = "markdown"
                cell.pop("outputs", None), cell.pop("execution_count", None)
    result = updated(mine)
    typed = [sorted(s for s in sources_in(each) if "mine" in s) for each in (mine, result)]
    assert typed[0] == typed[1]
    assert {cell["id"] for cell in new()["cells"]} <= {cell["id"] for cell in result["cells"]}
    assert "x = 2" in sources_in(result)
    assert "x = 1" not in sources_in(result)
    assert updated(result) == result
