"""What a saved lesson's cells define, found by reading them and never by running them."""

import ast
import warnings
from contextlib import suppress
from itertools import takewhile
from typing import Any

from actlib.teaching import Lesson
from actlib.work.saved import Copy
from actlib.work.stamp import text
from actlib.work.typed import typed_in

LIBRARIES = {"actlib", "math", "numpy", "scipy"}  # any other module could be the learner's own


def set_up(copy: Copy) -> dict[str, Any]:
    """The names of the set-up cell. A quiz's `answers` start as they were last saved."""
    names: dict[str, Any] = {}
    cells = code_cells(copy)
    for statement in statements(cells.get("setup", "")):
        if is_library_import(statement):
            with suppress(ImportError):
                exec(ast.unparse(statement), names)
    names.pop("__builtins__", None)
    names["lesson"] = lesson = Lesson(copy.lesson, copy.language)
    if "answers" in defined_by(cells.get("setup", "")):
        typed = (pair for source in cells.values() for pair in typed_in(source).items())
        saved = {name: answer.value for name, answer in typed if answer.kind == "value"}
        names["answers"] = dict.fromkeys(lesson.exercises) | saved
    return names


def names_above(copy: Copy, cell_id: str | None) -> set[str]:
    """For a cell that is not saved yet, every cell counts."""
    above = takewhile(lambda cell: cell[0] != cell_id, code_cells(copy).items())
    return {name for _, source in above for name in defined_by(source)}


def code_cells(copy: Copy) -> dict[str, str]:
    return {
        str(cell.get("id", index)): text(cell["source"])
        for index, cell in enumerate(copy.notebook["cells"])
        if cell["cell_type"] == "code"
    }


def statements(source: str) -> list[ast.stmt]:
    with suppress(SyntaxError, ValueError), warnings.catch_warnings(action="ignore"):
        return ast.parse(source).body
    return []


def is_library_import(statement: ast.stmt) -> bool:
    match statement:
        case ast.Import(aliases):
            return all(alias.name.partition(".")[0] in LIBRARIES for alias in aliases)
        case ast.ImportFrom(str(module), level=0):
            return module.partition(".")[0] in LIBRARIES
    return False


def defined_by(source: str) -> set[str]:
    """The names that a cell leaves behind for later cells."""
    names: set[str] = set()
    pending: list[ast.AST] = list(statements(source))
    while pending:
        match node := pending.pop():
            case ast.FunctionDef(name) | ast.ClassDef(name) | ast.Name(name, ast.Store()):
                names.add(name)
            case ast.alias(name, alias):
                names.add(alias or name.partition(".")[0])
            case ast.comprehension():
                pass
            case _:
                pending += ast.iter_child_nodes(node)
    return names
