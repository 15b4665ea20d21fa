"""A whole study: its numbers, and a report that is enough to repeat it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import NDArray

from actlib.arrays import Floats
from actlib.display import Report, Table, fixed
from actlib.display.markup import block_html, side, text_html
from actlib.language import _
from actlib.rules import Rule
from actlib.study.data import DARKEST, HELD_OUT_IMAGES, TRAINING_IMAGES
from actlib.study.difference import Difference, Differences
from actlib.study.network import MOMENTUM
from actlib.study.protocol import Protocol
from actlib.study.runs import DIVERGED_LOSS, Runs


@dataclass(frozen=True, repr=False, eq=False)
class Study(Report):
    """Every array has a row for each rule and a column for each seed."""

    protocol: Protocol
    runs: tuple[Runs, ...]

    @property
    def rules(self) -> tuple[Rule, ...]:
        return tuple(runs.rule for runs in self.runs)

    @property
    def accuracy(self) -> Floats:
        """The share of held-out images that each network gets right."""
        return np.array([runs.accuracy for runs in self.runs])

    @property
    def diverged(self) -> NDArray[np.bool_]:
        return np.array([runs.diverged for runs in self.runs])

    @property
    def loss(self) -> Floats:
        """The mean training loss during each epoch: (rules, seeds, epochs)."""
        return np.array([runs.loss for runs in self.runs])

    @property
    def silent(self) -> Floats:
        """The share of silent units after training: (rules, seeds, hidden layers)."""
        return np.array([runs.silent for runs in self.runs])

    @property
    def differences(self) -> Differences:
        """Each later rule against the first."""
        baseline, *others = self.runs
        return Differences(Difference(runs, baseline, len(others)) for runs in others)

    def parts(self) -> list[str | Table]:
        """The result. The details follow it, folded where the page allows."""
        widths = "-".join(map(str, self.protocol.widths))
        setting = _(
            "Task `{task}`, widths {widths}, gain {gain}, learning rate {learning_rate}, "
            "epochs {epochs}, seeds {seeds}."
        )
        rows = [
            [repr(runs.rule), fixed(runs.accuracy.mean(), 4), str(runs.diverged.sum())]
            for runs in self.runs
        ]
        return [
            setting.format(widths=widths, **asdict(self.protocol)),
            Table([_("rule"), _("mean accuracy"), _("diverged")], rows),
            *self.differences.parts(),
        ]

    def __repr__(self) -> str:
        return "\n\n".join([super().__repr__(), *map(repr, self._details())])

    def _repr_html_(self) -> str:
        return super()._repr_html_() + "".join(part._repr_html_() for part in self._details())

    def _details(self) -> list["Folded"]:
        return [
            Folded(_("Each seed's accuracy"), [self._each_seed()]),
            Folded(_("How to repeat this study"), recipe(self.protocol)),
        ]

    def _each_seed(self) -> Table:
        marks = np.where(self.diverged, "*", "")
        rows = [
            [str(seed), *(m + fixed(a, 3) for m, a in zip(marks[:, seed], scores, strict=True))]
            for seed, scores in enumerate(self.accuracy.T)
        ]
        caption = _(
            "A run marked * diverged: its loss passed {limit} or its numbers overflowed. "
            "It keeps its score."
        ).format(limit=DIVERGED_LOSS)
        return Table([_("seed"), *map(repr, self.rules)], rows, caption * bool(self.diverged.any()))


@dataclass(frozen=True, repr=False)
class Folded(Report):
    """A titled part of a report. In a notebook it opens on a click."""

    title: str
    content: Sequence[str | Table]

    def parts(self) -> Sequence[str | Table]:
        return self.content

    def __repr__(self) -> str:
        return f"{self.title}\n{super().__repr__()}"

    def _repr_html_(self) -> str:
        title = f'<summary style="cursor:pointer">{text_html(self.title)}</summary>'
        return block_html(
            f'<details style="text-align:{side()}">{title}{super()._repr_html_()}</details>'
        )


def recipe(protocol: Protocol) -> list[str]:
    lines = [
        _(
            "Data: 8×8 handwritten digits (Alpaydin and Kaynak, UCI), from scikit-learn's "
            "`load_digits`, with pixels divided by {darkest}. "
            "An image's class is `digit % {classes}`."
        ),
        _(
            "Architecture: fully connected, widths {widths}, with the rule after each hidden "
            "layer. Biases start at 0. Weights start normal, with mean 0 and variance "
            "`2 / inputs` (He), and those of the hidden layers are then multiplied by {gain}."
        ),
        _(
            "Training: mean cross-entropy loss in float64, batch size {batch_size} (the last may "
            "be smaller), epochs {epochs}. Each step is SGD with momentum: "
            "`v = {momentum} * v + gradient`, then `w -= {learning_rate} * v`. "
            "At a kink, the left derivative."
        ),
        _(
            "Seeds: 0 to {last}, the same for every rule. `numpy.random.default_rng(seed)` draws, "
            "in order: a `permutation` of the images, whose first {training} are for training; "
            "each layer's `normal` weights, of shape `(inputs, outputs)`; and for each epoch "
            "a `permutation` of that training list."
        ),
        _(
            "Metric: accuracy on the {held_out} held-out images after the last epoch. "
            "An output that is not finite counts as wrong."
        ),
    ]
    facts = asdict(protocol) | {
        "darkest": DARKEST,
        "classes": protocol.classes,
        "widths": "-".join(map(str, protocol.widths)),
        "training": TRAINING_IMAGES,
        "held_out": HELD_OUT_IMAGES,
        "momentum": MOMENTUM,
        "last": protocol.seeds - 1,
    }
    return [line.format(**facts) for line in lines]
