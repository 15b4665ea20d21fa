"""What lesson 03 says in words, and its keys, against mpmath."""

from decimal import Decimal

import pytest

from actlib.teaching.sources import find
from tests import reference

SOURCE = find("value_table")
QUESTIONS = SOURCE.questions


def test_leaky_relu_rises_and_gelu_falls():
    assert reference.leaky(-2, "0.1") < reference.leaky(-1, "0.1")
    assert reference.gelu(-2) > reference.gelu(-1)
    assert QUESTIONS["rise_or_fall"].judge("Leaky ReLU rises, and GELU falls.").state == "right"


def test_the_mean_of_the_two_ratios_fits_neither_point():
    slope = SOURCE.results["ndtr(xs).mean():.2f"]
    assert all(abs(reference.leaky(x, slope) - reference.gelu(x)) > 0.05 for x in (-2, -1))


@pytest.mark.parametrize("slope", ["0.01", "0.1", "0.3", "0.49"])
def test_there_is_one_negative_crossing_and_the_sides_differ(slope):
    crossing = reference.inverse_cdf(slope)
    assert crossing < 0
    for x in (-k / 100 for k in range(1, 600)):
        gelu_passes_more = reference.gelu(x) < reference.leaky(x, slope)
        assert gelu_passes_more == (x > crossing)


def test_a_smaller_slope_crosses_further_left():
    crossing = QUESTIONS["crossing"].value
    assert crossing == pytest.approx(float(reference.inverse_cdf("0.01")))
    assert crossing < float(SOURCE.results["crossing:.2f"])


def test_the_lowest_point():
    lowest = reference.lowest_point()
    assert SOURCE.results["lowest:.2f"] == f"{float(lowest):.2f}"
    assert SOURCE.results["gelu(lowest):.2f"] == f"{float(reference.gelu(lowest)):.2f}"


def test_the_tie_is_stored_on_one_side_and_the_true_value_lies_on_the_other():
    tie, true = Decimal(SOURCE.results["by_hand:.6f"]), Decimal(str(reference.gelu(-1)))
    assert str(tie).endswith("5")
    assert true < tie < Decimal(float(tie))
    assert QUESTIONS["round_once"].judge(str(round(true, 5))).state == "right"
    assert "twice" in QUESTIONS["round_once"].judge(f"{float(tie):.5f}").mistake
