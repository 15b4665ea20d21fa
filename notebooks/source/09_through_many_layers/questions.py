from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from scipy.optimize import brentq
from scipy.special import expit

from actlib.arrays import Floats
from actlib.custom import custom_rule
from actlib.language import _, to_translate
from actlib.numerals import Unreadable
from actlib.teaching.questions import (
    Choice,
    Function,
    Number,
    Question,
    Right,
    Verdict,
    Written,
    Wrong,
    diagnosed,
    is_blank,
    varied,
)
from actlib.teaching.questions.function import Code

REFUSED = to_translate("These do not make a rule yet. The check says:")
NOT_SILU = to_translate("That function is not SiLU. If it is a rule of your own, change the name.")


def silu(x: Floats) -> Floats:
    return x * sigmoid(x)


def silu_derivative(x: Floats) -> Floats:
    return sigmoid(x) + silu(x) * sigmoid(-x)


def sigmoid(x: Floats) -> Floats:
    return np.asarray(expit(x))


SILU_LOWEST = brentq(silu_derivative, -2, 0)


def own_rule_code(function: str, derivative: str) -> str:
    return (
        f"def my_function(x):\n    {function}\n\n\ndef my_derivative(x):\n    {derivative}\n\n\n"
        'mine = ("SiLU", my_function, my_derivative)'
    )


@dataclass(frozen=True, kw_only=True)
class OwnRule(Question):
    """A name, a function and a derivative that fits it. One that is named SiLU must be SiLU."""

    silu_mistakes: Mapping[Code, str]

    def texts(self) -> list[str]:
        return [*super().texts(), *self.silu_mistakes.values()]

    def starting_code(self) -> str:
        return own_rule_code("return ...", "return ...")

    def wants(self) -> str:
        return _("Complete both functions.")

    def _judge(self, answer: object) -> Verdict:
        match answer:
            case (str(name), function, derivative) if callable(function) and callable(derivative):
                pass
            case _:
                raise Unreadable(
                    _("Give three things: a name in quotes, the function and its derivative.")
                )
        as_silu = like(silu, {}).judge(function)
        as_its_derivative = like(silu_derivative, self.silu_mistakes).judge(derivative)
        if "unanswered" in (as_silu.state, as_its_derivative.state):
            return Verdict("unanswered", self.wants())
        if is_blank(name):
            raise Unreadable(_("Give your rule a name."))
        if name.strip().casefold() == "silu":
            if as_silu.state == "wrong":
                return diagnosed(NOT_SILU, as_silu.message)
            if as_its_derivative.state == "wrong":
                message = " ".join([_("Look at the derivative."), as_its_derivative.message])
                return as_its_derivative._replace(message=message)
        try:
            custom_rule(name, function, derivative)
        except (TypeError, ValueError) as problem:
            return diagnosed(REFUSED, f"`{str(problem).replace('`', ' ')}`")
        return Verdict("right")


def like(reference: Code, mistakes: Mapping[Code, str]) -> Function:
    """A check with no words of its own, for one part of a larger answer."""
    return Function(
        title="",
        prompt="",
        hints=[],
        solution="",
        starter="",
        reference=reference,
        mistakes=mistakes,
        inputs=varied(-30, 30),
        noise=1e-12,
    )


