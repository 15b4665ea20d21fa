"""Edit notebooks as a learner and their editor do."""

import json
from pathlib import Path

from actlib.teaching.sources import sources
from actlib.work.stamp import text

RELEASED = Path(__file__).parents[1] / "released"
LESSONS = [source for source in sources() if source.kind == "lesson"]
QUIZZES = [source for source in sources() if source.kind == "quiz"]


def load(path):
    return json.loads(path.read_bytes())


def save(path, notebook):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook, ensure_ascii=False), encoding="utf-8")


def code(source, name="mine", outputs=()):
    cell = {"cell_type": "code", "id": name, "metadata": {}, "source": source}
    return cell | {"outputs": list(outputs), "execution_count": None}


def output(html="", **record):
    shown = {"output_type": "display_data", "data": {"text/html": html}}
    return shown | {"metadata": {"actlib": record} if record else {}}


def sources_in(notebook):
    return [text(cell["source"]) for cell in notebook["cells"]]


def cell_of(notebook, name):
    calls = (f'lesson.check("{name}"', f'answers["{name}"] =')
    code_cells = [cell for cell in notebook["cells"] if cell["cell_type"] == "code"]
    return next(cell for cell in code_cells if any(c in text(cell["source"]) for c in calls))


def answer(path, **typed):
    """Type each answer, as Python source, into its question's cell."""
    notebook = load(path)
    for name, value in typed.items():
        cell = cell_of(notebook, name)
        if text(cell["source"]).startswith("answers["):
            cell["source"] = text(cell["source"]).replace("...", value, 1)
        else:
            cell["source"] = f'answer = {value}\nlesson.check("{name}", answer)'
    save(path, notebook)


def files(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}
