"""A rule of your own, made from a function and its derivative."""

import math
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from actlib.arrays import Floats, as_floats, evaluate
from actlib.rules import Rule

Function = Callable[[Any], Any]

CORE = 10  # a rule must be finite from −CORE to CORE; further out its exp may overflow
# Round numbers come first, so that a refusal names an input that is easy to try by hand.
SIZES = np.concatenate([np.arange(1, 11), np.arange(1, 500) / 50, np.geomspace(1e-3, 100, 51)])
TRIAL_INPUTS = np.stack([-SIZES, SIZES], axis=1).ravel()


@dataclass(frozen=True)
class Formula:
    """Someone's function, callable on an array even if it was written for one number."""

    function: Function
    takes_arrays: bool

    def __call__(self, x: Floats) -> Floats:
        # The function gets a copy, because it may write into its input.
        answer = self.function(x.copy()) if self.takes_arrays else list(map(self._at, x.tolist()))
        with suppress(TypeError, ValueError):
            if (outputs := as_floats(answer)).shape == x.shape:
                return outputs
        raise ValueError("it must return one real number for each input")

    def _at(self, x: float) -> Any:
        try:
            return self.function(x)
        except OverflowError:  # math.exp raises where np.exp carries on
            return math.nan
        except Exception as error:
            raise ValueError(f"at x = {x:g} it raised {error!r}") from error


@dataclass(frozen=True, repr=False)
class CustomRule(Rule):
    name: str
    value_at: Formula
    derivative_at: Formula

    def __repr__(self) -> str:
        return self.name

    def __call__(self, x: ArrayLike) -> Floats:
        return evaluate(lambda block: (self.value_at(block),), as_floats(x))[0]

    def _value_and_derivative(self, x: Floats, side: str | None) -> tuple[Floats, Floats]:
        if side:
            return self.value_at(x), self._beside(x, side)
        left, right = self._beside(x, "left"), self._beside(x, "right")
        return self.value_at(x), np.where(np.isclose(left, right), right, np.nan)

    def _beside(self, x: Floats, side: str) -> Floats:
        """The derivative at the next float, so that what it returns on a kink never matters."""
        beside = np.nextafter(x, -np.inf if side == "left" else np.inf)
        return np.where(np.isnan(x), np.nan, self.derivative_at(beside))


def custom_rule(name: str, function: Function, derivative: Function) -> Rule:
    """A rule for tables, pictures and compare. A derivative that does not fit is refused."""
    if not isinstance(name, str) or not name.strip() or len(name.splitlines()) > 1:
        raise TypeError(f"name must be one line of text, such as 'SiLU', not {name!r}")
    name = name.strip()
    with np.errstate(all="ignore"):
        rule = CustomRule(
            name,
            as_formula(function, f"the function of {name}"),
            as_formula(derivative, f"the derivative of {name}"),
        )
        check_derivative(rule)
    return rule


def as_formula(function: Function, title: str) -> Formula:
    if not callable(function):
        raise TypeError(f"{title} must be a function of x, not {function!r}")
    formula = Formula(function, takes_arrays=False)
    with suppress(Exception):  # a function for one number can fail on an array in any way
        Formula(function, takes_arrays=True)(TRIAL_INPUTS)
        formula = Formula(function, takes_arrays=True)
    try:
        outputs = formula(TRIAL_INPUTS)
    except ValueError as error:
        raise ValueError(f"{title} cannot be used: {error}") from error
    broken = ~np.isfinite(outputs) & (abs(TRIAL_INPUTS) <= CORE)
    # A derivative may have no value on a kink, so look just beside the input too.
    broken &= ~np.isfinite(formula(np.nextafter(TRIAL_INPUTS, np.inf)))
    if broken.any():
        raise ValueError(f"{title} is not a finite number at x = {TRIAL_INPUTS[broken][0]:g}")
    return formula


def check_derivative(rule: CustomRule) -> None:
    """Compare with a finite difference on each side. A kink nearby can spoil only one of them."""
    x, f = TRIAL_INPUTS, rule.value_at
    values = f(x)
    rounding = float(np.finfo(values.dtype).eps)
    step = rounding ** (1 / 3)  # balances the formula's error against rounding
    wrong = np.ones(len(x), dtype=bool)
    for side, h in [("left", -step), ("right", step)]:
        measured = (4 * f(x + h) - f(x + 2 * h) - 3 * values) / (2 * h)
        claimed = rule.derivative(x, side)
        noise = 10 * rounding / step * (1 + abs(values) + abs(x * measured))
        wrong &= abs(claimed - measured) > 1e-5 * (1 + abs(measured)) + noise
    if wrong.any():
        first = wrong.argmax()
        raise ValueError(
            f"the derivative of {rule} does not fit its function: at x = {x[first]:g} it gives "
            f"{claimed[first]:z.6f}, but the function's slope there is {measured[first]:z.6f}"
        )
