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
    "who_wins": Choice(
        title="Predict: who wins?",
        prompt="Each seed trains one network with each rule, and the higher accuracy wins that seed. How will the first setting's seeds go?",
        options=[
            Wrong(
                "GELU wins nearly all.",
                "That trusts the smoother curve. Nothing in its shape promises a higher accuracy.",
            ),
            Wrong(
                "Leaky ReLU wins nearly all.",
                "That trusts the leak. A local derivative is only one factor of the gradient.",
            ),
            Wrong(
                "Nearly all are exact ties.",
                "The two networks start alike, but their rules differ, so their weights part from the first step.",
            ),
            Right("Each rule wins several."),
        ],
        hints=[
            "No formula settles this. Make your guess, and then look.",
            "Which might matter more to a small network: its rule, or the luck of its seed?",
        ],
        solution="GELU wins {{ (differences > 0).sum() }} seeds and Leaky ReLU {{ (differences < 0).sum() }}. The rest are ties.",
        explanation="Had we run only seed {{ np.argmax(differences > 0) }}, GELU would have won. With only seed {{ np.argmax(differences < 0) }}, Leaky ReLU would have. Either seed alone would make a confident and misleading headline.",
    ),
    "read_the_interval": Choice(
        title="Exercise: read the result",
        prompt="GELU's mean lead is {{ differences.mean():.4f }}, with the interval $[{{ low:.4f }}, {{ high:.4f }}]$. What may we say?",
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
    "the_slip": Number(
        title="Find the bug: a flag in the wrong place",
        prompt="""In PyTorch, `nn.ReLU(True)` means “work in place, to save memory”. So people also write `nn.LeakyReLU(True)`, and it raises no error. But its arguments are:

`LeakyReLU(negative_slope=0.01, inplace=False)`

What does `nn.LeakyReLU(True)` return for the input $-2$?""",
        value=-2 * True,
        mistakes={
            -2 * 0.01: "That is what its author meant. Which argument does `True` land in?",
            -2 * 0.1: "That is this course's slope. Nothing here sets it.",
            0: "That is plain ReLU. Here the first argument is the slope.",
            1: "That is the slope. Now apply it to −2.",
        },
        hints=[
            "An argument without a name takes the first place.",
            "In arithmetic, Python treats `True` as 1.",
        ],
        solution="`True` becomes the slope, and counts as 1. The layer returns {{ key.the_slip }}, and every other input, unchanged.",
        explanation="The slope is 1, so every input passes unchanged: there is **no activation at all**. As lesson 00 said, a network with no bend is just a weighted sum. That is our drastic control.",
    ),
    "with_the_slip": Choice(
        title="Predict: train with the slip",
        prompt="Leaky ReLU reads {{ study.accuracy[0].mean():.0% }} of the held-out digits in the first setting. How does the same network do with that slip in every layer?",
        options=[
            Right("About as well."),
            Wrong(
                "Clearly worse, but better than guessing.",
                "A sensible guess, and it is what a good control should do. But it assumes that this task needs a bend.",
            ),
            Wrong(
                "No better than guessing.",
                "Even with no bend, each digit's score is a weighted sum of the pixels, and those weights can learn.",
            ),
        ],
        hints=[
            "With no bend, the whole network is one weighted sum of the pixels for each digit.",
            "Could one template for each digit be enough for such small, tidy images?",
        ],
        solution="It scores {{ controls.accuracy[3].mean():.3f }}, against {{ controls.accuracy[0].mean():.3f }} for Leaky ReLU and {{ controls.accuracy[1].mean():.3f }} for GELU.",
        explanation="Neither control is clearly behind, not even slope 1, with no activation! One weighted sum for each digit is enough to read these images. Our first study was fair, but it could not even tell a bend from none, so it said little about *which* bend.",
    ),
    "conclusion": Written(
        title="Explain: your conclusion",
        prompt="Write three or four sentences for a reader who has not seen this lesson. What was compared, what came out, and what remains unknown?",
        hints=[
            "Name the architecture, the data, the metric and the seeds.",
            "Give each interval, and what the controls showed. Then say what was not tested.",
        ],
        solution="On small handwritten digits, over {{ shared['seeds'] }} paired seeds, held-out accuracy showed no clear difference between exact GELU and Leaky ReLU with slope 0.1. The 95% interval for GELU's lead was {{ study.differences[0].ends() }} with {{ len(shallow['hidden']) }} hidden layers and {{ deep_study.differences[0].ends() }} with {{ len(deep['hidden']) }}. In the first setting, having no activation did as well, so that test was weak. On odd or even, where that control fell clearly behind, the interval was {{ parity.differences[0].ends() }}. Other data, larger networks and tuned settings were not tested.",
    ),
}
