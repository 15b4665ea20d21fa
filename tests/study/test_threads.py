import threading

import numpy as np
import pytest
from threadpoolctl import threadpool_info, threadpool_limits

from actlib import GELU, LeakyReLU, compare, custom_rule
from actlib.study import threads
from actlib.study.network import Networks

pytestmark = pytest.mark.filterwarnings("error")

WIDE = {"seeds": 7, "hidden": (128,), "batch_size": 128, "epochs": 2}


@pytest.fixture
def workers(monkeypatch):
    """The threads that took a training step."""
    seen, step = set(), Networks.step
    monkeypatch.setattr(Networks, "step", lambda *a: seen.add(threading.get_ident()) or step(*a))
    return seen


@pytest.mark.parametrize("rate", [0.5, 1e300])
def test_no_digit_depends_on_the_number_of_threads(monkeypatch, workers, rate):
    def study(count):
        monkeypatch.setattr(threads, "allowed_threads", lambda: count)
        return compare([LeakyReLU(0), GELU()], **WIDE, learning_rate=rate)

    alone, shared = study(1), study(3)
    assert len(workers) > 1
    for name in ("accuracy", "diverged", "loss", "silent"):
        np.testing.assert_array_equal(getattr(shared, name), getattr(alone, name), strict=True)


def test_a_limit_of_one_thread_is_kept(workers):
    with threadpool_limits(1):
        compare([GELU()], **WIDE)
    assert workers == {threading.get_ident()}


def test_the_callers_limit_is_put_back():
    with threadpool_limits(2):
        before = threadpool_info()
        compare([GELU()], **WIDE)
        assert threadpool_info()[: len(before)] == before


def test_a_custom_rule_is_called_from_one_thread(monkeypatch, workers):
    monkeypatch.setattr(threads, "allowed_threads", lambda: 3)
    compare([custom_rule("tanh", np.tanh, lambda x: 1 - np.tanh(x) ** 2)], **WIDE)
    assert workers == {threading.get_ident()}
