import dataclasses
import subprocess
import sys
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra import numpy as arrays

import actlib
from actlib import GELU, LeakyReLU, gelu, leaky_relu
from actlib.arrays import BLOCK_SIZE, how_many
from actlib.rules import Rule
from tests import reference

pytestmark = pytest.mark.filterwarnings("error")

FORMS = ["none", "tanh", "sigmoid"]
DTYPES = [np.float16, np.float32, np.float64]
RULES = [*map(GELU, FORMS), *map(LeakyReLU, [0.1, 0, 1, 2, -1, 1e-300, 1e300])]
finite = st.floats(allow_nan=False, allow_infinity=False)


def last_place_errors(got, exact):
    spacing = np.spacing(np.abs(np.array(exact, dtype=float)).astype(got.dtype))
    triples = zip(got.tolist(), exact, spacing.tolist(), strict=True)
    return [float(abs(value - true) / unit) for value, true, unit in triples]


def spread(low, dtype):
    rng = np.random.default_rng(7)
    tiny = 10.0 ** rng.uniform(np.log10(float(np.finfo(dtype).smallest_subnormal)), 0, 200)
    parts = [rng.uniform(low, 9, 1500), rng.uniform(-4, 0, 2000), rng.uniform(low, low + 2, 300)]
    return np.concatenate([*parts, tiny, -tiny]).astype(dtype)


@pytest.mark.parametrize(
    ("dtype", "low", "limit"), [(np.float64, -39, 16), (np.float32, -15, 2), (np.float16, -7, 1)]
)
def test_exact_gelu_is_right_to_the_last_digits(dtype, low, limit):
    x = spread(low, dtype)
    assert max(last_place_errors(gelu(x), [reference.gelu(v) for v in x.tolist()])) <= limit


@pytest.mark.parametrize(("form", "low"), [("tanh", -21.17), ("sigmoid", -419)])
def test_approximate_forms_do_not_cancel(form, low):
    x = np.concatenate([np.linspace(low, -5, 100), np.linspace(-5, 30, 141)])
    expected = [float(reference.gelu(v, form)) for v in x]
    np.testing.assert_allclose(gelu(x, form), expected, rtol=1e-12)


@pytest.mark.parametrize("form", FORMS)
def test_gelu_derivatives(form):
    x = np.linspace(-20, 20, 161)
    expected = [float(reference.gelu_derivative(v, form)) for v in x]
    for side in (None, "left", "right"):
        np.testing.assert_allclose(GELU(form).derivative(x, side), expected, rtol=1e-11)


@given(finite, finite)
def test_leaky_relu_follows_its_definition_for_any_slope(x, slope):
    assert leaky_relu(x, slope) == (x if x >= 0 else slope * x)
    if x:
        assert LeakyReLU(slope).derivative(x) == (1 if x > 0 else slope)


@pytest.mark.parametrize("slope", [0.2, 0, -1, 2, 0.999])
def test_the_kink_has_two_sides_and_no_derivative(slope):
    rule, zeros = LeakyReLU(slope), [0.0, -0.0]
    assert np.isnan(rule.derivative(zeros)).all()
    assert rule.derivative(zeros, side="left").tolist() == [slope, slope]
    assert rule.derivative(zeros, side="right").tolist() == [1, 1]
    for side in ("left", "right"):
        assert rule.derivative([-5e-324, 5e-324], side).tolist() == [slope, 1]


def test_slope_one_has_no_kink():
    assert LeakyReLU(1).derivative(0) == 1


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("rule", RULES, ids=repr)
def test_only_nan_gives_nan(rule, dtype):
    info = np.finfo(dtype)
    sizes = np.ldexp(1.0, np.arange(info.minexp - info.nmant, info.maxexp))
    sizes = np.append(sizes, [0, info.max, np.inf]).astype(dtype)
    x = np.concatenate([sizes, -sizes, np.array([np.nan], dtype)])
    if dtype == np.float16:
        x = np.arange(2**16, dtype=np.uint16).view(dtype)
    has_kink = isinstance(rule, LeakyReLU) and rule.negative_slope != 1
    with np.errstate(all="raise"):
        results = [rule(x), rule.derivative(x, "left"), rule.derivative(x, "right")]
        ordinary = rule.derivative(x)
    for result in results:
        np.testing.assert_array_equal(np.isnan(result), np.isnan(x))
    np.testing.assert_array_equal(np.isnan(ordinary), np.isnan(x) | (has_kink & (x == 0)))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("form", FORMS)
