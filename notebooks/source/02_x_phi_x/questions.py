import numpy as np

from actlib.gates import normal_cdf, normal_density
from actlib.rules import gelu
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

MINUS_TWO = np.array(-2.0)
ONLY_THE_WEIGHT = "That is the weight Φ(x) alone. GELU multiplies it by x."

QUESTIONS: dict[str, Question] = {
    "area_at_zero": Number(
        title="Predict: the middle",
        prompt=r"What is $\Phi(0)$? Picture the bell; you need no formula.",
        value=0.5,
        decimals=2,
        mistakes={
            float(
                normal_density(np.array(0.0))
            ): "That is φ(0), the height of the bell. Φ(0) is the area to the left of 0.",
            0: "The area to the left of 0 is not empty: look at the left half of the bell.",
            50: "That is a percentage. Give it as a fraction of 1.",
            1: "That is the area under the whole bell. Φ(0) stops at the middle.",
        },
        hints=["The whole area under the bell is 1.", "The bell is symmetric about 0."],
        solution="By symmetry half of the area lies to the left of 0, so Φ(0) = 0.5.",
        explanation=r"The two phis are easy to mix up, and they behave quite differently. The height $\varphi$ rises and falls again. The area $\Phi$ only grows. GELU uses the area. No school formula gives that area, so we ask SciPy, which calls it `ndtr`.",
    ),
    "by_hand": Number(
        title="Exercise: by hand",
        prompt=r"Use the table below to compute $\mathrm{GELU}(-2)$ to four decimal places.",
        value=float(gelu(-2)),
        decimals=4,
        mistakes={
            float(normal_cdf(MINUS_TWO)): ONLY_THE_WEIGHT,
            -float(normal_cdf(MINUS_TWO)): ONLY_THE_WEIGHT,
            float(
                -2 * normal_density(MINUS_TWO)
            ): "You used the height φ(−2). The weight is the area Φ(−2).",
            float(
                gelu(-2, "tanh")
            ): "That is the tanh form, an approximation from lesson 05. Use Φ from the table.",
            float(2 * gelu(-1)): "You used the weight of −1. Each input has its own weight.",
            -0.2: "That is Leaky ReLU with slope 0.1. GELU's weight comes from Φ.",
        },
        hints=[
            "Find the row for −2 in the table.",
            "Multiply that row's Φ by the input, and keep the sign.",
        ],
        solution="GELU(−2) = −2 × Φ(−2) ≈ −2 × 0.022750 = −0.0455.",
    ),
    "repair_gelu": Function(
        title="Find the bug",
        prompt="This function claims to be GELU. It even gives 0 at 0, and small negative outputs on the left. Repair it.",
        starter="def my_gelu(x):\n    return x * bell(x)",
        reference=gelu,
        inputs=varied(-30, 30),
        noise=1e-13,  # 1 + erf is a fine answer here: its tail is a matter for lesson 05
        bug=lambda x: x * normal_density(x),
        mistakes={
            normal_cdf: ONLY_THE_WEIGHT,
            normal_density: "That is the bell curve φ itself. GELU needs x times the area Φ.",
            lambda x: gelu(
                x, "tanh"
            ): "That is the tanh form, an approximation from lesson 05. Use `ndtr`.",
        },
        hints=[
            "Try x = 3. GELU should pass nearly all of it. What does this function pass?",
            "`bell` gives a height. Which function gives the area?",
        ],
        solution="The code weights x by the height φ(x), which falls back to 0 for large x. GELU weights it by the area Φ(x), which climbs to 1.",
        code="def my_gelu(x):\n    return x * ndtr(x)",
    ),
    "call_it_twice": Choice(
        title="Predict: call it twice",
        prompt=r"You compute $\mathrm{GELU}(-1)$ twice. What do you get?",
        options=[
            Wrong(
                "Either $-1$ or $0$ each time, at random.",
                "Those are the values of the masked input. GELU is their expectation, a single number.",
            ),
            Wrong(
                "Two slightly different numbers.",
                "A simulated mean does wobble. GELU simulates nothing: it computes xΦ(x) directly.",
            ),
            Right("Exactly the same number both times."),
        ],
        hints=[
            "Look back at the NumPy definition of `gelu`.",
            "Does it contain a random generator?",
        ],
        solution="GELU is the fixed formula xΦ(x). The mask explains where the formula comes from, but no mask is ever drawn.",
    ),
    "is_it_random": Written(
        title="Explain",
        prompt='A friend says: "GELU drops inputs at random." What is random in this lesson, and what is not?',
        hints=[
            "Separate one draw from the average of all possible draws.",
            "A die is random. Is its expected value?",
        ],
        solution="The masked input is random: it is x with probability Φ(x), and 0 otherwise. GELU is its expectation, xΦ(x), which depends on x alone. The same input always gives the same output.",
    ),
}
