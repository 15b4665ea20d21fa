from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from threadpoolctl import threadpool_info, threadpool_limits

from actlib import GELU, LeakyReLU, compare, custom_rule
from actlib.study import cores
from actlib.study.data import HELD_OUT_IMAGES
from actlib.study.network import Networks
from actlib.study.protocol import Protocol

pytestmark = pytest.mark.filterwarnings("error")

WIDE = {"seeds": 10, "hidden": (128,), "batch_size": 128, "epochs": 2}


@pytest.fixture
def trained_here(monkeypatch):
    """The size of each group of seeds that this process scored."""
    sizes, forward = [], Networks.forward

    def watch(self, inputs):
        if inputs.shape[1] == HELD_OUT_IMAGES:
            sizes.append(len(inputs))
        return forward(self, inputs)

    monkeypatch.setattr(Networks, "forward", watch)
    return sizes


@pytest.mark.parametrize("rate", [0.5, 1e300])
def test_no_digit_depends_on_the_number_of_cores(monkeypatch, trained_here, rate):
    def study(count):
        monkeypatch.setattr(cores, "allowed_cores", lambda: count)
        return compare([LeakyReLU(0), GELU()], **WIDE, learning_rate=rate)

    alone, shared = study(1), study(3)
    assert trained_here == [10, 10, 3, 3]  # groups of unequal size
    for name in ("accuracy", "diverged", "loss", "silent"):
        np.testing.assert_array_equal(getattr(shared, name), getattr(alone, name), strict=True)


@settings(derandomize=True, deadline=None)
@given(st.integers(2, 300), st.integers(1, 200), st.integers(1, 64))
def test_every_seed_is_in_one_group_and_in_order(seeds, epochs, allowed):
    protocol = Protocol(seeds, (32,), epochs, 0.03, 32, "digits", 1)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(cores, "allowed_cores", lambda: allowed)
        groups = cores.seed_groups(GELU(), protocol)
    assert [seed for group in groups for seed in group] == list(range(seeds))
    assert all(groups) and len(groups) <= min(allowed, 4)


def test_a_limit_of_one_thread_is_kept(trained_here):
    with threadpool_limits(1):
        compare([GELU()], **WIDE)
    assert trained_here == [10]


def test_the_callers_limit_is_put_back():
    with threadpool_limits(2):
        before = threadpool_info()
        compare([GELU()], **WIDE)
        assert threadpool_info()[: len(before)] == before


def test_a_users_own_rule_stays_in_their_process(monkeypatch, trained_here):
    @dataclass(frozen=True)
    class Mine(GELU):
        pass

    monkeypatch.setattr(cores, "allowed_cores", lambda: 3)
    compare([custom_rule("tanh", np.tanh, lambda x: 1 - np.tanh(x) ** 2), Mine()], **WIDE)
    assert trained_here == [10, 10]
