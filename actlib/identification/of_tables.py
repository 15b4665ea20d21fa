"""Name the rules that could have produced a table of rounded numbers."""

import math
from dataclasses import dataclass
from itertools import combinations, count

import numpy as np
from numpy.typing import ArrayLike

from actlib.arrays import Floats, as_floats, how_many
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
from actlib.identification.probe import CORE
from actlib.language import _
from actlib.rules import GELU, LeakyReLU, Rule
from actlib.tables import check_decimals

MAX_ROWS = 100_000
LARGEST = 1e100  # keeps y/x finite
ANY_SLOPE = (-math.inf, math.inf)

Range = tuple[float, float]


@dataclass(frozen=True, repr=False)
class TableIdentification(Report):
    matches: tuple[Rule, ...]
    nearest: Rule
    slope_range: Range | None
    separating_input: float | None
    separating_decimals: int | None
    decimals: int
    differences: tuple[tuple[str, str, str], ...]  # x, the printed output, the nearest rule's

    def parts(self) -> list[str | Table]:
        any_slope = self.slope_range == ANY_SLOPE
        parts: list[str | Table] = [
            _("The table has no negative input, so it fits `LeakyReLU` with any slope.")
            if any_slope and isinstance(rule, LeakyReLU)
            else _("The table fits `{rule}`.").format(rule=rule)
            for rule in self.matches
        ]
        if not self.matches:
            parts += no_match(self.nearest, _("printed"), self.differences)
        if self.slope_range and not any_slope:
            low, high = self.slope_range
            places = max(2 - math.floor(math.log10(max(high - low, math.ulp(high)))), 0)
            sentence = _("The slopes that fit run from about {low} to about {high}.")
            parts.append(sentence.format(low=f"{round(low, places):z}", high=round(high, places)))
        if self.separating_input is not None:
            sentence = _("To tell them apart, print the output at `x = {x}` with `decimals={n}`.")
            parts.append(
                sentence.format(x=f"{self.separating_input:g}", n=self.separating_decimals)
            )
        sentence = _("A fit agrees within {half}, plus float32 noise, at every printed input.")
        return [*parts, sentence.format(half=fixed(half_unit(self.decimals), self.decimals + 1))]


def identify_table(xs: ArrayLike, ys: ArrayLike, decimals: int) -> TableIdentification:
    """The rules whose outputs at the exact inputs xs could have been rounded to ys."""
    check_decimals(decimals)
    decimals = int(decimals)
    x, y = column(xs, "xs"), column(ys, "ys")
    if x.size != y.size:
        raise ValueError(f"xs and ys must have the same length, not {x.size} and {y.size}")
    if np.any((x != 0) & (np.abs(x) < 1 / LARGEST)):
        raise ValueError(f"xs holds a number closer to 0 than {1 / LARGEST:g}")

    half = half_unit(decimals)
    allowed = half + ROUNDING * (np.abs(y) + half)  # a tie may have been rounded either way
    # Each negative input allows a range of slopes. A slope that fits lies in all of them.
    lows, highs = (y + allowed)[x < 0] / x[x < 0], (y - allowed)[x < 0] / x[x < 0]
    low, high = float(lows.max(initial=-np.inf)), float(highs.min(initial=np.inf))
    typical = (low, high) if low <= high else (float(np.median(lows)), float(np.median(highs)))
    leaky = LeakyReLU(shortest_decimal(*typical))

    excess: dict[Rule, Floats] = {
        rule: np.maximum(np.abs(y - rule(x)) - allowed - cancellation(rule, x), 0)
        for rule in (leaky, *GELU_FORMS)
    }
    matches = tuple(rule for rule in excess if not excess[rule].any())
    nearest = min(excess, key=lambda rule: excess[rule].sum())
    slopes = (low, high) if leaky in matches else None
    rows = tuple(
        (f"{x[i]:z.15g}", fixed(y[i], decimals), fixed(float(nearest(x[i])), decimals))
        for i in np.flatnonzero(excess[nearest])[:3]
    )
    at, places = separate(matches, slopes, decimals)
    return TableIdentification(matches, nearest, slopes, at, places, decimals, rows)


def half_unit(decimals: int) -> float:
    return 0.5 / 10.0**decimals


def cancellation(rule: Rule, xs: Floats) -> Floats:
    """The noise of 1 + erf in float32. It stops growing once the gate is exactly 0 or 1."""
    return np.minimum(np.abs(xs), CORE) * (TOLERANCE if isinstance(rule, GELU) else 0)


def separate(
    matches: tuple[Rule, ...], slopes: Range | None, decimals: int
) -> tuple[float | None, int | None]:
    """A simple input at which no two matches can print alike, and the decimals that it takes."""
    if len(matches) < 2:
        return (-1.0, max(decimals, 5)) if slopes == ANY_SLOPE else (None, None)
    xs = HUNDREDTHS
    bounds = []
    for rule in matches:
        outputs = [rule(xs)]
        if slopes and isinstance(rule, LeakyReLU):
            outputs = [LeakyReLU(slope)(xs) for slope in np.clip(slopes, -LARGEST, LARGEST)]
        noise = cancellation(rule, xs) + 2 * ROUNDING * np.abs(outputs)
        bounds.append([(outputs - noise).min(axis=0), (outputs + noise).max(axis=0)])
    for places in count(decimals):  # ends by 4, where the four rules differ at x = 1
        pairs = combinations(np.round(bounds, places), 2)
        apart = np.all([(a[1] < b[0]) | (b[1] < a[0]) for a, b in pairs], axis=0)
        if apart.any():
            break
    return min(xs[apart].tolist(), key=simplest_first), places


def column(values: ArrayLike, name: str) -> Floats:
    if how_many(values) > MAX_ROWS:
        raise ValueError(f"{name} is too long: a table may have at most {MAX_ROWS:,} rows")
    array = np.atleast_1d(as_floats(values)).astype(np.float64)
    if array.ndim != 1 or not array.size:
        raise ValueError(f"{name} must be a flat, non-empty list, not of shape {array.shape}")
    for index in np.flatnonzero(~(np.abs(array) <= LARGEST))[:1]:
        found = "NaN" if np.isnan(array[index]) else array[index]
        raise ValueError(f"{name}[{index}] is {found}; it must be a number within ±{LARGEST:g}")
    return array
