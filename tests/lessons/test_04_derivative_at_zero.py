"""What lesson 04 says in words, and its keys, against the definitions."""

import pytest
from mpmath import mpf

from actlib.teaching.sources import find
from tests import reference

SOURCE = find("derivative_at_zero")
QUESTIONS = SOURCE.questions
STEPS = [mpf(10) ** -power for power in range(1, 9)]


def differences(f, h):
    return [float(rise / h) for rise in (f(0) - f(-h), f(h) - f(0), (f(h) - f(-h)) / 2)]


@pytest.mark.parametrize("h", STEPS, ids=float)
def test_three_steady_answers_at_the_corner(h):
    keys = [QUESTIONS["from_the_left"].value, 1, QUESTIONS["central"].value]
    assert differences(lambda x: reference.leaky(x, "0.1"), h) == pytest.approx(keys)
    assert QUESTIONS["which_is_it"].judge("There is none.").state == "right"


def test_gelu_straightens_and_roughly_halves_a_small_input():
    half = float(SOURCE.results["gelu.derivative(0)"])
    assert half == 1 / 2
    for h in STEPS:
        assert differences(reference.gelu, h) == pytest.approx([half] * 3, abs=float(h))
    assert QUESTIONS["zoom_in"].judge("Only GELU.").state == "right"


def test_the_derivative_is_negative_just_left_of_the_lowest_point():
    lowest = reference.lowest_point()
    for x in (k / 10 for k in range(-50, 51)):
        assert (reference.gelu_derivative(x) < 0) == (x < lowest)


def test_only_the_exception_has_no_corner():
    def sides_agree(slope):
        left, right, _ = differences(lambda x: reference.leaky(x, slope), STEPS[-1])
        return left == right

    slopes = [k / 10 for k in range(-20, 21)]
    assert list(filter(sides_agree, slopes)) == [QUESTIONS["the_exception"].value]


def test_swapped_phis_are_named():
    def swapped(x):
        return float(reference.density(x) + x * reference.cdf(x))

    assert "swapped" in QUESTIONS["write_the_derivative"].judge(swapped).mistake
