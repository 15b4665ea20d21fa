"""The handout and its answer key, from the cells tagged "handout"."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from playwright.sync_api import Browser

from actlib.display.markup import paragraph_html
from actlib.language import _
from actlib.teaching.questions import Choice, Question
from tools.build.reading import tagged
from tools.publish import cells, navigation, pages, prose
from tools.publish.course import Chapter

NAMES = ("handout", "handout-key")


def marked(chapter: Chapter, project: Path) -> Iterator[tuple[str, Question | None]]:
    """Each tagged cell without its heading or code, and the exercise that it asks, if any."""
    for cell in chapter.cells:
        if not tagged(cell, "handout"):
            continue
        if cell.cell_type == "code":
            yield cells.results(chapter, cell, project), None
            continue
        heading, text = prose.split_heading(cell.source)
        # A list of choices has its question in the heading.
        exercise = chapter.question(cell, "question")
        yield (prose.join(heading, text) if exercise and text.startswith("- ") else text), exercise


def exercises(chapters: Sequence[Chapter], project: Path) -> list[tuple[Chapter, str, Question]]:
    found = ((chapter, *pair) for chapter in chapters for pair in marked(chapter, project))
    return [(chapter, prompt, exercise) for chapter, prompt, exercise in found if exercise]


def handout(chapters: Sequence[Chapter], project: Path) -> str:
    points = []
    for chapter in chapters:
        if blocks := [text for text, exercise in marked(chapter, project) if not exercise]:
            points.append(prose.division("points", prose.division("topic", chapter.title), *blocks))
    questions = [
        prose.division(f"question .{type(exercise).__name__.lower()}", prompt)
        for _chapter, prompt, exercise in exercises(chapters, project)
    ]
    symbols = _("Key points. φ is the height of the standard bell curve, and Φ its area so far.")
    return prose.document(
        metadata(_("Handout"), "handout", chapters[0].languages),
        sheet(navigation.course_title(), prose.inline(symbols), *points),
        sheet(_("Pencil exercises"), _("Use the key points and the table overleaf."), *questions),
    )


def key(chapters: Sequence[Chapter], project: Path) -> str:
    answers = [
        prose.division("question", prompt, prose.division("answer", answer(chapter, exercise)))
        for chapter, prompt, exercise in exercises(chapters, project)
    ]
    return prose.document(
        metadata(_("Answer key"), "handout-key", chapters[0].languages),
        sheet(_("Answer key"), navigation.course_title(), *answers),
    )


def answer(chapter: Chapter, exercise: Question) -> str:
    letter = f"`{exercise.letter}` " if isinstance(exercise, Choice) else ""
    with chapter.speaking():
        return prose.raw(paragraph_html(letter + _(exercise.solution)))


def sheet(title: str, subtitle: str, *blocks: str) -> str:
    return prose.division("sheet", f"# {title}", prose.division("lead", subtitle), *blocks)


def metadata(title: str, name: str, codes: Sequence[str]) -> dict[str, object]:
    extras = {"sheets": True, "deck": {"title": "PDF", "href": f"{name}.pdf"}}
    return pages.metadata(title, f"{name}.html", codes) | extras


def print_pdfs(browser: Browser, folder: Path) -> None:
    page = browser.new_page()
    for name in NAMES:
        page.goto((folder / f"{name}.html").as_uri())
        page.evaluate("document.fonts.ready")
        page.pdf(
            path=folder / f"{name}.pdf",
            prefer_css_page_size=True,
            print_background=True,
            tagged=True,
        )
    page.close()
