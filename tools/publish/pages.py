"""A page for each notebook, and the index."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from actlib.language import _
from tools.publish import cells, navigation, prose
from tools.publish.course import Chapter, tagged


def lesson(chapter: Chapter, chapters: Sequence[Chapter], project: Path) -> str:
    blocks = []
    for cell in chapter.cells:
        if tagged(cell, "notebook-only"):
            continue
        if cell.cell_type == "markdown":
            blocks.append(prose.for_reading(cell.source))
        else:
            blocks += [cells.source(cell), cells.results(chapter, cell, project)]
    notice = _("Sliders work here. To run code and have your answers checked, open the notebook.")
    blocks.insert(1, prose.division("notice", prose.inline(notice)))
    menu = [
        {"title": each.title, "href": each.page, "current": each is chapter} for each in chapters
    ]
    extras = {"chapters": menu, "deck": {"title": _("Slides"), "href": chapter.deck}}
    return prose.document(
        metadata(prose.plain(chapter.title), chapter.page, chapter.languages) | extras, *blocks
    )


def index(chapters: Sequence[Chapter]) -> str:
    rows = [
        row(prose.link(each.title, each.page), each.lead, prose.link(_("Slides"), each.deck))
        for each in chapters
    ]
    sheets = [
        row(f"[{title}]({name}.html)", prose.inline(summary), f"[PDF]({name}.pdf)")
        for name, title, summary in (
            ("handout", _("Handout"), _("Key points, the value table and pencil exercises.")),
            ("handout-key", _("Answer key"), _("Worked answers to the handout's exercises.")),
        )
    ]
    keys = _("In the slides, the arrow keys turn the page, `S` opens the speaker notes, and `F` fills the screen.")  # noqa: E501 # fmt: skip
    credit = _("Made with Pandoc, reveal.js and KaTeX. Set in IBM Plex and DejaVu.")
    return prose.document(
        metadata(navigation.course_title(), "index.html", chapters[0].languages) | {"home": True},
        f"# {navigation.course_title()}",
        prose.division("lead", _("A short course that works with no server and no network.")),
        prose.division("contents", *rows),
        prose.division("notice", prose.inline(keys)),
        "## " + _("To print"),
        prose.division("contents", *sheets),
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
