"""What came of training one rule, once for each seed."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from actlib.arrays import Floats
from actlib.language import _
from actlib.rules import Rule
from actlib.study.data import HELD_OUT_IMAGES

DIVERGED_LOSS = 1000  # guessing a digit scores a loss of about 2.3
SILENT_DERIVATIVE = 0.001  # a unit is silent if it stays below this size on every held-out image


@dataclass(frozen=True, eq=False)
class Runs:
    """The first axis of every array counts the seeds."""

    rule: Rule
    classes: int
    accuracy: Floats
    diverged: NDArray[np.bool_]
    loss: Floats
    silent: Floats

    @property
    def learned(self) -> bool:
        """Whether the median run beats guessing by more than three standard errors."""
        chance = 1 / self.classes
        luck = 3 * math.sqrt(chance * (1 - chance) / HELD_OUT_IMAGES)
        return bool(np.median(self.accuracy) > chance + luck)

    def troubles(self) -> list[str]:
        """One line on what went wrong, if anything did."""
        notes = []
        if not self.learned:
            notes.append(_("{rule} did not learn."))
        if self.diverged.any():
            notes.append(_("Runs of {rule} that diverged: {count} of {seeds}. None was dropped."))
        facts = {"rule": self.rule, "count": self.diverged.sum(), "seeds": len(self.diverged)}
        return [" ".join(notes).format(**facts)] if notes else []
