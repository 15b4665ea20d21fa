"""Answers to give to a question, and what a notebook says to them."""

import re

from actlib.language import ORIGINAL
from actlib.teaching.feedback import verdict_title
from actlib.teaching.questions import Choice, Number
from actlib.teaching.sources import sources
from tools.build.reading import notebook_of, role, tagged
from tools.publish import verdicts

PUBLISHED = [source for source in sources() if source.kind != "lab"]
ARABIC = str.maketrans("0123456789.-", "٠١٢٣٤٥٦٧٨٩٫−")


def asked(source):
    """The questions that are not for the notebook only."""
    cells = [c for c in notebook_of(source, ORIGINAL).cells if not tagged(c, "notebook-only")]
    return {name: source.questions[name] for cell in cells if (name := role(cell, "question"))}


def markable(source):
    return {name: question for name, question in asked(source).items() if verdicts.kind(question)}


def right(question):
    if isinstance(question, Choice):
        return question.letter
    if isinstance(question, Number):
        return f"{question.value:.{question.decimals or 12}f}"
    if isinstance(question, verdicts.Record):
        return {key: str(value) for key, value in question.fields.items()}
    return "<b>my</b> words $& {answer}"


def wrong(question):
    """A written answer is never wrong."""
    if isinstance(question, Choice):
        return next(letter for letter in question.by_letter if letter != question.letter)
    if isinstance(question, Number):
        return f"{next(iter(question.mistakes), 98765):.12f}"
    if isinstance(question, verdicts.Record):
        return dict.fromkeys(question.fields, "7")
    return right(question)


def fields(answer):
    return answer if isinstance(answer, dict) else {"answer": answer}


def squeezed(text):
    return re.sub(r"[\s`]", "", text)


def said(verdict):
    return squeezed(verdict_title(verdict.state) + verdict.message)