def test_gelu_at_the_ends_of_the_range(form, dtype):
    largest = np.finfo(dtype).max
    x = np.array([-np.inf, -largest, largest, np.inf], dtype)
    assert gelu(x, form).tolist() == [0, 0, largest, np.inf]
    assert GELU(form).derivative(x).tolist() == [0, 0, 1, 1]


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize(
    ("slope", "limit"), [(0, 0), (1e-300, -np.inf), (2, -np.inf), (-1, np.inf)]
)
def test_leaky_relu_at_infinity(slope, limit, dtype):
    assert leaky_relu(np.array([-np.inf, 0, np.inf], dtype), slope).tolist() == [limit, 0, np.inf]


def test_inputs_that_broke_other_libraries():
    assert gelu(np.float32(-6)) == pytest.approx(-5.9195e-9, rel=1e-4, abs=0)
    assert leaky_relu(-3, 0.2) == pytest.approx(-0.6)
    assert leaky_relu(-1, 2) == -2
    assert LeakyReLU(0).derivative(-1) == 0


@pytest.mark.parametrize(
    "x", [np.int8(-128), np.uint8(200), True, -(10**30), Fraction(-1, 3), Decimal("-1.5"), [-3]]
)
def test_other_real_numbers_become_float64(x):
    result = leaky_relu(x, 0.5)
    assert result.dtype == np.float64
    assert result == float(reference.leaky(float(np.ravel(x)[0]), 0.5))


@given(
    arrays.arrays(
        arrays.floating_dtypes(),
        arrays.array_shapes(min_dims=0, min_side=0, max_side=4),
        elements=st.floats(-50, 50, width=16),
    ),
    st.sampled_from(RULES),
)
def test_shape_and_type_are_kept_in_any_layout(x, rule):
    x.flags.writeable = False
    for view in (x, x.T, np.flip(x)):
        for function in (rule, rule.derivative):
            result = function(view)
            assert (result.shape, result.dtype.itemsize) == (view.shape, view.dtype.itemsize)
            assert not np.shares_memory(result, view)
            np.testing.assert_array_equal(np.ravel(result), [function(v) for v in view.flat])


@pytest.mark.parametrize("rule", RULES[:4], ids=repr)
def test_long_arrays_agree_with_their_pieces(rule):
    x = np.random.default_rng(1).normal(0, 3, 2 * BLOCK_SIZE + 7)
    value, derivative = rule.value_and_derivative(x)
    pieces = np.array_split(x, 9)
    np.testing.assert_array_equal(rule(x), np.concatenate([rule(p) for p in pieces]))
    np.testing.assert_array_equal(derivative, np.concatenate([rule.derivative(p) for p in pieces]))
    np.testing.assert_array_equal(value, rule(x))


@pytest.mark.parametrize("dtype", DTYPES)
@pytest.mark.parametrize("rule", RULES, ids=repr)
def test_the_value_beside_the_derivative_is_the_value_of_the_call(rule, dtype):
    x = np.append(spread(-39, dtype), np.array([-30.1, -np.inf, np.inf, np.nan], dtype))
    np.testing.assert_array_equal(rule.value_and_derivative(x)[0], rule(x))


MASKED = np.ma.array([-1.0, -999.0], mask=[0, 1])


@pytest.mark.parametrize("x", [MASKED, [MASKED, MASKED], list(MASKED), np.ma.masked])
def test_a_masked_entry_is_never_taken_for_a_number(x):
    for function in (gelu, leaky_relu, GELU().derivative, LeakyReLU().value_and_derivative):
        with pytest.raises(ValueError, match="masked entries"):
            function(x)


