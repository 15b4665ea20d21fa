import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from actlib import GELU, LeakyReLU, value_table
from actlib.tables import MAX_CELLS
from tests import reference

RULES = [LeakyReLU(0.1), GELU()]


def test_the_course_table():
    table = value_table([-2, -1], RULES)
    assert table.headings == ["x", "LeakyReLU(negative_slope=0.1)", "GELU(approximate='none')"]
    assert table.rows == [("-2", "-0.20000", "-0.04550"), ("-1", "-0.10000", "-0.15866")]
    assert "-0.15866" in str(table)
    assert ">-0.15866<" in table._repr_html_()


@given(st.floats(-9, 9, width=32), st.integers(0, 10))
def test_cells_are_rounded_once_from_float64(x, decimals):
    ((_, cell),) = value_table(np.float32(x), GELU(), decimals).rows
    assert abs(float(cell) - reference.gelu(x)) <= 0.5 * 10.0**-decimals + 1e-14
    assert len(cell.partition(".")[2]) == decimals


def test_no_negative_zero():
    rows = value_table([-0.0, -1e-9], RULES).rows
    assert rows == [("0", "0.00000", "0.00000"), ("-1e-09", "0.00000", "0.00000")]


def test_text_stays_text():
    def rule(x):
        x *= 2
        return x

    rule.__name__ = "<script>&"
    table = value_table([1], [rule, GELU()])
    assert "&lt;script&gt;&amp;" in table._repr_html_()
    assert table.rows == [("1", "2.00000", "0.84134")]


@pytest.mark.parametrize("xs", [[-2], [-2, 3], [-2, 3, -2, np.nan], []])
@pytest.mark.parametrize(
    "function",
    [
        lambda x: x if x > 0 else 0.1 * x,
        lambda x: max(x, 0.1 * x),
        lambda x: np.max([x, 0.1 * x], initial=-np.inf),
        lambda x: 0.55 * x + 0.45 * math.fabs(x),
    ],
)
def test_a_function_of_one_number(function, xs):
    expected = [{-2: "-0.20", 3: "3.00"}.get(x, "nan") for x in xs]
    assert [y for _, y in value_table(xs, [function], 2).rows] == expected


def test_an_overflow_far_out_takes_only_its_own_cell():
    rows = value_table([0, -1000, 1000], lambda x: x / (1 + math.exp(-x)), 1).rows
    assert rows == [("0", "0.0"), ("-1000", "OverflowError"), ("1000", "1000.0")]


def test_pasted_inputs():
    assert value_table("−٢، −١", RULES) == value_table([-2, -1], RULES)


def test_the_size_limit():
    assert len(value_table(range(MAX_CELLS // 2), [GELU()]).rows) == MAX_CELLS // 2
    for xs in (range(MAX_CELLS // 2 + 1), range(10**15), np.broadcast_to(0, 10**15)):
        with pytest.raises(ValueError, match="at most 100,000 cells"):
            value_table(xs, [GELU()])


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([[1, 2]], RULES), "flat list"),
        (([1], []), "list of rules"),
        (([1], ["gelu"]), "list of rules"),
        (([1], [GELU]), "list of rules"),
        (([1, 2], [np.diff]), "diff: .*wrong shape"),
        (([1], [lambda x: 1 / 0]), "<lambda>: .*ZeroDivisionError"),
        ((np.ma.array([1, 2], mask=[0, 1]), RULES), "masked entries"),
        (("1 two", RULES), "xs: `two` is not a number"),
        *((([1], RULES, decimals), "from 0 to 20") for decimals in (-1, 21, 2.0, True, "5")),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        value_table(*arguments)
