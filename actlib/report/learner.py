"""How far one learner is."""

from collections.abc import Container, Iterator
from textwrap import shorten

from actlib.teaching.marking import SOLVED, Marks, answered, by_topic, count, paired_scores
from actlib.teaching.sources import Source
from actlib.work.recorded import Try

Work = dict[Source, Marks]


def of_kind(kind: str) -> list[Source]:
    return [source for source in by_topic().values() if source.kind == kind]


def is_finished(work: Work, lesson: Source) -> bool:
    marks = work.get(lesson, {})
    return count(marks, *SOLVED) == len(marks or lesson.questions)


def next_source(work: Work, but_not: Container[Source] = ()) -> Source:
    """The first lesson that is not finished. After the last comes the closing quiz."""
    unfinished = [lesson for lesson in of_kind("lesson") if not is_finished(work, lesson)]
    to_do = unfinished if any(map(answered, work.values())) else of_kind("lesson")
    last = (of_kind("lesson") + of_kind("quiz"))[-1]
    return next((lesson for lesson in to_do if lesson not in but_not), last)


def progress_line(work: Work) -> str:
    lessons = of_kind("lesson")
    finished = sum(is_finished(work, lesson) for lesson in lessons)
    solved = sum(count(work.get(lesson, {}), *SOLVED) for lesson in lessons)
    asked = sum(len(work.get(lesson) or lesson.questions) for lesson in lessons)
    following = next_source(work)
    marks = work.get(following, {})
    is_done = finished == len(lessons) and answered(marks) == len(marks) > 0
    return (
        f"Progress: {finished} of {len(lessons)} lessons finished, {solved} of {asked} exercises "
        f"solved. {'That is the whole course.' if is_done else f'Next: {following.name}.'}"
    )


def quiz_scores(work: Work) -> tuple[int, int, int] | None:
    quizzes = [work.get(quiz, {}) for quiz in of_kind("quiz")]
    return paired_scores(quizzes[0], quizzes[-1]) if len(quizzes) > 1 else None


def described(wrong: Try) -> str:
    return wrong.mistake or f"No known mistake. The answer: {shorten(wrong.answer, 60)}"


def learner_lines(work: Work) -> Iterator[str]:
    yield progress_line(work)
    held = [source for source in by_topic().values() if source in work]
    if not_begun := [source.name for source in held if not answered(work[source])]:
        yield f"Not begun: {', '.join(not_begun)}."
    for source in held:
        if not answered(marks := work[source]):
            continue
        word = "right" if source.kind == "quiz" else "solved"
        yield f"\n{source.name}: {count(marks, *SOLVED)} of {len(marks)} {word}"
        width = max(map(len, marks))
        for name, (now, first) in marks.items():
            why = f": {described(now)}" if now.state == "wrong" else ""
            yield f"  {name:{width}}  {now.state}{why}"
            if first and first.state == "wrong" and first != now:
                yield f"  {'':{width}}    first try, wrong: {described(first)}"
    if scores := quiz_scores(work):
        before, after, total = scores
        yield f"\nQuiz: {before} of {total} before, {after} after, a gain of {after - before:+}."
