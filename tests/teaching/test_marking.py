from contextlib import suppress
from copy import deepcopy

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actlib.language import ORIGINAL
from actlib.teaching.marking import marks_in, source_of
from actlib.teaching.sources import sources
from actlib.work.copies import as_bytes, without_outputs
from actlib.work.merge import carry_over
from actlib.work.saved import Unusable, read, recognise
from actlib.work.stamp import fingerprint
from tests.work.learner import LESSONS, QUIZZES, RELEASED, cell_of, code, mistaken, output, right

LESSON = LESSONS[0]
NAME, QUESTION = next((n, q) for n, q in LESSON.questions.items() if mistaken(q))
WRONG, RIGHT = mistaken(QUESTION)[0], right(QUESTION)
HANDED_OUT = [*RELEASED.glob("*/*"), *{s.notebook(c) for s in sources() for c in s.languages}]


def check(typed):
    return f'answer = {typed}\nlesson.check("{NAME}", answer)'


def recorded(state, typed):
    cell = fingerprint(check(typed))
    return output(exercise=NAME, state=state, answer="", mistake="", cell=cell)


def card(state):
    return output(f'<div class="actlib-{state}">')


def mark(typed, *outputs, more=()):
    notebook = without_outputs(LESSON.notebook(ORIGINAL)).notebook
    cell_of(notebook, NAME).update(source=check(typed), outputs=list(outputs))
    notebook["cells"] += more
    return marks_in(recognise(notebook), LESSON)[NAME]


def test_a_notebook_as_handed_out_asks_its_questions_and_answers_none():
    for path in HANDED_OUT:
        copy = read(path)
        marks = marks_in(copy, source_of(copy))
        assert sorted(marks) == sorted(copy.questions) != []
        assert set(marks.values()) == {(("unanswered", "", ""), None)}, path


@pytest.mark.parametrize(
    ("typed", "outputs", "state"),
    [
        (RIGHT, [], "right"),
        (WRONG, [recorded("right", RIGHT)], "wrong"),
        ("f(1)", [], "unchecked"),
        ("f(1)", [recorded("right", "f(1)")], "right"),
        ("f(2)", [recorded("right", "f(1)")], "unchecked"),
        ("f(1)", [card("right")], "right"),
        ("f(1)", [card("unanswered")], "unchecked"),
        ("b", [{"output_type": "error"}], "unreadable"),
        ("٠٫٢", [], "unreadable"),
    ],
)
def test_the_source_decides_where_it_can_and_else_a_current_output(typed, outputs, state):
    assert mark(typed, *outputs).now.state == state


def test_an_answer_in_a_new_cell_counts():
    assert mark("...", more=[code(check(WRONG))]).now.state == "wrong"
    assert mark(RIGHT, more=[code(check(WRONG))]).now.state == "right"


def test_a_quiz_takes_the_last_of_several_answers():
    quiz = QUIZZES[0]
    name, question = next((n, q) for n, q in quiz.questions.items() if mistaken(q))
    notebook = without_outputs(quiz.notebook(ORIGINAL)).notebook
    for typed in (right(question), mistaken(question)[0]):
        notebook["cells"].append(code(f'answers["{name}"] = {typed}'))
    assert marks_in(recognise(notebook), quiz)[name].now.state == "wrong"


def test_a_wrong_card_of_format_1_is_a_first_try():
    assert mark(WRONG, card("wrong")).first == mark(WRONG).now
    assert mark(WRONG).first is None


SCALARS = st.none() | st.booleans() | st.integers() | st.text(max_size=3)
ANY_JSON = SCALARS | st.lists(SCALARS | st.just([])) | st.dictionaries(st.text(max_size=3), SCALARS)


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list) and key != "source":
            yield from places(value[key])


@settings(max_examples=400)
@given(st.data(), ANY_JSON, st.booleans())
def test_no_change_to_the_json_makes_a_reader_fail(data, value, delete):
    lesson = without_outputs(LESSON.notebook(ORIGINAL))
    first = {"state": "wrong", "answer": "1", "mistake": ""}
    outputs = [card("wrong"), output(exercise=NAME, first=first, **first)]
    notebook = deepcopy(lesson.notebook) | {"cells": [code(check("f()"), outputs=outputs)]}
    notebook["metadata"]["actlib"]["cells"] = {"mine": ""}
    holder, key = data.draw(st.sampled_from(list(places(notebook))))
    holder.pop(key) if delete else holder.__setitem__(key, value)
    with suppress(Unusable):
        copy = recognise(notebook)
        assert marks_in(copy, source_of(copy)).keys() <= LESSON.questions.keys()
        assert as_bytes(carry_over(copy, lesson))
