import os
import shutil

import nbformat
import pytest

from actlib.cli import main
from actlib.teaching.marking import marks_in, source_of
from actlib.work.copies import ARCHIVE
from actlib.work.saved import read
from actlib.work.stamp import FORMAT
from tests.work.learner import RELEASED, answer, code, files, load, right, save, sources_in

pytestmark = pytest.mark.usefixtures("at_home")


@pytest.fixture
def course(tmp_path):
    """The first release's copies, with every number and letter right and a cell added."""
    folder = shutil.copytree(RELEASED, tmp_path / "course")
    for path in folder.glob("*/*.ipynb"):
        copy = read(path)
        questions = source_of(copy).questions
        answer(path, **{q: right(questions[q]) for q in copy.questions if right(questions[q])})
        notebook = load(path)
        notebook["cells"].insert(3, code("# ملاحظتي"))
        save(path, notebook)
    return folder


def solved(path):
    copy = read(path)
    marks = marks_in(copy, source_of(copy))
    return {name: mark.now for name, mark in marks.items() if mark.now.state != "unanswered"}


def contents(folder):
    return {path.relative_to(folder): content for path, (content, _) in files(folder).items()}


def test_released_copies_get_the_revision_and_keep_their_answers(course):
    before = {path: (path.read_bytes(), solved(path)) for path in course.glob("*/*.ipynb")}
    assert main(["update", str(course)]) == 0
    for path, (content, answers) in before.items():
        copy = read(path)
        built = read(source_of(copy).notebook(copy.language))
        nbformat.validate(load(path))
        assert (copy.format, copy.revision) == (FORMAT, built.revision)
        assert solved(path) == answers != {}
        assert {now.state for now in answers.values()} <= {"right", "ungraded"}
        own = set(sources_in(copy.notebook)) - set(sources_in(built.notebook))
        assert "# ملاحظتي" in own
        assert len(own) == len(answers) + 1
        assert len(copy.notebook["cells"]) == len(built.notebook["cells"]) + 1
        (kept,) = (course / ARCHIVE / path.parent.name).glob(f"{path.stem}_2*")
        assert kept.read_bytes() == content
    after = files(course)
    assert main(["update", str(course)]) == 0
    assert files(course) == after


@pytest.mark.parametrize("writes", range(4))
def test_an_interrupted_update_ends_the_same_when_repeated(course, tmp_path, monkeypatch, writes):
    def sync(_, done=iter(range(writes))):  # noqa: B008
        if next(done, None) is None:
            raise KeyboardInterrupt

    straight = shutil.copytree(course, tmp_path / "straight")
    main(["update", str(straight)])
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", sync)
        assert main(["update", str(course)]) == 130
    main(["update", str(course)])
    assert contents(course) == contents(straight)


def test_what_it_cannot_understand_is_named_and_left(course, capsys):
    damaged, newer, other, *_, last = sorted(course.glob("*/*.ipynb"))
    damaged.write_text("{")
    save(newer, load(newer) | {"metadata": {"actlib": {"format": FORMAT + 1}}})
    shutil.copy(last, other)
    before = files(course)
    assert main(["update", str(course)]) == 1
    complaints, after = capsys.readouterr().err, files(course)
    for path, reason in {damaged: "is damaged", newer: "is from a newer", other: "holds"}.items():
        assert f"{path} {reason}" in complaints
        assert after[path] == before[path]
    assert read(last).format == FORMAT


def test_it_makes_no_course_of_a_wrong_folder(tmp_path, capsys):
    assert main(["update", str(tmp_path / "typo")]) == 1
    assert "no lessons" in capsys.readouterr().err
    assert not any(tmp_path.iterdir())
