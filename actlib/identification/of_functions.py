"""Name the rule behind a black box, or say that no rule of the course fits it."""

import math
from dataclasses import dataclass

import numpy as np

from actlib.arrays import Floats
from actlib.calling import CORE, Box, call
from actlib.display import Report, Table, fixed
from actlib.identification.candidates import (
    GELU_FORMS,
    HUNDREDTHS,
    no_match,
    shortest_decimal,
    simplest_first,
)
from actlib.identification.precision import ROUNDING, TOLERANCE, Half, half_type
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
    tolerance: float
    precision: str | None  # "float16" or "bfloat16", if the function answers in 16 bits

    def parts(self) -> list[str | Table]:
        if self.precision:
            verdict = _("The function matches `{rule}`, within {type} rounding.")
            demand = _(
                "Every output is a {type} number, so a rule must agree within that type's "
                "rounding from x = {low} to x = {high}."
            )
        else:
            verdict = _("The function matches `{rule}`.")
            demand = _(
                "To match, a rule must agree within `{tolerance}` from x = {low} to x = {high}."
            )
        parts: list[str | Table] = [
            verdict.format(rule=rule, type=self.precision) for rule in self.matches
        ]
        if not self.matches:
            parts += no_match(self.nearest, _("function"), self.differences)
        low, high = (f"{end:.5g}" for end in self.input_range)
        tolerance = f"{self.tolerance:g} × max(|x|, |y|)"
        parts.append(demand.format(type=self.precision, tolerance=tolerance, low=low, high=high))
        if self.overflowed:
            parts.append(_("Inputs at which the function raised `OverflowError` were left out."))
        return parts


def identify(function: Box) -> Identification:
    """The rules that agree with a function from NumPy, PyTorch, JAX, Keras or plain Python."""
    if not callable(function) or isinstance(function, type):
        raise TypeError(
            f"identify needs a function or a module, such as torch.nn.GELU(), not {function!r:.80}"
        )
    inputs = PROBES
    xs, ys = probe(function, inputs)
    if half := half_type(ys):  # ask again, with inputs that the function need not round
        inputs = np.unique(half.rounded(PROBES)) + 0.0
        xs, ys = probe(function, inputs)

    core = (np.abs(xs) >= 0.1) & (np.abs(xs) <= CORE)
    with np.errstate(all="ignore"):
        leaky = LeakyReLU(measured_slope((ys / xs)[core & (xs < 0)], half))
        # The strict reading comes first: allowing for cancellation blurs the forms in bfloat16.
        for cancels in (False, True) if half else (False,):
            gaps = {r: relative_gaps(r, xs, ys, half, cancels) for r in (leaky, *GELU_FORMS)}
            if matches := tuple(rule for rule in gaps if gaps[rule].max() <= TOLERANCE):
                break
    nearest = min(matches or gaps, key=lambda rule: gaps[rule][core].mean())

    apart = gaps[nearest] > TOLERANCE
    parting, first = np.unique(xs[apart], return_index=True)
    outputs = dict(zip(parting.tolist(), ys[apart][first].tolist(), strict=True))
    shown = sorted(outputs, key=simplest_first)[:3]
    return Identification(
        matches,
        nearest,
        input_range=(float(xs.min()), float(xs.max())),
        overflowed=xs.size < inputs.size,
        differences=tuple(difference_row(x, outputs[x], float(nearest(x))) for x in shown),
        tolerance=half.eps if half else TOLERANCE,
        precision=half.name if half else None,
    )


def probe(function: Box, inputs: Floats) -> tuple[Floats, Floats]:
    """Each output beside its input, once a second call has given the same."""
    xs, ys = call(function, inputs)
    if not np.array_equal(ys, call(function, inputs)[1], equal_nan=True):
        raise ValueError(
            _(
                "The function is random: the same input gave different outputs. "
                "If it is a PyTorch module, call `eval()` on it first."
            )
        )
    return xs.repeat(ys.shape[1]), ys.ravel()


def relative_gaps(rule: Rule, xs: Floats, ys: Floats, half: Half | None, cancels: bool) -> Floats:
    """How far each output is from the rule's, past 16-bit noise: from 0 to 1. NaN counts as 1."""
    expected = rule(xs)
    distance = np.abs(ys - expected)
    if half:  # past the type's range, the right answer is infinity
        ends = (-half.largest, half.largest)
        distance = np.abs(ys.clip(*ends) - expected.clip(*ends)) - half.noise(rule, xs, cancels)
    scale = np.maximum(np.abs(xs), np.abs(expected))
    gaps: Floats = np.fmin(distance.clip(0) / np.maximum(scale, np.finfo(float).tiny), 1)
    return gaps


def measured_slope(ratios: Floats, half: Half | None) -> float:
    """The shortest decimal within the noise of y/x, measured at negative inputs."""
    ratios = ratios[np.abs(ratios) < 1e299]  # drops NaN too
    if not ratios.size:
        return 0.0
    lower, middle, upper = np.quantile(ratios, [0.25, 0.5, 0.75]).tolist()
    coarse = half.eps * abs(middle) if half else 0
    allowed = TOLERANCE * max(1, abs(middle))
    if upper - lower > allowed + coarse:  # not a straight line: further digits would mean nothing
        return float(f"{round(middle, 2):.2g}")
    # A slope kept in 16 bits is up to eps/2 from the one that was typed; the median adds a little.
    noise = 0.6 * coarse or min(ROUNDING * abs(middle) + 4 * (upper - lower), allowed / 2)
    return shortest_decimal(middle - noise, middle + noise)


def difference_row(x: float, found: float, expected: float) -> tuple[str, str, str]:
    """The decimals that show the gap, and up to two more where they are well above the noise."""
    gap = abs(found - expected) if math.isfinite(found) else 1.0
    step = min(gap, max(gap / 100, 100 * TOLERANCE * max(abs(x), abs(expected))))
    decimals = max(math.ceil(-math.log10(step) - 1e-3), 0)  # 1e-3: noise must not tip a round gap
    return f"{x:g}", fixed(found, decimals), fixed(expected, decimals)
