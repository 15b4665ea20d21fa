"""How a class did on each question, and from one quiz to the other."""

from collections import Counter
from collections.abc import Collection, Iterator
from statistics import fmean

from actlib.language import _, speaking
from actlib.report.learner import Work, described, quiz_scores
from actlib.teaching.marking import Mark, by_topic, voice_of

MISTAKES_SHOWN = 3
LABELS = {
    "right": "right",
    "ungraded": "written",
    "wrong": "wrong",
    "unreadable": "unreadable",
    "unchecked": "unchecked",
    "unanswered": "unanswered",
}


def class_lines(works: Collection[Work]) -> Iterator[str]:
    for source in by_topic().values():
        handed_in = [work[source] for work in works if source in work]
        if not handed_in:
            continue
        yield f"\n{source.name}: handed in by {len(handed_in)} of {len(works)}"
        for name, question in source.questions.items():
            if marks := [copy[name] for copy in handed_in if name in copy]:
                with speaking(voice_of(source)):
                    title = _(question.title)
                yield f"  {name} ({title})"
                yield from question_lines(marks)
    yield f"\n{gain_line(works)}"


def question_lines(marks: list[Mark]) -> Iterator[str]:
    states = Counter(mark.now.state for mark in marks)
    main = "ungraded" if states["ungraded"] else "right"
    others = [f", {states[s]} {word}" for s, word in LABELS.items() if s != main and states[s]]
    line = f"    {states[main]} of {len(marks)} {LABELS[main]}{''.join(others)}."
    firsts = [m.first.state for m in marks if m.first and m.first.state in ("right", "wrong")]
    if firsts:
        line += f" Right at the first try: {firsts.count('right')} of {len(firsts)} on record."
    yield line
    mistakes: Counter[str] = Counter()
    for mark, learners in Counter(marks).items():
        wrong = [each for each in mark if each and each.state == "wrong"]
        mistakes.update(dict.fromkeys(map(described, wrong), learners))
    for mistake, learners in mistakes.most_common(MISTAKES_SHOWN):
        yield f"      {learners} × {mistake}"


def gain_line(works: Collection[Work]) -> str:
    pairs = [scores for work in works if (scores := quiz_scores(work))]
    if not pairs:
        return "Quiz: no gain can be given, as nobody handed in answers to both forms."
    before, after, total = map(fmean, zip(*pairs, strict=True))
    rose, fell = sum(b < a for b, a, _n in pairs), sum(b > a for b, a, _n in pairs)
    return (
        f"Quiz, for the {len(pairs)} who took both forms: a mean of {before:.1f} of {total:.3g} "
        f"before and {after:.1f} after, a gain of {after - before:+z.1f}. "
        f"Scores that rose: {rose}; that fell: {fell}."
    )
