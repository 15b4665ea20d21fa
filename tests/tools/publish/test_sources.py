"""From notebooks to Quarto's Markdown, and the refusals on the way. None of this needs Quarto."""

import os
import subprocess
import sys

import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

from tools import notebooks
from tools.publish import PublishError, cells, course, decks, prose


def chapter(*marked):
    for cell, kind in marked:
        cell.metadata["slideshow"] = {"slide_type": kind}
    return course.Chapter("01_slope_choice", "en", new_notebook(cells=[c for c, _ in marked]))


def test_slide_types_decide_where_cells_go(tmp_path):
    kinds = {
        "# Title": "slide",
        "## Idea": "slide",
        "same": "-",
        "later": "fragment",
        "spoken": "notes",
        "## Unseen": "skip",
        "more": "slide",
    }
    marked = [(new_markdown_cell(text), kind) for text, kind in kinds.items()]
    title, idea, more = decks.slides(chapter(*marked), tmp_path)
    assert [title.heading, idea.heading, more.heading] == ["Title", "Idea", "Idea"]
    assert idea.blocks == ["", "same", prose.division("fragment", "later")]
    assert idea.notes == ["spoken"]


def test_a_cell_with_no_slide_type_is_named(tmp_path):
    marked = [(new_markdown_cell("# Title"), "slide"), (new_markdown_cell("new", id="new"), "")]
    with pytest.raises(PublishError, match="cell new of en/01_slope_choice"):
        decks.slides(chapter(*marked), tmp_path)


def test_a_check_becomes_folded_help(tmp_path):
    cell = new_code_cell('answer = ...\nlesson.check("minus_two", answer)')
    lesson = chapter((cell, "slide"))
    shown = cells.results(lesson, cell, tmp_path)
    assert cells.source(cell) == ""
    assert shown.count("<details") == len(lesson.exercise(cell).hints) + 1


def test_printed_text_stays_text(tmp_path):
    cell = new_code_cell(outputs=[new_output("stream", text="```\n<b>")])
    shown = cells.results(chapter((cell, "slide")), cell, tmp_path)
    assert shown.startswith("````{=html}") and "&lt;b&gt;" in shown


def test_links_lead_to_pages_and_not_to_the_lab():
    text = "[quiz](quiz.ipynb), [lab](../labs/swap.ipynb)"
    assert prose.relink(text) == "[quiz](quiz.html), lab (`labs/swap.ipynb`)"


def test_arabic_keeps_its_markdown_and_isolates_its_numbers():
    text = "## الميل -2\n\n$$a = 1$$\n\n|---|---|"
    assert prose.upright(text) == text.replace("-2", '<span dir="ltr">-2</span>')


def test_a_notebook_that_fails_nbval_is_refused(tmp_path, monkeypatch):
    saved = new_output("stream", text="3\n")
    cell = new_code_cell("print(1 + 1)", execution_count=1, outputs=[saved])
    (tmp_path / "en").mkdir()
    notebooks.write(new_notebook(cells=[cell]), tmp_path / "en" / "stale.ipynb")
    monkeypatch.setattr(notebooks, "NOTEBOOKS", tmp_path)
    with pytest.raises(PublishError, match=r"(?s)fails nbval.*outputs differ"):
        course.load("en")
    saved.text = "2\n"
    notebooks.write(new_notebook(cells=[cell]), tmp_path / "en" / "stale.ipynb")
    assert [each.name for each in course.load("en")] == ["stale"]


@pytest.mark.parametrize(
    ("name", "message"), [("file", "is not a folder"), ("site", "quarto is not on PATH")]
)
def test_the_command_fails_plainly(tmp_path, name, message):
    (tmp_path / "file").write_text("mine")
    done = subprocess.run(
        [sys.executable, "-m", "tools.publish", tmp_path / name],
        cwd=notebooks.ROOT,
        env=os.environ | {"PATH": ""},
        capture_output=True,
        text=True,
    )
    assert done.returncode == 1
    assert done.stderr.startswith("error: ") and message in done.stderr
    assert [file.name for file in tmp_path.iterdir()] == ["file"]
