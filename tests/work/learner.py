"""Edit notebooks as a learner and their editor do."""

import json
import re
from pathlib import Path

from actlib.teaching.questions import Choice, Number, Written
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
            cell["source"] = re.sub(
                "(?<= = ).*", lambda _, v=value: v, text(cell["source"]), count=1
            )
        else:
            cell["source"] = f'answer = {value}\nlesson.check("{name}", answer)'
    save(path, notebook)


def files(folder):
    return {p: (p.read_bytes(), p.stat().st_mtime_ns) for p in folder.rglob("*") if p.is_file()}


def right(question):
    """A right answer as Python source, or None where it takes code."""
    match question:
        case Choice():
            return repr(question.letter)
        case Number():
            return repr(round(float(question.value), question.decimals or 12))
        case Written():
            return repr("In my own words.")


def mistaken(question):
    """A wrong answer as Python source, with the start of its diagnosis. None if there is none."""
    known = {}
    if isinstance(question, Choice):
        known = {k: o.diagnosis for k, o in question.by_letter.items() if k != question.letter}
    if isinstance(question, Number):
        known = {float(value): diagnosis for value, diagnosis in question.mistakes.items()}
    return next(((repr(k), text.partition("{{")[0]) for k, text in known.items()), None)


def solve(path, source):
    """Answer every question. Code gets the output that a right answer leaves."""
    answer(path, **{name: right(q) or "my_code()" for name, q in source.questions.items()})
    notebook = load(path)
    for name in (name for name, question in source.questions.items() if not right(question)):
        record = {"exercise": name, "state": "right", "answer": "code", "mistake": ""}
        cell_of(notebook, name)["outputs"] = [output(**record)]
    save(path, notebook)
