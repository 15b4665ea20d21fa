"""The command, on a fork whose one small lesson has no translation."""

import os
import shutil
import subprocess
import sys

import nbformat
import pytest

from actlib.language import ORIGINAL
from tools import notebooks
from tools.publish import PublishError, course, programs
from tools.publish.__main__ import main

LESSON = """\
+++ {"id": "title"}

# A fork's lesson

It says $x^2$.

```{code-cell}
:id: sum
:slide: slide

print("<b>", 1 + 1)
```
"""


@pytest.fixture(autouse=True)
def tools():
    try:
        programs.require_all()
    except PublishError as missing:
        pytest.skip(str(missing))


def run(fork, *arguments):
    options = {"cwd": fork, "env": os.environ | {"PYTHONPATH": str(fork)}, "encoding": "utf-8"}
    return subprocess.run([sys.executable, "-m", *arguments], capture_output=True, **options)


def test_a_fork_publishes_its_untranslated_lesson_quietly_and_never_a_stale_one(tmp_path):
    for name in ("actlib", "tools"):
        shutil.copytree(notebooks.ROOT / name, tmp_path / name)
    shutil.copy(notebooks.ROOT / "LICENSE", tmp_path)
    (source := tmp_path / "notebooks" / "source" / "42_mine").mkdir(parents=True)
    (source / "lesson.md").write_text(LESSON)
    assert run(tmp_path, "tools.build", "--lang", ORIGINAL).stderr == ""

    refused = run(tmp_path, "tools.publish", "site")
    assert "42_mine has no translation" in refused.stderr and "--lang" in refused.stderr
    assert refused.returncode == 1 and not (tmp_path / "site").exists()

    done = run(tmp_path, "tools.publish", "site", "--lang", ORIGINAL)
    assert (done.returncode, done.stderr) == (0, "")  # no warning about eavesdropping either
    assert [each.name for each in (tmp_path / "site").iterdir() if each.is_dir()] == [ORIGINAL]
    page = tmp_path / "site" / ORIGINAL / "42_mine.html"
    html = page.read_text("utf-8")
    assert "&lt;b&gt; 2" in html and 'class="katex"' in html and "translation" not in html

    saved = notebooks.read(path := tmp_path / "notebooks" / ORIGINAL / "42_mine.ipynb")
    saved.cells[1].outputs[0].text = "<b> 3\n"
    nbformat.write(saved, path)
    stale = run(tmp_path, "tools.publish", "site", "--lang", ORIGINAL)
    assert stale.returncode == 1 and "42_mine.ipynb" in stale.stderr
    assert page.read_text("utf-8") == html


@pytest.mark.parametrize("name", ["index.html", "{}/quiz.html", "{}/assets/page.css", "{}"])
def test_a_refusal_to_overwrite_comes_before_any_lesson_is_run(tmp_path, monkeypatch, name):
    monkeypatch.setattr(course, "load", lambda *_: pytest.fail("the long work began"))
    mine = tmp_path / name.format(ORIGINAL)
    mine.parent.mkdir(parents=True, exist_ok=True)
    mine.write_text("mine")
    with pytest.raises(SystemExit, match="error: nothing was published") as refusal:
        main([str(tmp_path)])
    assert str(mine) in str(refusal.value) and mine.read_text() == "mine"


@pytest.mark.parametrize(
    ("name", "message"), [("file", "is not a folder"), ("site", "pandoc is not on PATH")]
)
def test_the_command_fails_plainly(tmp_path, monkeypatch, name, message):
    (tmp_path / "file").write_text("mine")
    monkeypatch.setenv("PATH", "")
    with pytest.raises(SystemExit, match=f"error: .*{message}"):
        main([str(tmp_path / name)])
    assert [file.name for file in tmp_path.iterdir()] == ["file"]
