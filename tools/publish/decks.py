"""A deck for each notebook. Each cell's slide type decides where it goes."""

from dataclasses import dataclass, field
from pathlib import Path

from nbformat import NotebookNode

from actlib import language
from actlib.display.markup import paragraph_html
from actlib.language import _
from tools.build.reading import tagged
from tools.publish import PublishError, cells, navigation, prose
from tools.publish.course import Chapter

SLIDE_TYPES = ("slide", "-", "fragment", "notes", "skip")


@dataclass
class Slide:
    id: str  # its first cell's, so that it is the same in every language
    heading: str
    blocks: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    def markdown(self, classes: str) -> str:
        notes = prose.join(f'::: {{dir="{language.direction()}"}}', *self.notes, ":::")
        return prose.join(
            f"## {self.heading} {{#{self.id} {classes}}}",
            *self.blocks,
            prose.division("notes", notes) if self.notes else "",
        )


def slide_type(chapter: Chapter, cell: NotebookNode) -> str:
    kind: str = cell.metadata.get("slideshow", {}).get("slide_type", "")
    allowed = ("slide",) if cell is chapter.cells[0] else SLIDE_TYPES
    if kind not in allowed:
        raise PublishError(
            f"cell {cell.id} of {chapter.language}/{chapter.name}.ipynb has the slide type "
            f"{kind!r}; it must be one of: {', '.join(allowed)}"
        )
    return kind


def slides(chapter: Chapter, project: Path) -> list[Slide]:
    made: list[Slide] = []
    last_heading = ""
    for cell in chapter.cells:
        kind = slide_type(chapter, cell)
        if kind == "skip":
            continue
        heading, body = content(chapter, cell, project)
        last_heading = heading or last_heading
        if kind == "slide":
            has_headline = any(
                "image/png" in out.get("data", {}) for out in cell.get("outputs", [])
            )
            made.append(Slide(cell.id, "" if has_headline else last_heading))
        elif heading:
            body = prose.join(f"### {heading}", body)
        if kind == "notes":
            made[-1].notes.append(body)
        else:
            made[-1].blocks.append(prose.division("fragment", body) if kind == "fragment" else body)
        if exercise := chapter.question(cell, "answer"):
            solution = _("Solution") + ": " + _(exercise.solution)
            made[-1].notes.append(prose.raw(paragraph_html(solution)))
    return made


def content(chapter: Chapter, cell: NotebookNode, project: Path) -> tuple[str, str]:
    """The cell's heading, and the rest of it."""
    if cell.cell_type == "markdown":
        return prose.split_heading(prose.for_reading(cell.source))
    code = "" if tagged(cell, "slide-output-only") else cells.source(cell)
    return "", prose.join(code, cells.results(chapter, cell, project))


def deck(chapter: Chapter, project: Path) -> str:
    links = [
        prose.link(_("All lessons"), "index.html"),
        prose.link(chapter.title, chapter.page),
        *(
            f"[{other['name']}]({other['href']}){{.translation lang={other['code']}}}"
            for other in navigation.translations(chapter.deck, chapter.languages)
        ),
    ]
    metadata = navigation.metadata(prose.plain(chapter.title))
    first, *rest = slides(chapter, project)
    return prose.document(
        metadata | {"footer": " ".join(links)},
        first.markdown(".opening"),
        *(slide.markdown("") for slide in rest),
    )
