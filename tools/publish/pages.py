"""A page for each lesson and quiz, and the index."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path
from typing import Any

from nbformat import NotebookNode

from actlib.display.markup import text_html
from actlib.language import _
from actlib.teaching.folds import fold_label
from tools.build.reading import role, tagged
from tools.publish import cells, decks, forms, navigation, progress, prose
from tools.publish.course import Chapter


def lesson(chapter: Chapter, chapters: Sequence[Chapter], project: Path) -> str:
    shown = [cell for cell in chapter.cells if not tagged(cell, "notebook-only")]
    links = shown[-1:] if shown[-1].id == "sources" else []
    if chapter.source.kind == "quiz":
        how = _("Leave out what you do not know. The score comes at the end.")
    else:
        how = _("Answer on this page. Your answers stay in this browser, and are sent nowhere.")
    body = list(blocks(chapter, shown[: len(shown) - len(links)], project))
    opening = next((place for place, text in enumerate(body) if text.startswith("##")), len(body))
    order = progress.in_order(chapters)
    extras = {
        "topic": chapter.source.topic,
        "chapters": [
            {"title": each.title, "href": each.page, "current": each is chapter} for each in order
        ],
        "deck": {"title": _("Slides"), "href": chapter.deck},
        "notebook": {"title": _("Download the notebook"), "href": chapter.notebook},
    }
    return prose.document(
        metadata(prose.plain(chapter.title), chapter.page, chapter.languages) | extras,
        *body[:opening],
        prose.division("notice .scripted", prose.inline(how)),
        progress.notices(),
        *body[opening:],
        progress.closing(chapter),
        *blocks(chapter, links, project),
    )


def blocks(chapter: Chapter, shown: Sequence[NotebookNode], project: Path) -> Iterator[str]:
    """Neighbours that would give the same answer away share one fold."""
    pieces = [piece for cell in shown for piece in pieces_of(chapter, cell, project) if piece[1]]
    for after, group in groupby(pieces, key=lambda piece: piece[0]):
        texts = [text for _after, text in group]
        if after:
            label = fold_label()
            yield folded(f'class="after" data-after="{after}"', label, *texts)
        else:
            yield from texts


def pieces_of(chapter: Chapter, cell: NotebookNode, project: Path) -> list[tuple[str, str]]:
    """Markdown, each piece with the name of the question that it waits for. Headings never wait."""
    after = role(cell, "after")
    if name := role(cell, "answer"):
        return [(after, forms.form(chapter, name))]
    if cell.cell_type == "code":
        code = cells.source(cell)
        if code and cell.id == "setup":
            code = folded('class="code"', _("Show the set-up code"), code)
        elif code and tagged(cell, "folded-code") and not after:
            code = folded('class="code"', _("Show the code"), code)
        return [(after, code), (after, cells.results(chapter, cell, project))]
    question = chapter.question(cell, "question")
    text = prose.relink(forms.prompt(question) if question else cell.source)
    heading, body = prose.split_heading(text)
    if heading and cell is not chapter.cells[0]:
        return [("", f"{text.split()[0]} {heading} {{#{cell.id}}}"), (after, body)]
    return [(after, text)]


def folded(attributes: str, label: str, *texts: str) -> str:
    start = f"<details {attributes}><summary>{text_html(label)}</summary>"
    return prose.join(prose.raw(start), *texts, prose.raw("</details>"))


def index(chapters: Sequence[Chapter]) -> str:
    rows = [
        row(
            prose.link(each.title, each.page),
            prose.relink(each.lead),
            prose.link(_("Slides"), each.deck),
            prose.raw(f'<p data-progress="{each.source.topic}"></p>'),
        )
        for each in progress.in_order(chapters)
    ]
    sheets = [
        row(f"[{title}]({name}.html)", prose.inline(summary), f"[PDF]({name}.pdf)")
        for name, title, summary in (
            ("handout", _("Handout"), _("Key points, the value table and pencil exercises.")),
            ("handout-key", _("Answer key"), _("Worked answers to the handout's exercises.")),
        )
    ]
    summary = _("One deck for a whole lecture, with speaker notes.")
    sheets.insert(0, row(prose.link(_("The lecture"), decks.LECTURE), prose.inline(summary)))
    keys = _("In the slides, the arrow keys turn the page, `S` opens the speaker notes, and `F` fills the screen.")  # noqa: E501 # fmt: skip
    credit = _("Made with Pandoc, reveal.js and KaTeX. Set in IBM Plex and DejaVu.")
    return prose.document(
        metadata(navigation.course_title(), "index.html", chapters[0].languages) | {"home": True},
        f"# {navigation.course_title()}",
        prose.division("lead", _("A short course that works with no server and no network.")),
        progress.notices(),
        prose.raw('<p id="carry-on"></p>'),
        prose.division("contents", *rows),
        progress.start_again(),
        "## " + _("For a class"),
        prose.division("contents", *sheets),
        prose.division("notice", prose.inline(keys)),
        prose.division(
            "credits", prose.inline(credit) + " " + prose.link(_("Licences"), "licences.txt")
        ),
    )


def row(*paragraphs: str) -> str:
    return prose.division("row", *paragraphs)


def metadata(title: str, file: str, codes: Sequence[str]) -> dict[str, Any]:
    return navigation.metadata(title) | {
        "contents": _("All lessons"),
        "translations": navigation.translations(file, codes),
    }
