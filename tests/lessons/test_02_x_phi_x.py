"""What lesson 02 says in words, and its keys, against mpmath and the saved outputs."""

import re

import nbformat
import numpy as np
import pytest
from scipy import stats

from actlib.teaching.sources import find
from tests import reference

SOURCE = find("x_phi_x")
QUESTIONS = SOURCE.questions


def cells():
    return {cell.id: cell for cell in nbformat.read(SOURCE.notebook("en"), 4).cells}


def test_the_keys():
    assert QUESTIONS["area_at_zero"].value == reference.cdf(0)
    assert QUESTIONS["by_hand"].value == pytest.approx(float(reference.gelu(-2)), rel=1e-12)


def test_leftwards_the_output_falls_and_then_climbs_back_towards_zero():
    outputs = [reference.gelu(-k / 4) for k in range(33)]
    turn = outputs.index(min(outputs))
    assert turn > 0
    assert outputs[: turn + 1] == sorted(outputs[: turn + 1], reverse=True)
    assert outputs[turn:] == sorted(outputs[turn:])
    assert -1e-12 < outputs[-1] < 0
    assert QUESTIONS["which_wins"].judge("It falls, then climbs back towards 0.").state == "right"


def test_the_mean_is_within_two_standard_errors_of_gelu():
    row = cells()["mean"].outputs[0].data["text/plain"].replace("−", "-")
    mean, _, error = map(float, re.findall(r"-?\d\.\d{4}", row))
    assert abs(mean - reference.gelu(-1)) < 2 * error


def test_the_standard_error_is_the_one_that_lesson_07_takes_from_scipy():
    sample = np.array([-1.0, 0, 0, 0, -1])  # so few that n and n - 1 are far apart
    names = {"np": np, "masked": sample, "draws": sample.size}
    exec(cells()["mean"].source.splitlines()[0], names)
    assert names["error"] == pytest.approx(stats.sem(sample))


def test_two_calls_print_the_same_number():
    first, second = "".join(output.text for output in cells()["twice"].outputs).split()
    assert first == second == f"{float(reference.gelu(-1)):.10f}"
    assert QUESTIONS["call_it_twice"].judge("Exactly the same number both times.").state == "right"


def test_the_area_on_the_wrong_side_is_named():
    answer = float(-2 * (1 - reference.cdf(-2)))
    assert "to the right" in QUESTIONS["by_hand"].judge(round(answer, 4)).mistake
