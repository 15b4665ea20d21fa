"""How each question stands in a saved notebook. None of the learner's code is run."""

from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from actlib.language import ORIGINAL, Voice, speaking
from actlib.teaching.sources import Source, sources
from actlib.work.recorded import Try, as_try, first_tries, records_in, state_shown
from actlib.work.saved import Copy, Unusable, read
from actlib.work.stamp import Json, fingerprint, text
from actlib.work.typed import Typed, typed_in

UNANSWERED = Try("unanswered")
SOLVED = ("right", "ungraded")


class Mark(NamedTuple):
    now: Try
    first: Try | None = None


Marks = dict[str, Mark]  # by the question's name


def source_of(copy: Copy) -> Source:
    if copy.lesson not in by_topic():
        raise Unusable(f"is no lesson of this course (it names {copy.lesson!r})")
    return by_topic()[copy.lesson]


def marks_in_file(path: Path, source: Source) -> Marks:
    """Empty unless the file is a readable copy of source."""
    try:
        copy = read(path)
    except Unusable:
        return {}
    return marks_in(copy, source) if copy.lesson == source.topic else {}


def marks_in(copy: Copy, source: Source) -> Marks:
    """A mark for each question that this copy asks."""
    found: dict[str, Try] = {}
    tried_wrongly: dict[str, Try] = {}
    # Of several answers a right one counts, but not in a quiz, where any of them may be a guess.
    settled = () if source.kind == "quiz" else SOLVED
    for cell in copy.notebook["cells"]:
        if cell["cell_type"] != "code":
            continue
        for name, now in tries_in(cell, copy, source).items():
            if name not in found or (
                now.state != "unanswered" and found[name].state not in settled
            ):
                found[name] = now
            if now.state == "wrong" == state_shown(cell):
                tried_wrongly.setdefault(name, now)  # format 1 keeps no other first try
    firsts = tried_wrongly | first_tries(copy)
    return {
        name: Mark(found.get(name, UNANSWERED), firsts.get(name))
        for name in source.questions
        if name in found or name in copy.questions
    }


def tries_in(cell: Json, copy: Copy, source: Source) -> dict[str, Try]:
    code = text(cell["source"])
    answers = typed_in(code)
    records = {record["exercise"]: record for record in records_in(cell)}
    tries = {}
    for name in answers | records:
        typed = answers.get(name) or Typed("code", code)
        if typed.kind == "value":
            tries[name] = judged(source, copy.language, name, code)
            continue
        mark, record = fingerprint(code), records.get(name, {})
        recorded = as_try(record) or UNANSWERED
        if mark in copy.cells.values():
            tries[name] = UNANSWERED
        elif recorded.state != "unanswered" and record.get("cell", mark) == mark:
            is_function = typed.text.startswith("def ")
            tries[name] = recorded._replace(answer=typed.text) if is_function else recorded
        elif name in answers:
            shown = None if record else state_shown(cell)
            unknown = "unreadable" if typed.kind == "broken" else "unchecked"
            tries[name] = Try(shown if shown and shown != "unanswered" else unknown, typed.text)
    return tries


@lru_cache(maxsize=10_000)  # a class types the same few answers
def judged(source: Source, language: str, name: str, code: str) -> Try:
    if name not in source.questions:
        return UNANSWERED
    typed = typed_in(code)[name]
    with speaking(voice_of(source, language)):  # an option may be given by its text
        verdict = source.questions[name].judge(typed.value)
    if verdict.state == "unanswered":
        return UNANSWERED
    return Try(verdict.state, typed.text.strip(), verdict.mistake)


def count(marks: Marks, *states: str) -> int:
    return sum(mark.now.state in states for mark in marks.values())


def answered(marks: Marks) -> int:
    return len(marks) - count(marks, "unanswered")


def paired_scores(before: Marks, after: Marks) -> tuple[int, int, int] | None:
    """Both quiz scores and their total, on the questions that both ask, if both were taken."""
    if not (answered(before) and answered(after)):
        return None
    shared = before.keys() & after.keys()
    first, second = (count({q: marks[q] for q in shared}, "right") for marks in (before, after))
    return first, second, len(shared)


@cache
def by_topic() -> dict[str, Source]:
    return {source.topic: source for source in sources()}


@cache
def voice_of(source: Source, language: str = ORIGINAL) -> Voice:
    return source.voice(language if language in source.languages else ORIGINAL)
