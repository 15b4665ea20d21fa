"""A lesson's teaching.md: the instructor's notes, and the slides that it gives to the lecture."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from actlib.language import _
from actlib.teaching.sources import Source
from tools.build import BuildError
from tools.build.outline import Slide, outline
from tools.build.reading import read

GENERAL = "guide"  # the id of the notes on the lesson as a whole


@dataclass(frozen=True)
class Teaching:
    source: Source
    slides: list[Slide]
    notes: dict[str, str] = field(default_factory=dict)  # in English, by the id of their cell
    lecture: dict[str, float] = field(default_factory=dict)  # a slide: its minutes
    spare: list[str] = field(default_factory=list)  # slides to cut when the lecture is late

    def on(self, *ids: str) -> list[str]:
        """The notes on these cells, in the current language."""
        return [_(self.notes[each]) for each in ids if each in self.notes]


@dataclass(frozen=True)
class Slot:
    """A slide's place in the lecture."""

    teaching: Teaching
    slide: Slide
    number: int
    start: float
    minutes: float

    @property
    def is_spare(self) -> bool:
        return self.slide.id in self.teaching.spare


def teaching_of(source: Source) -> Teaching:
    slides, file = outline(source), source.folder / "teaching.md"
    if not file.exists():
        return Teaching(source, slides)
    written = read(file)
    notes = {cell.metadata.get("id", GENERAL): cell.source.strip() for cell in written.cells}
    lecture, spare = written.metadata.get("lecture", {}), written.metadata.get("spare", [])
    if not isinstance(lecture, dict) or not all(map(is_minutes, lecture.values())):
        raise BuildError('teaching.md: "lecture" must give each slide its minutes, as in "rule: 2"')
    if len(notes) < len(written.cells):
        raise BuildError("teaching.md: each cell needs an id of its own")
    require(notes, [GENERAL, *(each for slide in slides for each in slide.shown)], "on a slide")
    require(lecture, [slide.id for slide in slides], "the start of a slide")
    require(spare, list(lecture), "in the lecture")
    return Teaching(source, slides, notes, lecture, spare)


def is_minutes(value: object) -> bool:
    return isinstance(value, int | float) and value > 0


def require(names: Iterable[str], known: list[str], what: str) -> None:
    for name in names:
        if name not in known:
            choices = ", ".join(known)
            raise BuildError(f"teaching.md: {name} is not {what}; the choices are: {choices}")


def lecture(lessons: Iterable[Teaching]) -> list[Slot]:
    """The chosen slides in the course's order. They follow the lecture's own title slide."""
    slots: list[Slot] = []
    for each in lessons:
        for slide in each.slides:
            if minutes := each.lecture.get(slide.id):
                slots.append(Slot(each, slide, len(slots) + 2, length(slots), minutes))
    return slots


def length(slots: Iterable[Slot]) -> float:
    return sum(slot.minutes for slot in slots)


def clock(minutes: float) -> str:
    return "{}:{:02}".format(*divmod(round(60 * minutes), 60))
