"""Name the rule behind a black box, or say that no rule of the course fits it."""

import math
from dataclasses import dataclass

import numpy as np

from actlib.arrays import Floats
from actlib.display import Report, Table, fixed
from actlib.identification.candidates import (
    GELU_FORMS,
    HUNDREDTHS,
    ROUNDING,
    TOLERANCE,
    no_match,
    shortest_decimal,
    simplest_first,
)
from actlib.identification.probe import CORE, Box, probe
from actlib.language import _
from actlib.rules import LeakyReLU, Rule

_SIZES = np.append(np.outer(10.0 ** np.arange(-10, 8), np.arange(10, 100)), 1e9)
# 0, every hundredth up to ±10, and every two-digit number from ±1e-9 to ±1e9, exact in float32.
PROBES = np.unique(np.concatenate([HUNDREDTHS, _SIZES, -_SIZES]).astype(np.float32)).astype(float)


@dataclass(frozen=True, repr=False)
class Identification(Report):
    matches: tuple[Rule, ...]
    nearest: Rule
    input_range: tuple[float, float]
    overflowed: bool
    differences: tuple[tuple[str, str, str], ...]  # x, the function's output, the nearest rule's
    tolerance: float = TOLERANCE

    def parts(self) -> list[str | Table]:
        parts: list[str | Table] = [
            _("The function matches `{rule}`.").format(rule=rule) for rule in self.matches
        ]
        if not self.matches:
            parts += no_match(self.nearest, _("function"), self.differences)
        low, high = self.input_range
        parts.append(
            _(
                "To match, a rule must agree within `{tolerance}` from x = {low} to x = {high}."
            ).format(
                tolerance=f"{self.tolerance:g} × max(|x|, |y|)", low=f"{low:g}", high=f"{high:g}"
            )
        )
        if self.overflowed:
            parts.append(_("Inputs at which the function raised `OverflowError` were left out."))
        return parts


def identify(function: Box) -> Identification:
    """The rules that agree with a function from NumPy, PyTorch, JAX, Keras or plain Python."""
    if not callable(function) or isinstance(function, type):
        raise TypeError(
            f"identify needs a function or a module, such as torch.nn.GELU(), not {function!r:.80}"
        )
    xs, ys = probe(function, PROBES)
    core = (np.abs(xs) >= 0.1) & (np.abs(xs) <= CORE)
    with np.errstate(all="ignore"):
        candidates = (LeakyReLU(measured_slope((ys / xs)[core & (xs < 0)])), *GELU_FORMS)
        gaps = {rule: relative_gaps(rule, xs, ys) for rule in candidates}
    matches = tuple(rule for rule in candidates if gaps[rule].max() <= TOLERANCE)
    nearest = min(matches or candidates, key=lambda rule: gaps[rule][core].mean())

    apart = gaps[nearest] > TOLERANCE
    inputs, first = np.unique(xs[apart], return_index=True)
    outputs = dict(zip(inputs.tolist(), ys[apart][first].tolist(), strict=True))
    shown = sorted(outputs, key=simplest_first)[:3]
    rows = tuple(difference_row(x, outputs[x], float(nearest(x))) for x in shown)
    input_range = (float(xs.min()), float(xs.max()))
    return Identification(matches, nearest, input_range, xs.size < PROBES.size, rows)


def relative_gaps(rule: Rule, xs: Floats, ys: Floats) -> Floats:
    """How far each output is from the rule's, from 0 to 1. NaN counts as 1."""
    expected = rule(xs)
    scale = np.maximum(np.abs(xs), np.abs(expected))
    gaps: Floats = np.fmin(np.abs(ys - expected) / np.maximum(scale, np.finfo(float).tiny), 1)
    return gaps


def measured_slope(ratios: Floats) -> float:
    """The shortest decimal within the noise of y/x, measured at negative inputs."""
    ratios = ratios[np.abs(ratios) < 1e299]  # drops NaN too
    if not ratios.size:
        return 0.0
    lower, middle, upper = np.quantile(ratios, [0.25, 0.5, 0.75]).tolist()
    allowed = TOLERANCE * max(1, abs(middle))
    if upper - lower > allowed:  # not a straight line, so further digits would mean nothing
        return float(f"{round(middle, 2):.2g}")
    noise = min(ROUNDING * abs(middle) + 4 * (upper - lower), allowed / 2)
    return shortest_decimal(middle - noise, middle + noise)


def difference_row(x: float, found: float, expected: float) -> tuple[str, str, str]:
    """The decimals that show the gap, and up to two more where they are well above the noise."""
    gap = abs(found - expected) if math.isfinite(found) else 1.0
    step = min(gap, max(gap / 100, 100 * TOLERANCE * max(abs(x), abs(expected))))
    decimals = max(math.ceil(-math.log10(step) - 1e-3), 0)  # 1e-3: noise must not tip a round gap
    return f"{x:g}", fixed(found, decimals), fixed(expected, decimals)
