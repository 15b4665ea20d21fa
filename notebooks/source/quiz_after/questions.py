"""The first quiz's claims in the same order, with other numbers and cases."""

from scipy.special import ndtr

from actlib.rules import gelu, leaky_relu
from actlib.teaching.questions import Choice, Number, Question, Right, Wrong

QUESTIONS: dict[str, Question] = {
    "q1": Number(
        title="Question 1",
        prompt="What does Leaky ReLU with slope 0.3 give for the input $-4$?",
        value=float(leaky_relu(-4, 0.3)),
        mistakes={
            0: "That is plain ReLU. Leaky ReLU lets a fraction of a negative input through.",
            float(leaky_relu(-4, 0.1)): "That is the result for slope 0.1. Here the slope is 0.3.",
        },
        hints=["See the rule at the start of lesson 01."],
        solution="A negative input is multiplied by the slope: 0.3 × (−4) = {{ key.q1 }}.",
        revisit="slope_choice",
    ),
    "q2": Number(
        title="Question 2",
        prompt="You give PyTorch's Leaky ReLU no slope. What does it return for the input $-10$?",
        value=float(leaky_relu(-10)),
        mistakes={
            float(
                leaky_relu(-10, 0.1)
            ): "That is this course's slope, chosen because it is easy to see.",
            0: "That is plain ReLU. Leaky ReLU lets a fraction of a negative input through.",
        },
        hints=["Lesson 01 compares two slopes."],
        solution="PyTorch's default slope is 0.01, and 0.01 × (−10) = {{ key.q2 }}.",
        revisit="slope_choice",
    ),
    "q3": Choice(
        title="Question 3",
        prompt="Two programs both use Leaky ReLU, and agree at the inputs 1, 2 and 3. Must they agree at $-1$?",
        options=[
            Right("No: their slopes may differ."),
            Wrong(
                "Yes: they use the same function.",
                "The name covers a family of functions. The slope is part of the rule.",
            ),
            Wrong(
                "Yes: three inputs are enough to fix a rule.",
                "Every slope gives the same outputs for positive inputs.",
            ),
        ],
        hints=["Lesson 01 compares two slopes."],
        solution="Positive inputs pass unchanged whatever the slope, so they cannot reveal it.",
        revisit="slope_choice",
    ),
    "q4": Choice(
        title="Question 4",
        prompt=r"In $\mathrm{GELU}(x) = x\,\Phi(x)$, what does $\Phi(x)$ do as $x$ grows from 0 to 5?",
        options=[
            Wrong("It falls towards 0.", "The height of the bell is φ. The capital Φ is an area."),
            Wrong(
                "It grows without limit.",
                "The whole area under the bell is 1, so Φ cannot pass that.",
            ),
            Right("It climbs towards 1."),
        ],
        hints=["See the first figure of lesson 02."],
        solution="Φ(x) is the area to the left of x under the bell curve, so it grows until it takes in the whole area, 1.",
        revisit="x_phi_x",
    ),
    "q5": Choice(
        title="Question 5",
        prompt="You apply GELU to an array that holds the same number a thousand times. What comes out?",
        options=[
            Wrong(
                "That number in some places, and 0 in the rest.",
                "Those are the values of the masked input. GELU is their expectation, a single number.",
            ),
            Right("One number, a thousand times."),
            Wrong(
                "Numbers that scatter slightly around a mean.",
                "A simulated mean does wobble. GELU simulates nothing: it computes xΦ(x) directly.",
            ),
        ],
        hints=["See the random mask in lesson 02."],
        solution="GELU is the expectation of the masked input: a fixed formula.",
        revisit="x_phi_x",
    ),
    "q6": Choice(
        title="Question 6",
        prompt="Of which input does GELU keep the larger share, $-0.5$ or $-3$?",
        options=[
            Right("$-0.5$"),
            Wrong(
                "$-3$",
                "The share is the area to the left of the input, and −3 has less area to its left.",
            ),
            Wrong(
                "It keeps the same share of both.",
                "A constant weight is Leaky ReLU's way. GELU gives each input its own.",
            ),
        ],
        hints=["See the table of weights in lesson 02."],
        solution="Φ(−0.5) ≈ {{ ndtr(-0.5):.4f }}, while Φ(−3) ≈ {{ ndtr(-3):.4f }}.",
        revisit="x_phi_x",
    ),
    "q7": Number(
        title="Question 7",
        prompt=r"Given $\Phi(-0.5) \approx {{ ndtr(-0.5):.6f }}$, what is $\mathrm{GELU}(-0.5)$ to five decimal places?",
        value=float(gelu(-0.5)),
        decimals=5,
        mistakes={float(ndtr(-0.5)): "That is the weight Φ(x) alone. GELU multiplies it by x."},
        hints=["See the value table in lesson 03."],
        solution="GELU(−0.5) ≈ −0.5 × {{ ndtr(-0.5):.6f }} ≈ {{ key.q7:.5f }}.",
        revisit="value_table",
    ),
    "q8": Choice(
        title="Question 8",
        prompt="You choose the slope that makes Leaky ReLU equal GELU at $-1$. At which other negative inputs are they then equal?",
        options=[
            Wrong(
                "At all of them.",
                "Leaky ReLU has one weight for all negative inputs. GELU's differs at each.",
            ),
            Right("At none."),
            Wrong(
                "At exactly one more.",
                "They are equal only where Φ(x) is the slope, and Φ takes each value once.",
            ),
        ],
        hints=["Try to fit a slope in lesson 03."],
        solution="The slope must be Φ(−1). Every other input has another Φ, and would need another slope.",
        revisit="value_table",
    ),
    "q9": Choice(
        title="Question 9",
        prompt="A test compares two functions at one input, and finds the same output. What has it shown?",
        options=[
            Wrong(
                "That either can replace the other.",
                "Equal functions agree at every input. Leaky ReLU and GELU agree at 0, and are not equal.",
            ),
            Wrong(
                "That their derivatives agree there.",
                "Meeting at a point says nothing about direction. Two roads can cross at an angle.",
            ),
            Right("That they agree at that input."),
        ],
        hints=["See the row for 0 in lesson 03."],
        solution="Agreement at one input shows agreement there, and no more.",
        revisit="value_table",
    ),
    "q10": Choice(
        title="Question 10",
        prompt="For Leaky ReLU with slope 0.2, one library gives the gradient 0.2 at 0, and another gives 1. What is the ordinary derivative there?",
        options=[
            Right("There is none."),
            Wrong("0.2", "That is the left-hand derivative only. From the right the slope is 1."),
            Wrong("1", "That is the right-hand derivative only. From the left the slope is 0.2."),
            Wrong(
                "{{ (1 + 0.2) / 2 }}",
                "That is an average of two slopes that disagree. The graph has that slope nowhere.",
            ),
        ],
        hints=["Take both one-sided limits, as in lesson 04."],
        solution="The one-sided derivatives differ, so there is no ordinary derivative. Each library picks a side by convention.",
        revisit="derivative_at_zero",
    ),
    "q11": Choice(
        title="Question 11",
        prompt='In float64, one program gives {{ gelu(1):.5f }} for GELU at 1, and another gives {{ gelu(1, "tanh"):.5f }}. What is the likeliest cause?',
        options=[
            Wrong(
                "Floating-point error.",
                "Rounding in float64 is near the sixteenth digit. This gap is far larger.",
            ),
            Right("They use different forms of GELU."),
            Wrong(
                "One of them has a bug.",
                "Different digits are not an error until you know the formula behind each.",
            ),
        ],
        hints=["See the three forms in lesson 05."],
        solution="Those are the values of the exact form and the tanh form. Check the setting first, and record it.",
        revisit="approximations",
    ),
    "q12": Choice(
        title="Question 12",
        prompt="A new rule has a derivative that is never 0. What does that promise about training with it?",
        options=[
            Wrong(
                "No unit can get stuck.",
                "The local derivative is one factor in a product. Other factors can still be 0.",
            ),
            Wrong(
                "It will score higher than ReLU.",
                "A fact about the curve promises nothing about accuracy.",
            ),
            Right("Neither of these: that takes an experiment."),
        ],
        hints=["See the study in lesson 07."],
        solution="Only an evaluation that names its architecture, data and metric can choose, and only for that setting.",
        revisit="shape_is_not_training",
    ),
    "q13": Choice(
        title="Question 13",
        prompt="Your study finds no clear difference between two rules. What best tells you whether the activation matters to this task at all?",
        options=[
            Right("Running it with no activation too."),
            Wrong(
                "Printing more decimals.",
                "More decimals show the same seeds' noise in finer detail.",
            ),
            Wrong("Keeping each rule's best seed.", "The best of many runs measures luck."),
        ],
        hints=["See the controls in lesson 07."],
        solution="A comparison says something only if it could have shown a difference. A control with no activation tests that.",
        revisit="shape_is_not_training",
    ),
    "q14": Choice(
        title="Question 14",
        prompt="Three units start at the input $-3$, and take small steps of gradient descent towards the output 1, as many as they need. Which one gets there?",
        options=[
            Wrong("The one with ReLU.", "ReLU's derivative is 0 there, so that unit never moves."),
            Wrong(
                "The one with GELU.",
                "Left of its lowest point, GELU's derivative is negative. That unit moves the wrong way.",
            ),
            Right("The one with Leaky ReLU, slope 0.1."),
        ],
        hints=["See the stuck unit in lesson 08."],
        solution="Leaky ReLU's derivative is small but has the right sign, so that unit crawls out.",
        revisit="a_stuck_unit",
    ),
    "q15": Choice(
        title="Question 15",
        prompt="A deep network's starting weights keep the size of a small signal steady with Leaky ReLU. You change the rule to GELU. What does the signal do from layer to layer?",
        options=[
            Wrong(
                "It stays steady.",
                "Leaky ReLU treats every scale alike, but GELU halves small inputs.",
            ),
            Right("It shrinks."),
            Wrong("It grows.", "GELU passes only about half of a small input."),
        ],
        hints=["See the two signals in lesson 09."],
        solution="Near 0 GELU is about x/2, so each layer shrinks a small signal further. Weights that suit one rule need not suit the other.",
        revisit="through_many_layers",
    ),
}
