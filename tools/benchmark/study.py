"""The training study, against a PyTorch loop."""

from collections.abc import Iterator
from functools import partial

import torch

import actlib
from actlib import GELU, LeakyReLU
from tests.study.torch_study import torch_study
from tools.benchmark.timing import Row, race

LEAKY = LeakyReLU(0.1)


def study() -> Iterator[Row]:
    shapes = [((32, 32), 32), ((16,) * 8, 32), ((24,), 16), ((48,) * 3, 32), ((128,), 64)]
    return (one_study(hidden, batch_size) for hidden, batch_size in shapes)


def one_study(hidden: tuple[int, ...], batch_size: int) -> Row:
    settings = ([LEAKY, GELU()], 20, hidden, 3, 0.02, batch_size)
    scores = {}

    def ours() -> None:
        scores["actlib"] = actlib.compare(*settings).accuracy.mean()

    def loop(threads: int) -> None:
        torch.set_num_threads(threads)
        scores["PyTorch"] = torch_study(*settings).accuracy.mean()

    mine, *loops = race(ours, partial(loop, 1), partial(loop, 2), rounds=3)
    what = f"`compare`, {len(hidden)}×{hidden[0]} units, batch {batch_size}"
    note = "accuracy {actlib:.3f} and {PyTorch:.3f}".format(**scores)
    return Row(what, "PyTorch loop", mine, min(loops), note)
