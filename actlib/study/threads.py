"""Share a study's seeds among the processor's cores, where that pays."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from threadpoolctl import ThreadpoolController

from actlib.rules import GELU, LeakyReLU, Rule
from actlib.study.protocol import Protocol

Item = TypeVar("Item")
Result = TypeVar("Result")

# Multiplications in an average matrix product. With fewer, threads mostly wait for each other.
WORK_FOR_A_THREAD = 1_000_000


@cache
def matrix_library() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def allowed_threads() -> int:
    """As many as NumPy's matrix library may use, so that OMP_NUM_THREADS=1 means one."""
    return min((int(library["num_threads"]) for library in matrix_library().info()), default=1)


def seed_groups(rule: Rule, protocol: Protocol) -> list[range]:
    """One run of seeds for each thread. A seed's numbers do not depend on its group."""
    seeds, layers = protocol.seeds, len(protocol.hidden) + 1
    work = seeds * protocol.batch_size * protocol.weights // layers
    count = max(1, min(allowed_threads(), seeds, work // WORK_FOR_A_THREAD))
    if not isinstance(rule, GELU | LeakyReLU):
        count = 1  # someone else's function may not bear two calls at once
    return [range(seeds * i // count, seeds * (i + 1) // count) for i in range(count)]


def in_threads(job: Callable[[Item], Result], items: Sequence[Item]) -> list[Result]:
    # These matrices are too small to split, and trying is very slow when the cores are busy.
    with matrix_library().limit(limits=1), ThreadPoolExecutor(len(items)) as pool:
        others = pool.map(job, items[1:])
        return [job(items[0]), *others]
