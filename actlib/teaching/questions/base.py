"""What every question has. Its texts are written in English and translated when shown."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from actlib.language import _, in_english
from actlib.numerals import Unreadable

State = Literal["unanswered", "unreadable", "wrong", "right", "ungraded"]


class Verdict(NamedTuple):
    state: State
    message: str = ""
    mistake: str = ""  # a known mistake's diagnosis in English, so that a class's can be counted

    @property
    def is_try(self) -> bool:
        return self.state not in ("unanswered", "unreadable")


@dataclass(frozen=True, kw_only=True)
class Question(ABC):
    title: str
    prompt: str  # Markdown
    hints: Sequence[str]
    solution: str  # the reasoning
    code: str = ""  # what to type, where the key alone does not say
    explanation: str = ""  # Markdown that closes the question, folded until the learner has tried
    revisit: str = ""  # in a quiz, the topic of the lesson that teaches this
    since: int = 1  # in a quiz, the first notebook format that asks this

    def judge(self, answer: object) -> Verdict:
        if is_blank(answer):
            return Verdict("unanswered", self.wants())
        try:
            return self._judge(answer)
        except Unreadable as problem:
            return Verdict("unreadable", str(problem))

    def texts(self) -> list[str]:
        """Everything to translate."""
        return [self.title, self.prompt, *self.hints, self.solution, self.explanation]

    def starting_code(self) -> str:
        """What the answer cell holds at first. Its last statement names the answer."""
        return "answer = ..."

    def solution_code(self) -> str:
        return self.code

    @abstractmethod
    def wants(self) -> str:
        """What to put in the place of the three dots."""

    @abstractmethod
    def _judge(self, answer: object) -> Verdict: ...


def diagnosed(diagnosis: str, detail: str = "") -> Verdict:
    return Verdict("wrong", f"{_(diagnosis)} {detail}".strip(), in_english(diagnosis))


def is_blank(answer: object) -> bool:
    if isinstance(answer, str):
        return not answer.strip(" .…\t\r\n")
    return answer is None or answer is ...
