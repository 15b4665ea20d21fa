"""GELU is x times a gate that climbs from 0 to 1. Its three forms are three gates."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np
from scipy.special import erfc, erfcx

from actlib.arrays import Floats

SQRT_HALF = math.sqrt(0.5)
TANH_SCALE = math.sqrt(2 / math.pi)
TANH_CUBIC = 0.044715
SIGMOID_SCALE = 1.702


def normal_cdf(x: Floats) -> Floats:
    """Φ(x). The textbook's (1 + erf(x/√2))/2 is the same number, but cancels for x far below 0."""
    smaller_side: Floats = 0.5 * erfc(SQRT_HALF * np.abs(x))  # erfc is faster on one sign
    step: Floats = (x > 0).astype(float)
    return np.abs(step - smaller_side)  # that area left of 0, and 1 minus it right of 0


def normal_density(x: Floats) -> Floats:
    """φ(x), the bell curve."""
    return np.exp(-0.5 * x * x) * (1 / math.sqrt(2 * math.pi))


def sigmoid(z: Floats) -> Floats:
    growth: Floats = np.exp(np.minimum(z, 40.0))  # from 40 on the result rounds to 1 anyway
    return growth / (1 + growth)


def tanh_gate(x: Floats) -> Floats:
    """(1 + tanh u)/2 with u = √(2/π)(x + 0.044715x³). As sigmoid(2u) it does not cancel."""
    return sigmoid(x * (2 * TANH_SCALE + 2 * TANH_SCALE * TANH_CUBIC * (x * x)))


class Gate(NamedTuple):
    value: Callable[[Floats], Floats]
    derivative: Callable[[Floats, Floats], Floats]  # takes x and the gate's value at x


GATES = {
    "none": Gate(normal_cdf, lambda x, gate: normal_density(x)),
    "tanh": Gate(
        tanh_gate,
        lambda x, gate: gate * (1 - gate) * (2 * TANH_SCALE) * (1 + 3 * TANH_CUBIC * (x * x)),
    ),
    "sigmoid": Gate(
        lambda x: sigmoid(SIGMOID_SCALE * x),
        lambda x, gate: gate * (1 - gate) * SIGMOID_SCALE,
    ),
}


def exact_gelu_tail(x: Floats) -> Floats:
    """xΦ(x) to the last digits for negative x, from Φ(x) = erfcx(−x/√2)·exp(−x²/2)/2."""
    # exp magnifies the rounding of x². A float32 squares exactly in float64, so split x there.
    high = x.astype(np.float32).astype(np.float64)
    rest = (x - high) * (x + high)
    scaled: Floats = 0.5 * x * erfcx(-SQRT_HALF * x) * np.exp(-0.5 * rest)
    return scaled * np.exp(-0.5 * high * high)


def careful_cdf(x: Floats) -> Floats:
    """Φ(x) to the last digits. Below −1.25, normal_cdf starts to lose them."""
    tail = np.minimum(x, -1.25)
    return np.where(x == tail, exact_gelu_tail(tail) / tail, normal_cdf(x))


# erfc is slow, so Φ is worked out once, at every multiple of STEP from −REACH to REACH.
STEP, REACH = 1 / 1024, 9
CDF_TABLE = careful_cdf(np.arange(-REACH, REACH + STEP, STEP))


def cdf_from_table(x: Floats) -> Floats:
    """Φ at the nearest entry, plus the thin strip under the bell curve from there to x."""
    x = x.clip(-REACH, REACH)  # from REACH on, Φ rounds to 1
    entry = np.rint(x * (1 / STEP))
    width = x - entry * STEP
    middle = x - 0.5 * width
    strip: Floats = width * normal_density(middle)
    strip *= 1 + (middle * middle - 1) * (width * width) * (1 / 24)  # its top is slightly curved
    position = (entry + REACH / STEP).astype(np.intp)
    strip += CDF_TABLE.take(position, mode="clip")  # NaN has no position, and stays NaN
    return strip


def exact_gelu_and_gate(x: Floats) -> tuple[Floats, Floats]:
    """xΦ(x) and Φ(x), from the table where it reaches."""
    gate = cdf_from_table(x)
    value = x * gate
    tail = (x < -REACH).nonzero()
    if tail[0].size:
        value[tail] = exact_gelu_tail(x[tail])
        gate[tail] = value[tail] / x[tail]
    return value, gate
