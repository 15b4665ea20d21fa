from collections.abc import Callable

import numpy as np

from actlib.arrays import Floats
from actlib.rules import leaky_relu
from actlib.teaching.questions import (
    Choice,
    Function,
    Number,
    Question,
    Right,
    Written,
    Wrong,
    varied,
)

ODD_SLOPES = [0.0, 2.0, 1.0, -0.5, 0.999, 1.001, 1e3, *varied(-5, 5)[-12:]]
SLOPES = [{"slope": slope} for slope in (0.1, 0.01, *ODD_SLOPES)]


def maximum(x: Floats, slope: float) -> Floats:
    return np.asarray(np.maximum(x, slope * x))


def minimum(x: Floats, slope: float) -> Floats:
    return np.asarray(np.minimum(x, slope * x))


BRANCHES_SWAPPED = "The two branches are swapped. It is the negative inputs that leak."
LEAKS_BOTH_SIDES = "The slope is applied to positive inputs too. They should pass unchanged."
FIXED_SLOPE = "The slope is fixed in your code. Use the `slope` argument."
LOST_SIGN = "A sign is lost: `x` is already negative there."
SIZE_OF_SLOPE = "You used the size of the slope. A negative slope keeps its sign."
SLOPE_ALONE = "For a negative input you return the slope itself. Multiply it by `x`."
SLIPS: dict[Callable[..., object], str] = {
    lambda x, slope: np.where(x >= 0, slope * x, x): BRANCHES_SWAPPED,
    lambda x, slope: slope * x: LEAKS_BOTH_SIDES,
    lambda x, slope: leaky_relu(x, 0.1): FIXED_SLOPE,
    lambda x, slope: leaky_relu(x, 0.01): FIXED_SLOPE,
    lambda x, slope: leaky_relu(x, -slope): LOST_SIGN,
    lambda x, slope: leaky_relu(x, abs(slope)): SIZE_OF_SLOPE,
    lambda x, slope: np.where(x >= 0, x, slope): SLOPE_ALONE,
    lambda x, slope: np.maximum(x, 0): "That is plain ReLU: the slope is never used.",
}

