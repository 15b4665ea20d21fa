import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import erf, expit

from actlib import GELU, LeakyReLU, gelu, identify, leaky_relu
from actlib.identification.candidates import shortest_decimal
from tests.identification.examples import (
    EXACT,
    FORMS,
    RELU,
    SIGMOID,
    TANH,
    erf_form,
    in_float32,
    rules,
    short_slopes,
    tanh_form,
)

quick = settings(max_examples=60)


def in_place(x):
    x[x < 0] *= 0.2
    return x


def float32_only(x):
    if x.dtype != np.float32:
        raise TypeError("float32 only")
    return leaky_relu(x, 0.3)


MATCHES = {
    "exact": (erf_form, EXACT),
    "exact, cancelling in float32": (in_float32(erf_form), EXACT),
    "tanh": (tanh_form, TANH),
    "tanh in float32": (in_float32(tanh_form), TANH),
    "sigmoid in float32": (in_float32(lambda x: x * expit(1.702 * x)), SIGMOID),
    "relu": (lambda x: np.maximum(x, 0), RELU),
    "identity": (lambda x: x, LeakyReLU(1)),
    "abs": (abs, LeakyReLU(-1)),
    "cancelling slope": (in_float32(lambda x: 0.505 * x + 0.495 * abs(x)), LeakyReLU(0.01)),
    "a third": (LeakyReLU(1 / 3), LeakyReLU(0.3333333)),
    "in place": (in_place, LeakyReLU(0.2)),
    "float32 only": (float32_only, LeakyReLU(0.3)),
    "scalar if": (lambda x: x if x > 0 else 0.1 * x, LeakyReLU(0.1)),
    "scalar max": (lambda x: max(0, x), RELU),
    "scalar erf": (lambda x: x * (1 + math.erf(x / math.sqrt(2))) / 2, EXACT),
    "scalar np.max": (lambda x: np.max([x, 0.1 * x]), LeakyReLU(0.1)),
    "scalar in a list": (lambda x: gelu([x]), EXACT),
    "list": (lambda xs: [max(x, 0.5 * x) for x in xs], LeakyReLU(0.5)),
}


@pytest.mark.parametrize(("function", "rule"), MATCHES.values(), ids=MATCHES)
def test_names_the_rule(function, rule):
    found = identify(function)
    assert found.matches == (rule,)
    assert found.nearest == rule
    assert found.input_range == (-1e9, 1e9)


@quick
@given(short_slopes)
def test_a_slope_comes_back_as_typed(slope):
    rule = LeakyReLU(slope)
    assert identify(rule).matches == (rule,)
    assert identify(in_float32(lambda x: np.where(x < 0, slope * x, x))).matches == (rule,)


@quick
@given(st.floats(-1e30, 1e30))
def test_any_slope_is_found(slope):
    (rule,) = identify(LeakyReLU(slope)).matches
    assert rule.negative_slope == pytest.approx(slope, rel=1e-6, abs=1e-300)


NEAR_MISSES = {
    **{f"relu{top}": (lambda x, t=top: np.clip(x, 0, t), RELU) for top in (6, 10, 100, 1000, 1e8)},
    "clipped gelu": (lambda x: np.clip(gelu(x), -10, 10), EXACT),
    "clipped below": (lambda x: np.maximum(leaky_relu(x, 0.125), -50), LeakyReLU(0.125)),
    "silu": (lambda x: x * expit(x), SIGMOID),
    "mish": (lambda x: x * np.tanh(np.logaddexp(0, x)), SIGMOID),
    "hardswish": (lambda x: x * np.clip(x + 3, 0, 6) / 6, SIGMOID),
    "elu": (lambda x: np.where(x > 0, x, np.expm1(x)), LeakyReLU(0.2)),
    "softplus": (lambda x: np.logaddexp(0, x), RELU),
    "threshold": (lambda x: x * (x > 1e-7), RELU),
    "0.04715": (lambda x: tanh_form(x, 0.04715), TANH),
    "0.0447": (in_float32(lambda x: tanh_form(x, 0.0447)), TANH),
    "1.7": (lambda x: x * expit(1.7 * x), SIGMOID),
    "bent": (lambda x: leaky_relu(x, 0.1) * np.where(abs(x + 35) < 2, 1.001, 1), LeakyReLU(0.1)),
    "nan at 0": (lambda x: x / abs(x) * abs(leaky_relu(x, 0.1)), LeakyReLU(0.1)),
}


@pytest.mark.parametrize(("function", "nearest"), NEAR_MISSES.values(), ids=NEAR_MISSES)
def test_does_not_guess(function, nearest):
    found = identify(function)
    assert found.matches == ()
    assert found.nearest == nearest
    assert repr(nearest) in repr(found)
    assert found.differences
    assert all(theirs != ours for _, theirs, ours in found.differences)


@pytest.mark.parametrize("value", [np.nan, np.inf, -1e308, 5e-324, 1.0])
def test_a_constant_matches_nothing(value):
    assert identify(lambda x: np.full_like(x, value)).matches == ()


