import math
from decimal import ROUND_DOWN, ROUND_HALF_DOWN, ROUND_HALF_UP, Decimal

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from actlib import GELU, LeakyReLU, gelu, identify_table
from actlib.identification.of_tables import MAX_ROWS
from tests import reference
from tests.identification.examples import (
    EXACT,
    FORMS,
    RELU,
    TANH,
    erf_form,
    in_float32,
    rules,
    tanh_form,
)

quick = settings(max_examples=60)


def test_a_table_gives_the_range_of_slopes():
    found = identify_table([-2, -1, 1], [-0.2, -0.1, 1], 1)
    assert found.matches == (LeakyReLU(0.1),)
    assert found.slope_range == pytest.approx((0.075, 0.125), rel=1e-6)
    assert found.separating_input is None
    assert "from about 0.075 to about 0.125" in repr(found)


def test_more_decimals_drop_candidates():
    xs = np.array([-2.0, -1.0, 1.0])
    found = [identify_table(xs, gelu(xs).round(d), d).matches for d in (0, 2, 5)]
    assert found == [(RELU, *FORMS), (EXACT, TANH), (EXACT,)]


def test_positive_inputs_say_nothing_about_the_slope():
    found = identify_table([1, 2], [1, 2], 3)
    assert found.matches == (RELU,)
    assert found.slope_range == (-math.inf, math.inf)
    assert found.separating_input < 0
    assert "any slope" in repr(found)


@pytest.mark.parametrize("rounding", [ROUND_HALF_UP, ROUND_HALF_DOWN])
def test_a_tie_may_round_either_way(rounding):
    xs = [Decimal(n) / -2 for n in range(1, 40)]
    ys = [(x / 10).quantize(Decimal("0.1"), rounding) for x in xs]
    assert identify_table(xs, ys, 1).matches == (LeakyReLU(0.1),)


@pytest.mark.parametrize("decimals", [5, 8, 12, 20])
@pytest.mark.parametrize(
    ("function", "rule"),
    [(erf_form, EXACT), (tanh_form, TANH), (lambda x: np.maximum(x, 0.3 * x), LeakyReLU(0.3))],
)
def test_a_table_printed_from_float32(function, rule, decimals):
    xs = np.linspace(-12, 12, 241)
    ys = [round(y, decimals) for y in in_float32(function)(xs).tolist()]
    assert identify_table(xs, ys, decimals).matches == (rule,)


def test_a_tiny_slope_in_a_table_is_not_relu():
    assert identify_table([-1, -2], [-1e-8, -2e-8], 10).matches == (LeakyReLU(1e-8),)


def test_an_output_within_float32_noise_of_a_tie_may_round_either_way():
    for printed in (-0.15865, -0.15866):  # GELU(−1) is −0.1586553
        assert identify_table([-2, -1], [-0.04550, printed], 5).matches == (EXACT,)


def test_a_table_with_one_wrong_digit_fits_nothing():
    found = identify_table([-2, -1, 1], [-0.04550, -0.15867, 0.84134], 5)
    assert (found.matches, found.slope_range, found.separating_input) == ((), None, None)
    assert found.nearest == EXACT
    assert found.differences == (("-1", "-0.15867", "-0.15866"),)


@settings(quick, max_examples=200)
@given(rules, st.lists(st.floats(-8, 8, width=16), min_size=1, max_size=4), st.integers(0, 7))
def test_the_true_rule_fits_and_the_proposed_input_leaves_only_it(rule, xs, decimals):
    found = identify_table(xs, rule(xs).round(decimals), decimals)
    if isinstance(rule, GELU):
        assert rule in found.matches
    else:
        assert found.slope_range[0] <= rule.negative_slope <= found.slope_range[1]
    if len(found.matches) > 1:
        x, places = found.separating_input, found.separating_decimals
        printed = [f"{match(x):z.{places}f}" for match in found.matches]
        assert len(set(printed)) == len(printed)
        again = identify_table([x], [rule(x).round(places)], places).matches
        assert set(again) & set(found.matches) & set(FORMS) == {rule} & set(FORMS)


