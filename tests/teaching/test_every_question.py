"""What holds for each question of the course, whichever lesson asks it."""

from html import escape

import numpy as np
import pytest

from actlib.teaching import Lesson
from actlib.teaching.questions import Choice, Function, Number, Written, Wrong
from actlib.teaching.quoting import fill
from actlib.teaching.sources import find
from tests.course import answer_from, each_question, solved


def said(topic, text):
    return fill(text, find(topic).results)


@each_question()
def test_the_solution_passes_and_the_untouched_cell_is_no_try(topic, name, question):
    for language in find(topic).languages:
        lesson = Lesson(topic, language)
        untouched = lesson.check(name, answer_from(question.starting_code(), topic, name))
        assert untouched.state == "unanswered"
        assert "=" not in untouched.message  # it names no failing input
        if isinstance(question, Written):
            assert lesson.check(name, "Bananas.").state == "ungraded"
        else:
            assert lesson.check(name, solved(topic, name)).state == "right"


@each_question(Number, Choice, Function)
def test_each_known_mistake_gets_its_own_diagnosis(topic, name, question):
    if isinstance(question, Choice):
        options = question.by_letter.items()
        mistakes = {key: each.diagnosis for key, each in options if isinstance(each, Wrong)}
    else:
        mistakes = dict(question.mistakes)
    if isinstance(question, Number):
        mistakes |= {f"{m:.{question.decimals or 9}f}": text for m, text in mistakes.items()}
    assert mistakes
    for mistake, diagnosis in mistakes.items():
        card = Lesson(topic).check(name, mistake)
        assert card.state == "wrong", mistake
        assert said(topic, diagnosis) in card.message
        assert card.metadata["actlib"]["mistake"] == said(topic, diagnosis)


@each_question(Number)
def test_numbers_are_held_to_the_stated_precision(topic, name, question):
    lesson, unit = Lesson(topic), 10.0 ** -(4 if question.decimals is None else question.decimals)
    rounded = round(question.value, 9 if question.decimals is None else question.decimals)
    assert lesson.check(name, rounded).state == "right"
    assert {lesson.check(name, rounded + miss).state for miss in (unit, -unit, 77)} == {"wrong"}


@each_question(Choice)
def test_an_option_may_be_given_by_its_text(topic, name, question):
    for language in find(topic).languages:
        lesson, translate = Lesson(topic, language), find(topic).voice(language).translate
        for letter, option in question.by_letter.items():
            expected, text = lesson.check(name, letter), translate(option.text)
            for answer in (text, f"{letter}. {text}", f"({letter.upper()}) {text.upper()}"):
                assert repr(lesson.check(name, answer)) == repr(expected), answer


@each_question()
def test_hints_are_one_click_away_and_the_solution_waits_for_a_try(topic, name, question):
    lesson = Lesson(topic)
    assert len(question.hints) >= (1 if find(topic).kind == "quiz" else 2)
    for blank in (..., None, "", "\n...\n"):
        html = lesson.check(name, blank)._repr_html_()
        assert html.count("<details") == len(question.hints)
        assert "<details open" not in html
        assert "Solution" not in html
        assert "<style" not in html
    assert str(lesson.hint(name)) == f"Hint 1 {said(topic, question.hints[0])}"
    assert said(topic, question.solution) in str(lesson.solution(name))
    assert escape(question.solution_code()) in lesson.solution(name)._repr_html_()


@each_question(Function)
def test_broken_functions_get_a_plain_message_with_the_input(topic, name, question):
    for function, cause in [
        (lambda *_: 1 / 0, "raised `ZeroDivisionError"),
        (lambda: 0, "raised `TypeError"),
        (lambda *_: None, "`return` missing"),
        (lambda *_: "1", "no real numbers"),
        (lambda *_: np.zeros((2, 2)), "shape `(2, 2)`"),
        (lambda *a: a[0] * np.nan, "gives nan"),
    ]:
        card = Lesson(topic).check(name, function)
        assert card.state == "wrong"
        assert cause in card.message
        assert f"`{question.input_name}=" in card.message
    assert Lesson(topic).check(name, 3).state == "unreadable"


@each_question(Function)
@pytest.mark.parametrize("seed", range(6))
def test_a_function_that_is_slightly_wrong_on_a_short_stretch_fails(topic, name, question, seed):
    low = np.random.default_rng(seed).uniform(
        max(min(question.inputs), -4), min(max(question.inputs), 4) - 0.5
    )

    def near_miss(x, *setting):
        right = question.reference(x, *setting)
        return np.where((low < x) & (x < low + 0.5), right * 1.0001 + 1e-4, right)

    card = Lesson(topic).check(name, near_miss)
    shown = float(card.message.split("=")[1].split("`")[0].split(",")[0])
    assert card.state == "wrong"
    assert low < shown < low + 0.5


@each_question(Function)
def test_a_right_function_may_take_numbers_or_arrays(topic, name, question):
    def of_a_number(x, *setting):
        return float(question.reference(np.array([float(x)]), *setting)[0])

    def of_an_array(x, *setting):
        x[:] = question.reference(x.copy(), *setting)
        return x

    for kind, function in {"number": of_a_number, "array": of_an_array}.items():
        expected = "right" if question.takes in (kind, "either") else "wrong"
        assert [Lesson(topic).check(name, function).state for _ in "12"] == [expected] * 2
