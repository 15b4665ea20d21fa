"""A question that is answered in sentences."""

from dataclasses import dataclass

from actlib.language import _
from actlib.numerals import Unreadable
from actlib.teaching.questions.base import Question, Verdict

MAX_LENGTH = 10_000


@dataclass(frozen=True, kw_only=True)
class Written(Question):
    """Words are not marked: the learner compares them with the solution."""

    def starting_code(self) -> str:
        return 'answer = """\n...\n"""'

    def wants(self) -> str:
        return _("Write your answer between the quotes.")

    def _judge(self, answer: object) -> Verdict:
        if not isinstance(answer, str):
            raise Unreadable(self.wants())
        if len(answer) > MAX_LENGTH:
            message = _("This answer takes at most {limit} characters.")
            raise Unreadable(message.format(limit=MAX_LENGTH))
        return Verdict("ungraded", _("A program cannot mark words. Do yours make the same point?"))
