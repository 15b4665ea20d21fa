"""What a learner sees after a check, or after asking for a hint or a solution."""

from dataclasses import dataclass, field
from html import escape
from typing import Any

from actlib.display.markup import block_html, paragraph_html, side, text_html
from actlib.language import Voice, _, current_voice, speaking
from actlib.teaching.questions import Question, State, Verdict

GREY, ORANGE, GREEN, BLUE = "#8a8a8a", "#e69f00", "#009e73", "#56b4e9"


@dataclass(frozen=True, repr=False)
class Card:
    """A message in a tinted box. The text keeps the theme's own colour, light or dark."""

    title: str
    message: str
    colour: str = BLUE
    extra_html: str = ""
    state: State | None = None
    metadata: dict[str, Any] = field(default_factory=dict)  # saved with the cell's output
    voice: Voice = field(default_factory=current_voice, compare=False)

    def __repr__(self) -> str:
        return f"{self.title} {self.message}".strip()

    def _repr_html_(self) -> str:
        with speaking(self.voice):
            style = (
                f"border-{side()}:4px solid {self.colour};background:{self.colour}1f;"
                f"padding:0.6em 0.9em;max-width:52em;line-height:1.55;text-align:{side()}"
            )
            return block_html(
                f'<div class="actlib-{self.state or "note"}" style="{style}">'
                f"<strong>{text_html(self.title)}</strong> {text_html(self.message)}"
                f"{self.extra_html}</div>"
            )

    def _repr_mimebundle_(self, **_filters: object) -> tuple[dict[str, str], dict[str, Any]]:
        return {"text/html": self._repr_html_(), "text/plain": repr(self)}, self.metadata


def verdict_title(state: State) -> str:
    return {
        "unanswered": _("Your turn."),
        "unreadable": _("I could not read that."),
        "wrong": _("Not yet."),
        "right": _("Correct."),
        "ungraded": _("Now compare."),
    }[state]


def verdict_card(question: Question, verdict: Verdict, answer: object) -> Card:
    match verdict.state:
        case "wrong":
            colour, more = ORANGE, folded_hints(question, then=folded_solution(question))
        case "right":
            colour, more = GREEN, folded_solution(question)
        case "ungraded":
            colour, more = BLUE, side_by_side(str(answer), question)
        case _:  # the course is saved and read in this state, so it holds no solution
            offer = _("Give it a try, and the solution will be offered too.")
            colour, more = GREY, folded_hints(question, then=paragraph_html(offer))
    return Card(verdict_title(verdict.state), verdict.message, colour, more, verdict.state)


def noted_card(verdict: Verdict, answer: object) -> Card:
    """Acknowledges a quiz answer, and looks the same whether it is right or wrong."""
    if not verdict.is_try:
        return Card(verdict_title(verdict.state), verdict.message, GREY)
    return Card(_("Noted:"), f"`{str(answer).replace('`', ' ').strip()}`")


def hint_card(question: Question) -> Card:
    later = folded_hints(question, then=folded_solution(question), first=1)
    return Card(hint_title(0), _(question.hints[0]), BLUE, later)


def solution_card(question: Question) -> Card:
    return Card(_("Solution"), _(question.solution), BLUE, code_html(question.solution_code()))


def hint_title(index: int) -> str:
    return _("Hint {number}").format(number=index + 1)


def folded_hints(question: Question, then: str, first: int = 0) -> str:
    """Each hint unfolds to offer the next."""
    if first == len(question.hints):
        return then
    later = folded_hints(question, then, first + 1)
    return folded(hint_title(first), paragraph_html(_(question.hints[first])) + later)


def folded_solution(question: Question) -> str:
    inner = paragraph_html(_(question.solution)) + code_html(question.solution_code())
    return folded(_("Solution"), inner)


def folded(title: str, inner: str) -> str:
    summary = f'<summary style="cursor:pointer;display:list-item">{text_html(title)}</summary>'
    return f'<details style="margin-top:0.4em">{summary}{inner}</details>'


def side_by_side(answer: str, question: Question) -> str:
    own_style = "white-space:pre-wrap;overflow-wrap:anywhere;text-align:start;margin:0.4em 0"
    columns = {
        _("Your answer"): f'<div dir="auto" style="{own_style}">{escape(answer.strip())}</div>',
        _("A model answer"): paragraph_html(_(question.solution)),
    }
    inner = "".join(
        f'<div style="flex:1 1 16em;min-width:0"><strong>{text_html(title)}</strong>{text}</div>'
        for title, text in columns.items()
    )
    return f'<div style="display:flex;flex-wrap:wrap;gap:0.4em 2em;margin-top:0.6em">{inner}</div>'


def code_html(code: str) -> str:
    style = "text-align:left;margin:0.4em 0;background:none;white-space:pre-wrap"
    return f'<pre dir="ltr" style="{style}">{escape(code)}</pre>' if code else ""
