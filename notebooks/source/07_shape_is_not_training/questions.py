from actlib.teaching.questions import Choice, Number, Question, Right, Written, Wrong

QUESTIONS: dict[str, Question] = {
    "stuck": Number(
        title="Exercise: a unit that leaks",
        prompt="""Follow one path through a network:

$x$ → Leaky ReLU → times a weight $w$ → the next unit → loss

At a negative $x$, Leaky ReLU's derivative is 0.1. Suppose that $w = 0$, and that the loss changes 2 times as fast as the next unit's input. By the chain rule, what is the derivative of the loss with respect to $x$?""",
        value=0,
        mistakes={
            0.1: "That is the local derivative alone. The chain rule multiplies it by the other factors.",
            0.1 * 2: "One factor is missing: the weight w.",
            2 + 0.1: "The chain rule multiplies the factors; it does not add them.",
        },
        hints=["Multiply the three factors.", "One of them is 0."],
        solution="2 × 0 × 0.1 = 0. The local derivative is not 0, yet no gradient reaches the unit's incoming weights at this step.",
        explanation="So a leak is no guarantee. Any other factor in the product can starve a unit of gradient, and the curve alone cannot tell us how a whole network will train.",
    ),
    "fair_test": Choice(
        title="Predict: which comparison is fair?",
        prompt="",
        options=[
            Wrong(
                "Try many seeds, and report each rule's best run.",
                "The best of many runs measures luck, and choosing by held-out scores spoils them as a test.",
            ),
            Right("Fix the seeds first, give both rules the same ones, and report them all."),
            Wrong(
                "Add seeds until one rule is clearly ahead.",
                "Stopping when you like the result makes a chance lead look real.",
            ),
        ],
        hints=[
            "Which plan cannot be steered by the results?",
            "Which changes only one thing between the two rules?",
        ],
        solution="With the seeds fixed ahead and shared, the rule is the only thing that differs, and nobody can pick the outcome.",
    ),
    "read_the_interval": Choice(
        title="Exercise: read the result",
        prompt="GELU's mean lead is 0.0015, with the interval $[-0.0021, 0.0051]$. What may we say?",
        options=[
            Wrong(
                "GELU trains better.",
                "The mean is above 0, but the interval also holds negative differences.",
            ),
            Wrong(
                "The two rules train equally well.",
                "Finding no clear difference is not proof of none. The interval also holds small real differences.",
            ),
            Right("This study shows no clear difference."),
        ],
        hints=["Does the interval hold 0?", "Does it hold anything other than 0?"],
        solution="The interval holds 0 and small differences of both signs. This study cannot rank the rules, though it does speak against a large gap in this setting.",
    ),
    "conclusion": Written(
        title="Explain: your conclusion",
        prompt="Write two or three sentences for a reader who has not seen this notebook. What was compared, what came out, and what remains unknown?",
        hints=[
            "Name the architecture, the data, the metric and the seeds.",
            "Give each interval, then say what was not tested.",
        ],
        solution="On 8×8 digits, over 20 paired seeds, held-out accuracy showed no clear difference between exact GELU and Leaky ReLU with slope 0.1. The 95% interval for GELU's lead was [−0.0021, 0.0051] with two hidden layers of 32, and [−0.0251, 0.0334] with eight of 16 at a lower learning rate. Other data, larger networks and tuned settings were not tested.",
    ),
}
