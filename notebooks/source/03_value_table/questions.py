from scipy.special import ndtr, ndtri

from actlib.rules import gelu
from actlib.teaching.questions import Choice, Number, Question, Right, Written, Wrong

AREA = float(ndtr(0.01))
ROUNDED_TWICE = round(round(float(gelu(-1)), 6), 5)
DROPPED_DIGITS = f"{gelu(-1):.10f}"[-5:]

QUESTIONS: dict[str, Question] = {
    "rise_or_fall": Choice(
        title="Predict: rise or fall?",
        prompt="The input moves from $-2$ up to $-1$. What do the outputs of Leaky ReLU, with slope 0.1, and of GELU do?",
        options=[
            Wrong(
                "Both rise.",
                "That would hold if GELU's weight were constant. But from −2 to −1 it grows about {{ ndtr(-1) / ndtr(-2):.0f }} times, while the input only halves.",
            ),
            Right("Leaky ReLU rises, and GELU falls."),
            Wrong(
                "Leaky ReLU falls, and GELU rises.",
                "Mind the signs: which is higher, {{ leaky(-2) }} or {{ leaky(-1) }}?",
            ),
        ],
        hints=[
            "Leaky ReLU's weight is 0.1 at both inputs.",
            "GELU's weights are about {{ ndtr(-2):.3f }} at −2 and {{ ndtr(-1):.3f }} at −1. Multiply each by its input.",
        ],
        solution="Leaky ReLU goes up from {{ leaky(-2) }} to {{ leaky(-1) }}. GELU goes down from about {{ gelu(-2):.3f }} to about {{ gelu(-1):.3f }}.",
        explanation="Read down the first two rows. Leaky ReLU **rises** from ${{ leaky(-2):.5f }}$ to ${{ leaky(-1):.5f }}$. GELU **falls** from ${{ gelu(-2):.5f }}$ to ${{ gelu(-1):.5f }}$. They do not merely differ in size: they move in opposite directions.",
    ),
    "no_slope_fits": Written(
        title="Explain: the proof",
        prompt="GELU maps $-2$ to ${{ gelu(-2):.5f }}$, and $-1$ to ${{ gelu(-1):.5f }}$. Divide each output by its input. Use the two ratios to show that no Leaky ReLU, whatever its slope, gives both values.",
        hints=[
            "Suppose that a slope a fits at −2. What must a be?",
            "Now ask the same at −1, and compare.",
        ],
        solution="Fitting at −2 forces a = Φ(−2) ≈ {{ ndtr(-2):.6f }}. Fitting at −1 forces a = Φ(−1) ≈ {{ ndtr(-1):.6f }}. One number cannot be both, so no slope fits.",
        explanation=r"You have met GELU's ratios before. Dividing $x\,\Phi(x)$ by $x$ leaves $\Phi(x)$, the weight from lesson 02. This is the heart of the course: **Leaky ReLU has one weight for all negative inputs, and GELU has a different weight for each.**",
    ),
    "both_zero": Choice(
        title="Exercise: the row that agrees",
        prompt="Both rules give 0 at the input 0. What follows from that alone?",
        options=[
            Wrong(
                "They are the same function.",
                "Equal functions agree at every input. These two already disagree at −1.",
            ),
            Wrong(
                "They have the same slope at 0.",
                "Meeting at a point says nothing about direction. Two roads can cross at an angle.",
            ),
            Right("Only that they agree at that one input."),
        ],
        hints=[
            "What does any rule of the form x × weight give at 0?",
            "Think of y = x and y = −x.",
        ],
        solution="Any weight times 0 is 0, so this row cannot tell the rules apart. It shows that they agree at that one input, and no more.",
    ),
    "crossing": Number(
        title="Exercise: move the crossing",
        prompt="At which negative input does GELU cross Leaky ReLU with PyTorch's default slope, 0.01? Give three decimal places. You need Python or a statistical calculator.",
        value=float(ndtri(0.01)),
        decimals=3,
        mistakes={
            float(ndtri(0.1)): "That is the crossing for slope 0.1. This question has slope 0.01.",
            AREA: "That is Φ(0.01). You need the inverse: the input whose area is 0.01.",
            float(gelu(ndtri(0.01))): "That is the output at the crossing. Give the input.",
            0: "They do meet at 0. Find the negative input where they meet.",
        },
        hints=[
            "The curves cross where the weights are equal: Φ(x) = 0.01.",
            "You know the area and want its input. That is the inverse of Φ, which SciPy calls `ndtri`.",
        ],
        solution="Φ(x) = 0.01 at x ≈ {{ key.crossing:.3f }}. A smaller slope moves the crossing further left.",
        code="answer = ndtri(0.01)",
    ),
    "round_once": Number(
        title="Exercise: the last digit",
        prompt=r"To ten decimals, $\mathrm{GELU}(-1) = {{ gelu(-1):.10f }}$. What is it to five? Work it out yourself before you trust Python.",
        value=float(gelu(-1)),
        decimals=5,
        must_round=True,
        mistakes={
            ROUNDED_TWICE: "That comes from rounding twice, first to six decimals, or from cutting digits off. Round the long value once.",
            float(gelu(-1, "tanh")): "That is the tanh form, an approximation from lesson 05.",
        },
        hints=[
            "Start from the ten-decimal value, not from the six-decimal one.",
            "After the fifth decimal come the digits {{ DROPPED_DIGITS }}. Is that more than half?",
        ],
        solution="{{ gelu(-1):.10f }} lies just past the midpoint {{ by_hand:.6f }}, so it rounds to {{ gelu(-1):.5f }}. Rounding to six decimals first threw away the digits that settle it.",
        explanation="""The six-decimal value ends in 5: an exact tie. The computer stores it in binary, a hair nearer to 0, and so rounds it to ${{ by_hand:.5f }}$. The true value lies on the other side of the tie.

This is **double rounding**. Keep all the digits, and round once, at the end.""",
    ),
}