@pytest.mark.parametrize(
    ("xs", "ys", "decimals", "message"),
    [
        ([1, 2], [1], 2, "same length, not 2 and 1"),
        ([1, 2], [1, math.nan], 2, r"ys\[1\] is NaN"),
        ([-math.inf], [0], 2, r"xs\[0\] is -inf"),
        ([-1e-320], [1], 2, "closer to 0"),
        ([1, 2], np.ma.array([1, 2], mask=[0, 1]), 2, "masked entries"),
        ("1 2", "1 ?", 2, r"ys: `\?` is not a number"),
        ("1 " * (MAX_ROWS + 1), "1", 2, "at most 100,000 rows"),
        ([], [], 2, "non-empty"),
        ([[1, 2]], [[1, 2]], 2, "flat"),
        ([1], [1], -1, "decimals"),
        ([1], [1], 2.5, "decimals"),
        (range(10**12), range(10**12), 2, "at most 100,000 rows"),
        (np.zeros(MAX_ROWS + 1), [0], 2, "at most 100,000 rows"),
    ],
    ids=lambda value: f"{value!r:.20}",
)
def test_a_bad_table_gets_a_clear_error(xs, ys, decimals, message):
    with pytest.raises(ValueError, match=message):
        identify_table(xs, ys, decimals)


def test_digits_that_were_cut_off():
    found = identify_table([-2, 1, 2], [-0.045, 0.841, 1.954], 3)
    assert found.matches == (EXACT,)
    assert found.other_readings == ((3, True, (EXACT, TANH)),)
    assert f"cut off at `decimals=3`, not rounded, it fits `{TANH}`" in repr(found)


def named_rules(found):
    return [*found.matches, *(rule for other in found.other_readings for rule in other.matches)]


@given(
    st.sampled_from(FORMS),
    st.lists(st.floats(-8, 8, width=16), min_size=1, max_size=4),
    st.sampled_from([ROUND_DOWN, ROUND_HALF_UP]),
    st.integers(0, 6),
    st.integers(0, 3),
)
def test_the_true_form_is_named_however_it_was_shortened(rule, xs, rounding, typed, extra):
    exact = [Decimal(float(reference.gelu(x, rule.approximate))) for x in xs]
    ys = [y.quantize(Decimal(10) ** -typed, rounding) for y in exact]
    for given_as in (" ".join(map(str, ys)), list(map(float, ys))):
        assert rule in named_rules(identify_table(xs, given_as, typed + extra))


@pytest.mark.parametrize("ys", [[-0.1587], "-0.1587", np.float32([-0.1587])])
def test_fewer_decimals_typed_than_declared(ys):
    found = identify_table([-1], ys, 5)
    assert found.other_readings == ((4, False, (LeakyReLU(0.1587), EXACT)),)
    assert "no output has more decimals than 4" in repr(found)
    assert f"With `decimals=4`, it fits `{EXACT}`" in repr(found)


@pytest.mark.parametrize(
    ("xs", "ys", "decimals", "matches"),
    [
        ([-1, 0], [-0.16, 0], 2, (LeakyReLU(0.16), EXACT, TANH)),
        ([-2, -1], [-0.0455, -0.15866], 5, (EXACT,)),
        ([-2, -1, 1], [-0.2, -0.1, 1], 5, (LeakyReLU(0.1),)),
        ([-1], "-0.15870", 5, (LeakyReLU(0.1587),)),
    ],
)
def test_a_final_zero_raises_no_doubt(xs, ys, decimals, matches):
    found = identify_table(xs, ys, decimals)
    assert (found.matches, found.other_readings) == (matches, ())


def test_pasted_rows():
    found = identify_table("x\t−2\t−1\t2", "y\t−0,04550\t−0,15866\t1,95450\r\n", 5)
    assert found.matches == (EXACT,)
