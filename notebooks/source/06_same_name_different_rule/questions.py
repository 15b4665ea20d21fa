import re
from collections.abc import Mapping
from dataclasses import dataclass
from math import isclose
from pathlib import Path

from actlib.language import _
from actlib.numerals import Unreadable, read_number, tidy
from actlib.rules import GELU, LeakyReLU
from actlib.teaching.questions import (
    Choice,
    Number,
    Question,
    Right,
    Verdict,
    Wrong,
    diagnosed,
    is_blank,
)
from actlib.teaching.sources import names_in

record = names_in(Path(__file__).with_name("frameworks.py"))["record"]
MEASURED = {row["call"]: row for row in record("LeakyReLU")}
SLOPES = sorted({row["setting"] for row in MEASURED.values()})
PYTORCH = MEASURED["torch.nn.LeakyReLU()"]["setting"]
KERAS_FUNCTION = MEASURED["keras.activations.leaky_relu"]["setting"]
KERAS_LAYER = MEASURED["keras.layers.LeakyReLU()"]["setting"]
KERAS_VERSION = MEASURED["keras.layers.LeakyReLU()"]["version"]

SAME_LOOK = "The second does look like the sigmoid form. Compare their exponents closely."


@dataclass(frozen=True, kw_only=True)
class SettingsRecord(Question):
    """A dictionary whose fields must all be filled in, and must match the model described."""

    fields: Mapping[str, str | float]
    mistakes: Mapping[str | float, str]

    def texts(self) -> list[str]:
        return [*super().texts(), *self.mistakes.values()]

    def starting_code(self) -> str:
        return record_code(
            {key: ... if isinstance(value, float) else "..." for key, value in self.fields.items()}
        )

    def solution_code(self) -> str:
        return record_code(self.fields)

    def wants(self) -> str:
        return _("Fill in every field of the record.")

    def _judge(self, answer: object) -> Verdict:
        if not isinstance(answer, Mapping):
            raise Unreadable(self.wants())
        missing = [key for key in self.fields if is_blank(answer.get(key))]
        if len(missing) == len(self.fields):
            return Verdict("unanswered", self.wants())
        if missing:
            return Verdict("wrong", _("Still missing: `{keys}`.").format(keys=", ".join(missing)))
        wrong = [key for key, right in self.fields.items() if not says_the_same(answer[key], right)]
        if not wrong:
            return Verdict("right")
        message = _(
            "These do not match the model described: `{keys}`. Copy names and versions in full."
        ).format(keys=", ".join(wrong))
        for mistake, diagnosis in self.mistakes.items():
            if any(says_the_same(answer[key], mistake) for key in wrong):
                return diagnosed(diagnosis, message)
        return Verdict("wrong", message)


def record_code(fields: Mapping[str, object]) -> str:
    lines = (
        f"    {key!r}: {'...' if value is ... else repr(value)},\n" for key, value in fields.items()
    )
    return "record = {\n" + "".join(lines).replace("'", '"') + "}"


def says_the_same(given: object, expected: str | float) -> bool:
    """A number, a version, or a name that may come with its module and its brackets."""
    if isinstance(expected, float):
        try:
            return isclose(read_number(given), expected, rel_tol=1e-7)
        except Unreadable:
            return False
    text = tidy(getattr(given, "__name__", str(given)))
    if expected[0].isdigit():
        return re.findall(r"[0-9][\w.+-]*", text) == [expected]
    name = re.sub(r"\(.*\)$", "", text).rpartition(".")[2]
    return "".join(filter(str.isalnum, name)).replace("fp", "float") == expected.lower()