QUESTIONS: dict[str, Question] = {
    "prove_the_scaling": Written(
        title="Explain: prove it for Leaky ReLU",
        prompt=r"Show that $f(c\,x) = c\,f(x)$ for Leaky ReLU with any slope $a$. Where do you use $c > 0$?",
        hints=[
            "Take the two branches one at a time.",
            "Can multiplying by c move an input to the other branch?",
        ],
        solution="Since c > 0, cx has the same sign as x, so both use the same branch. For x ≥ 0, f(cx) = cx = c·f(x). For x < 0, f(cx) = a·cx = c·ax = c·f(x).",
    ),
    "tiny_input": Number(
        title="Predict: a tiny input",
        prompt=r"Now GELU, $x\,\Phi(x)$. As an input shrinks towards 0, what share of it does GELU keep? Give the limit of $\mathrm{GELU}(x)/x$.",
        value=0.5,
        mistakes={
            0: "The output does go to 0, but so does the input. Their ratio is Φ(x).",
            1: "That is the share of a large positive input. What is Φ near 0?",
            0.1: "That is Leaky ReLU's share of a negative input.",
            (2 * np.pi) ** -0.5: "That is the bell's height at 0. Φ is the area to the left.",
        },
        hints=["Divide xΦ(x) by x.", "How much of the bell's area lies left of 0?"],
        solution="The share is Φ(x), which tends to Φ(0) = {{ key.tiny_input }} from either side. It is GELU's derivative at 0, from lesson 04.",
        explanation="Leaky ReLU's column never changes. GELU's do: it **halves** a small input of either sign, and acts like **ReLU** on a large one. Which function you get depends on the size of what you feed it.",
    ),
    "one_layer": Number(
        title="Exercise: one layer's effect",
        prompt="A tiny signal goes through GELU, and is then mixed by weights with He initialisation. By what factor does that one layer multiply its size?",
        value=0.5 * 2**0.5,
        decimals=2,
        mistakes={
            0.5: "That is the rule's part alone. The weights then multiply the size by √2.",
            2**0.5: "That is the weights' part alone. What does GELU do to a tiny signal first?",
            1: "That is ReLU's result. For GELU, multiply its share of a tiny input by √2.",
            0.5 / 2**0.5: "Multiply by √2. Dividing by it is what ReLU does.",
            0.5 + 2**0.5: "The two factors multiply; they do not add.",
        },
        hints=[
            "There are two factors: the rule's and the weights'.",
            "The rule's is your last answer, and the weights' is √2.",
        ],
        solution="GELU halves every number, and the weights multiply the size by √2. Together that is √2 / 2, about {{ key.one_layer:.2f }}.",
        explanation="""A factor of {{ key.one_layer:.2f }} looks harmless, but every layer applies it again. After {{ shown[-1] }} layers of GELU, the small signal has fallen from {{ found["gelu, 0.1"][0]:.1f }} to {{ found["gelu, 0.1"][-1]:.6f }}. The large one survives, because to it GELU is almost ReLU.

Under Leaky ReLU both signals drift a little with the luck of the weights, and by exactly the same factor, as your proof says they must. Slide to find the sizes that GELU keeps.""",
    ),
    "which_trains": Choice(
        title="Predict: the deep network",
        prompt="Use the explorer: how does a signal of size {{ entering:.1f }} fare over {{ len(deep['hidden']) }} layers? What accuracy do you expect, then, after {{ deep['epochs'] }} epochs?",
        options=[
            Wrong(
                "GELU is clearly ahead.",
                "Smoothness does not keep a signal alive. Which rule's signal reaches the last layer?",
            ),
            Right("Leaky ReLU is clearly ahead."),
            Wrong(
                "No clear difference, as in lesson 07.",
                "This network is deeper, and has smaller steps and fewer epochs to recover in. Compare the two signals at its last layer.",
            ),
            Wrong(
                "Neither does better than guessing.",
                "One of the two signals keeps its size, so its gradients do too.",
            ),
        ],
        hints=[
            "Which signal is smaller at the last layer?",
            "A smaller signal gives smaller gradients, and so smaller steps.",
        ],
        solution="GELU's signal fades, so its gradients are small and it learns slowly. Its mean accuracy is {{ study.accuracy[1].mean():.2f }}, against Leaky ReLU's {{ study.accuracy[0].mean():.2f }}.",
    ),
    "why_the_gap": Written(
        title="Explain: the chain of causes",
        prompt="Explain the deep network's result to someone who has done only lesson 04. Start from the rules' shapes near 0, and end at the accuracy.",
        hints=[
            "What were the starting weights designed for?",
            "Go in order: one layer, many layers, the gradients, the steps.",
        ],
        solution="Near 0, GELU halves its input. The starting weights were sized for ReLU and do not make up for that, so each layer shrinks a small signal, which keeps it small for the next. The gradients shrink with it, the steps are tiny, and training ends before the network has learned much. Leaky ReLU acts the same at every size, and loses about as much as ReLU, so those weights suit it.",
    ),
    "larger_weights": Choice(
        title="Predict: test the explanation",
        prompt="A good explanation predicts something new. Multiply the hidden layers' starting weights by a **gain** of {{ gain }}, for both rules, and change nothing else. What happens to the difference in accuracy?",
        options=[
            Wrong(
                "It stays: it belongs to the rules.",
                "The rules are the same, but the size of the signal is not. One of them cares about that.",
            ),
            Wrong(
                "It hardly moves: the change is too small.",
                "Every layer applies the gain again. Raise it to the power of the depth.",
            ),
            Wrong(
                "It grows.",
                "Larger weights make a larger signal. Does GELU lose more of a larger signal, or less?",
            ),
            Right("Most of it goes."),
        ],
        hints=[
            "The gain acts once in every layer.",
            "A larger signal also loses a smaller share to GELU.",
        ],
        solution="Over {{ len(deep['hidden']) }} layers the gain alone multiplies the signal by {{ gain ** len(deep['hidden']):.1f }}, and GELU keeps more of a larger signal. So its signal no longer fades.",
        explanation="""GELU's signal now holds, and its accuracy rises from {{ study.accuracy[1].mean():.2f }} to {{ rescaled.accuracy[1].mean():.2f }}. The gap falls from {{ -study.differences[0].mean:.2f }} to {{ -rescaled.differences[0].mean:.2f }}. Its 95% interval now holds 0, though it is too wide to call the rules equal.

We changed neither rule. So the first verdict was about GELU **with starting weights made for ReLU**.""",
    ),
    "own_rule": OwnRule(
        title="Exercise: a rule of your own",
        prompt=r"""Write a rule and its derivative. A good first choice is **SiLU**, which has the sigmoid $\sigma$ in the place of GELU's $\Phi$:

$$\mathrm{SiLU}(x) = x\,\sigma(x) \qquad\quad \sigma(x) = \frac{1}{1 + e^{-x}}$$

You may use $\sigma' = \sigma\,(1 - \sigma)$. Or invent and name your own. Your derivative is checked against finite differences. NumPy's functions, such as `np.exp`, make the study faster.""",
        silu_mistakes={
            sigmoid: "You treated σ(x) as a constant. The product rule adds a second term.",
            lambda x: (
                sigmoid(x) * sigmoid(-x)
            ): "That is σ′(x) alone. The product rule is u′v + uv′.",
            lambda x: (
                silu(x) * sigmoid(-x)
            ): "One term is missing: the derivative of x, times σ(x).",
            lambda x: (
                sigmoid(x) + sigmoid(x) * sigmoid(-x)
            ): "The second term has lost its factor x.",
            lambda x: (
                sigmoid(x) - silu(x) * sigmoid(-x)
            ): "The two terms are added, not subtracted.",
        },
        hints=[
            "Use the product rule, as for GELU in lesson 04.",
            "The sigmoid's derivative is σ(x)(1 − σ(x)).",
        ],
        solution="For SiLU, the product rule gives σ(x) + x·σ(x)(1 − σ(x)).",
        code=own_rule_code(
            "return x / (1 + np.exp(-x))",
            "sigmoid = 1 / (1 + np.exp(-x))\n    return sigmoid + x * sigmoid * (1 - sigmoid)",
        ),
    ),
    "own_report": Written(
        title="Explain: report on your rule",
        prompt="How does your rule pass negatives? Can its unit get stuck? What did the study show, in which setting, and what would you test next?",
        hints=[
            "Does its curve have a dip, or a flat part? What share of a tiny input does it keep?",
            "Was the gain chosen for your rule?",
        ],
        solution="For SiLU: like GELU it has a dip, with its lowest point near {{ SILU_LOWEST:.2f }}, and a unit that starts left of that walks away. It halves tiny inputs too, and needs a larger signal than GELU before it acts like ReLU. In this deep stack on the digits its signal still fades, and its mean accuracy is lower than GELU's. But the interval holds 0, so there is no clear difference. The gain was chosen for GELU, so next I would fix a gain for each rule, and plan more seeds.",
    ),
}
