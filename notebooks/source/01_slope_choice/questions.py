import numpy as np

from actlib.rules import leaky_relu
from actlib.teaching.questions import (
    Function,
    Number,
    Question,
    Written,
    varied,
)

SLOPES = [
    {"slope": a} for a in (0.1, 0.01, 0.0, 2.0, 1.0, -0.5, 0.999, 1.001, 1e3, *varied(-5, 5)[-12:])
]
BRANCHES_SWAPPED = "The two branches are swapped. It is the negative inputs that leak."
FIXED_SLOPE = "The slope is fixed in your code. Use the `slope` argument."
LEAKS_BOTH_SIDES = "The slope is applied to positive inputs too. They should pass unchanged."

QUESTIONS: dict[str, Question] = {
    "minus_two": Number(
        title="Predict: one input",
        prompt="What does Leaky ReLU with slope 0.1 give for the input $-2$?",
        value=float(leaky_relu(-2, 0.1)),
        mistakes={
            float(leaky_relu(-2)): "That is the result for slope 0.01. Here the slope is 0.1.",
            0: "That is plain ReLU. Leaky ReLU lets a fraction of a negative input through.",
            -2: "Only inputs from 0 up pass unchanged. This one is multiplied by the slope.",
            -1.9: "You added the slope. The rule multiplies by it.",
        },
        hints=["Is −2 below 0? That picks the branch.", "Multiply the input by the slope."],
        solution="The input is negative, so it is multiplied by the slope: 0.1 × (−2) = −0.2.",
    ),
    "write_the_rule": Function(
        title="Exercise: write the rule",
        prompt="Now write the rule yourself, in plain Python with no NumPy. Here `x` is a single number. Replace the three dots; the check tries your function on several inputs and slopes.",
        starter="def my_leaky(x, slope):\n    return ...",
        reference=leaky_relu,
        inputs=varied(-1e6, 1e6),
        settings=SLOPES,
        takes="number",
        mistakes={
            lambda x, slope: np.where(x >= 0, slope * x, x): BRANCHES_SWAPPED,
            lambda x, slope: slope * x: LEAKS_BOTH_SIDES,
            lambda x, slope: leaky_relu(x, 0.1): FIXED_SLOPE,
            lambda x, slope: leaky_relu(x, 0.01): FIXED_SLOPE,
            lambda x, slope: leaky_relu(
                x, -slope
            ): "A sign is lost: `x` is already negative there.",
            lambda x, slope: np.maximum(x, 0): "That is plain ReLU: the slope is never used.",
            lambda x, slope: np.maximum(
                x, slope * x
            ): "The maximum is a shortcut that fails for some slopes. Choose the branch by the sign of `x`.",
        },
        hints=[
            "The formula has two cases, so the code needs an `if`.",
            "Return `x` if `x >= 0`. What is returned otherwise?",
        ],
        solution="Test the sign of the input, and write each branch as the formula has it.",
        code="def my_leaky(x, slope):\n    return x if x >= 0 else slope * x",
    ),
    "find_the_slope": Number(
        title="Exercise: find the slope",
        prompt="A Leaky ReLU maps $4$ to $4$, and $-3$ to $-0.6$. What is its slope?",
        value=-0.6 / -3,
        mistakes={
            -3 / -0.6: "That is input over output. The slope is output over input.",
            0.6: "That is the size of the output. Divide it by the size of the input.",
            1: "That is the slope of the positive branch, which every Leaky ReLU shares.",
            0.1: "That is this course's slope. It would map −3 to −0.3.",
            0.01: "That is PyTorch's default. It would map −3 to −0.03.",
        },
        hints=[
            "Only one of the two inputs says anything about the slope.",
            "Solve a × (−3) = −0.6.",
        ],
        solution="Output over input on the negative side: (−0.6) / (−3) = 0.2. The positive input fits every slope.",
    ),
    "two_tables": Written(
        title="Explain: two tables, one name",
        prompt="""Two classmates each hand in a table headed "Leaky ReLU".

| Input | First table | Second table |
|---|---|---|
| $-2$ | $-0.2$ | $-0.02$ |
| $1$ | $1$ | $1$ |

Who is wrong, and what should they have written down?""",
        hints=[
            "Work out output over input for each classmate.",
            "What did neither of them write down?",
        ],
        solution="Neither is wrong. One used slope 0.1 and the other 0.01, and both get 1 at the input 1. Each should have reported the slope, because it is part of the rule.",
    ),
    "repair_the_shortcut": Function(
        title="Find the bug: a popular shortcut",
        prompt=r"Leaky ReLU is often written as $\max(x, a\,x)$. That passes every test with slope 0.1. Yet it fails for some slopes. Work out which and why, and repair the function for all slopes.",
        starter="def shortcut(x, slope):\n    return np.maximum(x, slope * x)",
        reference=leaky_relu,
        inputs=varied(-1e6, 1e6),
        settings=SLOPES,
        bug=lambda x, slope: np.maximum(x, slope * x),
        mistakes={
            lambda x, slope: np.minimum(
                x, slope * x
            ): "The minimum mends slopes above 1 and breaks those below.",
            lambda x, slope: np.where(x >= 0, slope * x, x): BRANCHES_SWAPPED,
            lambda x, slope: slope * x: LEAKS_BOTH_SIDES,
        },
        hints=[
            "For x = −2 and slope 2, which is larger: x or slope × x?",
            "The rule asks about the sign of x, not about which line is higher. `np.where` can ask that.",
        ],
        solution="With a slope above 1 the two lines swap places, so the maximum picks the wrong one on both sides. Choosing by the sign of x works for every slope.",
        code="def shortcut(x, slope):\n    return np.where(x >= 0, x, slope * x)",
        explanation=r"The maximum always takes the higher of the two lines $y = x$ and $y = a\,x$. For $a \le 1$ the higher line happens to be the right branch on each side. For $a > 1$ the lines swap places, and the shortcut is wrong on both sides. Slopes above 1 are rare in practice, which is just why such a bug can hide. A formula tested at one setting has been tested at that setting only.",
    ),
}
