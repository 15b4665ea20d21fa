"""The kinds of question, and how each judges an answer. A lesson's questions.py uses these."""

from actlib.teaching.questions.base import Question, State, Verdict, diagnosed, is_blank
from actlib.teaching.questions.choice import Choice, Option, Right, Wrong
from actlib.teaching.questions.function import Function, varied
from actlib.teaching.questions.number import Number
from actlib.teaching.questions.written import Written

__all__ = [
    "Choice",
    "Function",
    "Number",
    "Option",
    "Question",
    "Right",
    "State",
    "Verdict",
    "Written",
    "Wrong",
    "diagnosed",
    "is_blank",
    "varied",
]
