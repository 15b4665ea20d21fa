"""The two rules of the course, Leaky ReLU and GELU, with their derivatives."""

import sys
from abc import ABC, abstractmethod
from dataclasses import dataclass
from numbers import Real

import numpy as np
from numpy.typing import ArrayLike

from actlib.arrays import Floats, as_floats, evaluate, how_many, plain_array
from actlib.gates import GATES, exact_gelu_and_gate

# Past ±FAR every gate is exactly 0 or 1 in float64. Stopping there avoids infinity times zero.
FAR = 500.0


class Rule(ABC):
    """An activation function together with its setting."""

    @abstractmethod
    def __call__(self, x: ArrayLike) -> Floats:
        """The rule's output for each number in x."""

    @abstractmethod
    def _value_and_derivative(self, x: Floats, side: str | None) -> tuple[Floats, Floats]: ...

    def derivative(self, x: ArrayLike, side: str | None = None) -> Floats:
        """The derivative, NaN where none exists. side="left" or "right" gives a one-sided one."""
        return self.value_and_derivative(x, side)[1]

    def value_and_derivative(self, x: ArrayLike, side: str | None = None) -> tuple[Floats, ...]:
        """Both at once, sharing their work, for training."""
        if side is not None and not (isinstance(side, str) and side in ("left", "right")):
            raise ValueError(f"side must be None, 'left' or 'right', not {side!r}")
        return evaluate(lambda block: self._value_and_derivative(block, side), as_floats(x))


@dataclass(frozen=True)
class LeakyReLU(Rule):
    """x for x ≥ 0, and negative_slope·x below."""

    negative_slope: float = 0.01

    def __post_init__(self) -> None:
        slope = self.negative_slope
        if hasattr(slope, "shape") and how_many(slope) == 1:  # such as a PReLU's weight
            slope = plain_array(slope).item()
        if isinstance(slope, bool) or not isinstance(slope, (float, Real)):
            raise TypeError(f"negative_slope must be a real number such as 0.1, not {slope!r}")
        if not abs(slope) <= sys.float_info.max:
            raise ValueError(f"negative_slope must be a finite number such as 0.1, not {slope!r}")
        object.__setattr__(self, "negative_slope", float(slope) + 0.0)  # + 0.0 turns −0.0 into 0.0

    def __call__(self, x: ArrayLike) -> Floats:
        return evaluate(lambda block: (self._value(block),), as_floats(x))[0]

    def _value(self, x: Floats) -> Floats:
        slope = self.negative_slope
        leaked = slope * x if slope else 0.0  # 0 · infinity would be NaN
        # Much faster than np.where. Lesson 01 shows why the choice turns at slope 1.
        return np.maximum(x, leaked) if slope <= 1 else np.minimum(x, leaked)

    def _value_and_derivative(self, x: Floats, side: str | None) -> tuple[Floats, Floats]:
        on_right = x >= 0 if side == "right" else x > 0
        derivative = np.array([self.negative_slope, 1.0]).take(on_right)
        derivative[np.isnan(x)] = np.nan
        if side is None and self.negative_slope != 1:
            derivative[x == 0] = np.nan  # the two sides disagree
        return self._value(x), derivative


@dataclass(frozen=True)
class GELU(Rule):
    """xΦ(x). The "tanh" and "sigmoid" forms put a simpler gate in the place of Φ."""

    approximate: str = "none"

    def __post_init__(self) -> None:
        if not isinstance(self.approximate, str) or self.approximate not in GATES:
            choices = ", ".join(map(repr, GATES))
            raise ValueError(f"approximate must be one of {choices}, not {self.approximate!r}")
        object.__setattr__(self, "approximate", str(self.approximate))

    def __call__(self, x: ArrayLike) -> Floats:
        return evaluate(lambda block: self._value_and_gate(block)[:1], as_floats(x))[0]

    def _value_and_gate(self, x: Floats) -> tuple[Floats, Floats]:
        x = x.clip(-FAR, np.inf)
        if self.approximate == "none":
            return exact_gelu_and_gate(x)
        gate = GATES[self.approximate].value(x)
        return x * gate, gate

    def _value_and_derivative(self, x: Floats, side: str | None) -> tuple[Floats, Floats]:
        value, gate = self._value_and_gate(x)
        near = x.clip(-FAR, FAR)
        return value, gate + near * GATES[self.approximate].derivative(near, gate)  # product rule


def leaky_relu(x: ArrayLike, negative_slope: float = 0.01) -> Floats:
    """Leaky ReLU, with PyTorch's parameter name and default."""
    return LeakyReLU(negative_slope)(x)


def gelu(x: ArrayLike, approximate: str = "none") -> Floats:
    """GELU in its exact form ("none"), or in its "tanh" or "sigmoid" form."""
    return GELU(approximate)(x)
