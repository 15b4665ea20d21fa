"""The whole class logs in and runs one lesson at the same moment."""

import time
from dataclasses import dataclass
from multiprocessing.pool import ThreadPool
from statistics import median

from tests.drivers.hub_trial.learner import Failure, Learner
from tests.drivers.hub_trial.machine import memory_by_account

MIB = 2**20


@dataclass(frozen=True)
class Finish:
    login_seconds: float
    total_seconds: float


def attend(learner: Learner, notebook: str, start: float) -> Finish | str:
    try:
        learner.log_in()
        logged_in = time.monotonic() - start
        learner.take_lesson(notebook)
    except Exception as error:  # whatever the cause, it is counted and shown
        return f"{learner.name}: {type(error).__name__}: {error}"
    return Finish(logged_in, time.monotonic() - start)


def run_class(learners: list[Learner], notebook: str) -> None:
    start = time.monotonic()
    samples = []
    # Its threads are daemons, so a stopped trial does not wait for them.
    with ThreadPool(len(learners)) as pool:
        work = pool.map_async(lambda each: attend(each, notebook, start), learners, chunksize=1)
        while not work.ready():
            work.wait(2)
            samples.append(memory_by_account())
    report(work.get(), samples, [learner.name for learner in learners])


def report(results: list[Finish | str], samples: list[dict[str, int]], names: list[str]) -> None:
    finishes = [result for result in results if isinstance(result, Finish)]
    failures = [result for result in results if isinstance(result, str)]
    print(f"Learners: {len(results)}. Failures: {len(failures)}.")
    figures: dict[str, list[float]] = {
        "Seconds until JupyterLab opens": [finish.login_seconds for finish in finishes],
        "Seconds until the lesson is saved": [finish.total_seconds for finish in finishes],
        "Peak MiB of a learner": [
            max((sample.get(name, 0) for sample in samples), default=0) / MIB for name in names
        ],
    }
    for label, values in figures.items():
        if values:
            print(f"{label}: median {median(values):.0f}, most {max(values):.0f}")
    if samples:
        print(f"Peak MiB of hub and proxy: {max(s.get('root', 0) for s in samples) / MIB:.0f}")
        print(f"Peak MiB in all: {max(sum(s.values()) for s in samples) / MIB:.0f}", flush=True)
    if failures:
        raise Failure("\n".join(failures))
