"""The handout and its answer key, from the cells tagged "handout"."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Browser

from actlib.language import _
from actlib.teaching.questions import Question
from tools.build.reading import tagged
from tools.publish import cells, navigation, pages, prose, replies
from tools.publish.course import Chapter

NAMES = ("handout", "handout-key")


@dataclass(frozen=True)
class Exercise:
    chapter: Chapter
    question: Question
    setting: str  # what the question leans on
    prompt: str


def marked(chapter: Chapter, project: Path) -> tuple[list[str], list[Exercise]]:
    """The chapter's part of the front, and of the back.

    Prose or code with no output goes with the question that follows it, if one does.
    """
    front, back = [], []
    waiting: list[str] = []
    for cell in chapter.cells:
        if not tagged(cell, "handout"):
            continue
        heading, text = prose.split_heading(prose.for_reading(cell.source))
        if question := chapter.question(cell, "question"):
            prompt = text if question.prompt else prose.join(heading, text)
            back.append(Exercise(chapter, question, prose.join(*waiting), prompt))
            waiting = []
        elif cell.cell_type == "markdown":
            waiting.append(text)
        elif cell.outputs:
            front.append(cells.results(chapter, cell, project))
        else:
            waiting.append(cells.source(cell))
    return front + waiting, back


def handout(chapters: Sequence[Chapter], project: Path) -> str:
    points, questions = [], []
    for chapter in chapters:
        front, back = marked(chapter, project)
        if front:
            points.append(prose.division("points", prose.division("topic", chapter.title), *front))
        for each in back:
            kind = type(each.question).__name__.lower()
            questions.append(prose.division(f"question .{kind}", each.setting, each.prompt))
    symbols = _("Key points. φ is the height of the standard bell curve, and Φ its area so far.")
    return prose.document(
        metadata(_("Handout"), "handout", chapters[0].languages),
        sheet(navigation.course_title(), prose.inline(symbols), *points),
        sheet(_("Pencil exercises"), _("Use the key points and the table overleaf."), *questions),
    )


def key(chapters: Sequence[Chapter], project: Path) -> str:
    answers = []
    for each in (each for chapter in chapters for each in marked(chapter, project)[1]):
        with each.chapter.speaking():
            answer = prose.division("answer", prose.raw(replies.answer_html(each.question)))
        answers.append(prose.division("question", each.prompt, answer))
    return prose.document(
        metadata(_("Answer key"), "handout-key", chapters[0].languages),
        sheet(_("Answer key"), navigation.course_title(), *answers),
    )


def sheet(title: str, subtitle: str, *blocks: str) -> str:
    lead, flow = prose.division("lead", subtitle), prose.division("flow", *blocks)
    return prose.division("sheet", f"# {title}", lead, flow)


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
