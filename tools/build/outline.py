"""Which cells of a source share a slide. It is worked out in English, and holds in any language."""

from dataclasses import dataclass, field

from nbformat import NotebookNode

from actlib.language import ORIGINAL
from actlib.teaching.sources import Source
from tools.build import BuildError
from tools.build.reading import notebook_of, role, tagged

SLIDE_TYPES = ("slide", "-", "fragment", "notes", "skip")
SHORT = 200  # characters of prose that leave room for a picture


@dataclass
class Slide:
    """Cells go by their ids. The slide takes that of its first cell."""

    id: str
    heading: str  # the cell whose heading it bears; a picture has a headline of its own
    shown: list[str] = field(default_factory=list)
    fragments: list[str] = field(default_factory=list)  # those of them that wait for a key press
    notes: list[str] = field(default_factory=list)


def outline(source: Source) -> list[Slide]:
    cells = presented(notebook_of(source, ORIGINAL).cells)
    slides: list[Slide] = []
    on_slide: list[NotebookNode] = []
    heading = ""
    for index, cell in enumerate(cells):
        kind = placing(cell, on_slide) if index else "slide"
        if kind == "notes":
            slides[-1].notes.append(cell.id)
            continue
        if kind == "slide":
            heading = cell.id if has_heading(cell) else heading
            slides.append(Slide(cell.id, "" if is_picture(cell) else heading))
            on_slide = []
            if index > 1 and introduces(cells[index - 2], cells[index - 1], cell, slides[-2]):
                slides[-1].notes.append(slides[-2].notes.pop())
        elif kind == "fragment":
            slides[-1].fragments.append(cell.id)
        slides[-1].shown.append(cell.id)
        on_slide.append(cell)
    return slides


def presented(cells: list[NotebookNode]) -> list[NotebookNode]:
    """A question that is left out takes its answer and its explanation with it."""
    for cell in cells:
        if slide_type(cell) not in SLIDE_TYPES:
            raise BuildError(
                f"lesson.md: the cell {cell.id} has the slide type {slide_type(cell)!r}; "
                f"it must be one of: {', '.join(SLIDE_TYPES)}"
            )

    def wanted(cell: NotebookNode) -> bool:
        return not (slide_type(cell) == "skip" or tagged(cell, "notebook-only"))

    asked = {"", *(role(cell, "question") for cell in cells if wanted(cell))}
    return [
        cell
        for cell in cells
        if role(cell, "answer") in asked and role(cell, "explanation") in asked
        if role(cell, "answer") or (wanted(cell) and cell.id != "setup")
    ]


def placing(cell: NotebookNode, on_slide: list[NotebookNode]) -> str:
    """The cell's slide type, mended where it would crowd the slide or hide a conclusion."""
    kind, last = slide_type(cell), on_slide[-1]
    if role(cell, "answer"):
        return "-"
    if role(cell, "explanation") and kind == "notes":
        if is_picture(last):
            return "notes"  # the lecturer's words for the picture
        kind = "fragment"
    if kind in ("slide", "notes"):
        return kind
    if role(last, "answer") or last.source.startswith("# "):
        return "slide"
    if cell.cell_type != "code":
        return "notes" if is_picture(last) and not has_heading(cell) else kind
    code = [each for each in on_slide if each.cell_type == "code"]
    if is_picture(cell):
        return "slide" if code or sum(len(each.source) for each in on_slide) > SHORT else kind
    return "slide" if len(code) > 1 or is_picture(last) else kind


def introduces(before: NotebookNode, note: NotebookNode, cell: NotebookNode, last: Slide) -> bool:
    """A note just ahead of code is about that code, unless it reads the output before it."""
    reads_output = before.cell_type == "code" and not role(before, "answer")
    return cell.cell_type == "code" and note.id in last.notes and not reads_output


def slide_type(cell: NotebookNode) -> str:
    return str(cell.metadata["slideshow"]["slide_type"])


def has_heading(cell: NotebookNode) -> bool:
    return bool(cell.cell_type == "markdown" and cell.source.startswith("#"))


def is_picture(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and "lesson.show(" in cell.source
