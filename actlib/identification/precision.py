"""The float type in which a function answers, and how far its rounding can move an output."""

from typing import NamedTuple

import numpy as np

from actlib.arrays import Floats
from actlib.rules import GELU, Rule

# In float32, 1 + erf is off by a few times 1e-7 however small it is, and GELU multiplies it by x.
# So the tolerance is a share of |x|, or of the rule's output where that is larger.
TOLERANCE = 1e-6
# Leaky ReLU in float32 only rounds its input, its slope and their product.
ROUNDING = 2 * float(np.finfo(np.float32).eps)


class Half(NamedTuple):
    """A 16-bit float type. NumPy has no bfloat16, so each is described by its numbers."""

    name: str
    eps: float  # the step from 1 to the next number
    smallest: float
    largest: float

    def rounded(self, x: Floats) -> Floats:
        """The nearest numbers that the type holds."""
        exponent = np.frexp(x)[1]
        step = np.maximum(np.ldexp(self.eps, exponent - 1), self.smallest)
        nearest: Floats = np.round(x / step) * step
        return nearest.clip(-self.largest, self.largest)

    def holds(self, ys: Floats) -> bool:
        finite = ys[np.isfinite(ys)]
        return bool(finite.any()) and np.array_equal(self.rounded(finite), finite)

    def noise(self, rule: Rule, xs: Floats, cancels: bool) -> Floats:
        """Rounding moves the output itself, and moves the input, which the derivative passes on."""
        value, derivative = rule.value_and_derivative(xs, "left")
        noise: Floats = self.eps * (np.abs(value) + np.abs(xs * derivative)) + self.smallest
        if cancels and isinstance(rule, GELU):
            # erf or tanh near −1 is rounded by up to eps/4, and 1 + that is multiplied by x/2.
            noise += self.eps / 8 * np.abs(xs)
        return noise


HALVES = (
    Half("bfloat16", 2.0**-7, 2.0**-133, (2 - 2.0**-7) * 2.0**127),
    Half("float16", 2.0**-10, 2.0**-24, (2 - 2.0**-10) * 2.0**15),
)


def half_type(ys: Floats) -> Half | None:
    """The 16-bit type that holds every output. The values tell, even after a cast to float32."""
    return next((half for half in HALVES if half.holds(ys)), None)
