"""A question on a slide: what the room may answer, and the reply that each answer gets.

A button's value names the reply that it shows. assets/deck.js does the showing.
"""

from html import escape

from actlib.display.markup import paragraph_html, text_html
from actlib.language import _
from actlib.teaching import feedback
from actlib.teaching.questions import Choice, Number, Question, Verdict
from tools.publish import forms, prose, verdicts


def expected(question: Question) -> dict[str, Verdict]:
    """The options' labels, or the key among the known mistakes in order of size."""
    if isinstance(question, Choice):
        return dict(zip(question.labels(), map(question.judge, question.by_letter), strict=True))
    if isinstance(question, Number):
        numbers = sorted([question.value, *question.mistakes])
        labels = (f"{round(number, question.decimals or 6):z.10g}" for number in numbers)
        return {label.replace("-", "−"): question.judge(label) for label in labels}
    return {}


def keys(question: Question) -> list[str]:
    """What the button of each expected answer holds."""
    return list(question.by_letter if isinstance(question, Choice) else expected(question))


def button(key: str, label: str) -> str:
    return f'<button value="{escape(key)}">{text_html(label)}</button>'


def reply(key: str, inner: str, state: str = "") -> str:
    return f'<div class="reply {state}" data-reply="{escape(key)}">{inner}</div>'


def on_slide(question: Question) -> str:
    """The replies lie on top of each other, and Page Down brings the answer."""
    judged = list(zip(keys(question), expected(question).items(), strict=True))
    offers, replies = [], []
    if isinstance(question, Number):
        offers.append(button("expected", _("The room's answer")))
        replies.append(reply("expected", "".join(button(key, key) for key in keys(question))))
    for key, (label, verdict) in judged:
        told = f"<b>{text_html(label)}</b> · {verdicts.told(verdict)['html']}"
        replies.append(reply(key, told, verdict.state))
    for index, hint in enumerate(question.hints):
        offers.append(button(f"hint-{index}", feedback.hint_title(index)))
        replies.append(reply(f"hint-{index}", text_html(_(hint))))
    right = question.letter if isinstance(question, Choice) else ""
    answer = f'<div class="answer fragment" data-right="{right}">{answer_html(question)}</div>'
    return prose.join(
        fields(question),
        prose.raw(f'<div class="replies" role="status">{"".join(replies)}{answer}</div>'),
        prose.raw(f'<div class="offers">{"".join(offers)}</div>'),
    )


def fields(question: Question) -> str:
    if isinstance(question, Choice):
        return prose.division("options", forms.options(question))
    if verdicts.kind(question) or not question.code:
        return ""
    return prose.fenced(question.starting_code(), "python")


def answer_html(question: Question) -> str:
    code = "" if verdicts.kind(question) else question.code
    return forms.key(question) + paragraph_html(_(question.solution)) + feedback.code_html(code)


def in_notes(question: Question) -> tuple[str, str]:
    """The answer, and the wrong ones to expect. In the speaker's window each is a button too."""
    wrong = "".join(
        f"<li>{button(key, label)} {text_html(verdict.message)}</li>"
        for key, (label, verdict) in zip(keys(question), expected(question).items(), strict=True)
        if verdict.state == "wrong"
    )
    title = paragraph_html(_("Wrong answers to expect:"))
    return (
        prose.raw(f'<div class="key">{answer_html(question)}</div>'),
        prose.raw(f'{title}<ul class="expected">{wrong}</ul>') if wrong else "",
    )
