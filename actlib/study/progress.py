"""A progress bar for long studies."""

import sys
from collections.abc import Callable
from itertools import count


def progress_bar(total: int) -> Callable[[], None]:
    """Return a function that moves the bar on. It prints no times, so reruns look the same."""
    in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
    stream = sys.stdout if in_notebook else sys.stderr  # notebooks paint stderr red
    steps = count(1)

    def advance() -> None:
        done = next(steps)
        bar = f"\r[{'#' * (30 * done // total):<30}] {done / total:4.0%}"
        print(bar, end="\n" if done == total else "", file=stream, flush=True)

    return advance
