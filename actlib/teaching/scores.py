"""Where the learner stands: in a lesson, and in the two quizzes."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from actlib.display.markup import paragraph_html, side, text_html
from actlib.language import _
from actlib.teaching import tries
from actlib.teaching.feedback import BLUE, GREEN, Card, solution_card, verdict_card
from actlib.teaching.sources import Source, find, sources

DONE = ("right", "ungraded")


def progress_card(source: Source, language: str) -> Card:
    made, questions = tries.known(source, language), source.questions
    done = [name for name in questions if name in made and made[name].state in DONE]
    title = _("Solved: {done} of {total}.").format(done=len(done), total=len(questions))
    lines = "".join(
        paragraph_html(
            (_("✓ {title}") if name in done else _("○ Still open: {title}")).format(
                title=_(question.title)
            )
        )
        for name, question in questions.items()
    )
    return Card(title, "", GREEN if len(done) == len(questions) else BLUE, lines)


def score_card(source: Source, language: str, answers: Mapping[str, object], explain: bool) -> Card:
    # A copy from an earlier release is not scored on questions that it does not hold.
    asked = {name: q for name, q in source.questions.items() if q.since == 1 or name in answers}
    verdicts = {name: question.judge(answers.get(name)) for name, question in asked.items()}
    states = [verdict.state for verdict in verdicts.values()]
    title = _("Score: {right} of {total}.").format(right=states.count("right"), total=len(states))
    message = _("Not answered: {count}.").format(count=states.count("unanswered"))
    details = []
    first_quiz = next(each for each in sources() if each.kind == "quiz")
    if source != first_quiz:
        before = [each.state for each in tries.known(first_quiz, language).values()]
        if before:
            earlier = _("Before the course: {right} of {total}.")
            message += " " + earlier.format(right=before.count("right"), total=len(before))
    if explain or source != first_quiz:
        missed = {asked[name].revisit for name in asked if verdicts[name].state != "right"}
        details.append(revisit_html(sorted(find(topic).name for topic in missed if topic)))
    for name, verdict in verdicts.items():
        if explain or verdict.state == "unreadable":
            card = verdict_card(asked[name], verdict, answers.get(name))
            if verdict.state == "unanswered":
                card = solution_card(asked[name])
            numbered = replace(card, title=f"{_(asked[name].title)}. {card.title}")
            details.append(numbered._repr_html_())
    return Card(title, message, BLUE, "".join(details))


def revisit_html(names: list[str]) -> str:
    links = _(", ").join(f'<a href="{escape(n)}.ipynb">{n.partition("_")[0]}</a>' for n in names)
    label = text_html(_("Lessons to revisit:"))
    return f'<p style="text-align:{side()}">{label} {links}</p>' if names else ""
