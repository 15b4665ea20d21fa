"""Slides, the lecture and the guides, as they follow from a lesson's folder."""

import re

import pytest

from actlib.language import ORIGINAL, languages
from actlib.teaching.sources import Source, sources
from tests.tools.build.test_command import NEW_LESSON, NEW_QUESTIONS
from tools.build import BuildError, guide
from tools.build.files import Files
from tools.build.reading import notebook_of, role
from tools.build.teaching import lecture, length, teaching_of

LESSONS = [source for source in sources() if source.kind == "lesson"]


def prose(name, text):
    return f'\n+++ {{"id": "{name}"}}\n\n{text}\n'


def code(name, text):
    return f"\n```{{code-cell}}\n:id: {name}\n\n{text}\n```\n"


@pytest.fixture
def new(tmp_path):
    """A fork's lesson, with no slide settings and no teaching.md."""
    folder = tmp_path / "source" / "99_squares"
    folder.mkdir(parents=True)
    more = [
        prose("more", "## More"),
        *(code(name, "count") for name in ("one", "two", "three")),
        prose("reads-three", "That is the count."),
        code("figure", 'lesson.show("curve")'),
        prose("reads-figure", "It rises."),
        prose("introduces", "Now another."),
        code("other", 'lesson.show("other")'),
    ]
    (folder / "lesson.md").write_text(NEW_LESSON + "".join(more), "utf-8")
    (folder / "questions.py").write_text(NEW_QUESTIONS, "utf-8")
    return Source(folder)


def test_a_lesson_with_no_settings_is_cut_into_slides(new):
    teaching = teaching_of(new)
    assert [(slide.shown, slide.notes) for slide in teaching.slides] == [
        (["title"], []),
        (["question-last", "answer-last"], []),
        (["explanation-last"], []),
        (["more", "one", "two"], []),
        (["three"], ["reads-three"]),
        (["figure"], ["reads-figure"]),
        (["other"], ["introduces"]),
    ]
    assert lecture([teaching]) == []


def test_a_lesson_joins_the_lecture_and_the_guide_from_its_own_folder(new):
    front = "---\nlecture: {more: 0.5, question-last: 2}\nspare: [more]\n---\n"
    (new.folder / "teaching.md").write_text(front + prose("question-last", "Vote."), "utf-8")
    text = guide.filled(guide.path(ORIGINAL).read_text("utf-8"), [teaching_of(new)], ORIGINAL)
    assert (
        "| 0:00 | 2 | 99 · Squares | Predict |  |\n"
        "| 2:00 | 3 |  | More | Cut |\n"
        "| 2:30 | 4 |  | Your questions |  |\n"
    ) in text
    assert re.search(r"(?s)### 99 · Squares.*Slide 2 · Predict.*Answer:\*\* \(a\).*Vote\.", text)
    assert "## Troubleshooting" in text


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (
            "---\nlecture: {one: 1}\n---\n",
            "one is not the start of a slide; the choices are: title",
        ),
        ("---\nlecture: [more]\n---\n", "must give each slide its minutes"),
        ("---\nlecture: {more: soon}\n---\n", "must give each slide its minutes"),
        ("---\nspare: [more]\n---\n", "more is not in the lecture"),
        (prose("setup", "Hidden."), "setup is not on a slide"),
        (prose("more", "One.") + prose("more", "Two."), "an id of its own"),
    ],
)
def test_faulty_notes_are_refused_with_their_cause(new, text, complaint):
    (new.folder / "teaching.md").write_text(text, "utf-8")
    with pytest.raises(BuildError, match=complaint):
        teaching_of(new)


@pytest.mark.parametrize("language", languages())
def test_the_guide_is_current(language):
    guide.update([language], files := Files(write=False))
    assert files.outdated == []


@pytest.mark.house_style
def test_the_lecture_has_the_stuck_unit_and_leaves_time_for_questions():
    slots = lecture(map(teaching_of, LESSONS))
    assert 40 <= length(slots) <= 50 - 3
    assert "a_stuck_unit" in {slot.teaching.source.topic for slot in slots}


@pytest.mark.parametrize("source", LESSONS, ids=lambda source: source.name)
def test_no_slide_shows_an_answer_before_its_question(source):
    cells = {cell.id: cell for cell in notebook_of(source, ORIGINAL).cells}
    shown = [cells[each] for slide in teaching_of(source).slides for each in slide.shown]
    for index, cell in enumerate(shown):
        to_come = {role(later, "answer") for later in shown[index:]} - {""}
        assert role(cell, "after") not in to_come, cell.id
