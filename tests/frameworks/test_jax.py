from functools import partial

import numpy as np
import pytest

from actlib import GELU, LeakyReLU, identify, leaky_relu, value_table
from actlib.identification.precision import HALVES
from actlib.numerals import read_number

jax = pytest.importorskip("jax", reason="JAX is not installed")

XS = np.linspace(-12, 12, 2401)
PAIRS = [
    *((LeakyReLU(a), partial(jax.nn.leaky_relu, negative_slope=a)) for a in (0, 0.3, 2, -0.5)),
    (LeakyReLU(), jax.nn.leaky_relu),
    (GELU(), partial(jax.nn.gelu, approximate=False)),
    (GELU("tanh"), jax.nn.gelu),
    (GELU("sigmoid"), lambda x: x * jax.nn.sigmoid(1.702 * x)),
]
each_pair = pytest.mark.parametrize(("rule", "theirs"), PAIRS, ids=[repr(r) for r, _ in PAIRS])


@each_pair
def test_values_and_derivatives(rule, theirs):
    with jax.enable_x64(True):
        values, gradients = jax.vmap(jax.value_and_grad(theirs))(XS)
    np.testing.assert_allclose(rule(XS), values, rtol=1e-14, atol=1e-14)
    # At the kink JAX returns the right derivative.
    np.testing.assert_allclose(rule.derivative(XS, side="right"), gradients, rtol=0, atol=1e-13)


@each_pair
def test_identify_names_the_rule(rule, theirs):
    assert identify(theirs).matches == (rule,)
    assert identify(jax.jit(theirs)).matches == (rule,)


def test_a_function_that_needs_a_jax_array():
    assert identify(lambda x: x.at[:].max(0)).matches == (LeakyReLU(0),)


@pytest.mark.parametrize("name", ["relu6", "silu", "mish", "elu", "hard_swish", "softplus"])
def test_identify_does_not_guess(name):
    for dtype in ("float32", "float16", "bfloat16"):
        assert identify(in_type(getattr(jax.nn, name), dtype)).matches == ()


def in_type(function, dtype):
    return lambda x: function(jax.numpy.asarray(x, dtype))


@each_pair
@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_identify_names_the_rule_in_16_bits(rule, theirs, dtype):
    for function in (theirs, jax.jit(theirs)):
        found = identify(in_type(function, dtype))
        assert (found.matches, found.precision) == ((rule,), dtype)


@pytest.mark.parametrize("half", HALVES, ids=lambda half: half.name)
def test_16_bit_rounding_agrees_with_jax(half):
    rng = np.random.default_rng(0)
    x = (rng.normal(size=9999) * 10.0 ** rng.uniform(-12, 4, 9999)).astype(np.float32)
    np.testing.assert_array_equal(
        half.rounded(x.astype(float)), x.astype(jax.numpy.dtype(half.name)).astype(float)
    )
    assert half.largest == float(jax.numpy.finfo(half.name).max)


def test_a_bfloat16_array_is_read():
    x = jax.numpy.array([-2, 0.5], "bfloat16")
    assert leaky_relu(x, 0.25).tolist() == leaky_relu(list(x), 0.25).tolist() == [-0.5, 0.5]
    assert value_table(x, lambda x: x.at[:].max(0), 1).rows == [("-2", "0.0"), ("0.5", "0.5")]
    assert read_number(x[0]) == read_number(x[:1]) == -2
