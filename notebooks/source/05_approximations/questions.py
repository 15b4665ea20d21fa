from types import SimpleNamespace

import numpy as np
from scipy.special import erf, erfc

from actlib.arrays import Floats
from actlib.gates import normal_density
from actlib.rules import gelu
from actlib.teaching.questions import Choice, Function, Number, Question, Right, Wrong, varied


def textbook_gelu(x: Floats) -> Floats:
    """The formula that cancels in the negative tail. It keeps the float type of x."""
    weight: Floats = 0.5 * (1 + erf(x / 2**0.5))
    return x * weight


def widest_gap(form: str) -> tuple[float, float]:
    """The positive input where a form is furthest from exact GELU, and the gap there."""
    x = np.linspace(0, 6, 6001)
    gap = abs(gelu(x, form) - gelu(x))
    return float(x[gap.argmax()]), float(gap.max())


TANH_GAP_AT, TANH_GAP = widest_gap("tanh")
SIGMOID_GAP_AT, SIGMOID_GAP = widest_gap("sigmoid")
# What argmax gives on the lesson's two grids. The wider one has a gap on each side of 0.
POSITIONS = [round(1000 * x) for x in (SIGMOID_GAP_AT, 6 - SIGMOID_GAP_AT, 6 + SIGMOID_GAP_AT)]
A_POSITION = "That is a position in the array. `grid[...]` gives the input there."

BITS = {"bfloat16": 8, "float16": 11, "float32": 24, "float64": 53}
DIGITS = SimpleNamespace(**{name: round(bits * np.log10(2)) for name, bits in BITS.items()})
BFLOAT16_STEP = 2.0 ** -BITS["bfloat16"]  # between one half and 1, where GELU(1) lies
IN_BFLOAT16 = round(float(gelu(1)) / BFLOAT16_STEP) * BFLOAT16_STEP
WITH_THE_HEIGHT = -1 * float(normal_density(np.array(-1.0)))

ONE_KEPT = "`erfc` replaces the whole bracket, the 1 included."

