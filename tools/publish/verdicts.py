"""Every verdict that a page can give, as tables. assets/marking.js only looks them up.

The words come from the question's own judge. Where they quote the learner, they are had by judging
a sample, whose place is then marked {like_this}.
"""

import sys
from collections.abc import Mapping
from functools import cache
from typing import Any, Protocol, runtime_checkable

from actlib import numerals
from actlib.display.markup import text_html
from actlib.language import _
from actlib.teaching import feedback
from actlib.teaching.questions import Choice, Number, Question, Verdict, Written, written
from actlib.teaching.questions.number import exactly

Table = dict[str, Any]
SAMPLE = "@@"  # neither a number nor a name


@runtime_checkable
class Record(Protocol):
    """A question whose answer is a dictionary of names, versions and numbers."""

    fields: Mapping[str, str | float]
    mistakes: Mapping[str | float, str]

    def judge(self, answer: object) -> Verdict: ...


def kind(question: Question) -> str:
    """Empty if the answer has to be run, which only a notebook can do."""
    kinds = {"choice": Choice, "number": Number, "written": Written, "record": Record}
    return next((name for name, each in kinds.items() if isinstance(question, each)), "")


def told(verdict: Verdict, **samples: str) -> Table:
    message = verdict.message
    for name, sample in samples.items():
        message = message.replace(sample, f"{{{name}}}")
    title = text_html(feedback.verdict_title(verdict.state))
    return {"state": verdict.state, "html": f"<strong>{title}</strong> {text_html(message)}"}


def table(question: Question) -> Table:
    if isinstance(question, Choice):
        return {"options": {letter: told(question.judge(letter)) for letter in question.by_letter}}
    if isinstance(question, Number):
        return number_table(question)
    if isinstance(question, Record):
        return record_table(question)
    compared = told(question.judge(SAMPLE))
    compared["html"] += feedback.side_by_side("{answer}", question)
    return {
        "blank": told(Verdict("unanswered", _("Write a sentence or two."))),
        "limit": written.MAX_LENGTH,
        "long": told(question.judge("?" * (written.MAX_LENGTH + 1))),
        "compared": compared,
    }


def number_table(question: Number) -> Table:
    largest = sys.float_info.max  # JSON has no infinity
    distinct = list(dict.fromkeys(band.verdict for band in question.bands()))
    return {
        "blank": told(question.judge("")),
        "verdicts": list(map(told, distinct)),
        "bands": [
            [max(low, -largest), min(high, largest), distinct.index(verdict)]
            for low, high, verdict in question.bands()
        ],
        "long": told(question.judge("1" * (numerals.MAX_LENGTH + 1))),
        "space": told(question.judge("1 2")),
        "nonsense": told(question.judge(SAMPLE), text=SAMPLE),
        "byZero": told(question.judge("1/0")),
        "comma": told(question.judge("9,876"), small="9.876", large="9876"),
        "infinite": told(question.judge("1e999")),
    }


def record_table(question: Record) -> Table:
    def accepted(value: str | float) -> object:
        return exactly(value) if isinstance(value, float) else value.lower()

    def with_one(value: object) -> Table:
        key = next(key for key, right in question.fields.items() if right != value)
        verdict = question.judge({**question.fields, key: value})
        return told(verdict._replace(message=verdict.message.replace(f"`{key}`", "`{keys}`")))

    return {
        "blank": told(question.judge({})),
        "long": told(question.judge(dict.fromkeys(question.fields, "?" * 1000))),
        "fields": {key: accepted(value) for key, value in question.fields.items()},
        "right": told(question.judge(question.fields)),
        "missing": with_one(""),
        "mistakes": [[accepted(mistake), with_one(mistake)] for mistake in question.mistakes],
        "wrong": with_one(SAMPLE),
    }


@cache
def spellings() -> Table:
    """The tables and patterns with which actlib.numerals reads a number."""
    everything = list(map(chr, range(sys.maxunicode + 1)))
    return {
        "characters": {chr(old): chr(new) for old, new in numerals.SPELLINGS.items()},
        # Each script's ten digits follow its zero.
        "zeros": [ord(c) for c in filter(str.isdecimal, everything) if int(c) == 0],
        "spaces": "".join(filter(str.isspace, everything)),
        "signs": numerals.SIGNS,
        "rewrites": numerals.REWRITES,
        "signLast": numerals.SIGN_LAST,
        "spaceInside": numerals.SPACE_INSIDE,
        "number": numerals.NUMBER,
        "maybeThousands": numerals.MAYBE_THOUSANDS,
        "limit": numerals.MAX_LENGTH,
    }
