"""Claims 1 to 11. Each is asserted here, and shown by the named cell of a lesson."""

import numpy as np
import pytest
from pytest import approx

from actlib import GELU, LeakyReLU, gelu, leaky_relu, value_table
from actlib.language import languages
from actlib.teaching.sources import find, names_in
from tests import reference
from tools import notebooks

LEAKY = LeakyReLU(0.1)
CLAIMS = {}
record = names_in(find("same_name_different_rule").folder / "frameworks.py")["record"]


def claim(number, lesson, cell, shows):
    def register(test):
        CLAIMS[number] = (lesson, cell, shows)
        return test

    return register


def pytorch_defaults(rule):
    return {row["setting"] for row in record(rule) if row["library"] == "PyTorch"}


@claim(1, "01", "allclose", "True")
def test_leaky_relu_has_two_branches():
    assert leaky_relu([-8, -1, 0, 3], 0.25).tolist() == [-2, -0.25, 0, 3]


@claim(2, "01", "default-table", "LeakyReLU(negative_slope=0.01)")
def test_the_default_slope_is_pytorchs():
    assert {LeakyReLU().negative_slope} == pytorch_defaults("LeakyReLU") == {0.01}


@claim(3, "01", "default-table", "-2 -0.20 -0.02")
def test_the_slope_is_part_of_the_rule():
    assert LEAKY([-2, -1, 1]).tolist() == [-0.2, -0.1, 1]
    assert leaky_relu(-2, 0.01) == -0.02
    assert LeakyReLU(0.01) != LEAKY


@claim(4, "02", "allclose", "True")
def test_gelu_is_x_times_the_area_under_the_bell():
    for x in (-2, -0.5, 1.5):
        area = reference.mpmath.quad(reference.density, [-np.inf, x])
        assert gelu(x) == approx(float(x * area), rel=1e-14)


@claim(5, "02", "twice", "-0.1586552539 -0.1586552539")
def test_gelu_is_an_expectation_and_draws_nothing():
    normal = np.random.default_rng(0).normal(size=200_000)
    for x in (-2, -1, 0.5):
        masked = x * (normal <= x)
        assert abs(masked.mean() - gelu(x)) < 4 * masked.std() / np.sqrt(masked.size)
    assert len(set(gelu(np.full(1000, -1.0)))) == 1


@claim(6, "02", "weights", "0.022750 -1 0.241971 0.158655")
def test_each_input_has_its_own_weight():
    assert [f"{gelu(x) / x:.6f}" for x in (-2, -1)] == ["0.022750", "0.158655"]


@claim(7, "03", "value-table", "-2 -0.20000 -0.04550 -1 -0.10000 -0.15866")
def test_the_five_decimal_values():
    assert value_table([-2, -1], [GELU()]).rows == [("-2", "-0.04550"), ("-1", "-0.15866")]


@claim(8, "03", "ratios", "-2 0.100000 0.022750 -1 0.100000 0.158655")
def test_one_rises_and_one_falls_so_no_slope_fits():
    assert LEAKY(-2) < LEAKY(-1)
    assert gelu(-2) > gelu(-1)
    only_slope_for_minus_two = gelu(-2) / -2
    assert abs(leaky_relu(-1, only_slope_for_minus_two) - gelu(-1)) > 0.13


@claim(9, "03", "value-table", "0 0.00000 0.00000")
def test_agreement_at_a_point_is_not_equality():
    assert LEAKY(0) == gelu(0) == 0
    assert LEAKY(-1e-3) != gelu(-1e-3)


@claim(10, "04", "sides", "nan 0.1 1.0")
def test_no_ordinary_derivative_at_the_kink():
    for h in (1, 2.0**-20, 2.0**-500):
        assert (LEAKY(-h) / -h, LEAKY(h) / h) == (0.1, 1)
    assert (LEAKY.derivative(0, "left"), LEAKY.derivative(0, "right")) == (0.1, 1)
    assert np.isnan(LEAKY.derivative(0))


@claim(11, "05", "forms-table", "-1 -0.15866 -0.15881")
def test_different_digits_can_both_be_right():
    assert {GELU().approximate} == pytorch_defaults("GELU") == {"none"}
    assert f"{gelu(-1):.5f}" != f"{gelu(-1, 'tanh'):.5f}"
    for form in ("none", "tanh"):
        assert gelu(-1, form) == approx(float(reference.gelu(-1, form)), rel=1e-14)


@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("number", range(1, 12))
def test_each_claim_is_computed_in_its_lesson(number, language):
    lesson, name, shows = CLAIMS[number]
    (path,) = (path for path in notebooks.paths(language) if path.name.startswith(lesson))
    (cell,) = (cell for cell in notebooks.read(path).cells if cell.id == name)
    shown = " ".join(output.get("text") or output.data["text/plain"] for output in cell.outputs)
    assert shows in " ".join(shown.split())
