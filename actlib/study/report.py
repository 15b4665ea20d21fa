"""What a training study found, and how far that can be trusted."""

from dataclasses import asdict, dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import stdtrit

from actlib.arrays import Floats
from actlib.display import Report, Table, fixed
from actlib.language import _
from actlib.rules import Rule
from actlib.study.network import MOMENTUM
from actlib.study.protocol import HELD_OUT_IMAGES, TRAINING_IMAGES, Protocol

DIVERGED_LOSS = 1000  # guessing scores a loss of about 2.3


def mean_and_interval(values: Floats) -> tuple[float, float, float]:
    """The mean, and the two ends of its 95% Student's t interval."""
    mean = float(values.mean())
    standard_error = values.std(ddof=1) / np.sqrt(len(values))
    margin = float(stdtrit(len(values) - 1, 0.975) * standard_error)
    return mean, mean - margin, mean + margin


@dataclass(frozen=True, repr=False)
class Difference(Report):
    """A rule's accuracy minus the baseline's, averaged over seeds, with its 95% interval."""

    rule: Rule
    baseline: Rule
    mean: float
    low: float
    high: float
    diverged: int

    def parts(self) -> list[str]:
        ends = f"[{fixed(self.low, 4)}, {fixed(self.high, 4)}]"
        if self.low <= 0 <= self.high:
            verdict = _("The interval holds 0: no clear difference.")
        else:
            verdict = _("The interval leaves out 0: {rule} scored higher in this setting.").format(
                rule=self.rule if self.mean > 0 else self.baseline
            )
        return [
            _("Paired difference in accuracy, {rule} minus {baseline}:").format(
                rule=self.rule, baseline=self.baseline
            ),
            _("Mean {mean}, 95% interval {ends}.").format(mean=fixed(self.mean, 4), ends=ends),
            verdict,
            _(
                "The interval covers the choice of seeds on this data only. "
                "Runs that diverged: {count}. None was dropped."
            ).format(count=self.diverged),
        ]


@dataclass(frozen=True, repr=False, eq=False)
class Study(Report):
    """accuracy and diverged have a row for each rule and a column for each seed."""

    rules: tuple[Rule, ...]
    protocol: Protocol
    accuracy: Floats
    diverged: NDArray[np.bool_]

    @property
    def differences(self) -> tuple[Difference, ...]:
        """Each later rule against the first."""
        return tuple(
            Difference(
                self.rules[row],
                self.rules[0],
                *mean_and_interval(self.accuracy[row] - self.accuracy[0]),
                diverged=int(self.diverged[[0, row]].sum()),
            )
            for row in range(1, len(self.rules))
        )

    def parts(self) -> list[str | Table]:
        facts = asdict(self.protocol) | {
            "widths": "-".join(map(str, self.protocol.widths)),
            "training": TRAINING_IMAGES,
            "held_out": HELD_OUT_IMAGES,
            "momentum": MOMENTUM,
            "last": self.protocol.seeds - 1,
        }
        setting = [
            _("Architecture: fully connected, widths {widths}, He initialisation."),
            _(
                "Data: 8×8 handwritten digits (Alpaydin and Kaynak, UCI, in scikit-learn). "
                "Each seed trains on {training} images and holds out {held_out}."
            ),
            _("Metric: accuracy on the held-out images after the last epoch."),
            _(
                "Settings: cross-entropy loss, SGD with momentum {momentum}, learning rate "
                "{learning_rate}, batch size {batch_size}, epochs {epochs}. "
                "At a kink, the left derivative."
            ),
            _("Seeds: 0 to {last}. A seed gives every rule the same split, weights and batches."),
        ]
        verdicts = [line for difference in self.differences for line in difference.parts()]
        if len(self.rules) > 2:
            verdicts.append(_("Each interval stands alone, with no allowance for making several."))
        return [*(line.format(**facts) for line in setting), self._each_seed(), *verdicts]

    def _each_seed(self) -> Table:
        marks = np.where(self.diverged, "*", "")
        rows = [
            [str(seed), *(m + fixed(a, 3) for m, a in zip(marks[:, seed], scores, strict=True))]
            for seed, scores in enumerate(self.accuracy.T)
        ]
        rows.append([_("mean"), *(fixed(mean, 4) for mean in self.accuracy.mean(axis=1))])
        caption = _(
            "Runs that diverged: {count}. Each is marked * and keeps its score. "
            "A run diverges if its loss passes {limit} or its numbers overflow."
        ).format(count=self.diverged.sum(), limit=DIVERGED_LOSS)
        return Table([_("seed"), *map(repr, self.rules)], rows, caption * bool(self.diverged.any()))
