"""A paired training study: for one seed, the rule is the only thing that differs."""

from collections.abc import Callable, Iterable

import numpy as np

from actlib.arrays import Floats
from actlib.rules import Rule
from actlib.study.data import TRAINING_IMAGES, digits
from actlib.study.network import Networks
from actlib.study.progress import progress_bar
from actlib.study.protocol import Protocol
from actlib.study.report import Study
from actlib.study.runs import DIVERGED_LOSS, SILENT_DERIVATIVE, Runs

LONG_WORK = 10**9  # multiplications; less is over before a progress bar could help


def compare(
    rules: Iterable[Rule],
    seeds: int = 20,
    hidden: Iterable[int] = (32, 32),
    epochs: int = 10,
    learning_rate: float = 0.03,
    batch_size: int = 32,
    task: str = "digits",
    gain: float = 1.0,
) -> Study:
    """Train one network for each rule and seed on handwritten digits, and score it on others."""
    chosen = tuple(rules) if isinstance(rules, Iterable) else ()
    if not chosen or not all(isinstance(rule, Rule) for rule in chosen):
        raise TypeError(
            "rules must be a list of rules, such as [LeakyReLU(0.1), GELU()]. "
            "custom_rule makes a rule from a function and its derivative."
        )
    if not isinstance(hidden, Iterable):
        raise TypeError(f"hidden must list the layers' widths, such as (32, 32), not {hidden!r}")
    protocol = Protocol(seeds, tuple(hidden), epochs, learning_rate, batch_size, task, gain)
    protocol.check_size(len(chosen))

    is_long = protocol.multiplications(len(chosen)) > LONG_WORK
    after_epoch = progress_bar(len(chosen) * protocol.epochs) if is_long else lambda: None
    with np.errstate(all="ignore"):  # a run that overflows is reported as diverged
        return Study(protocol, tuple(train(rule, protocol, after_epoch) for rule in chosen))


def train(rule: Rule, protocol: Protocol, after_epoch: Callable[[], None]) -> Runs:
    images, digit = digits()
    labels = digit % protocol.classes
    # Fresh generators give every rule the same split, starting weights and batches.
    generators = [np.random.default_rng(seed) for seed in range(protocol.seeds)]
    shuffled = np.stack([rng.permutation(len(labels)) for rng in generators])
    training, held_out = shuffled[:, :TRAINING_IMAGES], shuffled[:, TRAINING_IMAGES:]
    networks = Networks(rule, protocol.widths, generators, protocol.gain)

    diverged = np.zeros(protocol.seeds, dtype=bool)
    epoch_loss = np.zeros((protocol.seeds, protocol.epochs))
    for epoch in range(protocol.epochs):
        pairs = zip(generators, training, strict=True)
        order = np.stack([rng.permutation(rows) for rng, rows in pairs])
        for start in range(0, TRAINING_IMAGES, protocol.batch_size):
            batch = order[:, start : start + protocol.batch_size]
            loss = networks.step(images.take(batch, axis=0), labels[batch], protocol.learning_rate)
            diverged |= ~(loss <= DIVERGED_LOSS)  # true for NaN too
            epoch_loss[:, epoch] += loss * (batch.shape[1] / TRAINING_IMAGES)
        after_epoch()

    scores, _, derivatives = networks.forward(images[held_out])
    finite = np.asarray(np.isfinite(scores).all(axis=2))
    accuracy = (finite & (scores.argmax(axis=2) == labels[held_out])).mean(axis=1)
    diverged |= ~finite.all(axis=1)
    silent = np.stack([silent_share(layer) for layer in derivatives], axis=1)
    silent[~finite.all(axis=1)] = np.nan  # an overflowed network has no units worth counting
    return Runs(rule, protocol.classes, accuracy, diverged, epoch_loss, silent)


def silent_share(derivatives: Floats) -> Floats:
    """For each network, the share of a layer's units that pass almost no gradient on any image."""
    share: Floats = (abs(derivatives).max(axis=1) < SILENT_DERIVATIVE).mean(axis=1)
    return share