QUESTIONS: dict[str, Question] = {
    "minus_two": Number(
        title="Predict: one input",
        prompt="What does Leaky ReLU with slope 0.1 give for the input $-2$?",
        value=float(leaky_relu(-2, 0.1)),
        mistakes={
            float(leaky_relu(-2)): "That is the result for slope 0.01. Here the slope is 0.1.",
            0: "That is plain ReLU. Leaky ReLU lets a fraction of a negative input through.",
            -2: "Only inputs from 0 up pass unchanged. This one is multiplied by the slope.",
            -2 / 0.1: "You divided by the slope. The rule multiplies by it.",
            -2 + 0.1: "You added the slope. The rule multiplies by it.",
        },
        hints=["Is −2 below 0? That picks the branch.", "Multiply the input by the slope."],
        solution="The input is negative, so it is multiplied by the slope: 0.1 × (−2) = {{ key.minus_two }}.",
    ),
    "write_the_rule": Function(
        title="Exercise: write the rule",
        prompt="Write the rule as a Python function, with no NumPy. Here `x` is a single number. It must work for any input and any slope.",
        starter="def my_leaky(x, slope):\n    return ...",
        reference=leaky_relu,
        inputs=varied(-1e6, 1e6),
        settings=SLOPES,
        takes="number",
        mistakes={
            **SLIPS,
            maximum: "The maximum is a shortcut that fails for some slopes. Choose the branch by the sign of `x`.",
        },
        hints=[
            "The formula has two cases, so the code needs an `if`.",
            "Which test on `x` tells the two branches apart? Return one expression when it holds, and another when it does not.",
        ],
        solution="Test the sign of the input, and write each branch as the formula has it.",
        code="def my_leaky(x, slope):\n    return x if x >= 0 else slope * x",
    ),
    "two_tables": Written(
        title="Explain: two tables, one name",
        prompt="""Two classmates each hand in a table headed "Leaky ReLU".

| Input | First table | Second table |
|---|---|---|
| $-2$ | ${{ leaky(-2, 0.1) }}$ | ${{ leaky(-2, 0.01) }}$ |
| $1$ | $1$ | $1$ |

Who is wrong, and what should they have written down?""",
        hints=[
            "Work out output over input for each classmate.",
            "Does the name Leaky ReLU say which slope was used?",
        ],
        solution="Neither is wrong. One used slope 0.1 and the other 0.01, and both get 1 at the input 1. Each should have reported the slope, because it is part of the rule.",
    ),
    "what_moves": Choice(
        title="Predict: a larger slope",
        prompt="The slope grows from 0.1 to 0.5. What happens to the graph?",
        options=[
            Right("Its left half swings down."),
            Wrong(
                "Its left half swings up.",
                "The outputs do grow in size. But what is their sign on the left?",
            ),
            Wrong(
                "Both halves get steeper.",
                "Look at the formula: how many of its branches hold the slope?",
            ),
            Wrong(
                "All of it shifts up.",
                "A shift would add a number to every output. The slope multiplies.",
            ),
        ],
        hints=[
            "Work out the output at −2 with each slope.",
            "Now do the same at 2.",
        ],
        solution="The output at −2 sinks from {{ leaky(-2, 0.1) }} to {{ leaky(-2, 0.5) }}. Positive inputs never meet the slope, so they stay put.",
        explanation="""Only the left branch moves, and it stays a straight line through the origin. Slope 0 is ReLU. At slope 1 the bend is gone, and every input passes unchanged. A slope below 0 even turns negative inputs into positive outputs. So "Leaky ReLU" names a whole **family** of functions, and the slope picks one of them.""",
    ),
    "find_the_slope": Number(
        title="Exercise: find the slope",
        prompt="A Leaky ReLU maps $4$ to $4$, and $-3$ to $-0.6$. What is its slope?",
        value=-0.6 / -3,
        mistakes={
            -3 / -0.6: "That is input over output. The slope is output over input.",
            -0.6 * -3: "You multiplied the output by the input. Divide instead.",
            0.6: "That is the size of the output. Divide it by the size of the input.",
            1: "That is the slope of the positive branch, which every Leaky ReLU shares.",
            0.1: "That is this course's slope. It would map −3 to {{ leaky(-3, 0.1) }}.",
            0.01: "That is PyTorch's default. It would map −3 to {{ leaky(-3, 0.01) }}.",
        },
        hints=[
            "Only one of the two inputs says anything about the slope.",
            "Solve a × (−3) = −0.6.",
        ],
        solution="Output over input on the negative side: (−0.6) / (−3) = {{ key.find_the_slope }}. The positive input fits every slope.",
    ),
    "repair_the_shortcut": Function(
        title="Find the bug: a popular shortcut",
        prompt=r"Leaky ReLU is often written as $\max(x, a\,x)$. That passes every test with slope 0.1. Yet it fails for some slopes. Work out which and why, and repair this Python function for all slopes.",
        starter="def shortcut(x, slope):\n    return np.maximum(x, slope * x)",
        reference=leaky_relu,
        inputs=varied(-1e6, 1e6),
        settings=SLOPES,
        bug=maximum,
        mistakes={**SLIPS, minimum: "The minimum mends slopes above 1 and breaks those below."},
        hints=[
            "For x = −2 and slope 2, which is larger: x or slope × x?",
            "The rule asks about the sign of x, not about which line is higher. `np.where` can ask that.",
        ],
        solution="With a slope above 1 the two lines swap places, so the maximum picks the wrong one on both sides. Choosing by the sign of x works for every slope.",
        code="def shortcut(x, slope):\n    return np.where(x >= 0, x, slope * x)",
        explanation=r"The maximum always takes the higher of the two lines $y = x$ and $y = a\,x$. For $a \le 1$ the higher line happens to be the correct branch on each side. For $a > 1$ the lines swap places, and the shortcut is wrong on both sides. Slopes above 1 are rare in practice, which is just why such a bug can hide. A formula tested at one setting has been tested at that setting only.",
    ),
}
