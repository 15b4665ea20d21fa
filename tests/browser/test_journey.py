"""One learner from the first quiz to the second, in real JupyterLab, and the report on them."""

import csv
import re
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from actlib.cli import main
from actlib.language import languages
from actlib.teaching.sources import find
from actlib.work.copies import ARCHIVE
from actlib.work.stamp import fingerprint, text
from tests.drivers.jupyterlab import Notebook, running_course
from tests.work.learner import LESSONS, QUIZZES, load, mistaken, right, save, sources_in

expect.set_options(timeout=60_000)

BEFORE, AFTER = QUIZZES[0], QUIZZES[-1]
LESSON = LESSONS[0]
NAME, QUESTION = next((n, q) for n, q in LESSON.questions.items() if mistaken(q))
WRONG, DIAGNOSIS = mistaken(QUESTION)
RESTART = "async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel() }"


@pytest.mark.parametrize("language", languages())
def test_the_course_follows_its_learner(browser, tmp_path, capsys, language):
    course = tmp_path / "lessons"
    file = course / language / f"{LESSON.name}.ipynb"
    total = len(LESSON.questions)

    def visit(address, source):
        notebook = Notebook(page, address, f"{language}/{source.name}.ipynb")
        run(notebook, "Lesson(")
        return notebook

    with running_course(tmp_path, "--lang", language) as address, browser.new_page() as page:
        assert urlsplit(address).path.endswith(f"/{language}/{LESSON.name}.ipynb")
        assert numbers_in(take_quiz(visit(address, BEFORE), BEFORE, 2))[0] == 2

        notebook = visit(address, LESSON)
        give(notebook, NAME, WRONG, "wrong")
        notebook.command("docmanager:save")
        notebook = visit(address, LESSON)  # a reload
        expect(notebook.cell(f'check("{NAME}"').locator(".actlib-wrong")).to_be_visible()
        notebook.command("notebook:clear-all-cell-outputs")
        notebook.command("docmanager:save")
        page.evaluate(RESTART)
        run(notebook, "Lesson(")
        assert numbers_in(run(notebook, "lesson.progress("))[:2] == [0, total]
        for name, question in LESSON.questions.items():
            # A call, so that only the saved output can tell whether it is right.
            give(notebook, name, f"(lambda: {right(question)})()", "right, .actlib-ungraded")
        notebook.command("docmanager:save")

    corrected, earlier = make_outdated(file), file.read_bytes()
    with running_course(tmp_path) as address, browser.new_page() as page:
        assert urlsplit(address).path.endswith(f"/{language}/{LESSONS[1].name}.ipynb")
        assert file.read_bytes() == earlier
        visit(address, LESSON)
        assert main(["update", str(course)]) == 0
        assert [kept.read_bytes() for kept in (course / ARCHIVE).rglob("*.ipynb")] == [earlier]
        # The tab that was open all along saves the old lesson over the new one.
        page.evaluate("() => { jupyterapp.commands.execute('docmanager:save') }")
        with page.expect_response(lambda r: r.request.method == "PUT" and "/contents/" in r.url):
            page.get_by_role("button", name="Overwrite").click()
        assert corrected not in sources_in(load(file))
        assert main(["update", str(course)]) == 0
        assert corrected in sources_in(load(file))

        notebook = visit(address, LESSON)
        assert numbers_in(run(notebook, "lesson.progress("))[:2] == [total, total]
        notebook.command("docmanager:save")
        notebook = visit(address, AFTER)
        score = take_quiz(notebook, AFTER, 5)
        asked = len(AFTER.questions)
        assert numbers_in(score)[:6] == [5, asked, asked - 6, 2, asked, 3]
        missed = {find(q.revisit).name for q in list(AFTER.questions.values())[5:]}
        links = [urlsplit(a.get_attribute("href")).path for a in score.locator("a").all()]
        assert [link.rpartition("/")[2] for link in links] == [f"{n}.ipynb" for n in sorted(missed)]
        page.evaluate(RESTART)
        run(notebook, "Lesson(")
        assert numbers_in(run(notebook, "lesson.score("))[:6] == [5, asked, asked - 6, 2, asked, 3]

    capsys.readouterr()
    assert main(["report", str(course), "--csv", str(tmp_path / "table.csv")]) == 0
    printed = capsys.readouterr().out
    assert f"1 of {len(LESSONS)} lessons finished" in printed
    assert f"{LESSON.name}: {total} of {total} solved" in printed
    assert f"first try, wrong: {DIAGNOSIS}" in printed
    assert f"Quiz: 2 of {asked} before, 5 after, a gain of +3." in printed
    with (tmp_path / "table.csv").open(encoding="utf-8-sig", newline="") as table:
        (row,) = (
            r for r in csv.DictReader(table) if (r["lesson"], r["exercise"]) == (LESSON.name, NAME)
        )
    assert (row["state"], row["first_state"], row["language"]) == ("right", "wrong", language)


def run(notebook, code):
    """Run the cell that holds code, and return its output."""
    index = notebook.page.evaluate(
        """code => {
          const book = jupyterapp.shell.currentWidget.content;
          return book.activeCellIndex = book.widgets.findIndex(
            ({model}) => model.type === 'code' && model.sharedModel.source.includes(code));
        }""",
        code,
    )
    notebook.command("notebook:run-cell")
    return notebook.page.locator(".jp-Notebook .jp-Cell").nth(index).locator(".jp-RenderedHTML")


def give(notebook, name, typed, state):
    cell = notebook.cell(f'lesson.check("{name}"')
    notebook.retype(cell, f'answer = {typed}\nlesson.check("{name}", answer)')
    expect(cell.locator(f".actlib-{state}")).to_be_visible()


def take_quiz(notebook, quiz, score):
    """Answer that many rightly and the next one wrongly. Return the score's card."""
    for number, (name, question) in enumerate(list(quiz.questions.items())[: score + 1]):
        typed = right(question) if number < score else mistaken(question)[0]
        cell = notebook.cell(f'lesson.note("{name}"')
        notebook.retype(
            cell, f'answers["{name}"] = {typed}\nlesson.note("{name}", answers["{name}"])'
        )
        expect(cell.locator(".jp-OutputArea code")).to_have_text(typed.strip("'"))
    card = run(notebook, "lesson.score(")
    notebook.command("docmanager:save")
    return card


def numbers_in(card):
    expect(card).to_contain_text(re.compile(r"\d"))
    return [int(digits) for digits in re.findall(r"\d+", card.inner_text())]


def make_outdated(file):
    """Make it a copy of an earlier revision, with a slip in one cell. Return the correction."""
    notebook = load(file)
    cell, stamp = notebook["cells"][0], notebook["metadata"]["actlib"]
    corrected, cell["source"] = text(cell["source"]), "A slip."
    stamp["revision"], stamp["cells"][cell["id"]] = "earlier", fingerprint(cell["source"])
    save(file, notebook)
    return corrected
