"""The rules that can be named, how much noise they are allowed, and how a miss is told."""

import math

import numpy as np

from actlib.display import Table
from actlib.gates import GATES
from actlib.identification.probe import CORE
from actlib.language import _
from actlib.rules import GELU, Rule

# In float32, 1 + erf is off by a few times 1e-7 however small it is, and GELU multiplies it by x.
# So the tolerance is a share of |x|, or of the rule's output where that is larger.
TOLERANCE = 1e-6
# Leaky ReLU in float32 only rounds its input, its slope and their product.
ROUNDING = 2 * float(np.finfo(np.float32).eps)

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
