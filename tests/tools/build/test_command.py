"""The build as an author meets it, in a copy of the project. Faults are planted in its sources."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from actlib.language import ORIGINAL, languages
from tools import notebooks

NEW_LESSON = """\
---
given: "3"
---

+++ {"id": "title"}

# 99 · Squares

With {{ count }} rows, the last square is {{ squares[-1] }}. Halve 3.

```{code-cell}
:id: setup

from actlib.teaching import Lesson

lesson = Lesson("squares", language="en")
count = 4
squares = [n * n for n in range(count)]
```

+++

[[question last]]
"""
NEW_QUESTIONS = """\
from actlib.teaching.questions import Choice, Right, Wrong

ODD, EVEN = Right("Odd."), Wrong("Even.", "Look again.")
QUESTIONS = {
    "last": Choice(
        title="Predict",
        prompt="Is the last square odd?",
        options=[ODD, EVEN],
        hints=["There are {{ count }} rows."],
        solution="It is {{ squares[-1] }}.",
        explanation="So {{ squares[-1] }} is odd.",
    )
}
"""


class Project:
    def __init__(self, root):
        self.root = root
        for name in ("actlib", "notebooks", "tools", "tests", "docs"):
            shutil.copytree(notebooks.ROOT / name, root / name)
        shutil.copy(notebooks.ROOT / "pyproject.toml", root)
        (root / "notebooks/source/99_squares").mkdir()
        self.file("99*").joinpath("lesson.md").write_text(NEW_LESSON, "utf-8")
        self.file("99*").joinpath("questions.py").write_text(NEW_QUESTIONS, "utf-8")

    def file(self, pattern):
        (found,) = self.root.glob(f"notebooks/source/{pattern}")
        return found

    def edit(self, pattern, old, new):
        text = self.file(pattern).read_text("utf-8")
        assert old in text
        self.file(pattern).write_text(text.replace(old, new, 1), "utf-8")

    def python(self, *arguments):
        environment = os.environ | {"PYTHONPATH": str(self.root), "PYTHONDONTWRITEBYTECODE": "1"}
        command = [sys.executable, *arguments]
        return subprocess.run(
            command, cwd=self.root, env=environment, capture_output=True, encoding="utf-8"
        )

    def build(self, *arguments):
        return self.python("-m", "tools.build", *arguments)

    def built(self, name, language=ORIGINAL):
        return (self.root / "notebooks" / language / f"{name}.ipynb").read_text("utf-8")


@pytest.fixture
def project(tmp_path):
    return Project(tmp_path)


def test_a_new_folder_becomes_a_lesson_whose_results_follow_the_computation(project):
    (project.file("99*") / "teaching.md").write_text("Count the {{ count }} rows aloud.", "utf-8")
    assert "out of date" in (refusal := project.build("--check", "99").stderr)
    assert "instructor-guide.md is out of date" in refusal
    assert project.build("99").returncode == 0
    assert "Count the 4 rows aloud." in (project.root / "docs/instructor-guide.md").read_text(
        "utf-8"
    )
    assert "With 4 rows, the last square is 9." in project.built("99_squares")
    assert "There are 4 rows." in project.built("99_squares")
    assert "It is 9." not in project.built("99_squares")
    ids = [cell["id"] for cell in json.loads(project.built("99_squares"))["cells"]]
    assert ids[2:] == ["question-last", "answer-last", "explanation-last", "progress"]

    project.edit("99*/lesson.md", "count = 4", "count = 6")
    project.edit("99*/questions.py", "[ODD, EVEN]", "[EVEN, ODD]")
    assert "99_squares.ipynb is out of date" in project.build("--check", "99").stderr
    assert project.build("99").returncode == project.build("--check", "99").returncode == 0
    assert "With 6 rows, the last square is 25." in project.built("99_squares")
    script = "from actlib.teaching import Lesson as L; print(L('squares').solution('last'), end='')"
    script += "; print(L('squares').check('last', 'b').state)"
    assert project.python("-c", script).stdout == "Solution It is 25.right\n"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("{{ count }} rows", "50 rows", "50 is typed"),
        ("Halve 3.", "Halve 3: it is 40% off.", "40% is typed"),
        ("Halve 3.", "Halve 3. GELU(−1) = −0.04550 and GELU(−2) = −0.15866.", "0.04550 is typed"),
        ("Halve 3.", "Halve 3. To ten decimals, GELU(−1) = −0.16.", "0.16 is typed"),
        ("Halve 3.", "", '3 is listed under "given"'),
        ("{{ count }}", "{{ cont }}", "{{ cont }} gave NameError"),
        ("count = 4", "count = 4 / 0", "the cell setup raised ZeroDivisionError"),
        ("[[question last]]", "", "[[question last]]"),
        ('"id": "title"', '"id": "setup"', "more than one cell has the id setup"),
        ('"id": "title"', '"id": "title", "after": "first"', "the question first"),
        ('{"id": "title"}', "", "needs an id"),
    ],
)
def test_a_faulty_source_is_refused_with_its_cause(project, old, new, complaint):
    project.edit("99*/lesson.md", old, new)
    done = project.build("99")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert complaint in done.stderr
    assert not list(project.root.glob("notebooks/*/99*.ipynb"))


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [("hints=", "hint=", "questions.py, line 5: TypeError"), ('"Predict",', '"Predict"', "Syntax")],
)
def test_broken_python_is_named_without_a_traceback(project, old, new, complaint):
    project.edit("99*/questions.py", old, new)
    done = project.build("99")
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)
    assert complaint in done.stderr


def test_quoting_the_wrong_result_or_reordering_released_options_fails_the_tests(project):
    sentences = "GELU(−1) = {{ gelu(-2):.5f }}. To ten decimals, GELU(−1) = {{ gelu(-1):.2f }}."
    project.edit("03*/lesson.md", "## Key points", f"## Key points\n\n{sentences}")
    with project.file("03*/questions.py").open("a") as file:
        file.write('\noptions = QUESTIONS["rise_or_fall"].options\noptions[1:] = options[:0:-1]\n')
    assert project.build("03", "--lang", ORIGINAL).returncode == 0
    chosen = "03_value_table and (texts_state or keeps_its_letters)"
    done = project.python(
        "-m", "pytest", "tests/notebooks", "-k", chosen, f"--lang={ORIGINAL}", "-vv"
    )
    assert "2 failed" in done.stdout
    assert "GELU(-1) = -0.04550" in done.stdout
    assert "To ten decimals" in done.stdout


@pytest.mark.parametrize("language", languages()[1:])
def test_a_changed_sentence_keeps_its_translation_marked_stale(project, language):
    catalogue = project.file(f"03*/{language}/lesson.po")
    before, notebook = catalogue.read_text("utf-8"), project.built("03_value_table", language)
    project.edit("03*/lesson.md", "## Key points", "## Key points, then")
    done = project.build("03")
    assert (done.returncode, "key-points: stale" in done.stderr) == (1, True)
    assert project.built("03_value_table", language) == notebook
    after = catalogue.read_text("utf-8")
    assert set(before.splitlines()) - set(after.splitlines()) == {'"## Key points\\n"'}
    assert after.count("#, fuzzy") == 1

    catalogue.write_text(after.replace("#, fuzzy\n", ""), "utf-8")
    assert project.build("03").returncode == 0
    assert catalogue.read_text("utf-8") == before.replace("## Key points", "## Key points, then")
