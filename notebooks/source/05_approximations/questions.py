import numpy as np
from scipy.special import erf, erfc

from actlib.arrays import Floats
from actlib.rules import gelu
from actlib.teaching.questions import (
    Choice,
    Function,
    Number,
    Question,
    Right,
    Wrong,
    varied,
)


def textbook_gelu(x: Floats) -> Floats:
    """The formula that cancels in the negative tail. It keeps the float type of x."""
    weight: Floats = 0.5 * (1 + erf(x / 2**0.5))
    return x * weight


def widest_gap(form: str) -> tuple[float, float]:
    """The positive input where a form is furthest from exact GELU, and the gap there."""
    x = np.linspace(0, 6, 6001)
    gap = abs(gelu(x, form) - gelu(x))
    return float(x[gap.argmax()]), float(gap.max())


SIGMOID_GAP_AT, SIGMOID_GAP = widest_gap("sigmoid")
# What argmax gives on the lesson's two grids. The wider one has a gap on each side of 0.
POSITIONS = [round(1000 * x) for x in (SIGMOID_GAP_AT, 6 - SIGMOID_GAP_AT, 6 + SIGMOID_GAP_AT)]

QUESTIONS: dict[str, Question] = {
    "which_decimal": Choice(
        title="Predict: which digit moves?",
        prompt="Exact GELU gives $-0.15866$ at $-1$. Where will the tanh form first differ?",
        options=[
            Wrong(
                "In the first or second decimal.",
                "The tanh form is much closer than that. Run the next cell.",
            ),
            Right("In the third or fourth decimal."),
            Wrong(
                "Nowhere in these five decimals.",
                "It is a different formula, and five decimals are enough to show it. Run the next cell.",
            ),
        ],
        hints=[
            "It is good enough to be used in place of GELU.",
            "It is still not the same function.",
        ],
        solution="At −1 the exact form gives −0.15866 and the tanh form −0.15881. The fourth decimal is the first to change.",
        explanation="The tanh form changes the fourth decimal. The sigmoid form already changes the second at $-2$. This gap is **formula error**: a perfect computer would show it too, because these are different functions. All three still fall from $-2$ to $-1$, so lesson 03's conclusion stands.",
    ),
    "widest_gap": Number(
        title="Exercise: the widest gap",
        prompt="The tanh form is furthest from exact GELU near 2.70, where the gap is 0.00047. At which positive input is the sigmoid form furthest? Give two decimal places.",
        value=SIGMOID_GAP_AT,
        decimals=2,
        mistakes={
            widest_gap("tanh")[0]: "That is where the tanh form is furthest. Use the sigmoid form.",
            **dict.fromkeys(
                POSITIONS, "That is a position in the array. `grid[...]` gives the input there."
            ),
            SIGMOID_GAP: "That is the size of the gap. Give the input at which it occurs.",
        },
        hints=[
            "Copy the cell above, and change the form.",
            "`gap.argmax()` is a position in the array. `grid[...]` turns it into an input.",
        ],
        solution="The sigmoid form is furthest at about 2.27, and at its mirror image −2.27.",
        code="gap = np.abs(sigmoid_form(grid) - actlib.gelu(grid))\nanswer = grid[gap.argmax()]",
    ),
    "repair_the_tail": Function(
        title="Find the bug: repair the tail",
        prompt=r"`erfc(z)` is $1 - \mathrm{erf}(z)$ without the cancellation. Also, $\mathrm{erf}(-z) = -\mathrm{erf}(z)$. Use these two facts to get rid of `1 + erf`.",
        starter="def tail_safe(x):\n    return 0.5 * x * (1 + erf(x / 2**0.5))",
        reference=gelu,
        inputs=varied(-30, 30),
        tolerance=1e-11,
        bug=textbook_gelu,
        mistakes={
            lambda x: 0.5 * x * erfc(x / 2**0.5): "A sign is lost: 1 + erf(z) is erfc(−z).",
            lambda x: 0.5 * x * erfc(-x): "The argument has lost its division by √2.",
            lambda x: x * erfc(-x / 2**0.5): "The factor of one half is missing.",
            lambda x: (
                0.5 * x * (1 + erfc(-x / 2**0.5))
            ): "`erfc` replaces the whole bracket, the 1 included.",
        },
        hints=[
            "erf(z) = −erf(−z), so 1 + erf(z) = 1 − erf(−z).",
            "That is erfc(−z), with z = x / √2.",
        ],
        solution="`erfc` computes the tiny area directly, so two nearly equal numbers are never subtracted. The mathematics is unchanged; only the arithmetic is better.",
        code="def tail_safe(x):\n    return 0.5 * x * erfc(-x / 2**0.5)",
    ),
    "bug_or_not": Choice(
        title="Exercise: first case",
        prompt=r"In float32, one program gives $\mathrm{GELU}(-1) = -0.15866$ and another $-0.15881$. What is the likely cause?",
        options=[
            Wrong(
                "Floating-point error.",
                "Near this size, float32 is good to about seven decimals. A change in the fourth is far too large for rounding.",
            ),
            Right("They use different forms."),
            Wrong(
                "A bug.",
                "Before calling it a bug, compare the number with the other forms in this lesson's first table.",
            ),
        ],
        hints=[
            "How large is the gap, next to the precision of float32?",
            "Look for −0.15881 in the first table.",
        ],
        solution="−0.15881 is the tanh form at −1. The two programs use different formulas, and each computes its own correctly.",
    ),
    "same_formula": Choice(
        title="Exercise: second case",
        prompt="Two programs both claim exact GELU in float64. At $-1$, one gives $-0.15866$ and the other $-0.24197$. What is the likely cause?",
        options=[
            Wrong(
                "Floating-point error.",
                "Rounding in float64 is near the sixteenth digit. This gap is in the second decimal.",
            ),
            Wrong(
                "They use different forms.",
                "No form gives that value at −1: even the sigmoid form is at −0.15420.",
            ),
            Right("A bug."),
        ],
        hints=[
            "Both programs claim the same formula, so formula error is no excuse.",
            "Could float64 rounding reach the second decimal?",
        ],
        solution="Neither a known form nor rounding explains it, so look for a bug. Here it is an old friend: −1 × φ(−1) ≈ −0.24197, the bell's height in place of its area.",
    ),
}
