"""A question with options. The letters follow from their order, so the key cannot drift."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from numbers import Real

from actlib.language import _, in_english, to_translate
from actlib.numerals import Unreadable, tidy
from actlib.teaching.questions.base import Question, Verdict, diagnosed

LETTERS = to_translate("a b c d e")
ARABIC_LETTERS = str.maketrans("أاإآبجدهھ", "aaaabcdee")
WORD = re.compile(r"-?[0-9]+(?:\.[0-9]+)?|[^\W\d_]+")
MAX_LENGTH = 300


@dataclass(frozen=True)
class Right:
    text: str  # Markdown


@dataclass(frozen=True)
class Wrong:
    text: str
    diagnosis: str


Option = Right | Wrong


@dataclass(frozen=True, kw_only=True)
class Choice(Question):
    options: Sequence[Option]

    def __post_init__(self) -> None:
        right = sum(isinstance(option, Right) for option in self.options)
        if right != 1 or not 2 <= len(self.options) <= len(LETTERS.split()):
            raise ValueError(f"{self.title!r} needs two to five options, and exactly one Right")

    @property
    def by_letter(self) -> dict[str, Option]:
        return dict(zip(LETTERS.split(), self.options, strict=False))

    @property
    def letter(self) -> str:
        return next(key for key, option in self.by_letter.items() if isinstance(option, Right))

    @property
    def label(self) -> str:
        """The right option's letter in the reader's own alphabet."""
        return self.labels()[LETTERS.split().index(self.letter)]

    def labels(self) -> list[str]:
        """The options' letters in the reader's own alphabet."""
        return _(LETTERS).split()[: len(self.options)]

    def texts(self) -> list[str]:
        diagnoses = [option.diagnosis for option in self.options if isinstance(option, Wrong)]
        return [*super().texts(), *(option.text for option in self.options), *diagnoses]

    def starting_code(self) -> str:
        return 'answer = "..."'

    def solution_code(self) -> str:
        return f'answer = "{self.letter}"'

    def wants(self) -> str:
        return _("Put one letter between the quotes: {letters}.").format(
            letters=_(", ").join(self.labels())
        )

    def _judge(self, answer: object) -> Verdict:
        option = self.by_letter[self.read(answer)]
        return diagnosed(option.diagnosis) if isinstance(option, Wrong) else Verdict("right")

    def read(self, answer: object) -> str:
        """The letter of an option that is given by its letter, by its text, or by both."""
        if isinstance(answer, Real) and not isinstance(answer, bool):
            answer = str(answer).removesuffix(".0")
        given = words(answer) if isinstance(answer, str) and len(answer) <= MAX_LENGTH else []
        for letter, option in self.by_letter.items():
            # A label that is pasted from an Arabic page has the letter in two alphabets.
            labels = [[], [letter], [letter, letter]]
            texts = [[], words(_(option.text)), words(in_english(option.text))]
            if given and given in (label + text for label in labels for text in texts):
                return letter
        raise Unreadable(self.wants())


def words(text: str) -> list[str]:
    """Words and signed numbers, without punctuation or markup, and with a for أ."""
    found = WORD.findall(" ".join(tidy(piece) for piece in text.replace("ـ", "").split()))
    return [word.translate(ARABIC_LETTERS) if len(word) == 1 else word for word in found]