QUESTIONS: dict[str, Question] = {
    "which_decimal": Choice(
        title="Predict: which digit moves?",
        prompt="Exact GELU gives ${{ actlib.gelu(-1):.5f }}$ at $-1$. Where will the tanh form first differ?",
        options=[
            Wrong(
                "In the first or second decimal.",
                "A gap that large would show in a plot. The constants were chosen to do much better.",
            ),
            Right("In the third or fourth decimal."),
            Wrong(
                "Nowhere in these five decimals.",
                "It is a different formula, and five decimals are enough to show it.",
            ),
        ],
        hints=[
            "It is good enough to be used in place of GELU.",
            "It is still not the same function.",
        ],
        solution="At −1 the exact form gives {{ actlib.gelu(-1):.5f }} and the tanh form {{ tanh_form(-1):.5f }}. The fourth decimal is the first to change.",
        explanation="The tanh form changes the fourth decimal. The sigmoid form already changes the second at $-2$. This gap is **formula error**: a perfect computer would show it too, because these are different functions. All three still fall from $-2$ to $-1$, so lesson 03's conclusion stands.",
    ),
    "widest_gap": Number(
        title="Exercise: the widest gap",
        prompt="At which positive input is the sigmoid form furthest from exact GELU? Give two decimal places. You need the same search in Python.",
        value=SIGMOID_GAP_AT,
        decimals=2,
        mistakes={
            TANH_GAP_AT: "That is where the tanh form is furthest. Use the sigmoid form.",
            **dict.fromkeys(POSITIONS, A_POSITION),
            SIGMOID_GAP: "That is the size of the gap. Give the input at which it occurs.",
        },
        hints=[
            "Repeat the search with `sigmoid_form` in place of `tanh_form`.",
            "`gap.argmax()` is a position in the array. `grid[...]` turns it into an input.",
        ],
        solution="The sigmoid form is furthest at about {{ key.widest_gap:.2f }}, and at its mirror image {{ -key.widest_gap:.2f }}.",
        code="gap = np.abs(sigmoid_form(grid) - actlib.gelu(grid))\nanswer = grid[gap.argmax()]",
    ),
    "stays_right": Choice(
        title="Predict: will it stay right?",
        prompt="Nothing in the formula with erf is approximated. At $-6$, GELU is about ${{ actlib.gelu(-6):.10f }}$. What does the formula give there in float32?",
        options=[
            Wrong(
                "That value, to about {{ DIGITS.float32 }} digits.",
                "Each step keeps that many digits of its own result. How many does erf need, to differ from −1 here?",
            ),
            Wrong(
                "That value, but only roughly.",
                "That happens nearer to 0. Count the zeros after the point, and compare with the digits that float32 keeps.",
            ),
            Wrong(
                "An error message.",
                "Every step is legal arithmetic, and a computer rounds without a word.",
            ),
            Right("Exactly 0."),
        ],
        hints=[
            "The formula first computes erf, and only then adds 1.",
            "Here erf is {{ erf(-6 / 2**0.5):.9f }}. Round that to {{ DIGITS.float32 }} digits.",
        ],
        solution="In float32, erf rounds to exactly −1 here. So 1 + erf is 0, and so is the whole product.",
        explanation="""Read `e-09` as "times $10^{-9}$". At $-5$ the result is already about {{ abs(textbook(xs[2]) / actlib.gelu(xs[2]) - 1):.0% }} off. At $-6$ every digit is gone.

Far to the left, in the **tail**, erf is so close to $-1$ that float32 stores it as exactly $-1$. Adding 1 then leaves 0. The answer lay in the digits that were not kept. This is **cancellation**.""",
    ),
    "repair_the_tail": Function(
        title="Find the bug: repair the tail",
        prompt=r"`erfc(z)` is $1 - \mathrm{erf}(z)$ without the cancellation. Also, $\mathrm{erf}(-z) = -\mathrm{erf}(z)$. Use these two facts to rewrite this Python function without `1 + erf`.",
        starter="def tail_safe(x):\n    return 0.5 * x * (1 + erf(x / 2**0.5))",
        reference=gelu,
        inputs=varied(-30, 30),
        tolerance=1e-11,
        bug=textbook_gelu,
        mistakes={
            lambda x: 0.5 * x * erfc(x / 2**0.5): "A sign is lost: 1 + erf(z) is erfc(−z).",
            lambda x: 0.5 * x * erfc(-x): "The argument has lost its division by √2.",
            lambda x: x * erfc(-x / 2**0.5): "The factor of one half is missing.",
            lambda x: 0.5 * x * (1 + erfc(-x / 2**0.5)): ONE_KEPT,
        },
        hints=[
            "erf(z) = −erf(−z), so 1 + erf(z) = 1 − erf(−z).",
            "Which argument makes `erfc` equal to that? Here z = x / √2.",
        ],
        solution="`erfc` computes the tiny area directly, so two nearly equal numbers are never subtracted. The mathematics is unchanged; only the arithmetic is better.",
        code="def tail_safe(x):\n    return 0.5 * x * erfc(-x / 2**0.5)",
    ),
    "bug_or_not": Choice(
        title="Exercise: first case",
        prompt=r"Two programs compute $\mathrm{GELU}(-1)$ in float32, which keeps about {{ DIGITS.float32 }} digits. One gives ${{ actlib.gelu(-1):.5f }}$, and the other ${{ tanh_form(-1):.5f }}$. The tanh and sigmoid forms stray from exact GELU by up to about {{ TANH_GAP:.4f }} and {{ SIGMOID_GAP:.2f }}. What is the likely cause?",
        options=[
            Wrong(
                "Floating-point error.",
                "float32 keeps about {{ DIGITS.float32 }} digits. A change in the fourth is far too large for rounding.",
            ),
            Right("They use different forms."),
            Wrong(
                "A bug.",
                "Before calling it a bug, rule out the harmless causes. How large is the gap?",
            ),
        ],
        hints=[
            "How large is the gap, next to the precision of float32?",
            "Now compare the gap with how far each form can stray.",
        ],
        solution="{{ tanh_form(-1):.5f }} is the tanh form at −1. The two programs use different formulas, and each computes its own correctly.",
    ),
    "same_formula": Choice(
        title="Exercise: second case",
        prompt="Two programs both claim exact GELU in float64. At $-1$, one gives ${{ actlib.gelu(-1):.5f }}$ and the other ${{ WITH_THE_HEIGHT:.5f }}$. What is the likely cause?",
        options=[
            Wrong(
                "Floating-point error.",
                "float64 keeps about {{ DIGITS.float64 }} digits. These numbers differ in the first.",
            ),
            Wrong(
                "They use different forms.",
                "No form gives that value at −1: even the sigmoid form is at {{ sigmoid_form(-1):.5f }}.",
            ),
            Right("A bug."),
        ],
        hints=[
            "Both programs claim the same formula, so formula error is no excuse.",
            "Could float64 rounding change the first digit?",
        ],
        solution="Neither a known form nor rounding explains it, so look for a bug. Here it is an old friend: −1 × φ(−1) ≈ {{ WITH_THE_HEIGHT:.5f }}, the bell's height in place of its area.",
    ),
    "sixteen_bits": Choice(
        title="Exercise: third case",
        prompt=r"Exact $\mathrm{GELU}(1)$ is {{ actlib.gelu(1):.5f }}. A model that runs in bfloat16 gives {{ IN_BFLOAT16:.5f }}. What is enough, by itself, to explain the gap?",
        options=[
            Right("Floating-point error."),
            Wrong(
                "The tanh form.",
                "This gap is {{ actlib.gelu(1) - IN_BFLOAT16:.4f }}. The tanh form never strays more than {{ TANH_GAP:.4f }}.",
            ),
            Wrong(
                "The sigmoid form.",
                "Its gap can be this large, so compute it: at 1 it gives {{ sigmoid_form(1):.5f }}.",
            ),
            Wrong(
                "Only a bug can explain it.",
                "In float32 this gap would be alarming. How many digits does this model's type keep?",
            ),
        ],
        hints=[
            "In which digit do the two numbers first differ?",
            "Compare that with the digits that bfloat16 keeps.",
        ],
        solution="Here bfloat16 moves in steps of {{ BFLOAT16_STEP:.4f }}, and {{ IN_BFLOAT16:.5f }} is the nearest that it can get. The tanh form rounds to the same number, so this one output cannot tell you the form.",
    ),
}
