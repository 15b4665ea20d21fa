import csv
import os
import shutil

import pytest

from actlib.cli import main
from actlib.commands import report as command
from actlib.language import ORIGINAL, languages
from actlib.work.copies import as_bytes, without_outputs
from tests.work.learner import (
    LESSONS,
    QUIZZES,
    answer,
    cell_of,
    code,
    load,
    mistaken,
    output,
    right,
    save,
)

LESSON = LESSONS[0]
NAME, QUESTION = next((n, q) for n, q in LESSON.questions.items() if mistaken(q))
(WRONG, DIAGNOSIS), RIGHT = mistaken(QUESTION), right(QUESTION)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "hand-ins").mkdir()
    return tmp_path / "hand-ins"


@pytest.fixture
def report(folder, capsys):
    """Run the command, and return what it printed and the CSV's rows for one question."""

    def run():
        table = folder.parent / "table.csv"
        assert main(["report", str(folder), "--csv", str(table)]) == 0
        assert table.read_bytes().startswith(b"\xef\xbb\xbf")
        with table.open(encoding="utf-8-sig", newline="") as stream:
            rows = [row for row in csv.DictReader(stream) if row["exercise"] == NAME]
        assert len(rows) == len({row["learner"] for row in rows})
        return capsys.readouterr().out, {row["learner"]: row for row in rows}

    return run


def hand_in(path, source=LESSON, language=ORIGINAL, **typed):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(as_bytes(without_outputs(source.notebook(language)).notebook))
    answer(path, **typed)
    return path


def test_a_class_is_counted_across_languages_and_first_tries(folder, report):
    answers = {"al": RIGHT, "bo": WRONG, "أمل": WRONG, "di": "...", "ed": RIGHT}
    for number, (learner, typed) in enumerate(answers.items()):
        language = languages()[number % len(languages())]
        path = folder / f"{learner}_{LESSON.name}.ipynb"
        hand_in(path, language=language, **{NAME: typed})
    diagnosis = report()[1]["bo"]["mistake"]
    assert diagnosis.startswith(DIAGNOSIS)
    notebook, first = load(path), {"state": "wrong", "answer": WRONG, "mistake": diagnosis}
    cell_of(notebook, NAME)["outputs"] = [output(exercise=NAME, first=first)]
    save(path, notebook)
    hand_in(folder / f"fay_{LESSONS[1].name}.ipynb", LESSONS[1])
    printed, rows = report()
    assert f"{LESSON.name}: handed in by 5 of 6" in printed
    assert "2 of 5 right, 2 wrong, 1 unanswered. Right at the first try: 0 of 1" in printed
    assert f" 3 × {diagnosis}\n" in printed
    assert "not an exam" in printed
    assert {learner: row["state"] for learner, row in rows.items()} == {
        **{"al": "right", "bo": "wrong", "أمل": "wrong"},
        **{"di": "unanswered", "ed": "right", "fay": "missing"},
    }
    assert (rows["ed"]["mistake"], rows["ed"]["first_mistake"]) == ("", diagnosis)


def test_the_gain_is_among_those_who_took_both_forms(folder, report):
    for learner, scores in {"al": (2, 9), "bo": (5, 4), "cy": (1, 0)}.items():
        for quiz, score in zip(QUIZZES, scores, strict=True):
            typed = {name: right(q) for name, q in list(quiz.questions.items())[:score]}
            hand_in(folder / learner / f"{quiz.name}.ipynb", quiz, **typed)
    total = len(QUIZZES[0].questions)
    expected = f"the 2 who took both forms: a mean of 3.5 of {total} before and 6.5 after"
    assert f"{expected}, a gain of +3.0. Scores that rose: 1; that fell: 1." in report()[0]
    shutil.rmtree(folder / "bo"), shutil.rmtree(folder / "cy")
    assert f"Quiz: 2 of {total} before, 9 after, a gain of +7." in report()[0]


def test_of_duplicates_the_fullest_counts_and_then_the_newest(folder, report):
    for time, typed in enumerate([WRONG, RIGHT, "..."]):
        path = hand_in(folder / f"al_{LESSON.name} ({9 - time}).ipynb", **{NAME: typed})
        os.utime(path, (time, time))
    printed, rows = report()
    assert rows["al"]["state"] == "right"
    assert f"al_{LESSON.name} (8).ipynb counts, not al_{LESSON.name} (9).ipynb" in printed
    assert "set aside: 1" in printed


def test_what_cannot_be_used_is_named_and_skipped(folder, report, tmp_path):
    hand_in(folder / "al" / "work.ipynb")
    outside = hand_in(tmp_path / "outside" / "work.ipynb", **{NAME: RIGHT})
    (folder / "al" / "link.ipynb").symlink_to(outside)
    (folder / "linked").symlink_to(outside.parent)
    os.mkfifo(folder / "pipe.ipynb")
    (folder / "cut\x1b[2J.ipynb").write_bytes(outside.read_bytes()[:99])
    save(folder / "other.ipynb", {"cells": [code("print(1)")]})
    (folder / "bo.zip").touch()
    printed, rows = report()
    assert {learner: row["state"] for learner, row in rows.items()} == {"al": "unanswered"}
    for line in (
        *("al/link.ipynb is a link", "linked is a link", "pipe.ipynb is not a file"),
        *("cut [2J.ipynb is damaged", "other.ipynb is no lesson", "bo.zip is no notebook"),
    ):
        assert f"\n  {line}" in printed


def test_no_code_is_run_and_no_text_becomes_a_formula(folder, report, tmp_path):
    trace = tmp_path / "ran"
    typed = {"=al": '"=1+1"', "bo": "-0.25", "cy": '"-٠٫٢"', "di": f"open({str(trace)!r}, 'w')"}
    for learner, source in typed.items():
        hand_in(folder / learner / "work.ipynb", **{NAME: source})
    _, rows = report()
    assert [rows[name]["answer"] for name in ("'=al", "bo", "cy")] == ["'=1+1", "-0.25", "'-٠٫٢"]
    assert rows["di"]["state"] == "unchecked"
    assert not trace.exists()


def test_a_large_class_shows_progress(folder, capsys, monkeypatch):
    monkeypatch.setattr(command, "PROGRESS_STEP", 2)
    for learner in "abc":
        hand_in(folder / learner / "work.ipynb")
    main(["report", str(folder)])
    assert capsys.readouterr().err == "Read 2 of 3 notebooks\nRead 3 of 3 notebooks\n"


def test_wrong_arguments_get_a_reason_and_harm_nothing(folder, capsys):
    def refusal(*arguments):
        assert main(["report", *map(str, arguments)]) == 1
        return capsys.readouterr().err

    assert "No notebook" in refusal(folder)
    assert "not a folder" in refusal(folder / "typo")
    content = (path := hand_in(folder / "work.ipynb")).read_bytes()
    assert "Cannot write" in refusal(folder, "--csv", folder / "typo" / "t.csv")
    assert "notebook's name" in refusal(folder, "--csv", path)
    assert path.read_bytes() == content
