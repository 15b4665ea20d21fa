"""The rules and the small calls."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import torch
from scipy.special import erf
from torch.nn import functional

import actlib
from actlib import GELU, LeakyReLU
from actlib.teaching import Lesson
from tools.benchmark.timing import Job, Row, race

Formula = Callable[[Any], Any]
LEAKY = LeakyReLU(0.1)


def textbook_exact(x: Any) -> Any:
    return 0.5 * x * (1 + erf(x / np.sqrt(2)))


def textbook_tanh(x: Any) -> Any:
    return 0.5 * x * (1 + np.tanh(np.sqrt(2 / np.pi) * (x + 0.044715 * x**3)))


def textbook_leaky(x: Any) -> Any:
    return np.where(x >= 0, x, 0.1 * x)


def textbook_derivative(x: Any) -> Any:
    return 0.5 * (1 + erf(x / np.sqrt(2))) + x * np.exp(-(x**2) / 2) / np.sqrt(2 * np.pi)


CONTESTS: list[tuple[str, Formula, str, Formula, Formula | None]] = [
    ("Exact GELU", GELU(), "`erf` formula", textbook_exact, functional.gelu),
    ("tanh form", GELU("tanh"), "`tanh` formula", textbook_tanh, torch.nn.GELU("tanh")),
    ("Leaky ReLU", LEAKY, "`np.where`", textbook_leaky, torch.nn.LeakyReLU(0.1)),
    ("GELU′", GELU().derivative, "formula", textbook_derivative, None),
    ("Leaky ReLU′", LEAKY.derivative, "`np.where`", lambda x: np.where(x > 0, 1, 0.1), None),
]


def rules() -> Iterator[Row]:
    rng = np.random.default_rng()  # new inputs on every run
    inputs = {f"10^{p} normal": rng.normal(size=10**p) for p in (5, 6, 7)}
    inputs["10^6 uniform on ±10"] = rng.uniform(-10, 10, 10**6)
    for name, ours, beside, textbook, kernel in CONTESTS:
        for label, x in inputs.items():
            mine, theirs = race(partial(ours, x), partial(textbook, x))
            note = ""
            if kernel:
                (fused,) = race(partial(kernel, torch.from_numpy(x)))
                note = f"{fused / mine:.2f}× PyTorch's kernel"
            yield Row(f"{name}, {label}", beside, mine, theirs, note)


def calls() -> Iterator[Row]:
    short, many = [-2.0, -1.0, 0.0, 1.0, 2.0], np.linspace(-5, 5, 1000)
    lesson = Lesson("x_phi_x")
    jobs: list[tuple[str, Job, str, Job]] = [
        (
            "`gelu`, one number",
            lambda: actlib.gelu(-1.0),
            "`erf` formula",
            lambda: textbook_exact(-1.0),
        ),
        (
            "`gelu`, list of 5",
            lambda: actlib.gelu(short),
            "`erf` formula",
            lambda: textbook_exact(np.array(short)),
        ),
        (
            "`leaky_relu`, one number",
            lambda: actlib.leaky_relu(-1.0),
            "`np.where`",
            lambda: textbook_leaky(-1.0),
        ),
        (
            "GELU′, one number",
            lambda: GELU().derivative(-1.0),
            "formula",
            lambda: textbook_derivative(-1.0),
        ),
        (
            "`value_table`, 1,000 rows",
            lambda: str(actlib.value_table(many, [LEAKY, GELU()])),
            "f-strings",
            lambda: [f"{x} {max(x, x / 10):.5f} {textbook_exact(x):.5f}" for x in many],
        ),
        (
            "`identify`",
            lambda: actlib.identify(textbook_tanh),
            "one `allclose` on 1,000 values",
            lambda: np.allclose(textbook_tanh(many), textbook_exact(many)),
        ),
        (
            "Exercise check, as HTML",
            lambda: lesson.check("repair_gelu", np.tanh)._repr_html_(),
            "one `allclose` on 5 values",
            lambda: np.allclose(np.tanh(short), short),
        ),
    ]
    for what, ours, beside, theirs in jobs:
        mine, other = race(ours, theirs)
        yield Row(what, beside, mine, other)
