from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from actlib import GELU, LeakyReLU, compare
from actlib.study.difference import Difference
from actlib.study.runs import Runs

pytestmark = pytest.mark.filterwarnings("error")

L, G = LeakyReLU(0.1), GELU()
SMALL = {"seeds": 4, "hidden": (16,), "epochs": 2}


def made_up(leaky, gelu, classes=10):
    """G minus L, from the number of images that each run got right."""

    def runs(rule, right):
        nothing = np.zeros(len(right))
        return Runs(rule, classes, np.array(right) / 360, nothing > 0, nothing, nothing)

    return Difference(runs(G, gelu), runs(L, leaky), comparisons=1)


@pytest.mark.parametrize(
    ("leaky", "gelu", "classes", "winner", "verdict"),
    [
        ([300, 310, 320], [330, 341, 350], 10, G, f"{G} scored higher"),
        ([330, 341, 350], [300, 310, 320], 10, L, f"{L} scored higher"),
        ([300, 310, 320], [310, 305, 330], 10, None, "holds 0"),
        ([300, 310, 320], [300, 310, 320], 10, None, "holds 0"),
        ([345, 349], [346, 350], 10, None, "holds 0"),
        ([301, 317], [321, 337], 10, None, "spread is unknown"),
        ([340] * 20, [341, 340] * 10, 10, None, "within half an image"),
        ([0, 0, 0], [36, 40, 33], 10, None, "neither rule learned"),
        ([0, 0, 0], [178, 190, 185], 2, None, "neither rule learned"),
        ([170, 171, 172], [190, 192, 191], 2, None, "neither rule learned"),
        ([0, 0, 0], [178, 190, 185], 10, G, f"{L} did not learn"),
        ([60] * 20, [36] * 11 + [350] * 9, 10, None, "its typical run did not learn"),
    ],
)
def test_the_verdict_follows_the_winner(leaky, gelu, classes, winner, verdict):
    difference = made_up(leaky, gelu, classes)
    assert difference.winner == winner
    assert verdict in str(difference)
    assert ("scored higher" in str(difference)) == (winner is not None)


@given(st.integers(2, 20), st.integers(-20, 20), st.integers(0, 1000))
def test_a_winner_has_the_paired_t_test_behind_it_in_either_order(seeds, lead, seed):
    first, second = np.random.default_rng(seed).integers(320, 340, (2, seeds))
    second += lead
    winner = made_up(first, second).winner
    assert made_up(second, first).winner == {L: G, G: L, None: None}[winner]
    if winner:
        side = "greater" if winner == G else "less"
        assert stats.ttest_rel(second, first, alternative=side).pvalue < 0.025


@pytest.mark.parametrize(("task", "rate"), [("digits", 1), ("odd_or_even", 10)])
def test_chance_does_not_beat_overflow(task, rate):
    (difference,) = compare([L, G], seeds=6, learning_rate=rate, task=task).differences
    assert difference.winner is None
    assert "neither rule learned" in str(difference)
    assert f"Runs of {L} that diverged: 6 of 6" in str(difference)


def test_a_rule_that_learned_beats_one_that_diverged():
    (difference,) = compare([LeakyReLU(1), L], seeds=4, learning_rate=0.2).differences
    assert difference.winner == L
    assert f"{LeakyReLU(1)} did not learn" in str(difference)
    assert f"Runs of {L}" not in str(difference)


def test_two_seeds_that_agree_by_luck_name_no_winner():
    study = compare([L, G], seeds=2, epochs=20)
    (difference,) = study.differences
    assert study.accuracy[1] - study.accuracy[0] == pytest.approx([1 / 360, 1 / 360])
    assert difference.low < 0 < difference.high
    assert difference.winner is None


def test_several_comparisons_share_the_risk_and_show_as_one_table():
    study = compare([LeakyReLU(1), LeakyReLU(0), L, G], **SMALL)
    lines = str(study.differences).splitlines()
    for scores, found, line in zip(study.accuracy[1:], study.differences, lines[2:5], strict=True):
        low, high = stats.ttest_rel(scores, study.accuracy[0]).confidence_interval(1 - 0.05 / 3)
        assert (found.low, found.high) == pytest.approx((low, high))
        assert f"{found.rule}" in line
        assert f"[{low:.4f}, {high:.4f}]" in line
        assert "Comparisons made: 3" in str(found)
    assert "Comparisons made: 3" in lines[5]
    assert len(lines) == 6


@pytest.fixture(scope="module")
def pool():
    return compare([L, LeakyReLU(0.11), G], seeds=200).runs


@pytest.mark.parametrize("seeds", [2, 3, 5, 10, 20])
@pytest.mark.parametrize("rival", [1, 2], ids=["slope 0.11", "GELU"])
def test_nearly_equal_rules_seldom_get_a_winner(pool, rival, seeds):
    """Every winner counts as false. `pytest -s` prints the rates in docs/reference.md."""
    winners = []
    for drawn in np.random.default_rng(0).integers(200, size=(2000, seeds)):
        pair = [replace(pool[row], accuracy=pool[row].accuracy[drawn]) for row in (rival, 0)]
        winners.append(Difference(*pair, comparisons=1).winner is not None)
    print(f"{pool[rival].rule}, {seeds} seeds: {np.mean(winners):.1%}")
    assert np.mean(winners) <= 0.05
