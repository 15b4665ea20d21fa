"""Python processes that take a share of a study, and then wait for the next one.

Threads would mostly wait for Python's lock. The ready-made pools do not suit either:
multiprocessing runs the caller's script again, and joblib holds up a kernel's restart for seconds.
"""

import atexit
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from subprocess import DEVNULL, PIPE, Popen
from typing import IO, Any, cast


class Worker:
    def __init__(self) -> None:
        self.process = Popen(
            [sys.executable, "-P", "-c", f"import {__name__} as workers; workers.serve()"],
            stdin=PIPE,
            stdout=PIPE,
            stderr=DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, sys.path))},
            start_new_session=True,  # an interrupt is for the caller, which then stops its workers
        )
        self.jobs = cast(IO[bytes], self.process.stdin)
        self.results = cast(IO[bytes], self.process.stdout)
        atexit.register(self.stop)

    def start(self, job: Callable[[], object]) -> None:
        self.job = job
        with suppress(OSError):  # result() will notice
            send(job, self.jobs)

    def result(self) -> Any:
        try:
            return pickle.load(self.results)
        except (EOFError, pickle.UnpicklingError):
            self.stop()
        return self.job()  # the worker has died, so do its job here, where an error can be seen

    def stop(self) -> None:
        atexit.unregister(self.stop)
        with suppress(OSError), self.process:
            self.process.kill()


def serve() -> None:
    """A worker's life. It ends when the caller does, since that closes the pipe."""
    while True:
        job = pickle.load(sys.stdin.buffer)
        send(job(), sys.stdout.buffer)


def send(message: object, pipe: IO[bytes]) -> None:
    pickle.dump(message, pipe)
    pipe.flush()


@cache
def idle_workers(owner: int) -> list[Worker]:
    """Kept by process id, so that a forked process never reads its parent's results."""
    return []


@contextmanager
def borrow_workers(count: int) -> Iterator[list[Worker]]:
    idle, workers = idle_workers(os.getpid()), []
    try:
        for _ in range(count):
            workers.append(idle.pop() if idle else Worker())
        yield workers
    except BaseException:
        for worker in workers:
            worker.stop()  # or its result would be taken for the next job's
        raise
    idle.extend(worker for worker in workers if worker.process.poll() is None)
