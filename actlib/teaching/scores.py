"""Where the learner stands: in a lesson, and in the two quizzes."""

from collections.abc import Mapping
from dataclasses import replace
from html import escape

from actlib.display.markup import paragraph_html, side, text_html
from actlib.language import _
from actlib.teaching import tries
from actlib.teaching.feedback import BLUE, GREEN, Card, solution_card, verdict_card
from actlib.teaching.marking import SOLVED, Mark, Marks, answered, count, paired_scores
from actlib.teaching.sources import Source, find, sources
from actlib.work.recorded import Try


def progress_card(source: Source) -> Card:
    marks, questions = tries.known(source), tries.asked(source)
    done = [name for name in questions if name in marks and marks[name].now.state in SOLVED]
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


def score_card(source: Source, answers: Mapping[str, object], explain: bool) -> Card:
    # After a restart the kernel holds no answers, but the saved notebook does.
    saved = {
        name: now.answer
        for name, (now, _first) in tries.saved(source).items()
        if now.state != "unchecked"
    }
    asked = tries.asked(source, also=answers)
    answers = saved | {name: given for name, given in answers.items() if given is not None}
    verdicts = {name: question.judge(answers.get(name)) for name, question in asked.items()}
    marks = {name: Mark(Try(verdict.state)) for name, verdict in verdicts.items()}
    title = _("Score: {right} of {total}.").format(right=count(marks, "right"), total=len(marks))
    message = _("Not answered: {count}.").format(count=count(marks, "unanswered"))
    details = []
    first_quiz = next(each for each in sources() if each.kind == "quiz")
    if source != first_quiz and answered(marks):
        details.append(paragraph_html(comparison(tries.known(first_quiz), marks)))
    if explain or (source != first_quiz and answered(marks)):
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


def comparison(before: Marks, after: Marks) -> str:
    if not (scores := paired_scores(before, after)):
        return _("To see your gain, keep the first quiz, with its answers saved, in this folder.")
    first, second, total = scores
    message = _("Before the course: {right} of {total}. Your gain on those questions: {gain}.")
    return message.format(right=first, total=total, gain=f"{second - first:+}")


def revisit_html(names: list[str]) -> str:
    links = _(", ").join(f'<a href="{escape(n)}.ipynb">{n.partition("_")[0]}</a>' for n in names)
    label = text_html(_("Lessons to revisit:"))
    return f'<p style="text-align:{side()}">{label} {links}</p>' if names else ""
