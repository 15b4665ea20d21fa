from actlib.arrays import Floats
from actlib.gates import normal_cdf, normal_density
from actlib.rules import GELU
from actlib.teaching.questions import Choice, Function, Number, Question, Right, Wrong, varied


def second_term(x: Floats) -> Floats:
    return x * normal_density(x)


FIRST_TERM_MISSING = "One term is missing: the derivative of x, times Φ(x)."
SUBTRACTED = "The two terms are added, not subtracted."
PHIS_SWAPPED = "The two phis are swapped. The factor x goes with the derivative of Φ."
OTHER_SLOPE = "That is the result for slope 0.01. Here the slope is 0.1."
OTHER_RULE = "That is GELU's derivative at 0. This question is about Leaky ReLU."
STILL_A_CORNER = "That slope is also the left-hand derivative. Does it equal the right-hand one?"

QUESTIONS: dict[str, Question] = {
    "from_the_left": Number(
        title="Exercise: from the left",
        prompt=r"Let $f$ be Leaky ReLU with slope 0.1. What is its left-hand derivative at 0? Work out $\bigl(f(h) - f(0)\bigr) / h$ for a step $h < 0$.",
        value=0.1,
        mistakes={
            1: "That is the right-hand derivative. A negative step lands on the other branch.",
            -0.1: "The rise and the step are both negative, so their ratio is positive.",
            (1 + 0.1) / 2: "That is the average of the two sides. Use the left branch only.",
            0.01: OTHER_SLOPE,
            0: "That is the value f(0). The derivative is a ratio: rise over step.",
        },
        hints=["For h < 0, f(h) = 0.1h.", "Divide by h. Does the result still depend on h?"],
        solution="For h < 0 the ratio is 0.1h / h = {{ key.from_the_left }}, however small h is. So the limit is {{ key.from_the_left }}.",
    ),
    "central": Number(
        title="Predict: the central difference",
        prompt="What does the central difference give at 0, for Leaky ReLU with slope 0.1?",
        value=(1 + 0.1) / 2,
        mistakes={
            1: "That is the forward difference. The central one uses a point on each side.",
            0.1: "That is the backward difference. The central one uses a point on each side.",
            1 + 0.1: "The two points are 2h apart, so divide by 2h.",
            (1 - 0.1) / 2: "A sign is lost: f(−h) is negative, and subtracting it adds.",
            (1 + 0.01) / 2: OTHER_SLOPE,
            0.5: OTHER_RULE,
        },
        hints=["f(h) = h, and f(−h) = −0.1h.", "Subtract, then divide by 2h. The h cancels."],
        solution="(h + 0.1h) / 2h = {{ key.central }} for every h. It is the average of the two one-sided slopes.",
        explanation="Three methods give three answers: {{ key.from_the_left }}, 1 and {{ key.central }}. Each column is perfectly steady as the step shrinks, so any one of them alone would look convincing. None raises an error.",
    ),
    "which_is_it": Choice(
        title="Exercise: so which is it?",
        prompt="What is the ordinary derivative at 0 of Leaky ReLU with slope 0.1?",
        options=[
            Wrong(
                "{{ key.from_the_left }}",
                "{{ key.from_the_left }} is the left-hand derivative only. From the right the slope is 1.",
            ),
            Wrong(
                "{{ key.central }}",
                "{{ key.central }} is an average of two slopes that disagree. The graph has that slope nowhere.",
            ),
            Wrong(
                "1",
                "1 is the right-hand derivative only. The ≥ in the formula settles the value at 0, not the slope.",
            ),
            Right("There is none."),
        ],
        hints=[
            "Go back to the definition: what must the two sides do?",
            "Does any of the three methods check that?",
        ],
        solution="The one-sided derivatives are {{ key.from_the_left }} and 1. They differ, so there is no ordinary derivative, whatever a program returns.",
        explanation=r"""The two sides disagree:

$$\lim_{h \to 0^-} \frac{0.1\,h}{h} = {{ key.from_the_left }}$$

$$\lim_{h \to 0^+} \frac{h}{h} = 1$$

So this Leaky ReLU has **no ordinary derivative at 0**. The curve has no gap there, but it has a corner, also called a **kink**.""",
    ),
    "zoom_in": Choice(
        title="Predict: zoom in",
        prompt="Both curves bend at 0. You magnify each of them there, again and again. Which comes to look like one straight line?",
        options=[
            Wrong(
                "Both.",
                "Magnifying changes no slope. What happens to the angle between two straight branches?",
            ),
            Right("Only GELU."),
            Wrong(
                "Only Leaky ReLU.",
                "Each of its branches is straight already. But do the two lie on one line?",
            ),
            Wrong(
                "Neither.",
                "A curve need not look curved from close by: the Earth is round, yet a field looks flat.",
            ),
        ],
        hints=[
            "Each rule is x times a weight. A straight line through 0 has one weight on both sides.",
            "For each rule, compare the weight just left of 0 with the weight just right of it.",
        ],
        solution="Near 0, GELU's weight is close to Φ(0) = {{ ndtr(0) }} on both sides. Leaky ReLU's is 0.1 on one side and 1 on the other, however close you look.",
        explanation="Leaky ReLU looks the same at every scale. GELU straightens into a line, and the slopes of its two secants close in on one number, {{ gelu.derivative(0) }}. That is what having a derivative looks like.",
    ),
    "write_the_derivative": Function(
        title="Exercise: write the derivative",
        prompt=r"Apply the product rule, and write GELU's derivative as a Python function. Use `ndtr(x)` for $\Phi(x)$ and `bell(x)` for $\varphi(x)$.",
        starter="def gelu_derivative(x):\n    return ...",
        reference=GELU().derivative,
        inputs=varied(-30, 30),
        noise=1e-13,
        mistakes={
            normal_cdf: "You treated the weight as a constant. It changes with x, which adds a second term.",
            normal_density: "That is the product of the two derivatives. The product rule is u′v + uv′.",
            second_term: FIRST_TERM_MISSING,
            lambda x: normal_cdf(x) + normal_density(x): "The second term has lost its factor x.",
            lambda x: normal_cdf(x) - second_term(x): SUBTRACTED,
            lambda x: normal_density(x) + x * normal_cdf(x): PHIS_SWAPPED,
            GELU(): "That is GELU itself. The question asks for its derivative.",
        },
        hints=[
            "The product rule: (uv)′ = u′v + uv′, with u = x and v = Φ(x).",
            "What is the derivative of x? The derivative of Φ(x) is `bell(x)`.",
        ],
        solution="GELU′(x) = 1·Φ(x) + x·φ(x).",
        code="def gelu_derivative(x):\n    return ndtr(x) + x * bell(x)",
    ),
    "the_exception": Number(
        title="Exercise: the exception",
        prompt="For exactly one slope, Leaky ReLU does have an ordinary derivative at 0. Which slope?",
        value=1,
        mistakes={
            0: "Slope 0 is plain ReLU: 0 from the left and 1 from the right. Still a corner.",
            0.5: OTHER_RULE,
            0.1: STILL_A_CORNER,
            0.01: STILL_A_CORNER,
            -1: "Slope −1 gives the absolute value, which has a sharp corner.",
        },
        hints=[
            "With slope a, the left-hand derivative is a.",
            "The right-hand derivative is always 1. When do they agree?",
        ],
        solution="The sides agree only for a = 1. Then f(x) = x: a straight line, with no bend left.",
    ),
}
