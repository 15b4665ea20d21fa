"""Name the rules that could have produced a table of rounded numbers."""

import math
from dataclasses import dataclass
from decimal import Decimal
from itertools import combinations, count, product
from typing import NamedTuple

import numpy as np

from actlib.arrays import Floats, as_floats, how_many
from actlib.calling import CORE
from actlib.display import Report, Table, fixed
from actlib.identification.candidates import (
    GELU_FORMS,
    HUNDREDTHS,
    no_match,
    shortest_decimal,
    simplest_first,
)
from actlib.identification.precision import ROUNDING, TOLERANCE
from actlib.language import _
from actlib.rules import GELU, LeakyReLU, Rule
from actlib.tables import Column, check_decimals, numbers_in

MAX_ROWS = 100_000
LARGEST = 1e100  # keeps y/x finite
ANY_SLOPE = (-math.inf, math.inf)

Range = tuple[float, float]


class Reading(NamedTuple):
    """Another way in which the table may have been printed, and the rules that then fit."""

    decimals: int
    cut_off: bool
    matches: tuple[Rule, ...]


@dataclass(frozen=True, repr=False)
class TableIdentification(Report):
    matches: tuple[Rule, ...]
    nearest: Rule
    slope_range: Range | None
    separating_input: float | None
    separating_decimals: int | None
    decimals: int
    differences: tuple[tuple[str, str, str], ...]  # x, the printed output, the nearest rule's
    other_readings: tuple[Reading, ...]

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
        if typed := {r.decimals for r in self.other_readings} - {self.decimals}:
            sentence = _("You gave `decimals={n}`, but no output has more decimals than {typed}.")
            parts.append(sentence.format(n=self.decimals, typed=typed.pop()))
        for reading in self.other_readings:
            sentence = (
                _("If the digits were cut off at `decimals={n}`, not rounded, it fits `{rule}`.")
                if reading.cut_off
                else _("With `decimals={n}`, it fits `{rule}`.")
            )
            parts += [sentence.format(n=reading.decimals, rule=rule) for rule in reading.matches]
        sentence = _("A fit agrees within {half}, plus float32 noise, at every printed input.")
        return [*parts, sentence.format(half=fixed(half_unit(self.decimals), self.decimals + 1))]


def identify_table(xs: Column, ys: Column, decimals: int) -> TableIdentification:
    """The rules whose outputs at the exact inputs xs could have been rounded to ys."""
    check_decimals(decimals)
    decimals = int(decimals)
    xs, ys = numbers_in(xs, "xs"), numbers_in(ys, "ys")
    x, y = column(xs, "xs"), column(ys, "ys")
    if x.size != y.size:
        raise ValueError(f"xs and ys must have the same length, not {x.size} and {y.size}")
    if np.any((x != 0) & (np.abs(x) < 1 / LARGEST)):
        raise ValueError(f"xs holds a number closer to 0 than {1 / LARGEST:g}")

    excess, slopes = misses(x, y, decimals)
    matches = fitting(excess)
    nearest = min(excess, key=lambda rule: excess[rule].sum())
    rows = tuple(
        (f"{x[i]:z.15g}", fixed(y[i], decimals), fixed(float(nearest(x[i])), decimals))
        for i in np.flatnonzero(excess[nearest])[:3]
    )
    at, places = separate(matches, slopes, decimals)
    others = other_readings(x, y, decimals, typed_decimals(ys, decimals), matches)
    return TableIdentification(matches, nearest, slopes, at, places, decimals, rows, others)


def misses(
    x: Floats, y: Floats, decimals: int, cut_off: bool = False
) -> tuple[dict[Rule, Floats], Range | None]:
    """How far each rule is from what each row allows, and the range of the slopes that fit."""
    half = half_unit(decimals)
    # Cutting off moves an output towards 0 by up to a whole unit, so a 0 may have had either sign.
    reach = np.where(y == 0, 2 * half, half) if cut_off else half
    middle = y + np.sign(y) * half if cut_off else y
    allowed = reach + ROUNDING * (np.abs(middle) + reach)  # a tie may have gone either way
    # Each negative input allows a range of slopes. A slope that fits lies in all of them.
    lows, highs = (middle + allowed)[x < 0] / x[x < 0], (middle - allowed)[x < 0] / x[x < 0]
    low, high = float(lows.max(initial=-np.inf)), float(highs.min(initial=np.inf))
    typical = (low, high) if low <= high else (float(np.median(lows)), float(np.median(highs)))
    leaky = LeakyReLU(shortest_decimal(*typical))

    excess: dict[Rule, Floats] = {
        rule: np.maximum(np.abs(middle - rule(x)) - allowed - cancellation(rule, x), 0)
        for rule in (leaky, *GELU_FORMS)
    }
    return excess, None if excess[leaky].any() else (low, high)


def fitting(excess: dict[Rule, Floats]) -> tuple[Rule, ...]:
    return tuple(rule for rule in excess if not excess[rule].any())


def other_readings(
    x: Floats, y: Floats, decimals: int, typed: int, matches: tuple[Rule, ...]
) -> tuple[Reading, ...]:
    """The readings that let in a further rule. Another slope is no further rule."""

    def kinds(rules: tuple[Rule, ...]) -> set[object]:
        return {rule if isinstance(rule, GELU) else LeakyReLU for rule in rules}

    readings, named = [], kinds(matches)
    for places, cut_off in list(product(dict.fromkeys([decimals, typed]), (False, True)))[1:]:
        fits = fitting(misses(x, y, places, cut_off)[0])
        if kinds(fits) - named:
            readings.append(Reading(places, cut_off, fits))
            named |= kinds(fits)
    return tuple(readings)


def typed_decimals(ys: Column, limit: int) -> int:
    """The most decimals in any output, up to limit. Text keeps its final zeros; a float cannot."""
    if isinstance(ys, list | tuple) and all(isinstance(y, Decimal) for y in ys):
        return min(max(0, *(-int(y.as_tuple().exponent) for y in ys)), limit)
    y = as_floats(ys)
    wide, noise = y.astype(np.float64), np.spacing(np.abs(y))
    return next((n for n in range(limit) if (np.abs(wide.round(n) - wide) <= noise).all()), limit)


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


def column(values: Column, name: str) -> Floats:
    if how_many(values) > MAX_ROWS:
        raise ValueError(f"{name} is too long: a table may have at most {MAX_ROWS:,} rows")
    array = np.atleast_1d(as_floats(values)).astype(np.float64)
    if array.ndim != 1 or not array.size:
        raise ValueError(f"{name} must be a flat, non-empty list, not of shape {array.shape}")
    for index in np.flatnonzero(~(np.abs(array) <= LARGEST))[:1]:
        found = "NaN" if np.isnan(array[index]) else array[index]
        raise ValueError(f"{name}[{index}] is {found}; it must be a number within ±{LARGEST:g}")
    return array
