"""The extension in a real IPython shell, on the first release's copies and on today's."""

import json
import sys
from pathlib import Path

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from traitlets.config import Config

from actlib.language import ORIGINAL, languages, voice

ROOT = Path(__file__).parents[1]
RELEASED = ROOT / "tests/released"
RUN_ABOVE, QUOTES = "Run the cells above first.", "Put your answer in quotes."


@pytest.fixture
def open_notebook(tmp_path, monkeypatch):
    """Save a copy with some cells changed, and return what runs a cell in a new kernel."""

    def opened(name, folder=RELEASED / ORIGINAL, **changes):
        notebook = json.loads((folder / f"{name}.ipynb").read_bytes())
        for cell in notebook["cells"]:
            cell["source"] = changes.get(cell["id"].replace("-", "_"), cell["source"])
        (tmp_path / "renamed.ipynb").write_text(json.dumps(notebook))
        shell = InteractiveShell.instance(config=Config({"HistoryManager": {"enabled": False}}))
        shell.extension_manager.load_extension("actlib.kernel")

        def run(source, cell_id=None):
            with capture_output() as shown:
                shell.run_cell(source, cell_id=cell_id)
            return shown.stdout + "".join(output.data["text/plain"] for output in shown.outputs)

        return run

    monkeypatch.setenv("JPY_SESSION_NAME", str(tmp_path / "renamed.ipynb"))
    monkeypatch.setenv("IPYTHONDIR", str(tmp_path))
    monkeypatch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # a shell replaces it
    yield opened
    InteractiveShell.clear_instance()


@pytest.mark.parametrize("home", [RELEASED, ROOT / "notebooks"], ids=["released", "current"])
@pytest.mark.parametrize("language", languages())
def test_a_question_works_before_the_set_up_cell(open_notebook, home, language):
    if not (home / language).exists():
        language = ORIGINAL  # a language that a fork added has no released copies
    run = open_notebook("01_slope_choice", home / language)
    assert voice(language).translate("Correct.") in run('lesson.check("minus_two", -0.2)')
    assert run("print(np.sqrt(4), actlib.leaky_relu(-100))") == "2.0 -1.0\n"
    assert voice(language).translate(QUOTES) in run("answer = b")


@pytest.mark.parametrize("home", [RELEASED, ROOT / "notebooks"], ids=["released", "current"])
def test_the_quiz_starts_with_its_saved_answers(open_notebook, home):
    first = 'answers["q1"] = "b"\nlesson.note("q1", answers["q1"])'
    run = open_notebook("quiz", home / ORIGINAL, answer_1=first, answer_2='answers["q2"] = -1 / 5')
    assert run('answers["q3"] = "a"; print(*(answers[f"q{n}"] for n in "123"))') == "b -0.2 a\n"


def test_nothing_that_the_learner_wrote_is_run(open_notebook, tmp_path, monkeypatch):
    ran = "open('ran', 'w').close()"
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "mine.py").write_text(ran)
    setup = f'import mine\n{ran}\nlesson = Lesson("quiz")\nanswers = {{}}'
    run = open_notebook("quiz", setup=setup, answer_1=f'answers["q1"] = {ran}')
    assert run('print(answers["q1"])') == "None\n"
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("cell", "advice"),
    [
        ("leaky(-2)", RUN_ABOVE),
        ("answer = gelu(-2)", RUN_ABOVE),
        ("answer = xs", RUN_ABOVE),
        ("answer = b", 'answer = "b"'),
        ("answer = (c)  # I think", 'answer = "c"'),
        ("answer = ب", 'answer = "ب"'),
        ("answer = rises", 'answer = "rises"'),
        ("answer = -٠٫٢", 'answer = "-٠٫٢"'),
        ("answer = −0.2", 'answer = "−0.2"'),
        ("answer = -0,02", 'answer = "-0,02"'),
        ("answer = 50%", 'answer = "50%"'),
        ("answer = “b”", 'answer = "b"'),
        ('answer = "b', 'answer = "b"'),
        ('answer = ..."b"', 'answer = "b"'),
        ("answer = It's not the same", 'answer = "It\'s not the same"'),
        ("answer =\nprint(answer)", "Type your answer after"),
        ("def f(x):\n    return −x", "Line 2 holds `−`"),
        ("answer = ٢ * 3", "Line 1 holds `٢`"),
        ("y = 1\u200f", "invisible character"),
    ],
)
def test_a_slip_gets_advice_in_place_of_a_traceback(open_notebook, cell, advice):
    shown = open_notebook("03_value_table")(cell)
    assert advice in shown
    assert "Error" not in shown


UNFINISHED = "_IncompleteInputError" if sys.version_info >= (3, 13) else "SyntaxError"


@pytest.mark.parametrize(
    ("cell", "error"),
    [
        ("def f(x):\n    return slpoe * x\nf(1)", "NameError"),
        ("xs = xs + 1", "NameError"),
        ("answer = np.sqrt(2", UNFINISHED),
        ('answer = """\nNo end', UNFINISHED),
        ("def f(x):\nreturn x", "IndentationError"),
    ],
)
def test_a_fault_in_code_keeps_its_traceback(open_notebook, cell, error):
    assert error in open_notebook("03_value_table")(cell)


def test_a_name_from_a_later_cell_is_not_blamed_on_the_cells_above(open_notebook):
    run = open_notebook("03_value_table")
    assert "NameError" in run("leaky(-2)", "check-rise")
    assert RUN_ABOVE in run("leaky(-2)", "ratios")


def test_a_notebook_that_is_no_lesson_is_left_alone(open_notebook, tmp_path):
    run = open_notebook("quiz")
    (tmp_path / "renamed.ipynb").write_text('{"cells": []}')
    assert "NameError" in run("lesson")
