"""What a learner sees after a check, or after asking for a hint or a solution."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from html import escape

from actlib.display.markup import block_html, paragraph_html, side, text_html
from actlib.language import _
from actlib.teaching.checks import Exercise, State, Verdict

GREY, ORANGE, GREEN, BLUE = "#8a8a8a", "#e69f00", "#009e73", "#56b4e9"


@dataclass(frozen=True, repr=False)
class Card:
    """A message in a tinted box. The text keeps the theme's own colour, light or dark."""

    title: str
    message: str
    colour: str = BLUE
    extra_html: str = ""
    state: State | None = None

    def __repr__(self) -> str:
        return f"{self.title} {self.message}".strip()

    def _repr_html_(self) -> str:
        style = (
            f"border-inline-start:4px solid {self.colour};background:{self.colour}1f;"
            f"padding:0.6em 0.9em;max-width:52em;line-height:1.55;text-align:{side()}"
        )
        return block_html(
            f'<div class="actlib-{self.state or "note"}" style="{style}">'
            f"<strong>{text_html(self.title)}</strong> {text_html(self.message)}"
            f"{self.extra_html}</div>"
        )


def verdict_card(name: str, exercise: Exercise, verdict: Verdict) -> Card:
    state, message = verdict
    match state:
        case "unanswered":
            # No folded help here: this is the state in which the course is saved and read.
            offer = _("Stuck? Run `{call}` in a new cell.").format(call=f'lesson.hint("{name}")')
            return Card(_("Your turn."), f"{message} {offer}", GREY, "", state)
        case "unreadable":
            return Card(_("I could not read that."), message, GREY, "", state)
        case "wrong":
            return Card(_("Not yet."), message, ORANGE, folded_help(exercise), state)
        case "right":
            return Card(_("Correct."), message, GREEN, folded_solution(exercise), state)
        case "ungraded":
            return Card(_("Now compare."), message, BLUE, folded_solution(exercise), state)


def score_card(
    exercises: Mapping[str, Exercise], answers: Mapping[str, object], explain: bool
) -> Card:
    verdicts = {name: exercise.judge(answers.get(name)) for name, exercise in exercises.items()}
    states = [verdict.state for verdict in verdicts.values()]
    title = _("Score: {right} of {total}.").format(right=states.count("right"), total=len(states))
    blank = _("Not answered: {count}.").format(count=states.count("unanswered"))
    details = []
    for number, (name, verdict) in enumerate(verdicts.items(), start=1):
        question = _("Question {number}.").format(number=number)
        if explain or verdict.state == "unreadable":
            card = verdict_card(name, exercises[name], verdict)
            if verdict.state == "unanswered":
                card = solution_card(exercises[name])
            details.append(replace(card, title=f"{question} {card.title}")._repr_html_())
    return Card(title, blank, BLUE, "".join(details))


def hint_card(exercise: Exercise) -> Card:
    return Card(hint_title(0), _(exercise.hints[0]), BLUE, folded_help(exercise, first=1))


def solution_card(exercise: Exercise) -> Card:
    return Card(_("Solution"), _(exercise.solution), BLUE, code_html(exercise.code))


def hint_title(index: int) -> str:
    return _("Hint {number}").format(number=index + 1)


def folded_help(exercise: Exercise, first: int = 0) -> str:
    """Each hint unfolds to offer the next, and the last offers the solution."""
    if first == len(exercise.hints):
        return folded_solution(exercise)
    inner = paragraph_html(_(exercise.hints[first])) + folded_help(exercise, first + 1)
    return folded(hint_title(first), inner)


def folded_solution(exercise: Exercise) -> str:
    return folded(_("Solution"), paragraph_html(_(exercise.solution)) + code_html(exercise.code))


def folded(title: str, inner: str) -> str:
    summary = f'<summary style="cursor:pointer;display:list-item">{text_html(title)}</summary>'
    return f'<details style="margin-top:0.4em">{summary}{inner}</details>'


def code_html(code: str) -> str:
    style = "text-align:left;margin:0.4em 0;background:none"
    return f'<pre dir="ltr" style="{style}">{escape(code)}</pre>' if code else ""
