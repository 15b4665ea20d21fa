import inspect

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from actlib import GELU, LeakyReLU, compare
from actlib.study import training
from actlib.study.network import Networks
from actlib.study.protocol import HELD_OUT_IMAGES, TRAINING_IMAGES, Protocol
from actlib.study.report import Study

pytestmark = pytest.mark.filterwarnings("error")

RULES = (LeakyReLU(0.1), GELU())
SMALL = {"seeds": 3, "hidden": (8,), "epochs": 1}


def made_up(first, second):
    accuracy = np.array([first, second])
    protocol = Protocol(len(first), (8, 4), 2, 0.5, 16)
    return Study(RULES, protocol, accuracy, np.zeros(accuracy.shape, dtype=bool))


def test_the_signature_is_the_documented_one():
    defaults = [p.default for p in inspect.signature(compare).parameters.values()]
    assert defaults[1:] == [20, (32, 32), 10, 0.03, 32]


def test_networks_learn_the_digits():
    study = compare(RULES, seeds=2)
    assert study.accuracy.shape == (2, 2)
    assert (study.accuracy > 0.9).all()
    assert not study.diverged.any()


def test_runs_are_paired_and_do_not_depend_on_their_company():
    study = compare([GELU(), LeakyReLU(), GELU()], **SMALL)
    np.testing.assert_array_equal(study.accuracy[0], study.accuracy[2])
    assert len(set(study.accuracy[0])) > 1
    alone = compare([LeakyReLU()], **SMALL | {"seeds": 2})
    np.testing.assert_array_equal(alone.accuracy[0], study.accuracy[1, :2])
    assert "no allowance for making several" in str(study)


def test_held_out_images_are_never_trained_on(monkeypatch):
    images, labels = training.digits()
    assert len(labels) == TRAINING_IMAGES + HELD_OUT_IMAGES
    numbered = images.copy()
    numbered[:, 0] = np.arange(len(labels)) / 2048
    seen, forward = [], Networks.forward
    monkeypatch.setattr(training, "digits", lambda: (numbered, labels))
    monkeypatch.setattr(Networks, "forward", lambda s, x: seen.append(x[..., 0]) or forward(s, x))
    compare([GELU()], **SMALL)
    assert seen[-1].shape == (3, HELD_OUT_IMAGES)
    for one_seed in np.concatenate(seen, axis=1):
        np.testing.assert_array_equal(np.sort(one_seed), numbered[:, 0])


@pytest.mark.parametrize("rate", [1e3, 1e300])
def test_diverged_runs_are_counted_and_kept(rate):
    study = compare(RULES, **SMALL, learning_rate=rate)
    assert study.diverged.all()
    assert (study.accuracy < 0.3).all()
    assert str(study).count("*0.") == 6
    assert "Runs that diverged: 6." in str(study)
    assert study.differences[0].diverged == 6


@given(st.integers(2, 40), st.integers(0, 1000))
def test_the_interval_is_that_of_a_paired_t_test(seeds, seed):
    first, second = np.random.default_rng(seed).random((2, seeds))
    (found,) = made_up(first, second).differences
    assert (found.low, found.high) == pytest.approx(
        stats.ttest_rel(second, first).confidence_interval()
    )
    assert found.mean == pytest.approx(second.mean() - first.mean())


@pytest.mark.parametrize(
    ("second", "verdict"),
    [
        ([0.5, 0.6, 0.7], "no clear difference"),
        ([0.6, 0.5, 0.75], "no clear difference"),
        ([0.6, 0.71, 0.8], "GELU(approximate='none') scored higher"),
        ([0.4, 0.51, 0.6], "LeakyReLU(negative_slope=0.1) scored higher"),
    ],
)
def test_the_verdict_follows_the_interval(second, verdict):
    assert verdict in str(made_up([0.5, 0.6, 0.7], second))


def test_the_report_names_its_conditions():
    report = str(made_up([0.5, 0.625], [0.75, 0.125]))
    facts = "64-8-4-10;Alpaydin;held-out;rate 0.5;size 16;epochs 2;0 to 1;left derivative"
    for fact in [*facts.split(";"), "this data only", "0.625", "0.125"]:
        assert fact in report


def test_only_long_work_shows_progress(capsys):
    compare(RULES, **SMALL)
    assert capsys.readouterr() == ("", "")
    compare([LeakyReLU()], seeds=8)
    shown = "".join(capsys.readouterr())
    assert " 50%" in shown
    assert shown.endswith("#] 100%\n")


@pytest.mark.parametrize(
    ("setting", "cause"),
    [
        ({"seeds": 1}, "at least 2 seeds"),
        ({"seeds": 2.5}, "seeds must be a whole number"),
        ({"epochs": 0}, "epochs must be a whole number"),
        ({"epochs": True}, "epochs must be a whole number"),
        ({"hidden": ()}, "at least one layer"),
        ({"hidden": 32}, "list the layers"),
        ({"hidden": (8, 0)}, "each width"),
        ({"batch_size": 1438}, "at most the 1437"),
        *(({"learning_rate": r}, "learning_rate") for r in (0, -1, np.nan, np.inf, "0.1", True)),
        ({"seeds": 10**9}, "numbers in memory"),
        ({"epochs": 10**6}, "multiplications"),
        ({"seeds": 2, "hidden": (1,), "batch_size": 1, "epochs": 400}, "layer updates"),
        ({"rules": []}, "list of rules"),
        ({"rules": GELU()}, "list of rules"),
        ({"rules": [np.tanh]}, "list of rules"),
    ],
)
def test_bad_or_oversized_studies_are_refused(setting, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        compare(**{"rules": RULES} | setting)
