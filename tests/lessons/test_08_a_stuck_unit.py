"""Claim 14, and what lesson 08 says in words. The paths come from the loss alone, in mpmath."""

import math
from functools import partial
from itertools import pairwise

import numpy as np
import pytest
from mpmath import mpf

from actlib import GELU, LeakyReLU
from actlib.study.runs import SILENT_DERIVATIVE
from actlib.teaching.sources import find, names_in
from tests import reference
from tests.course import names_after

SOURCE = find("a_stuck_unit")
QUESTIONS = SOURCE.questions
RELU, LEAKY = (partial(reference.leaky, slope=slope) for slope in ("0", "0.1"))
DEFINITIONS = {LeakyReLU(0): RELU, LeakyReLU(0.1): LEAKY, GELU(): reference.gelu}


@pytest.fixture(scope="module")
def ran():
    return names_after(SOURCE.topic)


def loss(f, x):
    return (f(x) - 1) ** 2 / 2


def path(f, start, steps=60):
    visited, h = [mpf(start)], mpf("1e-20")
    for _ in range(steps):
        x = visited[-1]
        visited.append(x - (loss(f, x + h) - loss(f, x - h)) / (2 * h) / 2)
    return visited


def rises(values):
    return all(a < b for a, b in pairwise(values))


def test_claim_14_relu_stays_leaky_crawls_out_and_gelu_walks_away():
    assert set(path(RELU, -2)) == {-2}
    assert rises(path(LEAKY, -2))
    assert float(path(LEAKY, -2)[-1]) == pytest.approx(1, abs=1e-3)
    assert rises(path(reference.gelu, -2)[::-1])
    assert QUESTIONS["flat_or_leaky"].judge("Only the leaky one.").state == "right"
    assert QUESTIONS["gelu_path"].judge("It moves left, away from the target.").state == "right"
    assert QUESTIONS["one_step"].value == pytest.approx(float(path(LEAKY, -2)[1]))


@pytest.mark.parametrize("rule", DEFINITIONS, ids=repr)
@pytest.mark.parametrize("start", [-2, -0.8, -0.7])
def test_the_notebook_the_explorer_and_the_marker_take_those_paths(ran, rule, start):
    expected = pytest.approx([float(x) for x in path(DEFINITIONS[rule], start)])
    drawn = names_in(SOURCE.folder / "figures.py")["paths_from"]([start], rule)[0]
    marked = [QUESTIONS["write_the_descent"].reference(start, rule, 0.5, n) for n in range(61)]
    assert [ran.walk(start, rule).tolist(), drawn.tolist(), marked] == [expected] * 3


def test_the_slope_sets_the_pace(ran):
    assert ran.slopes[:2] == [LeakyReLU().negative_slope, 0.1]
    for slope, needed in zip(ran.slopes, ran.needed, strict=True):
        visited = path(partial(reference.leaky, slope=slope), -2, needed)
        assert abs(visited[-1] - 1) < 0.01 <= abs(visited[-2] - 1)


def test_the_divide_is_the_lowest_point_and_the_top_of_the_only_hill():
    lowest = reference.lowest_point()
    assert QUESTIONS["the_divide"].value == pytest.approx(float(lowest))
    assert -0.8 < lowest < -0.7
    assert abs(reference.gelu(path(reference.gelu, lowest + 0.001, 100)[-1]) - 1) < 0.01
    assert path(reference.gelu, lowest - 0.001, 100)[-1] < -2
    left, right = np.linspace(-8, float(lowest)), np.linspace(float(lowest), 1)
    assert rises(loss(reference.gelu, x) for x in left)
    assert rises(-loss(reference.gelu, x) for x in right)
    assert rises(-loss(LEAKY, x) for x in np.linspace(-8, 1))


def test_walking_away_lowers_the_loss_towards_one_half_in_ever_smaller_steps():
    visited = path(reference.gelu, -2, 300)
    losses = [loss(reference.gelu, x) for x in visited]
    assert rises(losses[::-1])
    assert 0.5 < losses[-1] < 0.501
    assert rises(b - a for a, b in pairwise(visited))


def test_large_steps_silence_units_and_the_count_misses_the_harm_to_leaky_relu(ran):
    assert SILENT_DERIVATIVE == 0.001
    small, large = (study.silent[:, :, 0].mean(axis=1) for study in (ran.small, ran.large))
    assert (large > small + 0.05).tolist() == [True, False, True]
    assert not np.any([ran.small.silent[1], ran.large.silent[1]])
    assert (ran.large.accuracy[1] < ran.small.accuracy[1]).mean() > 0.75
    assert (ran.small.protocol.hidden, ran.small.protocol.learning_rate) == ((32, 32), 0.03)


def recursive(x, rule, rate, steps):
    if steps == 0:
        return x
    return recursive(x + rate * rule.derivative(x) * (1 - rule(x)), rule, rate, steps - 1)


def in_place(x, rule, rate, steps):
    for _ in range(steps):
        output, slope = rule.value_and_derivative(x, side="right")
        x -= rate * (output - 1) * slope
    return x


def one_number(x, rule, rate, steps):
    return math.fsum([recursive(float(x), rule, rate, steps)])


@pytest.mark.parametrize("function", [recursive, in_place, one_number])
def test_other_right_descents_pass(function):
    assert QUESTIONS["write_the_descent"].judge(function).state == "right"


@pytest.mark.parametrize(
    "function",
    [
        lambda x, rule, rate, steps: recursive(x, rule, rate, steps + 1),
        lambda x, rule, rate, steps: recursive(x, rule, rate, steps - 1),
        lambda x, rule, rate, steps: recursive(x, rule, rate, min(steps, 2)),
        lambda x, rule, rate, steps: recursive(x, LeakyReLU(0.1), rate, steps),
        lambda x, rule, rate, steps: recursive(x, GELU(), rate, steps),
        lambda x, rule, rate, steps: recursive(-abs(x), rule, rate, steps),
        lambda x, rule, rate, steps: np.round(recursive(x, rule, rate, steps), 4),
    ],
)
def test_near_misses_fail_with_the_input_that_shows_it(function):
    verdict = QUESTIONS["write_the_descent"].judge(function)
    assert verdict.state == "wrong"
    assert "`x=" in verdict.message
