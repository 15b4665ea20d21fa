"""A question as a form on a page: its fields, its verdicts, its hints and its solution."""

import json
from dataclasses import replace
from html import escape

from actlib.display.markup import paragraph_html, text_html
from actlib.language import _
from actlib.teaching import feedback
from actlib.teaching.questions import Choice, Number, Question
from tools.publish import prose, verdicts
from tools.publish.course import Chapter

TYPED = 'autocomplete="off" autocapitalize="off" spellcheck="false" enterkeyhint="done"'


def prompt(question: Question) -> str:
    """Without the options, which are the form's buttons."""
    return prose.directed(prose.join(f"### {_(question.title)}", _(question.prompt)))


def form(chapter: Chapter, name: str) -> str:
    question = chapter.source.questions[name]
    kind = verdicts.kind(question)
    label = escape(_(question.title))
    start = f'<form class="ask" data-name="{name}" data-kind="{kind}" aria-label="{label}">'
    if kind:
        data = json.dumps(verdicts.table(question), ensure_ascii=False).replace("</", "<\\/")
        start += f'<script type="application/json">{data}</script>'
    needs_python = question.code or not kind
    return prose.join(
        prose.raw(start),
        fields(question, is_quiz=chapter.source.kind == "quiz"),
        notebook_link(chapter) if needs_python else "",
        prose.raw(f'<div class="verdict" role="status"></div>{help_html(question)}</form>'),
    )


def fields(question: Question, is_quiz: bool) -> str:
    action = _("Keep this answer") if is_quiz else _("Check")
    if isinstance(question, Choice):
        return options(question)
    if isinstance(question, Number):
        inputs = field(text_html(question.wants()), f'<input name="answer" dir="ltr" {TYPED}>')
    elif isinstance(question, verdicts.Record):
        inputs = "".join(
            field(text_html(f"`{key}`"), f'<input name="{escape(key)}" dir="ltr" {TYPED}>')
            for key in question.fields
        )
    elif verdicts.kind(question):
        box = '<textarea name="answer" rows="4" autocomplete="off"></textarea>'
        inputs, action = field(text_html(_("Your answer")), box), _("Compare")
    else:
        return prose.fenced(question.starting_code(), "python")
    return prose.raw(f'<div class="fields">{inputs}<button>{text_html(action)}</button></div>')


def field(label: str, control: str) -> str:
    return f"<label><span>{label}</span>{control}</label>"


def options(question: Choice) -> str:
    def button(label: str, letter: str, text: str) -> str:
        start = f'<button class="option" value="{letter}"><b>{escape(label)}</b><span>'
        return f"`{start}`{{=html}}{prose.directed(text)}`</span></button>`{{=html}}"

    pairs = zip(question.labels(), question.by_letter.items(), strict=True)
    return " ".join(button(label, letter, _(option.text)) for label, (letter, option) in pairs)


def notebook_link(chapter: Chapter) -> str:
    need = text_html(_("This one is done in Python. Without it, think it through with the hints."))
    label = text_html(_("Download the notebook"))
    link = f'<a href="{chapter.notebook}" download>{label}</a>'
    return prose.raw(f'<p class="notice">{need} {link}</p>')


def help_html(question: Question) -> str:
    """The style sheet shows the parts that a notebook would, as the form's state changes."""
    worked = paragraph_html(_(question.solution)) + feedback.code_html(question.code)
    fold = feedback.folded(_("Solution"), key(question) + worked)
    solution = f'<div class="solution">{fold}</div>'
    offer = text_html(_("Give it a try, and the solution will be offered too."))
    hints = feedback.folded_hints(question, then=f'<p class="offer">{offer}</p>{solution}')
    return f'<div class="hints">{hints}</div>{solution}'


def key(question: Question) -> str:
    if isinstance(question, Choice):
        answer = question.label
    elif isinstance(question, Number):
        answer = replace(question, code="").solution_code().rpartition(" ")[2].replace("-", "−")
    elif isinstance(question, verdicts.Record):
        return feedback.code_html("\n".join(f"{k}: {v}" for k, v in question.fields.items()))
    else:
        return ""
    return paragraph_html(_("Answer: {answer}").format(answer=answer))
