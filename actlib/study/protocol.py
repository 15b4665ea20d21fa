"""What a training study fixes before it runs, and how large a study may be."""

import math
from dataclasses import dataclass
from itertools import pairwise
from numbers import Integral, Real

from actlib.study.data import CLASSES, HELD_OUT_IMAGES, PIXELS, TRAINING_IMAGES

MAX_STORED_NUMBERS = 100_000_000
MAX_MULTIPLICATIONS = 2 * 10**12
MAX_LAYER_STEPS = 2_000_000


@dataclass(frozen=True)
class Protocol:
    seeds: int
    hidden: tuple[int, ...]
    epochs: int
    learning_rate: float
    batch_size: int
    task: str
    gain: float

    def __post_init__(self) -> None:
        if not self.hidden:
            raise ValueError("hidden needs at least one layer, or no activation is ever applied")
        widths = tuple(whole_number("each width in hidden", width) for width in self.hidden)
        object.__setattr__(self, "hidden", widths)
        for name in ("seeds", "epochs", "batch_size"):
            object.__setattr__(self, name, whole_number(name, getattr(self, name)))
        if self.seeds < 2:
            raise ValueError("an interval needs at least 2 seeds: one run has no spread")
        if self.batch_size > TRAINING_IMAGES:
            raise ValueError(f"batch_size is at most the {TRAINING_IMAGES} training images")
        for name in ("learning_rate", "gain"):
            object.__setattr__(self, name, positive_number(name, getattr(self, name)))
        if not isinstance(self.task, str) or self.task not in CLASSES:
            choices = ", ".join(map(repr, CLASSES))
            raise ValueError(f"task must be one of {choices}, not {self.task!r}")

    @property
    def classes(self) -> int:
        return CLASSES[self.task]

    @property
    def widths(self) -> tuple[int, ...]:
        return (PIXELS, *self.hidden, self.classes)

    def multiplications(self, rules: int) -> int:
        """A measure of the work: three matrix products for each layer, image and epoch."""
        return 3 * self.weights * TRAINING_IMAGES * self.epochs * self.seeds * rules

    def check_size(self, rules: int) -> None:
        rows = max(self.batch_size, HELD_OUT_IMAGES)
        stored = 3 * self.seeds * (self.weights + rows * sum(self.widths))
        steps = rules * self.epochs * math.ceil(TRAINING_IMAGES / self.batch_size)
        for need, limit, what in [
            (stored, MAX_STORED_NUMBERS, "numbers in memory"),
            (self.multiplications(rules), MAX_MULTIPLICATIONS, "multiplications"),
            (steps * (len(self.hidden) + 1), MAX_LAYER_STEPS, "layer updates"),
        ]:
            if need > limit:
                raise ValueError(
                    f"this study is too large: it needs {need:,} {what}, and the limit is "
                    f"{limit:,}. Use fewer seeds or epochs, or a smaller network."
                )

    @property
    def weights(self) -> int:
        return sum(inputs * outputs for inputs, outputs in pairwise(self.widths))


def whole_number(name: str, value: object) -> int:
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} must be a whole number above 0, not {value!r}")
    return int(value)


def positive_number(name: str, value: object) -> float:
    if isinstance(value, bool) or not isinstance(value, Real) or not 0 < float(value) < math.inf:
        raise ValueError(f"{name} must be a finite number above 0, not {value!r}")
    return float(value)
