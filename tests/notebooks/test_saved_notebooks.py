"""What nbval cannot see for itself: that nothing escapes it, and that a lesson has its shape."""

import json
import re
import subprocess
import sys
from html import escape

import pytest

from actlib.language import ORIGINAL, languages
from actlib.teaching.sources import sources
from tests.course import each_edition, saved_cells
from tests.statements import false_statements
from tools import notebooks
from tools.build.reading import notebook_of, role
from tools.build.texts import texts_by_file

LESSONS = [source for source in sources() if source.kind == "lesson"]


def text_of(cells, kind):
    return "\n".join(cell.source for cell in cells if cell.cell_type == kind)


def test_the_built_files_are_up_to_date(pytestconfig):
    language = pytestconfig.getoption("lang")
    options = ["--lang", language] if language else []
    command = [sys.executable, "-m", "tools.build", "--check", *options]
    done = subprocess.run(command, cwd=notebooks.ROOT, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("language", languages())
def test_the_course_is_complete(language):
    missing = [s.name for s in sources() if s.kind != "lab" and language not in s.languages]
    if missing:  # which fails this project's CI, but lets a fork add a lesson in English alone
        pytest.skip(f"not translated: {', '.join(missing)}")
    built = [source.notebook(language) for source in sources() if source.kind != "lab"]
    assert notebooks.paths(language) == sorted(built)


def test_nbval_is_strict(pytestconfig):
    options = pytestconfig.option
    assert options.nbval
    assert not options.nbval_lax
    masks = (notebooks.ROOT / options.nbval_sanitize_with).read_text(encoding="utf-8")
    assert re.findall("^regex: (.*)", masks, re.M) == ["data:image/png;base64,[A-Za-z0-9+/=]+"]


@each_edition
def test_every_cell_is_compared(source, language):
    code = [cell for cell in saved_cells(source.topic, language) if cell.cell_type == "code"]
    assert [cell.execution_count for cell in code] == list(range(1, len(code) + 1))
    for cell in code:
        marks = cell.source + json.dumps(cell.metadata)
        assert not re.search("nbval|pytest_validate|raises-exception|#", marks, re.I), cell.id
        for output in cell.outputs:
            assert output.output_type != "error", cell.id
            assert output.get("name") != "stderr", cell.id


@each_edition
def test_every_picture_is_saved_with_alt_text_and_a_summary(source, language):
    for cell in saved_cells(source.topic, language):
        for output in cell.get("outputs", []):
            if "image/png" in output.get("data", {}):
                assert output.metadata["image/png"]["alt"], cell.id
                assert re.search(r"\d\.\d{6}", output.data["text/plain"]), cell.id


@each_edition
def test_no_solution_is_saved(source, language):
    saved = source.notebook(language).read_text(encoding="utf-8")
    for question in source.questions.values():
        solution = source.voice(language).translate(question.solution)
        assert solution not in saved
        assert escape(solution) not in saved


@each_edition
def test_what_the_texts_state_is_true(source, language):
    translate = source.voice(language).translate
    texts = [translate(text) for file in texts_by_file(source).values() for text in file]
    assert [text for text in texts if "{{ " in text or r"\operatorname" in text] == []
    claims = (text for text in texts if text not in hypothetical(source, translate))
    assert [false for text in claims for false in false_statements(text)] == []


def hypothetical(source, translate):
    """Wrong options, which are meant to be false."""
    options = (o for q in source.questions.values() for o in getattr(q, "options", []))
    return {translate(option.text) for option in options if hasattr(option, "diagnosis")}


@each_edition
def test_links_between_notebooks_lead_somewhere(source, language):
    prose = text_of(saved_cells(source.topic, language), "markdown")
    for link in re.findall(r"\]\((?!https://)([^)]+)\)", prose):
        assert (source.notebook(language).parent / link).is_file(), link


@pytest.mark.house_style
@pytest.mark.parametrize("source", LESSONS[1:], ids=lambda source: source.name)
def test_a_lesson_has_its_parts(source):
    prose = text_of(notebook_of(source, ORIGINAL).cells, "markdown")
    assert 600 <= len(prose.split()) <= 1200
    for part in ("minutes", "### Predict", "## Key points", "What this does not show", ".ipynb)"):
        assert part in prose
    assert len(source.questions) >= 4


@pytest.mark.house_style
@pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.name)
def test_the_key_points_wait_for_a_try(source):
    (points,) = (c for c in notebook_of(source, ORIGINAL).cells if "## Key points" in c.source)
    assert role(points, "after") in source.questions
