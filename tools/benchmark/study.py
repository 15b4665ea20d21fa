"""The training study, against a PyTorch loop."""

from collections.abc import Iterator
from contextlib import redirect_stderr
from functools import partial
from io import StringIO
from typing import Any

import torch
from threadpoolctl import threadpool_limits

import actlib
from actlib import GELU, LeakyReLU
from tests.study.torch_study import torch_study
from tools.benchmark.timing import Row, race

PAIR = [LeakyReLU(0.1), GELU()]
USUAL = {"rules": PAIR, "seeds": 20, "epochs": 3, "learning_rate": 0.02}
CONTROLS = [LeakyReLU(1), LeakyReLU(0)]
DEEP = {"hidden": (32,) * 12, "seeds": 10, "learning_rate": 0.003}

STUDIES: dict[str, dict[str, Any]] = {
    "2×32 units, batch 32": {"hidden": (32, 32)},
    "8×16 units, batch 32": {"hidden": (16,) * 8},
    "1×24 units, batch 16": {"hidden": (24,), "batch_size": 16},
    "3×48 units, batch 32": {"hidden": (48,) * 3},
    "1×128 units, batch 64": {"hidden": (128,), "batch_size": 64},
    "lesson 07: controls, odd or even": {"rules": CONTROLS + PAIR, "task": "odd_or_even"},
    "lesson 08: rate 0.2": {"rules": [LeakyReLU(0), *PAIR], "learning_rate": 0.2},
    "lesson 09: 12×32 units, gain 1.15": DEEP | {"gain": 1.15},
}


def study() -> Iterator[Row]:
    return (one_study(name, USUAL | settings) for name, settings in STUDIES.items())


def one_study(name: str, settings: dict[str, Any]) -> Row:
    scores = {}

    def ours(threads: int) -> None:
        with threadpool_limits(threads, user_api="blas"), redirect_stderr(StringIO()):
            scores["actlib"] = actlib.compare(**settings).accuracy.mean()

    def loop(threads: int) -> None:
        torch.set_num_threads(threads)
        scores["PyTorch"] = torch_study(**settings).accuracy.mean()

    jobs = [partial(job, threads) for job in (ours, loop) for threads in (1, 2)]
    alone, mine, *loops = race(*jobs, rounds=3)
    accuracy = "accuracy {actlib:.3f} and {PyTorch:.3f}".format(**scores)
    note = f"{loops[0] / alone:.1f}× on one thread each; {accuracy}"
    return Row(f"`compare`, {name}", "PyTorch loop", mine, min(loops), note)