def test_the_ways_out_that_the_refusal_names():
    assert leaky_relu(MASKED.compressed()).tolist() == [-0.01]
    np.testing.assert_array_equal(leaky_relu(MASKED.filled(np.nan)), [-0.01, np.nan])
    assert leaky_relu(np.ma.array([-1.0])).tolist() == [-0.01]


@given(st.floats(0, 1e6), st.sampled_from(FORMS))
def test_gelu_and_its_mirror_image_differ_by_x(x, form):
    assert gelu(x, form) - gelu(-x, form) == pytest.approx(x, rel=1e-14, abs=1e-320)


def test_settings_read_from_a_file_work_like_typed_ones():
    assert gelu(-38.0, b"none".decode()) == gelu(-38.0) < 0
    assert LeakyReLU().derivative(0, b"right".decode()) == 1


@pytest.mark.parametrize("method", ["__call__", "_value_and_derivative"])
def test_half_a_rule_cannot_be_made(method):
    with pytest.raises(TypeError, match="abstract"):
        type("Half", (Rule,), {method: getattr(GELU, method)})()


def test_inputs_are_counted_without_building_them():
    assert [how_many(x) for x in (3.5, np.zeros((2, 3)), range(10**15))] == [1, 6, 10**15]


def test_defaults_and_names():
    assert repr(LeakyReLU()) == "LeakyReLU(negative_slope=0.01)"
    assert repr(LeakyReLU(np.float32(0.5))) == "LeakyReLU(negative_slope=0.5)"
    assert repr(LeakyReLU(-0.0)) == "LeakyReLU(negative_slope=0.0)"
    assert repr(GELU()) == repr(GELU(np.str_("none"))) == "GELU(approximate='none')"
    assert leaky_relu(-1) == -0.01
    assert gelu(-1) == gelu(-1, "none")
    assert isinstance(gelu(-1), float)


def test_rules_are_frozen_and_comparable():
    assert len({LeakyReLU(1), LeakyReLU(1.0), LeakyReLU(), GELU(), GELU(), GELU("tanh")}) == 4
    for rule, field in [(LeakyReLU(), "negative_slope"), (GELU(), "approximate")]:
        with pytest.raises(dataclasses.FrozenInstanceError):
            setattr(rule, field, 0)


@pytest.mark.parametrize(
    ("x", "cause"),
    [
        (1j, "complex"),
        ("1", "text"),
        ([b"1"], "text"),
        (None, "non-numeric"),
        ([1, None], "non-numeric"),
        (np.datetime64("2020"), "datetime64"),
        (np.array([], "datetime64[s]"), "datetime64"),
        (np.timedelta64(1, "s"), "timedelta64"),
    ],
)
def test_bad_input_is_named(x, cause):
    for function in (gelu, leaky_relu, GELU().derivative, LeakyReLU().derivative):
        with pytest.raises(TypeError, match=f"real numbers.*{cause}"):
            function(x)


@pytest.mark.parametrize("slope", [np.nan, np.inf, -np.inf, 10**400, "0.1", None, True, 1j, [0.1]])
def test_bad_slopes_are_refused(slope):
    with pytest.raises((TypeError, ValueError), match=r"negative_slope must be a (real|finite)"):
        leaky_relu(1, slope)


@pytest.mark.parametrize("option", [True, False, 0, "", "exact", "Tanh", ["tanh"]])
def test_unknown_options_list_the_choices(option):
    with pytest.raises(ValueError, match="'none', 'tanh', 'sigmoid'"):
        gelu(1, option)
    for rule in (GELU(), LeakyReLU()):
        with pytest.raises(ValueError, match="None, 'left' or 'right'"):
            rule.derivative(1, side=option)


def test_importing_actlib_loads_no_heavy_library():
    script = "import sys, actlib; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert actlib.__name__ in loaded
    assert not {"matplotlib", "ipywidgets", "sklearn", "IPython", "torch"} & set(loaded)
