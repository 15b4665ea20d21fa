"""A question whose answer is a function, which is tried on many inputs."""

import numbers
import warnings
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

import numpy as np

from actlib.arrays import Floats
from actlib.language import _
from actlib.numerals import Unreadable
from actlib.teaching.questions.base import Question, Verdict, diagnosed

Code = Callable[..., Any]
Setting = Mapping[str, Any]  # the arguments after the first, in order


class NoOutputs(Exception):
    """The function gave nothing that could be compared. The message says why."""

    def __init__(self, message: str, cause: str) -> None:
        super().__init__(message)
        self.cause = cause


class Unfinished(Exception):
    """The function still returns its three dots."""


def varied(low: float, high: float) -> list[float]:
    """Inputs from low to high: simple ones first, then seeded ones of every size and place."""
    rng = np.random.default_rng(0)
    sizes = 10 ** rng.uniform(-9, np.log10(max(-low, high)), 40)
    drawn = [*rng.uniform(low, high, 80), *sizes, *-sizes, low, high]
    simple = [-2, 2, -1, 1, 0, *sorted(np.arange(-40, 41) / 4, key=abs)]
    inputs = dict.fromkeys(float(f"{x:.3g}") for x in [*simple, *drawn])
    return [x for x in inputs if low <= x <= high]


@dataclass(frozen=True, kw_only=True)
class Function(Question):
    """Mistakes are known by how they behave. Reference, bug and mistakes take an array."""

    starter: str  # the cell's first version
    reference: Code
    inputs: Sequence[float]
    input_name: str = "x"
    settings: Sequence[Setting] = ({},)
    takes: Literal["number", "array", "either"] = "either"
    bug: Code | None = None  # how the starter behaves, if it is to be repaired
    mistakes: Mapping[Code, str] = field(default_factory=dict)
    tolerance: float = 1e-7  # a share of the right output
    noise: float = 0  # a gap that passes however small the right output is

    def texts(self) -> list[str]:
        return [*super().texts(), *self.mistakes.values()]

    def starting_code(self) -> str:
        return self.starter

    def wants(self) -> str:
        if self.bug:
            return _("Change the function, then run the cell again.")
        return _("Complete the function.")

    def _judge(self, answer: object) -> Verdict:
        if not callable(answer):
            raise Unreadable(_("Pass the function itself: its name, without brackets."))
        ways = {"array": all_at_once, "number": one_at_a_time}
        verdicts, failures = [], {}
        for call in (way for kind, way in ways.items() if self.takes in (kind, "either")):
            try:
                verdicts.append(self._compare(self._outputs(answer, call)))
            except Unfinished:
                return Verdict("unanswered", self.wants())
            except NoOutputs as failure:
                failures[failure.cause] = str(failure)
        if not verdicts:  # there is no telling which way of calling the learner had in mind
            return Verdict("wrong", " ".join(failures.values()))
        # One number is the easier case to think about, so its verdict comes first.
        return Verdict("right") if Verdict("right") in verdicts else verdicts[-1]

    def _outputs(self, function: Code, call: Code) -> Floats:
        """A row for each setting, and a column for each input."""
        inputs = np.array(self.inputs, dtype=float)
        with np.errstate(all="ignore"), warnings.catch_warnings(action="ignore"):
            return np.array([call(function, self.input_name, inputs, s) for s in self.settings])

    def _compare(self, outputs: Floats) -> Verdict:
        def apart(model: Code) -> np.ndarray:
            expected = self._outputs(model, all_at_once)
            return np.argwhere(~np.isclose(outputs, expected, self.tolerance, self.noise))

        wrong = apart(self.reference)
        if not wrong.size:
            return Verdict("right")
        if self.bug and not apart(self.bug).size:
            return Verdict("unanswered", self.wants())  # naming an input would answer the question
        row, column = wrong[0]
        arguments = {self.input_name: self.inputs[column], **self.settings[row]}
        got, expected = told_apart(
            outputs[row, column], self._outputs(self.reference, all_at_once)[row, column]
        )
        message = _("With `{inputs}` your function gives {got}; it should give {expected}.").format(
            inputs=spell(arguments), got=got, expected=expected
        )
        for mistake, diagnosis in self.mistakes.items():
            if not apart(mistake).size:
                return diagnosed(diagnosis, message)
        return Verdict("wrong", message)


def all_at_once(function: Code, name: str, inputs: Floats, setting: Setting) -> Floats:
    return result(function, {name: inputs, **setting})


def one_at_a_time(function: Code, name: str, inputs: Floats, setting: Setting) -> Floats:
    return np.array([result(function, {name: x, **setting}) for x in inputs.tolist()])


def result(function: Code, arguments: Setting) -> Floats:
    """One call. An array is copied, so that a function which writes into it spoils nothing."""
    first, *rest = arguments.values()
    try:
        returned = function(first.copy() if isinstance(first, np.ndarray) else first, *rest)
        got = np.asarray(returned, dtype=object)
    except Exception as error:
        message = _("With `{inputs}` your function raised `{error}`.")
        reason = f"{type(error).__name__}: {error}".replace("`", "'")
        raise NoOutputs(message.format(inputs=spell(arguments), error=reason), reason) from error
    if returned is ...:
        raise Unfinished
    if not all(isinstance(value, numbers.Real) for value in got.flat):
        message = _("With `{inputs}` your function gave no real numbers. Is `return` missing?")
        raise NoOutputs(message.format(inputs=spell(arguments)), "type")
    if got.shape != np.shape(first):
        message = _("With `{inputs}` your result has shape `{got}`; it should have `{expected}`.")
        shapes = {"got": got.shape, "expected": np.shape(first)}
        raise NoOutputs(message.format(inputs=spell(arguments), **shapes), "shape")
    return got.astype(float)


def told_apart(got: float, expected: float) -> tuple[str, str]:
    """Both numbers, with enough digits to show that they differ."""
    pairs = ((f"{got:z.{digits}g}", f"{expected:z.{digits}g}") for digits in range(6, 18))
    return next(pair for pair in pairs if pair[0] != pair[1])


def spell(arguments: Setting) -> str:
    def short(value: object) -> str:
        if isinstance(value, np.ndarray):
            return f"np.array([{', '.join(map(short, value[:3]))}, ...])"
        return f"{value:g}" if isinstance(value, float) else repr(value)

    return ", ".join(f"{name}={short(value)}" for name, value in arguments.items())
