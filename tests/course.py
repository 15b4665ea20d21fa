"""What the tests know of the course. All of it is found from the folders."""

import ast
from contextlib import suppress
from functools import cache
from types import SimpleNamespace

import pytest

from actlib.language import ORIGINAL
from actlib.teaching.sources import find, sources
from tools import notebooks

EDITIONS = [(source, language) for source in sources() for language in source.languages]
each_edition = pytest.mark.parametrize(
    ("source", "language"), EDITIONS, ids=[f"{code}/{each.name}" for each, code in EDITIONS]
)


def each_question(*kinds):
    chosen = [
        pytest.param(source.topic, name, question, id=f"{source.topic}-{name}")
        for source in sources()
        for name, question in source.questions.items()
        if isinstance(question, kinds or object)
    ]
    return pytest.mark.parametrize(("topic", "name", "question"), chosen)


def saved_cells(topic, language=ORIGINAL):
    return notebooks.read(find(topic).notebook(language)).cells


@cache
def names_before(topic, name):
    """What a learner has defined on reaching a question, leaving out pictures and studies."""
    names = {}
    for cell in saved_cells(topic):
        if cell.metadata.get("actlib", {}).get("answer") == name:
            return names
        if cell.cell_type == "code" and not any(w in cell.source for w in (".show(", "compare(")):
            with suppress(NameError):
                exec(cell.source, names)


@cache
def names_after(topic):
    """What the whole notebook defines, studies included."""
    names = {}
    for cell in saved_cells(topic):
        if cell.cell_type == "code" and ".show(" not in cell.source:
            exec(cell.source, names)
    return SimpleNamespace(**names)


def answer_from(code, topic, name):
    """The answer that this code gives in the question's cell."""
    names = {} if find(topic).kind == "lab" else dict(names_before(topic, name))
    exec(code, names)
    last = ast.parse(code).body[-1]
    return names[last.name if isinstance(last, ast.FunctionDef) else last.targets[0].id]


def solved(topic, name):
    return answer_from(find(topic).questions[name].solution_code(), topic, name)
