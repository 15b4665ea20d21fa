"""What lesson 01 says in words, and its keys, against the definition."""

import pytest

from actlib.teaching.sources import find
from tests import reference

QUESTIONS = find("slope_choice").questions
INPUTS = [-3, -2, -0.5, 0.5, 2, 3]


def test_the_keys_follow_from_the_rule():
    assert QUESTIONS["minus_two"].value == pytest.approx(float(reference.leaky(-2, "0.1")))
    assert float(reference.leaky(-3, QUESTIONS["find_the_slope"].value)) == pytest.approx(-0.6)


def test_the_default_is_a_factor_of_ten_away_and_agrees_on_positive_inputs():
    results = find("slope_choice").results
    assert float(results["rules[0](-2)"]) == pytest.approx(10 * float(results["rules[1](-2)"]))
    assert reference.leaky(1, "0.1") == reference.leaky(1, "0.01")


def test_a_larger_slope_lowers_the_left_half_only():
    for x in INPUTS:
        before, after = reference.leaky(x, "0.1"), reference.leaky(x, "0.5")
        assert after < before if x < 0 else after == before
    assert QUESTIONS["what_moves"].judge("Its left half swings down.").state == "right"


@pytest.mark.parametrize("slope", [-1, 0, 0.1, 1, 1.001, 2])
def test_the_maximum_fails_on_both_sides_just_when_the_slope_passes_one(slope):
    for x in INPUTS:
        fails = max(x, slope * x) != pytest.approx(float(reference.leaky(x, slope)))
        assert fails == (slope > 1)


@pytest.mark.parametrize("name", ["write_the_rule", "repair_the_shortcut"])
@pytest.mark.parametrize(
    ("answer", "told"),
    [
        (lambda x, slope: x if x >= 0 else abs(slope) * x, "size of the slope"),
        (lambda x, slope: x if x >= 0 else slope, "the slope itself"),
        (lambda x, slope: x if x >= 0 else 0.1 * x, "fixed in your code"),
    ],
)
def test_a_slip_is_named_in_both_exercises(name, answer, told):
    assert told in QUESTIONS[name].judge(answer).mistake
