"""One question for each of the course's claims."""

from scipy.special import ndtr

from actlib.rules import gelu, leaky_relu
from actlib.teaching.questions import (
    Choice,
    Number,
    Question,
    Right,
    Wrong,
)

QUESTIONS: dict[str, Question] = {
    "q1": Number(
        title="Question 1",
        prompt="What does Leaky ReLU with slope 0.2 give for the input $-5$?",
        value=float(leaky_relu(-5, 0.2)),
        mistakes={0: "That is plain ReLU. Leaky ReLU lets a fraction of a negative input through."},
        hints=["See the rule at the start of lesson 01."],
        solution="A negative input is multiplied by the slope: 0.2 × (−5) = {{ key.q1 }}.",
        revisit="slope_choice",
    ),
    "q2": Number(
        title="Question 2",
        prompt="What is the default slope of PyTorch's Leaky ReLU?",
        value=0.01,
        mistakes={0.1: "That is this course's slope, chosen because it is easy to see."},
        hints=["Lesson 01 compares two slopes."],
        solution="PyTorch's default slope is {{ key.q2 }}.",
        revisit="slope_choice",
    ),
    "q3": Choice(
        title="Question 3",
        prompt="One table says that Leaky ReLU maps $-2$ to $-0.2$. Another says $-0.02$. Which is right?",
        options=[
            Wrong(
                "Only the first.",
                "That value comes from slope 0.1, but other slopes are just as valid.",
            ),
            Wrong(
                "Only the second.",
                "That value comes from slope 0.01, but other slopes are just as valid.",
            ),
            Right("Both can be."),
        ],
        hints=["Lesson 01 compares two slopes."],
        solution="Slopes 0.1 and 0.01 give those two results. The slope is part of the rule.",
        revisit="slope_choice",
    ),
    "q4": Choice(
        title="Question 4",
        prompt=r"In $\mathrm{GELU}(x) = x\,\Phi(x)$, what is $\Phi(x)$?",
        options=[
            Wrong(
                "The height of the standard bell curve at $x$.",
                "The height of the bell is φ. The capital Φ is an area.",
            ),
            Right("The area under that curve to the left of $x$."),
            Wrong(
                "A random number.",
                "Φ(x) is a probability, but it is a fixed number: nothing is drawn.",
            ),
        ],
        hints=["See the first figure of lesson 02."],
        solution="Φ(x) is the area to the left of x under the bell curve of mean 0 and variance 1.",
        revisit="x_phi_x",
    ),
    "q5": Choice(
        title="Question 5",
        prompt="Does GELU give the same output each time for the same input?",
        options=[
            Right("Yes, always."),
            Wrong(
                "Yes, but not during training.", "GELU draws no mask, in training or afterwards."
            ),
            Wrong(
                "Only if a seed is set.",
                "GELU draws no mask, so there is nothing for a seed to fix.",
            ),
        ],
        hints=["See the random mask in lesson 02."],
        solution="GELU is the expectation of the masked input: a fixed formula.",
        revisit="x_phi_x",
    ),
    "q6": Choice(
        title="Question 6",
        prompt="Which input does GELU give the larger weight, $-2$ or $-1$?",
        options=[
            Wrong(
                "They get the same weight.",
                "A constant weight is Leaky ReLU's way. GELU gives each input its own.",
            ),
            Wrong(
                "$-2$",
                "The weight is the area to the left of the input, and −2 has less area to its left.",
            ),
            Right("$-1$"),
        ],
        hints=["See the table of weights in lesson 02."],
        solution="Φ(−1) ≈ {{ ndtr(-1):.6f }} is about {{ ndtr(-1) / ndtr(-2):.0f }} times Φ(−2) ≈ {{ ndtr(-2):.6f }}.",
        revisit="x_phi_x",
    ),
    "q7": Number(
        title="Question 7",
        prompt=r"Given $\Phi(-2) \approx {{ ndtr(-2):.6f }}$, what is $\mathrm{GELU}(-2)$ to five decimal places?",
        value=float(gelu(-2)),
        decimals=5,
        mistakes={float(ndtr(-2)): "That is the weight Φ(x) alone. GELU multiplies it by x."},
        hints=["See the value table in lesson 03."],
        solution="GELU(−2) ≈ −2 × {{ ndtr(-2):.6f }} = {{ key.q7:.5f }}.",
        revisit="value_table",
    ),
    "q8": Choice(
        title="Question 8",
        prompt="Which slope makes Leaky ReLU equal GELU at both $-2$ and $-1$?",
        options=[
            Wrong(
                "About {{ ndtr(-2):.3f }}.", "That slope matches GELU at −2, but misses it at −1."
            ),
            Wrong(
                "About {{ ndtr(-1):.3f }}.", "That slope matches GELU at −1, but misses it at −2."
            ),
            Right("No slope does."),
        ],
        hints=["Try to fit a slope in lesson 03."],
        solution="The two inputs need two different slopes, so none fits both.",
        revisit="value_table",
    ),
    "q9": Choice(
        title="Question 9",
        prompt="Two rules both give 0 at the input 0. What follows?",
        options=[
            Right("They agree at that input."),
            Wrong(
                "They have the same slope there.",
                "Meeting at a point says nothing about direction. Two roads can cross at an angle.",
            ),
            Wrong(
                "They are the same function.",
                "Equal functions agree at every input. Leaky ReLU and GELU agree at 0, and are not equal.",
            ),
        ],
        hints=["See the row for 0 in lesson 03."],
        solution="Agreement at one input shows agreement there, and no more.",
        revisit="value_table",
    ),
    "q10": Choice(
        title="Question 10",
        prompt="For Leaky ReLU with slope 0.1, a program reports a derivative of {{ (1 + 0.1) / 2 }} at 0. What is the ordinary derivative there?",
        options=[
            Wrong(
                "{{ (1 + 0.1) / 2 }}",
                "{{ (1 + 0.1) / 2 }} is an average of two slopes that disagree. The graph has that slope nowhere.",
            ),
            Wrong("0.1", "0.1 is the left-hand derivative only. From the right the slope is 1."),
            Right("There is none."),
        ],
        hints=["Take both one-sided limits, as in lesson 04."],
        solution="The one-sided derivatives are 0.1 and 1. They differ, so there is no ordinary derivative, whatever a program returns.",
        revisit="derivative_at_zero",
    ),
    "q11": Choice(
        title="Question 11",
        prompt="Two libraries' GELU outputs differ in the fourth decimal. What do you do first?",
        options=[
            Wrong(
                "Report a bug.",
                "Different digits are not an error until you know the formula behind each.",
            ),
            Right("Check which form each one uses."),
            Wrong(
                "Average the two.",
                "An average of two formulas is a third formula, which neither library means.",
            ),
        ],
        hints=["See the three forms in lesson 05."],
        solution="A gap in the fourth decimal is what the exact and tanh forms give. Check the setting first, and record it.",
        revisit="approximations",
    ),
    "q12": Choice(
        title="Question 12",
        prompt="What can tell you which of two rules trains better?",
        options=[
            Wrong(
                "Which curve is smoother.",
                "Smoothness is a fact about the curve. It promises nothing about accuracy.",
            ),
            Wrong(
                "Which derivative is never 0.",
                "The local derivative is one factor in a product. Other factors can still be 0.",
            ),
            Right("An experiment with a stated network, data and metric."),
        ],
        hints=["See the study in lesson 07."],
        solution="Only an evaluation that names its architecture, data and metric can choose, and only for that setting.",
        revisit="shape_is_not_training",
    ),
    "q13": Choice(
        title="Question 13",
        prompt="Two rules score the same in an experiment. So does a network with no activation at all. What follows?",
        options=[
            Right("This experiment says little about which rule is better."),
            Wrong(
                "The two rules train equally well on any task.",
                "A test that misses even the lack of an activation says nothing about other tasks.",
            ),
            Wrong(
                "Networks do not need activations.", "This task did not need one. Other tasks do."
            ),
        ],
        hints=["See the controls in lesson 07."],
        solution="A comparison says something only if it could have shown a difference. This one did not even notice a missing activation.",
        revisit="shape_is_not_training",
        since=2,
    ),
    "q14": Choice(
        title="Question 14",
        prompt="A GELU unit has the input $-2$, and should give the output 1. Which way do small steps of gradient descent move its input?",
        options=[
            Wrong(
                "To the right, towards positive inputs.",
                "That is where the goal lies, but the steps follow only the local slope, and there GELU slopes down.",
            ),
            Right("To the left, away from them."),
            Wrong("Not at all.", "That is ReLU. GELU's derivative at −2 is not 0."),
        ],
        hints=["See the stuck unit in lesson 08."],
        solution="Left of its lowest point, GELU's output rises as the input moves left. So the unit walks away from its goal.",
        revisit="a_stuck_unit",
        since=2,
    ),
    "q15": Choice(
        title="Question 15",
        prompt="Which rule always doubles its output when you double its input?",
        options=[
            Right("Leaky ReLU only."),
            Wrong(
                "GELU only.",
                "GELU's weight changes with the input, so doubling the input changes the share that passes.",
            ),
            Wrong(
                "Both.",
                "GELU's weight changes with the input, so doubling the input changes the share that passes.",
            ),
            Wrong(
                "Neither.", "Doubling an input keeps it on the same straight branch of Leaky ReLU."
            ),
        ],
        hints=["See the two signals in lesson 09."],
        solution="Leaky ReLU treats every scale alike. GELU halves small inputs, and acts like ReLU on large ones.",
        revisit="through_many_layers",
        since=2,
    ),
}
