from actlib.teaching.questions import Choice, Number, Question, Right, Wrong
from actlib.teaching.sources import find


def from_the_lab(quote: str) -> str:
    """A result of the lab's last build, so that this lesson needs no PyTorch."""
    return find("swap_in_gpt2").results[quote]


QUESTIONS: dict[str, Question] = {
    "relu": Number(
        title="Exercise: your first answer",
        prompt=r"What is $\mathrm{ReLU}(-3)$?",
        value=0,
        mistakes={
            -3: "That is the input, unchanged. ReLU passes only positive inputs.",
            3: "That is the absolute value. ReLU blocks a negative input; it does not flip it.",
        },
        hints=[
            "ReLU gives the larger of two numbers: the input and 0.",
            "Which is larger, −3 or 0?",
        ],
        solution="The larger of −3 and 0 is 0. Every negative input gives the same output.",
    ),
    "far_left": Choice(
        title="Predict: further left",
        prompt="At the input $-1$ both rules give a small negative output. What happens as the input moves on to $-4$?",
        options=[
            Wrong(
                "Both outputs fall further below 0.",
                "A natural guess, and the one that this course tests. Only one rule keeps falling.",
            ),
            Wrong(
                "Both outputs return towards 0.",
                "Only one of the two turns back towards 0.",
            ),
            Right("One falls further, and the other returns towards 0."),
        ],
        hints=[
            "This is a prediction, so any guess is useful.",
            "Passing negative numbers need not mean passing them in the same way.",
        ],
        solution="Leaky ReLU keeps falling along a straight line. GELU dips, then returns towards 0.",
        explanation="From afar the curves look like twins. The magnified negative side shows two quite different ideas. Leaky ReLU passes more, the more negative the input. GELU passes a little near 0 and almost nothing far away. The next lessons turn this picture into numbers that you can check by hand.",
    ),
}
