from collections.abc import Callable

from scipy.optimize import brentq
from scipy.special import ndtri

from actlib.arrays import Floats
from actlib.rules import GELU, LeakyReLU, Rule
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

LEAKY, EXACT = LeakyReLU(0.1), GELU()
LOWEST = brentq(EXACT.derivative, -1, 0)

Descent = Callable[[Floats, Rule, float, int], Floats]


def descent_along(gradient: Callable[[Floats, Floats, Floats], Floats]) -> Descent:
    """Gradient descent, with a gradient made from x, f(x) and f′(x)."""

    def descend(x: Floats, rule: Rule, rate: float, steps: int) -> Floats:
        for _ in range(steps):
            x = x - rate * gradient(x, rule(x), rule.derivative(x))
        return x

    return descend


descend = descent_along(lambda x, f, d: (f - 1) * d)
CROSSING, JUST_LEFT = float(ndtri(0.1)), round(LOWEST - 0.01, 2)

QUESTIONS: dict[str, Question] = {
    "one_step": Number(
        title="Exercise: one step by hand",
        prompt="Take Leaky ReLU with slope 0.1, and $r = 0.5$. Start at $x = -2$. Where is $x$ after one step?",
        value=-2 - 0.5 * (-0.2 - 1) * 0.1,
        mistakes={
            -2
            + 0.5
            * (-0.2 - 1)
            * 0.1: "That step goes with the gradient, so the loss rises. Subtract it.",
            -2 - 0.5 * (-0.2 - 1): "The gradient has a second factor: the local derivative f′(x).",
            -2 - (-0.2 - 1) * 0.1: "The learning rate is missing. It multiplies the gradient.",
            -2 - 0.5 * (-2 - 1) * 0.1: "The miss is f(x) − 1, not x − 1. Apply the rule first.",
            -2
            - 0.5 * 0.1: "That uses the local derivative alone. Multiply it by the miss, f(x) − 1.",
            -2 - 0.5 * -0.2 * 0.1: "The target is missing: the miss is f(x) − 1.",
            (-0.2 - 1) * 0.1: "That is the gradient. Now take the step.",
            -0.5 * (-0.2 - 1) * 0.1: "That is the length of the step. Where does it end?",
        },
        hints=[
            "Find f(−2) and f′(−2) first.",
            "The miss is {{ LEAKY(-2) - 1 }}. Multiply it by f′(−2) to get the gradient.",
        ],
        solution="The gradient is ({{ LEAKY(-2) }} − 1) × 0.1 = {{ (LEAKY(-2) - 1) * 0.1 }}. Subtracting half of it from −2 gives {{ key.one_step }}: a small step to the right.",
    ),
    "write_the_descent": Function(
        title="Exercise: write the descent",
        prompt="Repeat that step `steps` times, and return the last $x$. Use `rule(x)` for $f(x)$ and `rule.derivative(x)` for $f'(x)$.",
        starter="def descend(x, rule, rate, steps):\n    for _ in range(steps):\n        x = ...\n    return x",
        reference=descend,
        inputs=[x for x in varied(-4, 3) if abs(x) > 0.01][:60],  # no derivative at 0
        settings=[
            {"rule": LEAKY, "rate": 0.5, "steps": 1},
            {"rule": EXACT, "rate": 0.5, "steps": 2},
            {"rule": LeakyReLU(0.3), "rate": 0.13, "steps": 7},
        ],
        noise=1e-12,
        mistakes={
            descent_along(
                lambda x, f, d: (1 - f) * d
            ): "Your steps go uphill. Subtract the gradient.",
            descent_along(
                lambda x, f, d: f - 1
            ): "The gradient has a second factor: the local derivative f′(x).",
            descent_along(
                lambda x, f, d: d
            ): "That uses the local derivative alone. Multiply it by the miss, f(x) − 1.",
            descent_along(lambda x, f, d: f * d): "The target is missing: the miss is f(x) − 1.",
            descent_along(
                lambda x, f, d: (x - 1) * d
            ): "The miss is f(x) − 1, not x − 1. Apply the rule first.",
            descent_along(lambda x, f, d: f - d): "The miss needs brackets: (f(x) − 1) × f′(x).",
            descent_along(
                lambda x, f, d: 2 * (f - 1) * d
            ): "The 2 from the square cancels the half in the loss.",
            lambda x, rule, rate, steps: descend(
                x, rule, 1, steps
            ): "The learning rate is missing. It multiplies the gradient.",
            lambda x, rule, rate, steps: descend(
                x, rule, 0.5, steps
            ): "Use the argument `rate`, not a fixed number.",
            lambda x, rule, rate, steps: descend(
                x, rule, rate, 1
            ): "Only one step is taken. Is `return` inside the loop?",
            lambda x, rule, rate, steps: descend(
                x, rule, rate * steps, 1
            ): "The gradient changes as x moves. Work it out again at every step.",
            lambda x, rule, rate, steps: rule(
                descend(x, rule, rate, steps)
            ): "Return the input x, not the output.",
        },
        hints=[
            "The gradient is the miss times the local derivative.",
            "The miss is `rule(x) - 1`. The new x is the old one, less `rate` times the gradient.",
        ],
        solution="Each pass works out the gradient at the present x, and steps against it.",
        code="def descend(x, rule, rate, steps):\n    for _ in range(steps):\n        gradient = (rule(x) - 1) * rule.derivative(x)\n        x = x - rate * gradient\n    return x",
    ),
    "flat_or_leaky": Choice(
        title="Predict: ReLU and Leaky ReLU",
        prompt="A ReLU unit and a Leaky ReLU unit both start at $x = -2$. After many steps, which has reached the target?",
        options=[
            Wrong(
                "Both, with ReLU later.",
                "Work out ReLU's first step. Would its second be any different?",
            ),
            Right("Only the leaky one."),
            Wrong(
                "Only the ReLU one.",
                "Each step is multiplied by the local derivative. What is ReLU's at −2?",
            ),
            Wrong(
                "Neither.",
                "The leaky unit's steps are small, but they keep their direction, and they add up.",
            ),
        ],
        hints=["Every step has f′(x) as a factor.", "What is f′(−2) for each rule?"],
        solution="ReLU's derivative at −2 is 0, so it never moves. Leaky ReLU's is positive and the miss is negative, so every step goes to the right.",
    ),
    "gelu_path": Choice(
        title="Predict: GELU",
        prompt="A GELU unit starts at $x = -2$ too. Recall its curve from lesson 03, and its derivative from lesson 04. What does $x$ do?",
        options=[
            Right("It moves left, away from the target."),
            Wrong("It stays where it is.", "GELU is not flat at −2, so the step is not 0."),
            Wrong(
                "It crawls right, as the leaky unit does.",
                "That needs a positive derivative. From −2 to −1, does GELU rise or fall?",
            ),
            Wrong(
                "It moves right faster, since the curve is smooth.",
                "Smoothness does not set a step's direction. The sign of the derivative does.",
            ),
        ],
        hints=[
            "The miss, f(x) − 1, is negative. What sign has f′(−2)?",
            "GELU falls from −2 to −1.",
        ],
        solution="GELU′(−2) is about {{ EXACT.derivative(-2):.3f }}. A negative miss times a negative derivative is a positive gradient, and subtracting that moves x left.",
    ),
    "the_divide": Number(
        title="Exercise: find the divide",
        prompt="One starting input divides the GELU units that arrive from those that never do. Find it to two decimals. The slider is too coarse for that, so think about the curve.",
        value=LOWEST,
        decimals=2,
        mistakes={
            -0.7: "From there the unit still arrives. The divide is a little further left.",
            JUST_LEFT: "Close, but from there the unit already leaves. Try a start with one more decimal.",
            -0.8: "From there the unit already leaves. The divide is a little further right.",
            float(EXACT(LOWEST)): "That is GELU's lowest output. At which input does it occur?",
            CROSSING: "That is where GELU crosses Leaky ReLU. The GELU unit knows nothing of that line.",
            -(2**0.5): "That is where GELU falls most steeply. Where does it stop falling?",
            0: "Some negative starts do arrive. Try those just left of 0.",
        },
        hints=[
            "It lies between −0.8 and −0.7. A unit that starts exactly on it moves neither way.",
            "A step is 0 where f′(x) is 0. You found that point in lesson 03.",
        ],
        solution="It is GELU's lowest point, x = {{ key.the_divide:.4f }}, where the derivative changes sign.",
    ),
    "why_that_way": Written(
        title="Explain: is the descent broken?",
        prompt="Look again at the GELU unit's path from $-2$. It looks like a bug, since gradient descent is meant to lower the loss. Does the loss fall along that path? Why does the unit go that way, and where will its output end up?",
        hints=[
            "Compare GELU at −2 with GELU further left. Which output is closer to 1?",
            "To reach the target, what would the output have to do first?",
        ],
        solution="There is no bug: the loss does fall. Left of its lowest point, GELU rises towards 0 as x moves left, and 0 is closer to 1 than a negative output is. To reach the target the output would first have to get worse, which a small downhill step never allows. So the output creeps towards 0 and never gets to 1.",
        explanation="""GELU's dip is a **hill** in the loss, with its top at the lowest point of lesson 03, ${{ key.the_divide:.2f }}$. On the right of it, downhill leads to the target. On the left, downhill leads to a plain where the output is almost 0 and the loss almost one half.

The further the unit goes, the flatter the ground, and the smaller its steps. It never turns back. Leaky ReLU is monotonic, so its loss has no such hill.""",
    ),
    "none_silent": Choice(
        title="Exercise: a perfect score?",
        prompt="Leaky ReLU has no silent units, in either layer, at either rate. What does that tell us about its training?",
        options=[
            Wrong(
                "The large steps did it no harm.",
                "Would the count have changed if they had? Compare its smallest derivative with 0.001.",
            ),
            Wrong(
                "All of its units are still learning.",
                "The local derivative is only one factor of the gradient, as lesson 07 showed.",
            ),
            Right("Nothing: this count could not have come out otherwise."),
            Wrong(
                "Its units' inputs never went far to the left.",
                "Its derivative is the same however far left the input goes, so the count cannot tell.",
            ),
        ],
        hints=[
            "Read the definition of silent again.",
            "How small can this Leaky ReLU's derivative get?",
        ],
        solution="Its derivative is 0.1 or 1, never below 0.001. So the count is 0 by definition, however well or badly the network trains.",
        explanation="The large steps lowered Leaky ReLU's accuracy too, from {{ small.accuracy[1].mean():.2f }} to {{ large.accuracy[1].mean():.2f }}, and the count saw nothing. A leaky unit whose input is negative on every image has lost its bend, yet it is never called silent. As in lesson 07, ask what a measurement *could* have shown.",
    ),
}
