from actlib.gates import normal_cdf, normal_density
from actlib.rules import GELU
from actlib.teaching.questions import Choice, Function, Number, Question, Right, Wrong, varied

QUESTIONS: dict[str, Question] = {
    "from_the_left": Number(
        title="Exercise: from the left",
        prompt="What is the left derivative at 0 of Leaky ReLU with slope 0.1? Use a step $h < 0$.",
        value=0.1,
        mistakes={
            1: "That is the right-hand derivative. A negative step lands on the other branch.",
            0.55: "That is the average of the two sides. Use the left branch only.",
            0.01: "That is the result for slope 0.01. Here the slope is 0.1.",
            0: "That is the value f(0). The derivative is a ratio: rise over step.",
        },
        hints=["For h < 0, f(h) = 0.1h.", "Divide by h. Does the result still depend on h?"],
        solution="For h < 0 the ratio is 0.1h / h = 0.1, however small h is. So the limit is 0.1.",
    ),
    "write_the_derivative": Function(
        title="Exercise: write the derivative",
        prompt=r"Apply the product rule. Use `ndtr(x)` for $\Phi(x)$ and `bell(x)` for $\varphi(x)$.",
        starter="def gelu_derivative(x):\n    return ...",
        reference=GELU().derivative,
        inputs=varied(-30, 30),
        noise=1e-13,
        mistakes={
            normal_cdf: "You treated the weight as a constant. It changes with x, which adds a second term.",
            normal_density: "That is the product of the two derivatives. The product rule is u′v + uv′.",
            lambda x: (
                x * normal_density(x)
            ): "One term is missing: the derivative of x, times Φ(x).",
            lambda x: normal_cdf(x) + normal_density(x): "The second term has lost its factor x.",
            lambda x: (
                normal_cdf(x) - x * normal_density(x)
            ): "The two terms are added, not subtracted.",
        },
        hints=[
            "The product rule: (uv)′ = u′v + uv′, with u = x and v = Φ(x).",
            "u′ is 1, and v′ is `bell(x)`. Φ is `ndtr(x)`.",
        ],
        solution="GELU′(x) = 1·Φ(x) + x·φ(x).",
        code="def gelu_derivative(x):\n    return ndtr(x) + x * bell(x)",
    ),
    "central": Number(
        title="Predict: the central difference",
        prompt="What does the third formula give for Leaky ReLU with slope 0.1?",
        value=(1 + 0.1) / 2,
        mistakes={
            1: "That is the forward difference. The central one uses a point on each side.",
            0.1: "That is the backward difference. The central one uses a point on each side.",
            1 + 0.1: "The two points are 2h apart, so divide by 2h.",
            (1 - 0.1) / 2: "A sign is lost: f(−h) is negative, and subtracting it adds.",
            (1 + 0.01) / 2: "That is the result for slope 0.01. Here the slope is 0.1.",
            0.5: "That is GELU's derivative at 0. This question is about Leaky ReLU.",
        },
        hints=["f(h) = h, and f(−h) = −0.1h.", "Subtract, then divide by 2h. The h cancels."],
        solution="(h + 0.1h) / 2h = 0.55 for every h. It is the average of the two one-sided slopes.",
        explanation="Three methods give three answers: 0.1, 1 and 0.55. Each column is perfectly steady as the step shrinks, so any one of them alone would look convincing. None raises an error.",
    ),
    "which_is_it": Choice(
        title="Exercise: so which is it?",
        prompt="What is the ordinary derivative at 0 of Leaky ReLU with slope 0.1?",
        options=[
            Wrong("0.1", "0.1 is the left-hand derivative only. From the right the slope is 1."),
            Wrong(
                "0.55",
                "0.55 is an average of two slopes that disagree. The graph has that slope nowhere.",
            ),
            Wrong(
                "1",
                "1 is the right-hand derivative only. The ≥ in the formula settles the value at 0, not the slope.",
            ),
            Right("There is none."),
        ],
        hints=[
            "Go back to the definition: what must the two sides do?",
            "Would any of the three methods have warned you?",
        ],
        solution="The one-sided derivatives are 0.1 and 1. They differ, so there is no ordinary derivative, whatever a program returns.",
    ),
    "the_exception": Number(
        title="Exercise: the exception",
        prompt="For exactly one slope, Leaky ReLU does have an ordinary derivative at 0. Which slope?",
        value=1,
        mistakes={
            0: "Slope 0 is plain ReLU: 0 from the left and 1 from the right. Still a corner.",
            0.5: "That is GELU's derivative at 0. This question is about Leaky ReLU.",
            -1: "Slope −1 gives the absolute value, which has a sharp corner.",
        },
        hints=[
            "With slope a, the left derivative is a.",
            "The right derivative is always 1. When do they agree?",
        ],
        solution="The sides agree only for a = 1. Then f(x) = x: a straight line, with no bend left.",
    ),
}
