"""The rules that can be named, the inputs worth quoting, and how a miss is told."""

import math

import numpy as np

from actlib.calling import CORE
from actlib.display import Table
from actlib.gates import GATES
from actlib.language import _
from actlib.rules import GELU, Rule

GELU_FORMS = tuple(GELU(form) for form in GATES)
HUNDREDTHS = np.arange(-100 * CORE, 100 * CORE + 1) / 100


def shortest_decimal(low: float, high: float) -> float:
    """The number from low to high that has the fewest digits."""
    if low <= 0 <= high:
        return 0.0
    middle = (low + high) / 2
    places = -math.ceil(math.log10(abs(middle)))
    while not low <= round(middle, places) <= high:
        places += 1
    return round(middle, places)


def simplest_first(x: float) -> tuple[int, float, float]:
    return len(f"{abs(x):g}"), abs(x), x


def no_match(
    nearest: Rule, heading: str, rows: tuple[tuple[str, str, str], ...]
) -> list[str | Table]:
    sentence = _("No rule matches. The nearest is `{rule}`, and the table shows where they part.")
    return [sentence.format(rule=nearest), Table(["x", heading, repr(nearest)], rows)]
