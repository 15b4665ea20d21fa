"""A paired training study: for one seed, the rule is the only thing that differs."""

from collections.abc import Callable, Iterable
from functools import partial

import numpy as np

from actlib.rules import Rule
from actlib.study.cores import seed_groups
from actlib.study.data import digits
from actlib.study.progress import progress_bar
from actlib.study.protocol import Protocol
from actlib.study.report import Study
from actlib.study.runs import Runs
from actlib.study.training import train_group
from actlib.study.workers import borrow_workers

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
    return Study(protocol, tuple(train(rule, protocol, after_epoch) for rule in chosen))


def train(rule: Rule, protocol: Protocol, after_epoch: Callable[[], None]) -> Runs:
    mine, *others = seed_groups(rule, protocol)
    with borrow_workers(len(others)) as workers:
        train_seeds = partial(train_group, rule, protocol, digits())  # loads while workers start
        for worker, seeds in zip(workers, others, strict=True):
            worker.start(partial(train_seeds, seeds))
        groups = [train_seeds(mine, after_epoch), *(worker.result() for worker in workers)]
    return Runs(rule, protocol.classes, *map(np.concatenate, zip(*groups, strict=True)))
