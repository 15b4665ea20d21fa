"""Write the lecture's plan and each lesson's notes into the instructor's guides."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from actlib.language import ORIGINAL, _, direction, speaking, voice
from actlib.teaching.pictures import picture_in
from actlib.teaching.questions import Choice
from actlib.teaching.sources import Source, sources
from tools import notebooks
from tools.build import BuildError
from tools.build.direction import isolated
from tools.build.files import Files
from tools.build.reading import notebook_of, role
from tools.build.teaching import GENERAL, Slot, Teaching, clock, lecture, length, teaching_of

PART = re.compile(r"(<!-- Built from notebooks/source: (plan|lessons) -->\n).*?(<!-- End)", re.S)


def path(code: str) -> Path:
    return notebooks.ROOT / "docs" / ("" if code == ORIGINAL else code) / "instructor-guide.md"


def update(codes: Sequence[str], files: Files) -> None:
    """A language may have no guide. The rest of a guide is written by hand, and stays."""
    lessons = []
    for source in sources():
        try:
            lessons += [teaching_of(source)] if (source.folder / "teaching.md").exists() else []
        except BuildError as problem:
            raise BuildError(f"{source.folder.name}: {problem}") from problem
    for code in codes:
        if path(code).exists():
            files.update(path(code), filled(path(code).read_text("utf-8"), lessons, code))


def filled(guide: str, lessons: Sequence[Teaching], code: str) -> str:
    with speaking(voice(code)):
        parts = {
            "plan": "\n".join(plan(lecture(lessons), code)),
            "lessons": "\n\n".join(block for each in lessons for block in section(each, code)),
        }
    if direction(code) == "rtl":  # a guide is read on the web, where styles are dropped
        parts = {name: re.sub(' style="[^"]*"', "", isolated(text)) for name, text in parts.items()}
    return PART.sub(lambda found: f"{found[1]}\n{parts[found[2]]}\n\n{found[3]}", guide)


def headings(source: Source, code: str) -> dict[str, str]:
    cells = notebook_of(source, code).cells
    return {cell.id: cell.source.partition("\n")[0].lstrip("# ") for cell in cells}


def plan(slots: Sequence[Slot], code: str) -> Iterator[str]:
    yield row(_("From"), _("Slide"), _("Lesson"), _("What the room sees"), _("When late"))
    yield "|--:|--:|---|---|---|"
    yield row(clock(0), "1", "", _("The course's question"), "")
    titles: dict[str, str] = {}
    for before, slot in zip([None, *slots], slots, strict=False):
        source, slide, lesson = slot.teaching.source, slot.slide, ""
        if not before or before.teaching is not slot.teaching:
            titles = headings(source, code)
            lesson = titles[slot.teaching.slides[0].id]
        what = titles[slide.heading] if slide.heading else picture(source, slide.id, code)
        if slide.heading not in ("", slide.id):
            what = _("{heading} (continued)").format(heading=what)
        yield row(clock(slot.start), str(slot.number), lesson, what, _("Cut") * slot.is_spare)
    yield row(clock(length(slots)), str(len(slots) + 2), "", _("Your questions"), "")


def row(*cells: str) -> str:
    return "| " + " | ".join(cell.replace("|", r"\|") for cell in cells) + " |"


def picture(source: Source, cell_id: str, code: str) -> str:
    """A picture goes by its headline, and an explorer by its slider, in the built notebook."""
    file = source.notebook(code if code in source.languages else ORIGINAL)
    cells = notebooks.read(file).cells if file.exists() else []
    outputs = (output for cell in cells if cell.id == cell_id for output in cell.outputs)
    for drawn in filter(None, map(picture_in, outputs)):
        if drawn.label:
            return _("Explorer: {slider}").format(slider=drawn.label)
        return _("Picture: {headline}").format(headline=drawn.frames[0].headline.split("\n")[0])
    return cell_id


def section(teaching: Teaching, code: str) -> list[str]:
    """The questions to ask are those that teaching.md has a note on."""
    source = teaching.source
    cells = {cell.id: cell for cell in notebook_of(source, code).cells}
    with speaking(source.voice(code)):
        blocks = [f"##{cells[teaching.slides[0].id].source.splitlines()[0]}", *teaching.on(GENERAL)]
        if numbers := quiz_numbers(source):
            blocks.append(_("Quiz questions: {numbers}.").format(numbers=_(", ").join(numbers)))
        for number, slide in enumerate(teaching.slides, start=1):
            for cell in (cells[each] for each in slide.shown if each in teaching.notes):
                if name := role(cell, "question"):
                    question = source.questions[name]
                    place = _("Slide {number}").format(number=number)
                    answer = _(question.solution)
                    if isinstance(question, Choice):
                        answer = f"({question.label}) {answer}"
                    blocks += [
                        f"#### {place} · {cell.source.lstrip('# ')}",
                        _("**Answer:** {answer}").format(answer=answer),
                        *teaching.on(cell.id),
                    ]
    return blocks


def quiz_numbers(lesson: Source) -> list[str]:
    """The questions that send a learner back to this lesson. The quizzes share their order."""
    quizzes = (source.questions.values() for source in sources() if source.kind == "quiz")
    asked = enumerate(next(quizzes, ()), start=1)
    return [str(number) for number, question in asked if question.revisit == lesson.topic]