QUESTIONS: dict[str, Question] = {
    "how_many": Number(
        title="Predict: how many functions?",
        prompt="PyTorch, JAX, TensorFlow, Keras and ONNX Runtime each have a Leaky ReLU. You call them all, and give no slope. How many different functions do you get? Make a guess.",
        value=len(SLOPES),
        mistakes={
            1: "That trusts the name. Each library chooses its own default.",
            2: "They do disagree, and by more than that.",
            **dict.fromkeys([4, 5, 6], "They do disagree, but some of them share a default."),
        },
        hints=[
            "The name does not fix the slope, so each library had to choose one.",
            "Some chose alike, and some did not.",
        ],
        solution="Between them, the libraries have {{ key.how_many }} default slopes, and each slope is a different function.",
        explanation="""There are {{ key.how_many }} default slopes: {{ SLOPES[0] }}, {{ SLOPES[1] }} and {{ SLOPES[2] }}. Keras even differs from itself: its functions use one slope, and its layer, the building block for models, uses another.

Now read the last column. Lesson 04 proved that there is no derivative at 0. PyTorch and TensorFlow return the left-hand derivative, and JAX the right-hand one. Each is a convention. ONNX Runtime was used only to run models, so it has no entry.""",
    ),
    "port_the_layer": Number(
        title="Exercise: a silent change",
        prompt="A model was trained with `keras.layers.LeakyReLU()`. You port it to `torch.nn.LeakyReLU()`. No error appears. For the same negative input, how many times larger in size was the output before the port?",
        value=KERAS_LAYER / PYTORCH,
        mistakes={
            KERAS_FUNCTION
            / PYTORCH: "That uses the default of Keras's function. The layer has its own default.",
            PYTORCH / KERAS_LAYER: "That is PyTorch over Keras. Divide the other way.",
            KERAS_LAYER
            - PYTORCH: "That is the difference of the slopes. The question asks for their ratio.",
            KERAS_LAYER / 0.1: "That uses this course's slope, 0.1. Look up PyTorch's default.",
            1: "The names are the same, but look at the two default slopes.",
        },
        hints=[
            "Find both calls in the table.",
            "The input cancels, leaving one slope over the other.",
        ],
        solution="The Keras layer uses {{ KERAS_LAYER }} and PyTorch {{ PYTORCH }}, so every negative output was {{ key.port_the_layer }} times larger before the port. Pass `negative_slope={{ KERAS_LAYER }}` to mend it.",
    ),
    "port_gelu": Choice(
        title="Exercise: settle the mismatch",
        prompt="A model was trained with plain `jax.nn.gelu`. In your PyTorch port, the activations differ in the fourth decimal. What do you do?",
        options=[
            Wrong(
                "Nothing: both are called GELU.",
                "The table shows two different defaults, so leaving both alone keeps the mismatch.",
            ),
            Wrong(
                'Pass `approximate="none"` to PyTorch.',
                "That is PyTorch's default already. The model was trained with JAX's default.",
            ),
            Right('Pass `approximate="tanh"` to PyTorch.'),
        ],
        hints=["Which form did the model see in training?", "Make the new code match that one."],
        solution="`jax.nn.gelu` defaults to the tanh form, so ask PyTorch for that. The aim is the rule that was trained, not the more exact one.",
        explanation="""JAX and `keras.ops.gelu` default to the tanh form. The spelling differs too: JAX wants `approximate=False` for exact GELU. Give it PyTorch's `approximate="none"` and you get the tanh form, because Python counts any non-empty text as true.""",
    ),
    "hidden_slope": Number(
        title="Predict: a rule in disguise",
        prompt="`box_a` is a Leaky ReLU. What is its slope?",
        value=0.65 - 0.35,
        mistakes={
            0.65: "That is the first coefficient alone. For negative x the second term counts too.",
            0.35: "That is the second coefficient alone. For negative x it is subtracted from the first.",
            1: "That is the slope for positive x. For negative x, |x| = −x.",
        },
        hints=["For negative x, |x| = −x.", "Collect the two terms in x."],
        solution="For negative x the box gives 0.65x − 0.35x = {{ key.hidden_slope }}x. For positive x it gives x.",
    ),
    "two_boxes": Choice(
        title="Predict: two more boxes",
        prompt=r"""These two boxes look alike. Which, if any, is one of GELU's three forms from lesson 05?

$$\frac{x}{1 + e^{-1.5957691\,x - 0.0713548\,x^3}}$$

$$\frac{x}{1 + e^{-x}}$$""",
        options=[
            Wrong(
                "Neither.",
                "One function can be written in many ways. Where have you seen a term in x³?",
            ),
            Right("Only the first."),
            Wrong("Only the second.", SAME_LOOK),
            Wrong("Both.", SAME_LOOK),
        ],
        hints=[
            "The sigmoid form has −1.702x as its exponent.",
            "The tanh form's weight, (1 + tanh u) / 2, equals 1 / (1 + exp(−2u)).",
        ],
        solution="In the first box the exponent is −2u, with u as in the tanh form. The second has no form's constants.",
        explanation="""The first has no `tanh` in its code, yet it is the tanh form, rearranged. The second looks like the sigmoid form, but lacks the factor 1.702. It is a different activation, called SiLU. The honest report is "no match": nearest does not mean equal.""",
    ),
    "enough_decimals": Number(
        title="Exercise: enough digits",
        prompt="Use the slider. What is the smallest number of decimals that leaves just one candidate for the mystery rule?",
        value=4,
        mistakes={
            0: "With no decimals, every candidate still fits.",
            1: "At one decimal, all three forms of GELU still fit.",
            2: "At two decimals, the exact and tanh forms both still fit.",
            3: "At three decimals, the exact and tanh forms both still fit.",
            5: "Five are enough, but so are fewer.",
            6: "Six are enough, but so are fewer.",
        },
        hints=["Move the slider one step at a time.", "Stop when only one row says that it fits."],
        solution="At {{ key.enough_decimals }} decimals exact GELU drops out, and only the tanh form is left. That agrees with lesson 05, where the two first differed in the fourth decimal.",
    ),
    "settings_record": SettingsRecord(
        title="Exercise: write it down",
        prompt="You trained a model with `keras.layers.LeakyReLU()` in Keras {{ KERAS_VERSION }}, using float32. Fill in a record from which someone could rebuild the activation in any framework. The field `dtype` is the number type.",
        fields={
            "library": "Keras",
            "version": KERAS_VERSION,
            "rule": LeakyReLU.__name__,
            "negative_slope": KERAS_LAYER,
            "dtype": "float32",
        },
        mistakes={
            "default": "A default can differ between calls and versions. Write the number.",
            KERAS_FUNCTION: "That is the default of Keras's function. The layer has its own default.",
            PYTORCH: "That is PyTorch's default.",
            GELU.__name__: "The model uses Leaky ReLU.",
        },
        hints=[
            "Four of the five fields are in the question.",
            "The fifth is in the table of default slopes.",
        ],
        solution="The record spells out the slope, so it stays true in another library, or if a default changes.",
    ),
}
