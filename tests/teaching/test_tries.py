"""What a kernel remembers of a learner whose notebooks were saved before it started."""

import ast
import shutil

import pytest

from actlib.cli import main
from actlib.language import ORIGINAL, languages
from actlib.teaching import Lesson, tries
from actlib.work.saved import read
from tests.work.learner import (
    LESSONS,
    QUIZZES,
    RELEASED,
    answer,
    cell_of,
    load,
    mistaken,
    output,
    right,
    save,
    solve,
)

LESSON = LESSONS[1]
NAME, QUESTION = next((n, q) for n, q in LESSON.questions.items() if mistaken(q))
WRONG, RIGHT = map(ast.literal_eval, (mistaken(QUESTION)[0], right(QUESTION)))


@pytest.fixture
def restart(tmp_path, monkeypatch):
    """Start a new kernel on a source's copy. Return its Lesson and its file."""
    for language in languages():
        main(["start", str(tmp_path), "--no-launch", "--lang", language])

    def new_kernel(source, language=ORIGINAL):
        file = tmp_path / language / f"{source.name}.ipynb"
        monkeypatch.setattr(tries, "_in_this_kernel", {})
        monkeypatch.setenv("JPY_SESSION_NAME", str(file))
        return Lesson(source.topic), file

    return new_kernel


def test_the_first_try_survives_a_restart_and_a_rerun(restart):
    lesson, file = restart(LESSON)
    assert "first" not in lesson.check(NAME, ...).metadata["actlib"]
    notebook = load(file)
    cell_of(notebook, NAME)["outputs"] = [output(**lesson.check(NAME, WRONG).metadata["actlib"])]
    save(file, notebook)
    lesson, _ = restart(LESSON)
    for given in (..., RIGHT):
        assert lesson.check(NAME, given).metadata["actlib"]["first"]["answer"] == str(WRONG)


def test_progress_is_what_was_saved_unless_this_kernel_knows_better(restart):
    lesson, file = restart(LESSON)
    total = len(LESSON.questions)
    assert lesson.progress().title == f"Solved: 0 of {total}."
    solve(file, LESSON)
    assert lesson.progress().title == f"Solved: {total} of {total}."
    lesson.check(NAME, WRONG)
    assert lesson.progress().title == f"Solved: {total - 1} of {total}."
    file.write_text("{")
    assert lesson.progress().title == f"Solved: 0 of {total}."


def test_an_old_copy_is_held_only_to_its_own_questions(restart):
    for source in (LESSON, QUIZZES[0]):
        lesson, file = restart(source)
        shutil.copy(RELEASED / ORIGINAL / file.name, file)
        card = lesson.score({}) if source.kind == "quiz" else lesson.progress()
        assert card.title.endswith(f" 0 of {len(read(file).questions)}.")


@pytest.mark.parametrize("first_language", languages())
def test_the_second_score_stands_beside_the_first(restart, first_language):
    def take(quiz, score, language):
        lesson, file = restart(quiz, language)
        answer(file, **{name: right(q) for name, q in list(quiz.questions.items())[:score]})
        return lesson

    before, after = QUIZZES
    total, not_run = len(after.questions), dict.fromkeys(after.questions)
    assert "keep the first quiz" in take(after, 7, ORIGINAL).score(not_run).extra_html
    take(before, 3, first_language)
    card = take(after, 7, ORIGINAL).score(not_run)
    assert card.title == f"Score: 7 of {total}."
    assert f"Before the course: 3 of {total}. Your gain on those questions: +4." in card.extra_html
    assert restart(after)[0].score({"q1": ...}).title == f"Score: 6 of {total}."
