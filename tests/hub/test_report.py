"""Collecting a learner's notebooks. The hub trial runs the whole command, with real accounts."""

import os

import pytest

report = pytest.importorskip("hub.report", reason="the hub needs Unix accounts")


@pytest.fixture
def lessons(tmp_path):
    for name in ("lessons/part/work.ipynb", "outside/other.ipynb"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).write_text(name)
    return tmp_path / "lessons"


def collected(lessons):
    return [notebook.content.decode() for notebook in report.collect(lessons)]


def sparse_file(path, size):
    path.touch()
    os.truncate(path, size)


ODDITIES = {
    "link.ipynb": (lambda path: path.symlink_to("../outside/other.ipynb"), "is a link"),
    "folder": (lambda path: path.symlink_to("../outside"), "is a link"),
    "pipe.ipynb": (lambda path: os.mkfifo(path), "is no notebook"),
    "large.ipynb": (lambda path: sparse_file(path, 50 * 10**6 + 1), "is over 50 MB"),
    "deep": (lambda path: (path / "2/3/4").mkdir(parents=True), "too deep"),
}


@pytest.mark.parametrize("name", ODDITIES)
def test_an_oddity_is_named_and_the_rest_is_read(lessons, capsys, name):
    make, reason = ODDITIES[name]
    make(lessons / name)
    assert collected(lessons) == ["lessons/part/work.ipynb"]
    (line,) = capsys.readouterr().err.splitlines()
    assert name in line and reason in line


@pytest.mark.parametrize("name", ["folder", "pipe.ipynb"])
def test_the_lessons_folder_itself_may_be_an_oddity(lessons, capsys, name):
    ODDITIES[name][0](lessons / name)
    assert collected(lessons / name) == []
    assert ODDITIES[name][1] in capsys.readouterr().err


def test_earlier_copies_and_a_learner_who_never_came_pass_in_silence(lessons, capsys):
    for folder in (report.ARCHIVE, ".ipynb_checkpoints"):
        (lessons / folder).mkdir()
        (lessons / folder / "work.ipynb").write_text("earlier")
    assert collected(lessons) == ["lessons/part/work.ipynb"]
    assert collected(lessons / "absent") == []
    assert capsys.readouterr().err == ""


def test_one_learner_cannot_fill_the_memory(lessons, monkeypatch, capsys):
    monkeypatch.setattr(report, "MAX_MEGABYTES_A_LEARNER", 1)
    for name in "abc":
        sparse_file(lessons / f"{name}.ipynb", 400_000)
    assert len(collected(lessons)) == 2
    assert "past its first 1 MB" in capsys.readouterr().err
