"""How a study's seeds are shared among the processor's cores."""

from functools import cache

from threadpoolctl import ThreadpoolController

from actlib.rules import GELU, LeakyReLU, Rule
from actlib.study.protocol import Protocol

WORK_FOR_A_CORE = 2 * 10**8  # multiplications; less takes a few hundredths of a second
MOST_CORES = 4  # each one more costs a Python process, and its memory


@cache
def matrix_library() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="blas")


def allowed_cores() -> int:
    """As many as NumPy's matrix library may use, so that OMP_NUM_THREADS=1 means one."""
    return min((int(library["num_threads"]) for library in matrix_library().info()), default=1)


def seed_groups(rule: Rule, protocol: Protocol) -> list[range]:
    """One run of seeds for each core. A seed's numbers do not depend on its group."""
    seeds, worth = protocol.seeds, protocol.multiplications(1) // WORK_FOR_A_CORE
    count = max(1, min(allowed_cores(), MOST_CORES, seeds, worth))
    if type(rule) not in (GELU, LeakyReLU):
        count = 1  # another process does not know a function from your notebook
    return [range(seeds * i // count, seeds * (i + 1) // count) for i in range(count)]
