"""Train one rule's networks, one for each seed, and score them on the held-out images."""

from collections.abc import Callable, Iterable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from actlib.arrays import Floats
from actlib.rules import Rule
from actlib.study.cores import matrix_library
from actlib.study.data import TRAINING_IMAGES, Digits
from actlib.study.network import Networks
from actlib.study.protocol import Protocol
from actlib.study.runs import DIVERGED_LOSS, SILENT_DERIVATIVE


def train_group(
    rule: Rule,
    protocol: Protocol,
    data: Digits,
    seeds: Iterable[int],
    after_epoch: Callable[[], None] = lambda: None,
) -> tuple[NDArray[Any], ...]:
    training = Training(rule, protocol, data, seeds)
    # These matrices are too small to split, and trying is very slow when the cores are busy.
    with matrix_library().limit(limits=1):
        for _epoch in range(protocol.epochs):
            training.run_epoch()
            after_epoch()
        return training.results()


class Training:
    """The first axis of every array here, but the images and labels, counts the seeds."""

    def __init__(self, rule: Rule, protocol: Protocol, data: Digits, seeds: Iterable[int]) -> None:
        self.protocol = protocol
        self.images, digit = data
        self.labels = digit % protocol.classes
        # Fresh generators give every rule the same split, starting weights and batches.
        self.generators = [np.random.default_rng(seed) for seed in seeds]
        shuffled = np.stack([rng.permutation(len(digit)) for rng in self.generators])
        self.training, self.held_out = np.split(shuffled, [TRAINING_IMAGES], axis=1)
        self.networks = Networks(rule, protocol.widths, self.generators, protocol.gain)
        self.diverged = np.zeros(len(shuffled), dtype=bool)
        self.losses: list[Floats] = []

    @np.errstate(all="ignore")  # a run that overflows is reported as diverged
    def run_epoch(self) -> None:
        pairs = zip(self.generators, self.training, strict=True)
        order = np.stack([rng.permutation(rows) for rng, rows in pairs])
        total = np.zeros(len(order))
        for start in range(0, TRAINING_IMAGES, self.protocol.batch_size):
            batch = order[:, start : start + self.protocol.batch_size]
            images, labels = self.images.take(batch, axis=0), self.labels[batch]
            loss = self.networks.step(images, labels, self.protocol.learning_rate)
            self.diverged |= ~(loss <= DIVERGED_LOSS)  # true for NaN too
            total += loss * batch.shape[1]
        self.losses.append(total / TRAINING_IMAGES)

    @np.errstate(all="ignore")
    def results(self) -> tuple[NDArray[Any], ...]:
        """Accuracy, divergence, each epoch's loss and each layer's share of silent units."""
        scores, _, derivatives = self.networks.forward(self.images[self.held_out])
        finite = np.asarray(np.isfinite(scores).all(axis=2))
        right = finite & (scores.argmax(axis=2) == self.labels[self.held_out])
        overflowed = ~finite.all(axis=1)
        silent = np.stack([silent_share(layer) for layer in derivatives], axis=1)
        silent[overflowed] = np.nan  # such a network has no units worth counting
        return right.mean(axis=1), self.diverged | overflowed, np.stack(self.losses, axis=1), silent


def silent_share(derivatives: Floats) -> Floats:
    """For each network, the share of a layer's units that pass almost no gradient on any image."""
    share: Floats = (abs(derivatives).max(axis=1) < SILENT_DERIVATIVE).mean(axis=1)
    return share
