"""A question whose answer is one number."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from actlib.language import _, to_translate
from actlib.numerals import read_number
from actlib.teaching.questions.base import Question, Verdict, diagnosed

LOST_SIGN = to_translate("The size is right, but the sign is not.")
TOO_SHORT = to_translate("Close, but with too few decimals.")
NOT_ROUNDED = to_translate("The value is right, but it is not rounded.")


class Band(NamedTuple):
    """The answers from low to high, ends included, and what each of them is told."""

    low: float
    high: float
    verdict: Verdict


@dataclass(frozen=True, kw_only=True)
class Number(Question):
    value: float
    decimals: int | None = None  # None asks for the exact value
    must_round: bool = False  # for a question that is about rounding
    mistakes: Mapping[float, str] = field(default_factory=dict)  # a wrong answer: its diagnosis

    def texts(self) -> list[str]:
        return [*super().texts(), *self.mistakes.values()]

    def solution_code(self) -> str:
        digits = ".10g" if self.decimals is None else f".{self.decimals}f"
        return self.code or f"answer = {self.value:z{digits}}"

    def wants(self) -> str:
        if self.decimals is None:
            return _("Give the exact number.")
        if self.must_round:
            return _("Round to exactly {decimals} decimal places.").format(decimals=self.decimals)
        return _("Give a number, to at least {decimals} decimal places.").format(
            decimals=self.decimals
        )

    def _judge(self, answer: object) -> Verdict:
        given = read_number(answer)
        return next(band.verdict for band in self.bands() if band.low <= given <= band.high)

    def bands(self) -> Iterator[Band]:
        """The first band that holds an answer decides. A page can look it up just as well."""
        value = float(self.value)
        if self.must_round:
            yield Band(*exactly(round(value, self.decimals)), Verdict("right"))
        right = diagnosed(NOT_ROUNDED, self.wants()) if self.must_round else Verdict("right")
        yield Band(*self._near(value), right)
        for mistake, diagnosis in self.mistakes.items():
            yield Band(*self._near(float(mistake)), diagnosed(diagnosis))
        yield Band(*self._near(-value), diagnosed(LOST_SIGN))
        for short in filter(None, (round(value, d) for d in range(1, self.decimals or 0))):
            yield Band(*exactly(short), diagnosed(TOO_SHORT, self.wants()))
        # A mistake may have been copied from a page that prints only a few of its digits.
        for mistake, diagnosis in self.mistakes.items():
            for short in sorted({float(f"{mistake:.{digits}g}") for digits in range(2, 9)}):
                yield Band(*exactly(short), diagnosed(diagnosis))
        unknown = _("That is not the value. Check your working, or open a hint.")
        yield Band(-math.inf, math.inf, Verdict("wrong", unknown))

    def _near(self, value: float) -> tuple[float, float]:
        """What rounds to the same digits as value, or lies within half a unit of it."""
        if self.decimals is None:
            return exactly(value)
        half, rounded = 0.5 * 10.0**-self.decimals, round(value, self.decimals)
        half *= 1 - 1e-9  # a tie could belong to the neighbour
        return min(value, rounded) - half, max(value, rounded) + half


def exactly(value: float) -> tuple[float, float]:
    """Room for the noise of arithmetic, so that 0.65 - 0.35 is 0.3."""
    noise = max(1e-7 * abs(value), 1e-12)
    return value - noise, value + noise
