"""Whole lessons, the commands, and what happens at size."""

import subprocess
import sys
import timeit
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

import numpy as np
from nbformat.v4 import new_code_cell, new_notebook

import actlib
from actlib.language import ORIGINAL
from actlib.teaching.sources import Source, sources
from tests.drivers.jupyterlab import running_course
from tools import notebooks
from tools.benchmark.timing import Job, Row, race

IMPORTS = "import numpy, scipy.special, matplotlib.pyplot, ipywidgets"


def python(*arguments: str) -> str:
    command = [sys.executable, *arguments]
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


def lessons() -> Iterator[Row]:
    bare = partial(notebooks.execute, new_notebook(cells=[new_code_cell(IMPORTS)]))
    for path in (source.notebook(ORIGINAL) for source in sources() if source.kind == "lesson"):
        ours, theirs = race(partial(notebooks.execute, notebooks.read(path)), bare, rounds=3)
        note = f"{ours / theirs:.1f} times as long"
        yield Row(f"Run lesson {path.name[:2]}", "imports only", ours, theirs, note)


def building() -> Iterator[Row]:
    """--check does all the work of a build, and leaves the clone as it is."""
    lessons = [source for source in sources() if source.kind == "lesson"]
    for source in (lessons[0], lessons[len(lessons) // 2], lessons[-1]):

        def run(source: Source = source) -> None:
            for language in source.languages:
                notebooks.execute(notebooks.read(source.notebook(language)))

        build = partial(python, "-m", "tools.build", "--check", source.topic)
        ours, theirs = race(build, run, rounds=3)
        note = f"{ours / theirs:.1f} times as long"
        yield Row(f"Build lesson {source.name[:2]}", "running it", ours, theirs, note)


def commands() -> Iterator[Row]:
    with TemporaryDirectory() as folder:

        def start() -> None:
            with running_course(Path(mkdtemp(dir=folder))):
                pass

        def copy() -> None:
            python("-m", "actlib", "start", mkdtemp(dir=folder), "--no-launch")

        ours, theirs = race(copy, partial(python, "-c", "import numpy, scipy.special"), rounds=3)
        yield Row("`actlib start --no-launch`", "importing SciPy", ours, theirs)
        ours, theirs = race(start, partial(python, "-c", "import jupyterlab.labapp"), rounds=3)
        yield Row("`actlib start`, up and down", "importing JupyterLab", ours, theirs)


def publishing() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        build = partial(python, "-m", "tools.publish", folder)
        ours, theirs = (
            timeit.timeit(job, number=1)
            for job in (build, partial(python, "-m", "pytest", str(notebooks.NOTEBOOKS)))
        )
    yield Row("Publishing, both languages", "nbval alone", ours, theirs)


def peak_memory(job: Job) -> int:
    tracemalloc.start()
    job()
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def scale() -> Iterator[Row]:
    def inputs(count: int) -> np.ndarray:
        return np.random.default_rng().normal(size=count)

    def printed(count: int) -> Job:
        x = inputs(count)
        return partial(actlib.identify_table, x, actlib.gelu(x).round(5), 5)

    jobs: list[tuple[str, int, Callable[[int], Job]]] = [
        ("`gelu`, values", 10**6, lambda n: partial(actlib.gelu, inputs(n))),
        (
            "`value_table`, rows",
            3000,
            lambda n: partial(actlib.value_table, inputs(n), [actlib.GELU()]),
        ),
        ("`identify_table`, rows", 10**4, printed),
        ("`compare`, seeds", 20, lambda n: partial(actlib.compare, [actlib.GELU()], n, epochs=2)),
    ]
    for what, size, make in jobs:
        large, usual = make(10 * size), make(size)
        ours, theirs = race(large, usual, rounds=3)
        note = f"time ×{ours / theirs:.1f}, memory ×{peak_memory(large) / peak_memory(usual):.1f}"
        yield Row(f"{what}: {10 * size:,}", f"{size:,}", ours, theirs, note)
