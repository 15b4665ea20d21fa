"""Read a source's Markdown into cells, and put its questions in their places."""

import ast
import re
from copy import deepcopy
from functools import cache
from pathlib import Path
from typing import Any

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from actlib.language import ORIGINAL, _, current, speaking
from actlib.teaching.questions import Choice, Question
from actlib.teaching.sources import Source
from tools.build import BuildError

PLACE = re.compile(r"\[\[(question|answer|explanation) (\w+)\]\]")
KERNEL = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


@cache
def parse(text: str) -> NotebookNode:
    notebook: NotebookNode = jupytext.reads(text, "md:myst")
    return notebook


def read(file: Path) -> NotebookNode:
    """A Markdown file as Jupytext reads it: front matter in its metadata, and cells."""
    if not file.is_file():
        raise BuildError(f"{file.name} is missing")
    try:
        return deepcopy(parse(file.read_text(encoding="utf-8-sig")))
    except jupytext.myst.MystMetadataParsingError as error:
        raise BuildError(f"{file.name}: {error}") from error


def notebook_of(source: Source, code: str) -> NotebookNode:
    """The notebook in one language and in plain Markdown: not yet run, folded or right to left.

    metadata["actlib"] of a cell may hold "question", "answer" or "explanation", with the name of
    the question that it belongs to, and "after", with the one whose answer it would give away.
    """
    written = with_every_part(read(source.folder / "lesson.md").cells, source)
    with speaking(source.voice(code)):
        cells = [built(cell, source) for cell in written]
    ids = [cell.id for cell in cells]
    if twice := {name for name in ids if ids.count(name) > 1}:
        raise BuildError(f"lesson.md: more than one cell has the id {twice.pop()}")
    notebook: NotebookNode = new_notebook(cells=cells, metadata=KERNEL)
    return notebook


def role(cell: NotebookNode, part: str) -> str:
    """A question's name, if the cell is its "question", "answer" or "explanation", or "after"."""
    return str(cell.metadata.get("actlib", {}).get(part, ""))


def tagged(cell: NotebookNode, tag: str) -> bool:
    return tag in cell.metadata.get("tags", [])


def with_every_part(cells: list[NotebookNode], source: Source) -> list[NotebookNode]:
    """An answer cell or an explanation that has no place of its own follows its question."""
    questions = source.questions

    def position(part: str, name: str) -> int | None:
        marks = [cell.source.strip() for cell in cells]
        return marks.index(f"[[{part} {name}]]") if f"[[{part} {name}]]" in marks else None

    for name, question in questions.items():
        last = position("question", name)
        if last is None:
            raise BuildError(f"lesson.md has no cell that holds just [[question {name}]]")
        for part in ["answer", *(["explanation"] if question.explanation else [])]:
            placed = position(part, name)
            if placed is None:
                cells.insert(placed := last + 1, new_markdown_cell(f"[[{part} {name}]]"))
            elif placed < last:
                raise BuildError(f"lesson.md: [[{part} {name}]] comes too early")
            last = placed
    if source.kind == "lesson" and questions:
        settings = {"id": "progress", "slide": "skip", "tags": ["notebook-only"]}
        before_links = len(cells) - (cells[-1].metadata.get("id") == "sources")
        cells.insert(before_links, new_code_cell("lesson.progress()", metadata=settings))
    return cells


def built(cell: NotebookNode, source: Source) -> NotebookNode:
    settings, text = dict(cell.metadata), cell.source.strip()
    roles: dict[str, Any] = {"after": settings.pop("after")} if "after" in settings else {}
    is_code = cell.cell_type == "code"
    if place := PLACE.fullmatch(text):
        part, name = place.groups()
        settings.setdefault("id", f"{part}-{name}".replace("_", "-"))
        roles |= {part: name, **({"after": name} if part == "explanation" else {})}
        text, is_code = part_of(source, part, name), part == "answer"
    elif is_code:
        text = text.replace(f'language="{ORIGINAL}"', f'language="{current()}"')
    elif PLACE.search(text):
        raise BuildError(f"lesson.md: a [[place]] needs a cell of its own, in {text[:50]!r}")
    else:
        text = _(text)
    if "id" not in settings:
        raise BuildError(f"lesson.md: the cell that starts with {text[:40]!r} needs an id")
    if "after" in roles:
        question_called(source, roles["after"])

    slide = settings.pop("slide", default_slide(is_code, text))
    metadata = {"slideshow": {"slide_type": slide}, **({"actlib": roles} if roles else {})}
    make = new_code_cell if is_code else new_markdown_cell
    made: NotebookNode = make(text, id=str(settings.pop("id")), metadata=metadata | settings)
    return made


def default_slide(is_code: bool, text: str) -> str:
    return "-" if is_code else "slide" if text.startswith("#") else "notes"


def question_called(source: Source, name: str) -> Question:
    if name not in source.questions:
        raise BuildError(f"lesson.md names the question {name}, which questions.py does not have")
    return source.questions[name]


def part_of(source: Source, part: str, name: str) -> str:
    question = question_called(source, name)
    if part == "question":
        blocks = [f"### {_(question.title)}", _(question.prompt), options(question)]
        return "\n\n".join(filter(None, blocks))
    if part == "explanation":
        if not question.explanation:
            raise BuildError(f"lesson.md places an explanation that {name} does not have")
        return _(question.explanation)
    start = question.starting_code()
    if source.kind == "quiz":
        slot = f'answers["{name}"]'
        return f'{start.replace("answer", slot, 1)}\nlesson.note("{name}", {slot})'
    last = ast.parse(start).body[-1]
    if isinstance(last, ast.FunctionDef):
        return f'{start}\n\n\nlesson.check("{name}", {last.name})'
    return f'{start}\nlesson.check("{name}", {ast.unparse(last).partition(" =")[0]})'


def options(question: Question) -> str:
    if not isinstance(question, Choice):
        return ""
    return "\n".join(
        f"- **{f'{label}.' if label == letter else f'{label} ({letter})'}** {_(option.text)}"
        for label, (letter, option) in zip(
            question.labels(), question.by_letter.items(), strict=True
        )
    )
