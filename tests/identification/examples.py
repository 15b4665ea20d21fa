"""Rules, and their formulas as people write them."""

import math

import numpy as np
from hypothesis import strategies as st
from scipy.special import erf

from actlib import GELU, LeakyReLU

RELU = LeakyReLU(0)
EXACT, TANH, SIGMOID = FORMS = (GELU(), GELU("tanh"), GELU("sigmoid"))
short_slopes = st.builds("{}e{}".format, st.integers(-9999, 9999), st.integers(-20, 20)).map(float)
rules = st.sampled_from([*FORMS, RELU, LeakyReLU(), LeakyReLU(0.3), LeakyReLU(-2.5)])


def in_float32(function):
    return lambda x: function(x.astype(np.float32))


def erf_form(x):
    return 0.5 * x * (1 + erf(x / math.sqrt(2)))


def tanh_form(x, cubic=0.044715):
    return 0.5 * x * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + cubic * x**3)))
