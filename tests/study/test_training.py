import inspect

import numpy as np
import pytest

from actlib import GELU, LeakyReLU, compare
from actlib.study import comparison
from actlib.study.data import HELD_OUT_IMAGES, TRAINING_IMAGES, digits
from actlib.study.network import Networks

pytestmark = pytest.mark.filterwarnings("error")

RULES = (LeakyReLU(0.1), GELU())
SMALL = {"seeds": 3, "hidden": (8,), "epochs": 1}


def test_the_signature_is_the_documented_one():
    defaults = [p.default for p in inspect.signature(compare).parameters.values()]
    assert defaults[1:] == [20, (32, 32), 10, 0.03, 32, "digits", 1]


def test_a_default_study_keeps_the_first_releases_scores():
    right = [  # of 360 images, from commit e415eb1
        "350 348 350 343 343 335 349 344 342 344 347 343 348 349 345 340 347 348 344 356",
        "353 344 350 338 344 342 350 346 342 342 350 345 349 346 345 344 347 347 346 356",
    ]
    study = compare(RULES)
    np.testing.assert_array_equal(study.accuracy, np.loadtxt(right) / 360)
    assert not study.diverged.any()
    assert (study.loss.shape, study.silent.shape) == ((2, 20, 10), (2, 20, 2))


def test_an_overflowed_network_has_no_share_of_silent_units():
    assert np.isnan(compare(RULES, **SMALL, learning_rate=1e300).silent).all()


def test_runs_are_paired_and_do_not_depend_on_their_company():
    study = compare([GELU(), LeakyReLU(), GELU()], **SMALL)
    np.testing.assert_array_equal(study.accuracy[0], study.accuracy[2])
    assert len(set(study.accuracy[0])) > 1
    alone = compare([LeakyReLU()], **SMALL | {"seeds": 2})
    np.testing.assert_array_equal(alone.accuracy[0], study.accuracy[1, :2])


def test_held_out_images_are_never_trained_on(monkeypatch):
    images, labels = digits()
    assert len(labels) == TRAINING_IMAGES + HELD_OUT_IMAGES
    numbered = images.copy()
    numbered[:, 0] = np.arange(len(labels)) / 2048
    seen, forward = [], Networks.forward
    monkeypatch.setattr(comparison, "digits", lambda: (numbered, labels))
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
    assert str(study).count("that diverged: 3 of 3.") == 2
    assert study.differences[0].diverged == 6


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
        *(({"gain": gain}, "gain must be") for gain in (0, -1, np.nan, "1.15", True)),
        *(({"task": task}, "'digits', 'odd_or_even'") for task in ("parity", None, ["digits"])),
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
