"""A deck for each lesson and quiz, and one for the lecture."""

from collections.abc import Sequence
from html import escape
from pathlib import Path

from actlib.language import _
from tools.build import BuildError
from tools.build.teaching import GENERAL, Slot, Teaching, clock, lecture, length, teaching_of
from tools.publish import PublishError, navigation, progress, prose, slides
from tools.publish.course import Chapter

LECTURE = "lecture.slides.html"


def teaching(chapter: Chapter) -> Teaching:
    try:
        return teaching_of(chapter.source)
    except BuildError as problem:
        raise PublishError(f"{chapter.source.folder.name}: {problem}") from problem


def deck(chapter: Chapter, chapters: Sequence[Chapter], project: Path) -> str:
    taught, order = teaching(chapter), progress.in_order(chapters)
    first, *rest = taught.slides
    with chapter.speaking():
        opening = [*taught.on(GENERAL), keys()]
    return document(
        chapter.title,
        chapter.deck,
        chapter.languages,
        [prose.link(chapter.title, chapter.page)],
        order[order.index(chapter) + 1 :],
        slides.slide_of(chapter, taught, first, project, f"#{first.id}", opening),
        *(slides.slide_of(chapter, taught, slide, project, f"#{slide.id}") for slide in rest),
    )


def lecture_deck(chapters: Sequence[Chapter], project: Path) -> str:
    """It leads on to the closing quiz."""
    by_source = {chapter.source: chapter for chapter in chapters}
    slots = lecture(teaching(each) for each in chapters if each.source.kind == "lesson")
    quizzes = [chapter for chapter in chapters if chapter.source.kind == "quiz"]
    title = prose.directed(navigation.course_title())
    hands = _("Take a show of hands at each question, and click the room's answer.")
    closing = [
        _("**Read the rule and its setting before you trust the name.**"),
        _("The handout has the key points, and the lessons have the rest."),
    ]
    last_notes = [clock(length(slots)), _("Give out the handout, and take questions.")]
    return document(
        _("The lecture"),
        LECTURE,
        chapters[0].languages,
        [prose.link(_("Handout"), "handout.html")],
        quizzes[1:],
        slides.markdown(title, "#lecture .opening", [], [hands, prose.directed(keys())]),
        *(lecture_slide(by_source[slot.teaching.source], slot, project) for slot in slots),
        slides.markdown(_("Your questions"), "#closing .opening", closing, last_notes),
    )


def lecture_slide(chapter: Chapter, slot: Slot, project: Path) -> str:
    times = _("From {start} to {end}.").format(
        start=clock(slot.start), end=clock(slot.start + slot.minutes)
    )
    cut = [_("**Cut this slide when late.**")] * slot.is_spare
    lesson = escape(prose.plain(chapter.title))
    attributes = f'#{chapter.source.topic}-{slot.slide.id} data-lesson="{lesson}"'
    notes = [times, *cut]
    return slides.slide_of(chapter, slot.teaching, slot.slide, project, attributes, notes)


def keys() -> str:
    return _("Page Down shows each answer, steps each explorer and leads on to the next deck.")


def document(
    title: str,
    file: str,
    codes: Sequence[str],
    links: Sequence[str],
    later: Sequence[Chapter],
    *written: str,
) -> str:
    footer = [
        prose.link(_("All lessons"), "index.html"),
        *links,
        *(
            f"[{other['name']}]({other['href']}){{.translation lang={other['code']}}}"
            for other in navigation.translations(file, codes)
        ),
    ]
    extras = {
        "footer": " ".join(footer),
        "next": {"title": later[0].title, "href": later[0].deck} if later else False,
        "words": {"next": _("Next"), "clock": _("Restart the clock"), "end": _("The end")},
    }
    return prose.document(navigation.metadata(prose.plain(title)) | extras, *written)
