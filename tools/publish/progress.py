"""What assets/progress.js needs to show where a learner stands, and the places where it does."""

import json
from collections.abc import Sequence

from actlib.display.markup import text_html
from actlib.language import _
from tools.build.reading import role, tagged
from tools.publish import prose, verdicts
from tools.publish.course import Chapter


def in_order(chapters: Sequence[Chapter]) -> list[Chapter]:
    """The first quiz, the lessons, and the other quizzes."""
    quizzes = [chapter for chapter in chapters if chapter.source.kind == "quiz"]
    lessons = [chapter for chapter in chapters if chapter.source.kind != "quiz"]
    return [*quizzes[:1], *lessons, *quizzes[1:]]


def outline(chapter: Chapter) -> dict[str, object]:
    with chapter.speaking():
        questions = [
            {
                "name": role(cell, "question"),
                "anchor": cell.id,
                "title": text_html(_(question.title)),
                "revisit": question.revisit,
            }
            for cell in chapter.cells
            if (question := chapter.question(cell, "question")) and verdicts.kind(question)
            if not tagged(cell, "notebook-only")
        ]
    return {
        "topic": chapter.source.topic,
        "isQuiz": chapter.source.kind == "quiz",
        "page": chapter.page,
        "title": text_html(prose.plain(chapter.title)),
        "questions": questions,
    }


def script(chapters: Sequence[Chapter]) -> str:
    """A script, since a page that is opened as a file may not fetch JSON."""
    words = {
        "solved": _("Solved: {done} of {total}."),
        "answered": _("Answered: {done} of {total}."),
        "open": _("Still open:"),
        "score": _("Score: {right} of {total}."),
        "blank": _("Not answered: {count}."),
        "gain": _("Before the course: {before} of {total}. After it: {after}. Your gain: {gain}."),
        "noGain": _("Your gain appears once both quizzes are scored in this browser."),
        "revisit": _("Lessons to revisit:"),
        "noted": _("Noted:"),
        "start": _("Start here:"),
        "carryOn": _("Carry on:"),
        "finished": _("You have finished the course."),
    }
    course = {
        "chapters": [outline(chapter) for chapter in in_order(chapters)],
        "words": {name: text_html(text) for name, text in words.items()},
    }
    return (
        f"const course = {json.dumps(course, ensure_ascii=False)};\n"
        f"const spellings = {json.dumps(verdicts.spellings())};\n"
    )


def button(name: str, label: str) -> str:
    return f'<button type="button" id="{name}">{text_html(label)}</button>'


def closing(chapter: Chapter) -> str:
    """A lesson ends with its open questions, and a quiz with its score."""
    if chapter.source.kind != "quiz":
        return prose.raw('<div id="standing" class="card"></div>')
    advice = _("If the course is still ahead of you, leave the solutions until you have done it.")
    heading, score = text_html(_("Your score")), button("show-score", _("Show my score"))
    explain = button("explain", _("Show the feedback and solutions"))
    return prose.raw(
        f'<div class="scripted"><h2 id="scoring">{heading}</h2><p>{score}</p>'
        '<div id="standing" class="card" role="status"></div>'
        f'<div id="review" hidden><p id="carry-on"></p>'
        f'<p class="notice">{text_html(advice)}</p>{explain}</div></div>'
    )


def start_again() -> str:
    """Two steps, so that a slip of the thumb loses nothing."""
    warning = text_html(_("This erases all your answers in this browser, in every language."))
    label, erase = text_html(_("Start again")), button("erase", _("Erase my answers"))
    return prose.raw(
        f'<details id="start-again" hidden><summary>{label}</summary>'
        f"<p>{warning}</p>{erase}</details>"
    )


def notices() -> str:
    """Each is seen only where it is true."""
    refused = _("This browser keeps nothing, so your answers last only until you leave the page.")
    no_script = _("With JavaScript off, answers are not checked. Hints and solutions still open.")
    return prose.raw(
        f'<p id="not-kept" class="card" hidden>{text_html(refused)}</p>'
        f'<noscript><p class="card">{text_html(no_script)}</p></noscript>'
    )
