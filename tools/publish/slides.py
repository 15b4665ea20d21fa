"""One slide in Markdown, with its notes. tools.build.outline decides which cells it holds."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from nbformat import NotebookNode

from actlib.language import _
from actlib.teaching.pictures import Picture, picture_in
from tools.build.outline import Slide
from tools.build.reading import tagged
from tools.build.teaching import Teaching
from tools.publish import cells, forms, prose, replies
from tools.publish.course import Chapter

# "In about **20 minutes**", in any language: a time for self-study, which a class does not keep.
MINUTES = re.compile(r"(?:\*\*|<strong>)(?:<span[^>]*>)?\d+(?:</span>)? \w+(?:\*\*|</strong>)")


def markdown(heading: str, attributes: str, blocks: Sequence[str], notes: Sequence[str]) -> str:
    return prose.join(f"## {heading} {{{attributes}}}", *blocks, prose.division("notes", *notes))


def slide_of(
    chapter: Chapter,
    teaching: Teaching,
    slide: Slide,
    project: Path,
    attributes: str,
    first_notes: Sequence[str] = (),
) -> str:
    by_id = {cell.id: cell for cell in chapter.cells}
    heading = prose.split_heading(by_id[slide.heading].source)[0] if slide.heading else ""
    with chapter.speaking():
        blocks, notes = [], [*map(prose.directed, first_notes)]
        for cell in (by_id[each] for each in slide.shown):
            block = content(chapter, cell, project, own_heading=cell.id != slide.heading)
            waits = cell.id in slide.fragments
            blocks.append(prose.division("fragment", block) if waits else block)
            notes += notes_on(chapter, cell, teaching)
        for each in slide.notes:  # a heading in the notes would start a slide
            notes += prose.split_heading(prose.relink(by_id[each].source))
    opening = " .opening" * (slide.id == chapter.cells[0].id)
    return markdown(heading, attributes + opening, blocks, notes)


def content(chapter: Chapter, cell: NotebookNode, project: Path, own_heading: bool) -> str:
    if question := chapter.question(cell, "answer"):
        return replies.on_slide(question)
    if cell.cell_type == "code":
        code = "" if tagged(cell, "slide-output-only") else cells.source(cell)
        steps = (
            f'<span class="fragment" data-frame="{frame}"></span>'
            for picture in pictures_of(cell)
            for frame in stops(picture)[1:]
        )
        marks = "".join(steps)
        return prose.join(code, cells.results(chapter, cell, project), marks and prose.raw(marks))
    question = chapter.question(cell, "question")
    heading, body = prose.split_heading(forms.prompt(question) if question else cell.source)
    if cell is chapter.cells[0]:
        body = prose.join(*map(without_minutes, body.split("\n\n")))
    subtitle = prose.division("subtitle", heading) if heading and own_heading else ""
    return prose.join(subtitle, prose.relink(body))


def without_minutes(paragraph: str) -> str:
    if not MINUTES.search(paragraph):
        return paragraph
    return _("In this lesson you will:") if paragraph.endswith(":") else ""


def pictures_of(cell: NotebookNode) -> list[Picture]:
    return [*filter(None, map(picture_in, cell.get("outputs", [])))]


def stops(picture: Picture) -> list[int]:
    """The frames that Page Down shows. With none chosen, they are the slider's two ends."""
    chosen = picture.stops or (0, len(picture.frames) - 1)
    return list(dict.fromkeys([picture.start, *chosen]))


def notes_on(chapter: Chapter, cell: NotebookNode, teaching: Teaching) -> Iterator[str]:
    own = [*map(prose.directed, teaching.on(cell.id))]
    if question := chapter.question(cell, "question"):
        answer, wrong = replies.in_notes(question)
        ask = prose.directed(
            _("**Ask:** {question}").format(question=_(question.prompt or question.title))
        )
        yield from (ask, answer, *own, wrong)
        return
    yield from own
    if cell.id == "key-points":
        yield _("Ask again: {question}").format(question=chapter.lead)
    for picture in pictures_of(cell):
        if picture.label:
            values = _(", ").join(picture.frames[frame].value for frame in stops(picture))
            steps = _("Page Down steps through {slider}: {values}.")
            yield prose.inline(steps.format(slider=picture.label, values=values))
        else:
            yield prose.inline(_("Point out: {caption}").format(caption=picture.caption))