@quick
@given(rules)
def test_the_stated_tolerance_is_the_real_one(rule):
    def moved(share):
        return lambda x: rule(x) + share * 3 * (x == 3)

    tolerance = identify(rule).tolerance
    assert identify(moved(0.9 * tolerance)).matches == (rule,)
    assert identify(moved(1.1 * tolerance)).matches == ()


def test_the_report_gives_tolerance_range_and_parting():
    found = identify(lambda x: np.clip(x, 0, 6))
    assert found.differences[0] == ("7", "6.00", "7.00")
    for text in (repr(found), found._repr_html_()):
        assert all(piece in text for piece in ("1e-06", "-1e+09", "6.00"))


@pytest.mark.parametrize("name", ["silu", "mish", "elu", "softplus", "1.7", "relu6"])
def test_float32_noise_does_not_change_the_report(name):
    function, _ = NEAR_MISSES[name]
    assert repr(identify(in_float32(function))) == repr(identify(function))


def in_float16(function):
    return lambda x: function(x.astype(np.float16)).astype(np.float16)


HALF_MATCHES = {
    **{f"{rule} rounded once": (rule, rule) for rule in (*FORMS, RELU, LeakyReLU(), LeakyReLU(30))},
    "1 + erf": (lambda x: 0.5 * x * (1 + erf(x / math.sqrt(2)).astype(x.dtype)), EXACT),
    "1 + tanh": (tanh_form, TANH),
    "exp overflows": (lambda x: x / (1 + np.exp(-1.702 * x)), SIGMOID),
    "where": (lambda x: np.where(x < 0, 0.3 * x, x), LeakyReLU(0.3)),
}


@pytest.mark.parametrize(("function", "rule"), HALF_MATCHES.values(), ids=HALF_MATCHES)
def test_names_the_rule_in_float16(function, rule):
    found = identify(in_float16(function))
    assert (found.matches, found.precision) == ((rule,), "float16")
    assert "within float16 rounding" in repr(found)
    assert identify(lambda x: in_float16(function)(x).astype(float)) == found


@quick
@given(st.builds("{}e{}".format, st.integers(-99, 99), st.integers(-4, 0)).map(float))
def test_a_two_digit_slope_comes_back_from_float16(slope):
    found = identify(in_float16(lambda x: np.where(x < 0, slope * x, x)))
    assert found.matches == (LeakyReLU(slope),)


@pytest.mark.parametrize(
    "name", ["relu6", "relu1000", "clipped gelu", "silu", "mish", "hardswish", "elu", "softplus"]
)
def test_does_not_guess_in_float16(name):
    found = identify(in_float16(NEAR_MISSES[name][0]))
    assert (found.matches, found.precision) == ((), "float16")
    assert all(theirs != ours for _, theirs, ours in found.differences)


def test_overflow_far_out_narrows_the_stated_range():
    found = identify(lambda x: x / (1 + math.exp(-1.702 * x)))
    assert found.matches == (SIGMOID,)
    assert found.input_range == (-410, 1e9)
    assert "OverflowError" in repr(found)


def fails_below_minus_50(x):
    if x < -50:
        raise RuntimeError("too low")
    return x


rng = np.random.default_rng(0)
BROKEN = {
    "mask": (lambda x: x * (rng.random(x.shape) < expit(x)), "is random"),
    "scalar noise": (lambda x: float(x) + rng.normal(), "is random"),
    "always raises": (lambda x: 1 / 0, "raised `ZeroDivisionError"),
    "raises far out": (fails_below_minus_50, r"`-1e\+09`.* raised `RuntimeError: too low"),
    "overflows near 0": (lambda x: math.exp(1000 * x), "raised `OverflowError"),
    "pair": (lambda x: [x, x], "wrong shape"),
    "short": (lambda x: x[1:], "wrong shape"),
    "column": (lambda x: x[:, None], "wrong shape"),
    "a whole model": (lambda x: gelu(x @ np.eye(3)), "Pass one activation"),
    "no return": (lambda x: None, "real number"),
    "complex": (lambda x: x + 0j, "real number"),
}


@pytest.mark.parametrize(("function", "message"), BROKEN.values(), ids=BROKEN)
def test_a_broken_box_is_named_as_such(function, message):
    with pytest.raises(ValueError, match=message):
        identify(function)


def test_a_random_box_that_reuses_its_output_array():
    outputs = {}
    with pytest.raises(ValueError, match="is random"):
        identify(lambda x: rng.random(out=outputs.setdefault(x.shape, np.empty(x.shape))))


@pytest.mark.parametrize("thing", ["gelu", None, GELU])
def test_needs_something_to_call(thing):
    with pytest.raises(TypeError, match="needs a function"):
        identify(thing)


@pytest.mark.parametrize(
    ("low", "high", "shortest"),
    [(0.075, 0.125, 0.1), (-1, 3, 0), (7, 13, 10), (-0.1592, -0.1586, -0.159), (0.3, 0.3, 0.3)],
)
def test_shortest_decimal(low, high, shortest):
    assert shortest_decimal(low, high) == shortest
