import pytest

from actlib.language import ORIGINAL, direction, languages
from actlib.teaching import Lesson
from tests.course import solved


@pytest.mark.parametrize("other", languages()[1:])
def test_a_lesson_keeps_its_language(other):
    def everything(lesson):
        return [
            lesson,
            lesson.check("from_the_left", 1),
            lesson.hint("central"),
            lesson.solution("central"),
            lesson.table({"h": [1], "backward": [2]}),
            lesson.frameworks("GELU"),
            lesson.progress(),
        ]

    def shown(things):
        return [thing._repr_html_() for thing in things]

    first = Lesson("derivative_at_zero")
    made_before = everything(first)
    alone = shown(made_before)
    translated = shown(everything(Lesson("derivative_at_zero", other)))
    assert shown(made_before) == shown(everything(first)) == alone
    assert all(f'lang="{ORIGINAL}"' in html for html in alone)
    assert all(f'dir="{direction(other)}" lang="{other}"' in html for html in translated)


@pytest.mark.parametrize("language", languages())
def test_a_learners_text_stays_text(language):
    rude = "`<img src=x>`"

    def raising(x, slope):
        raise ValueError(rude)

    lesson = Lesson("slope_choice", language)
    for name, answer in {"minus_two": rude, "write_the_rule": raising, "two_tables": rude}.items():
        html = lesson.check(name, answer)._repr_html_()
        assert "&lt;img src=x&gt;" in html
        assert "<img" not in html


def test_a_written_answer_stands_beside_the_model_answer():
    lesson = Lesson("slope_choice")
    html = lesson.check("two_tables", "\nكلاهما صحيح.\n")._repr_html_()
    assert html.index('<div dir="auto"') < html.index("كلاهما صحيح.") < html.index("Neither is")
    assert lesson.check("two_tables", 3).state == "unreadable"
    assert "at most" in lesson.check("two_tables", "a" * 10_001).message


def test_a_quiz_answer_is_acknowledged_without_a_mark():
    quiz = Lesson("quiz")
    right, wrong = (quiz.note("q3", letter)._repr_html_() for letter in "cb")
    assert right.replace(">c<", ">b<") == wrong
    assert "one letter" in quiz.note("q3", "z").message


def test_the_quiz_scores_without_spoiling():
    quiz = Lesson("quiz")
    answers = {name: solved("quiz", name) for name in quiz.exercises}
    total = len(answers)
    assert quiz.score(answers).title == f"Score: {total} of {total}."
    answers |= {"q2": 0.1, "q3": ..., "q4": "z"}
    assert str(quiz.score(answers)) == f"Score: {total - 3} of {total}. Not answered: 1."
    assert "one letter" in quiz.score(answers)._repr_html_()
    assert "easy to see" not in quiz.score(answers)._repr_html_()
    assert "easy to see" in quiz.score(answers, explain=True)._repr_html_()


def test_unknown_names_list_the_choices():
    lesson = Lesson("start_here")
    for call, choice in [
        (lambda: Lesson("nope"), "slope_choice"),
        (lambda: Lesson("quiz", "xx"), ", ".join(languages())),
        (lambda: lesson.check("nope", 1), "far_left"),
        (lambda: lesson.score({"nope": 1}), "far_left"),
        (lambda: lesson.show("nope"), "two_rules"),
        (lambda: lesson.frameworks("nope"), "GELU"),
        (lambda: lesson.table({"x": [1], "y": [1, 2]}), "differ in length"),
    ]:
        with pytest.raises(ValueError, match=choice):
            call()
