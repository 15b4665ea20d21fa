import json
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest

from actlib import server
from actlib.cli import main
from actlib.commands.folders import locate
from actlib.language import ORIGINAL, languages
from actlib.teaching.sources import NOTEBOOKS, sources
from actlib.work.copies import ARCHIVE
from tests.work.learner import LESSONS, QUIZZES, RELEASED, answer, files, load, right, solve

pytestmark = pytest.mark.usefixtures("at_home")
FIRST = f"{LESSONS[0].name}.ipynb"


def start(*arguments):
    return main(["start", "--no-launch", *map(str, arguments)])


@pytest.fixture
def opened(monkeypatch):
    """Run `actlib start`, and return the folder and page that the server is given."""

    def run(*arguments):
        calls = []
        monkeypatch.setattr(server, "serve", lambda *given: calls.append(given[:2]))
        assert main(["start", *map(str, arguments)]) == 0
        return calls[0]

    return run


def test_copies_are_the_built_notebooks_without_outputs(tmp_path):
    folder = tmp_path / "my دروس" / "a b"
    assert start(folder) == 0
    for built in (source.notebook(ORIGINAL) for source in sources()):
        expected = load(built)
        for cell in expected["cells"]:
            if "outputs" in cell:
                cell.update(outputs=[], execution_count=None)
        assert load(folder / built.parent.name / built.name) == expected


def test_the_default_folder_is_ignored_by_git():
    start()
    (folder,) = Path.cwd().iterdir()
    assert f"{folder.name}/" in (NOTEBOOKS.parent / ".gitignore").read_text().split()


@pytest.mark.parametrize("language", languages())
def test_it_opens_the_first_lesson_that_is_not_finished(opened, tmp_path, capsys, language):
    def page(source):
        return f"{language}/{source.name}.ipynb"

    total = sum(len(lesson.questions) for lesson in LESSONS)
    assert opened(tmp_path, "--lang", language.upper()) == (tmp_path, page(LESSONS[0]))
    assert f"0 of {len(LESSONS)} lessons finished, 0 of {total} " in capsys.readouterr().out
    for lesson in (LESSONS[0], *LESSONS[2:]):
        solve(tmp_path / page(lesson), lesson)
    assert opened(tmp_path)[1] == page(LESSONS[1])
    assert f" {total - len(LESSONS[1].questions)} of {total} " in capsys.readouterr().out
    solve(tmp_path / page(LESSONS[1]), LESSONS[1])
    assert opened(tmp_path)[1] == page(QUIZZES[-1])


@pytest.mark.parametrize("language", languages())
def test_no_copy_is_nested_in_another(opened, monkeypatch, language):
    course, _ = opened("--lang", language)
    before = files(Path.home())
    for given in (course / language, course / language / FIRST):
        assert opened(given) == (course, f"{language}/{FIRST}")
    for inside in (course, course / language):
        monkeypatch.chdir(inside)
        for arguments in ([], ["."], [course.name]):
            assert opened(*arguments, "--lang", language)[0] == course
    assert files(Path.home()) == before


def test_the_built_notebooks_are_not_taken_for_a_course_folder(monkeypatch):
    monkeypatch.chdir(NOTEBOOKS / ORIGINAL)
    assert locate(None)[0] != NOTEBOOKS.resolve()


def test_a_new_folder_points_to_earlier_work(capsys):
    worked, blank = Path.home() / "Documents" / "term 1" / "course", Path.home() / "blank"
    start(worked), start(blank)
    solve(worked / ORIGINAL / FIRST, LESSONS[0])
    capsys.readouterr()
    start()
    printed = capsys.readouterr().out
    assert f"actlib start '{worked}'" in printed
    assert str(blank) not in printed
    start()
    assert str(worked) not in capsys.readouterr().out


def test_a_damaged_notebook_is_named_and_kept_and_a_deleted_one_returns(opened, tmp_path, capsys):
    start(tmp_path)
    first, second, *_ = sorted((tmp_path / ORIGINAL).iterdir())
    first.write_bytes(first.read_bytes()[:500])
    second.unlink()
    before = files(tmp_path)
    assert opened(tmp_path)[1] == f"{ORIGINAL}/{second.name}"
    complaint = capsys.readouterr().err
    assert complaint.startswith(f"{first} is damaged")
    assert "rename it" in complaint
    assert second.exists()
    assert before.items() <= files(tmp_path).items()


def test_a_released_copy_is_refreshed_only_if_it_holds_no_work(tmp_path, capsys):
    shutil.copytree(RELEASED, course := tmp_path / "course")
    worked, untouched, *_ = sorted((course / ORIGINAL).iterdir())
    name, question = next(iter(LESSONS[0].questions.items()))
    answer(worked, **{name: right(question)})
    before = files(course)
    start(course), start(tmp_path / "fresh")
    assert files(course)[worked] == before[worked]
    assert untouched.read_bytes() == (tmp_path / "fresh" / ORIGINAL / untouched.name).read_bytes()
    (kept,) = (course / ARCHIVE / ORIGINAL).glob(f"{untouched.stem}*")
    assert kept.read_bytes() == before[untouched][0]
    printed = capsys.readouterr().out
    assert f"left as they are: {ORIGINAL}/{worked.name}\n" in printed
    assert f"actlib update {course}\n" in printed


@pytest.mark.parametrize(("error", "status"), [(KeyboardInterrupt, 130), (OSError(28, "Full"), 1)])
def test_an_interruption_leaves_only_whole_files(tmp_path, monkeypatch, error, status):
    outcomes = iter([None, None, error])

    def sync(_):
        if outcome := next(outcomes):
            raise outcome

    monkeypatch.setattr(os, "fsync", sync)
    assert start(tmp_path) == status
    assert [json.loads(content)["nbformat"] for content, _ in files(tmp_path).values()] == [4, 4]


def test_a_folder_that_cannot_be_written_gets_a_plain_message(tmp_path, capsys):
    (tmp_path / "file").touch()
    assert start(tmp_path / "file" / "lessons") == 1
    assert capsys.readouterr().err.startswith(f"Cannot write to {tmp_path / 'file' / 'lessons'}: ")


def test_an_unknown_language_lists_the_choices(tmp_path, capsys):
    with pytest.raises(SystemExit):
        start(tmp_path, "--lang", "xx")
    assert "|".join(languages()) in capsys.readouterr().err
    assert not files(tmp_path)


def test_the_version(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    project = tomllib.loads((NOTEBOOKS.parent / "pyproject.toml").read_text(encoding="utf-8"))
    assert capsys.readouterr().out == f"actlib {project['project']['version']}\n"


def test_the_command_loads_nothing_that_draws(tmp_path):
    script = (
        "import sys, actlib.cli; actlib.cli.main(['start', '--no-launch']);"
        "print({'matplotlib', 'ipywidgets', 'jupyterlab', 'sklearn'} & set(sys.modules))"
    )
    environment = os.environ | {"PYTHONPATH": str(NOTEBOOKS.parent)}
    printed = subprocess.check_output([sys.executable, "-c", script], env=environment, text=True)
    assert printed.endswith("set()\n")
