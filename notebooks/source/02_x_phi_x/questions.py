import numpy as np

from actlib.arrays import Floats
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


def area(x: float) -> float:
    return float(normal_cdf(np.array(x, dtype=float)))


def height(x: float) -> float:
    return float(normal_density(np.array(x, dtype=float)))


def tanh_form(x: Floats) -> Floats:
    return np.asarray(gelu(x, "tanh"))


TANH_AT_MINUS_TWO = float(gelu(-2, "tanh"))
ONLY_THE_WEIGHT = "That is the weight Φ(x) alone. GELU multiplies it by x."
OTHER_SIDE = "You used the area to the right of x. Φ(x) is the area to its left."

QUESTIONS: dict[str, Question] = {
    "area_at_zero": Number(
        title="Predict: the middle",
        prompt=r"What is $\Phi(0)$? Picture the bell; you need no formula.",
        value=area(0),
        decimals=2,
        mistakes={
            height(0): "That is φ(0), the height of the bell. Φ(0) is the area to the left of 0.",
            0: "An area of 0 would mean that no draw is ever negative. Is that true of this bell?",
            50: "That is a percentage. Give it as a fraction of 1.",
            1: "That is the area under the whole bell. Φ(0) stops at the middle.",
        },
        hints=["The whole area under the bell is 1.", "The bell is symmetric about 0."],
        solution="By symmetry half of the area lies to the left of 0, so Φ(0) = {{ key.area_at_zero }}.",
        explanation=r"The two phis are easy to mix up, and they behave quite differently. The height $\varphi$ rises and falls again. The area $\Phi$ only grows. GELU uses the area.",
    ),
    "by_hand": Number(
        title="Exercise: by hand",
        prompt=r"Use the table below to compute $\mathrm{GELU}(-2)$ to four decimal places.",
        value=float(gelu(-2)),
        decimals=4,
        mistakes={
            area(-2): ONLY_THE_WEIGHT,
            -area(-2): ONLY_THE_WEIGHT,
            -2 * area(2): OTHER_SIDE,
            -2 * height(-2): "You used the height φ(−2). The weight is the area Φ(−2).",
            TANH_AT_MINUS_TWO: "That is the tanh form, an approximation from lesson 05. Use Φ from the table.",
            -2 * area(-1): "You used the weight of −1. Each input has its own weight.",
            -0.2: "That is Leaky ReLU with slope 0.1. GELU's weight comes from Φ.",
        },
        hints=[
            "Find the row for −2 in the table.",
            "Multiply that row's Φ by the input, and keep the sign.",
        ],
        solution="GELU(−2) = −2 × Φ(−2) ≈ −2 × {{ ndtr(-2):.6f }} = {{ key.by_hand:.4f }}.",
    ),
    "repair_gelu": Function(
        title="Find the bug: almost GELU",
        prompt="This Python function claims to be GELU. It even gives 0 at 0, and small negative outputs on the left. Repair it.",
        starter="def my_gelu(x):\n    return x * bell(x)",
        reference=gelu,
        inputs=varied(-30, 30),
        noise=1e-13,  # 1 + erf is a fine answer here: its tail is a matter for lesson 05
        bug=lambda x: x * normal_density(x),
        mistakes={
            normal_cdf: ONLY_THE_WEIGHT,
            normal_density: "That is the bell curve φ itself. GELU needs x times the area Φ.",
            lambda x: x * normal_cdf(-x): OTHER_SIDE,
            tanh_form: "That is the tanh form, an approximation from lesson 05. Use `ndtr`.",
        },
        hints=[
            "Try x = 3. GELU should pass nearly all of it. What does this function pass?",
            "`bell` gives a height. Which function gives the area?",
        ],
        solution="The code weights x by the height φ(x), which falls back to 0 for large x. GELU weights it by the area Φ(x), which climbs to 1.",
        code="def my_gelu(x):\n    return x * ndtr(x)",
    ),
    "which_wins": Choice(
        title="Predict: which wins?",
        prompt="The input starts at 0 and moves far to the left. It grows in size, while its weight shrinks. What does GELU's output do?",
        options=[
            Wrong(
                "It keeps falling.",
                "A constant weight would do that. Compare how fast the weight shrinks with how fast the input grows.",
            ),
            Wrong(
                "It stays at 0.",
                "That is ReLU. GELU's weight is small on the left, but it is never 0.",
            ),
            Wrong(
                "It falls, then settles at a negative value.",
                "Then the weight would have to halve when the input doubles. Does it, from −1 to −2?",
            ),
            Right("It falls, then climbs back towards 0."),
        ],
        hints=[
            "Work out the output at 0, at −1 and at −2.",
            "Each is the input times its weight. Which of the three is lowest?",
        ],
        solution="The output is 0 at 0, about {{ gelu(-1):.3f }} at −1, and only about {{ gelu(-2):.3f }} at −2. In the end the shrinking weight wins.",
        explanation="The weight is the shaded area. Just left of 0 the growing size of the input wins, and the output falls. Further left the area shrinks so fast that the output returns towards 0. That makes the dip you saw in lesson 00. On the right the weight nears 1, and the input passes almost unchanged.",
    ),
    "call_it_twice": Choice(
        title="Predict: call it twice",
        prompt=r"You compute $\mathrm{GELU}(-1)$ twice. What do you get?",
        options=[
            Wrong(
                "Either $-1$ or $0$ each time, at random.",
                "Those are the values of the masked input. Is GELU one toss of the mask, or its expectation?",
            ),
            Wrong(
                "Two slightly different numbers.",
                "A simulated mean does wobble. But does the formula xΦ(x) simulate anything?",
            ),
            Right("Exactly the same number both times."),
        ],
        hints=[
            "Recall how GELU is computed: x times Φ(x).",
            "Does either factor need a random generator?",
        ],
        solution="GELU is the fixed formula xΦ(x). The mask explains where the formula comes from, but no mask is ever drawn.",
    ),
    "is_it_random": Written(
        title="Explain: what is random?",
        prompt='A friend says: "GELU drops inputs at random." What is random in this lesson, and what is not?',
        hints=[
            "Separate one draw from the average of all possible draws.",
            "A die is random. Is its expected value?",
        ],
        solution="The masked input is random: it is x with probability Φ(x), and 0 otherwise. GELU is its expectation, xΦ(x), which depends on x alone. The same input always gives the same output.",
    ),
}
