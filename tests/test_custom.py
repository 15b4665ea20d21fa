import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from actlib import GELU, LeakyReLU, compare, custom_rule, value_table

pytestmark = pytest.mark.filterwarnings("error")


def silu(x):
    return x / (1 + math.exp(-x))


def silu_derivative(x):
    gate = 1 / (1 + math.exp(-x))
    return gate + x * gate * (1 - gate)


def in_place(x):
    x[x < 0] *= 0.1
    return x


RIGHT = {
    "one number": (silu, silu_derivative),
    "arrays": (lambda x: x * expit(x), lambda x: expit(x) * (1 + x * expit(-x))),
    "one of each": (np.tanh, lambda x: 1 / math.cosh(x) ** 2),
    "a constant derivative": (lambda x: x, lambda x: 1),
    "a truth value": (lambda x: max(x, 0), lambda x: x > 0),
    "np.max of a list": (lambda x: np.max([x, 0.1 * x]), lambda x: 1 if x > 0 else 0.1),
    "in place": (in_place, lambda x: np.where(x > 0, 1, 0.1)),
    "two kinks": (lambda x: np.clip(x, 0, 6), lambda x: (x > 0) & (x < 6)),
    "NaN on a kink": (lambda x: abs(x - 1), lambda x: (x - 1) / abs(x - 1)),
    "a jump": (lambda x: x * (x > 1), lambda x: x > 1),
    "steep": (lambda x: np.tanh(50 * x), lambda x: 50 / np.cosh(50 * x) ** 2),
    "large": (np.exp, np.exp),
    "float32": (lambda x: np.tanh(np.float32(x)), lambda x: 1 / np.cosh(x) ** 2),
    "a rule's own": (LeakyReLU(0.1), LeakyReLU(0.1).derivative),
}


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_derivative_is_accepted(name):
    function, derivative = RIGHT[name]
    rule, x = custom_rule(name, function, derivative), np.array([[-1.5, 0.5, 2.5]])
    assert repr(rule) == name
    assert rule(x).shape == rule.derivative(x).shape == x.shape
    one = (lambda v: np.array([v])) if function is in_place else float
    assert rule(x)[0] == pytest.approx(np.ravel([function(one(v)) for v in (-1.5, 0.5, 2.5)]))
    assert rule.derivative(-1.5) == pytest.approx(float(derivative(-1.5)))
    assert x.tolist() == [[-1.5, 0.5, 2.5]]


@pytest.mark.parametrize(
    ("function", "derivative", "shown"),
    [
        (silu, expit, "x = -1 it gives 0.268941, but the function's slope there is 0.072329"),
        (GELU(), GELU("tanh").derivative, "x = -1 it"),
        (LeakyReLU(0.01), lambda x: x > 0, "x = -1 it gives 0.000000"),
        (lambda x: np.clip(x, 0, 6), lambda x: x > 0, "x = 7 it"),
        (lambda x: max(x, 0), lambda x: x > 0.1, "x = 0.02 it"),
        (lambda x: min(x, 20), lambda x: 1, "x = 25.1189 it"),
        (lambda x: x, lambda x: np.where(x > 3, np.nan, 1), "not a finite number at x = 4"),
        (np.sqrt, np.sqrt, "function of mine is not a finite number at x = -1"),
        (math.log, lambda x: 1 / x, "at x = -1 it raised ValueError"),
        (silu, lambda x: None, "derivative of mine .* one real number"),
        (lambda x: ..., silu, "function of mine .* one real number"),
        (lambda x: [x, x], silu, "one real number"),
        (lambda x: [x, [x]], silu, "one real number"),
        (silu, ..., "must be a function of x"),
    ],
)
def test_a_refusal_shows_its_cause(function, derivative, shown):
    with pytest.raises((TypeError, ValueError), match=shown):
        custom_rule("mine", function, derivative)


@pytest.mark.parametrize("name", ["", " ", "two\nlines", silu])
def test_a_name_is_one_line_of_text(name):
    with pytest.raises(TypeError, match="one line of text"):
        custom_rule(name, silu, silu_derivative)


@given(st.floats(-5, 5), st.floats(-3, 3), st.sampled_from([-0.1, -0.001, 0.001, 1]))
def test_a_kink_may_be_anywhere_but_a_slope_must_be_right(kink, slope, error):
    def bent(x):
        return np.where(x > kink, x - kink, slope * (x - kink))

    rule = custom_rule("bent", bent, lambda x: np.where(x > kink, 1, slope))
    assert (rule.derivative(kink, "left"), rule.derivative(kink, "right")) == (slope, 1)
    with pytest.raises(ValueError, match="does not fit"):
        custom_rule("bent", bent, lambda x: np.where(x > kink, 1, slope + error))


def test_leaky_relu_by_hand_behaves_as_the_built_in_one():
    mine = custom_rule("mine", lambda x: max(x, 0.1 * x), lambda x: 1 if x >= 0 else 0.1)
    x = [-2, 0, 3, np.nan]
    for side in (None, "left", "right"):
        np.testing.assert_array_equal(mine.derivative(x, side), LeakyReLU(0.1).derivative(x, side))
    study = compare([LeakyReLU(0.1), mine], seeds=2, hidden=(4,), epochs=1)
    np.testing.assert_allclose(study.loss[0], study.loss[1], rtol=1e-12)
    assert str(value_table([-2], [mine], 1)).split()[:4] == ["x", "mine", "-2", "-0.2"]


def test_an_overflow_in_training_is_a_diverged_run():
    rule = custom_rule("SiLU", silu, silu_derivative)
    assert compare([rule], seeds=2, hidden=(4,), epochs=1, learning_rate=1e6).diverged.all()
