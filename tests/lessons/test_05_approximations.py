"""What lesson 05 says in words, and its keys, against mpmath and PyTorch."""

import math
import re

import nbformat
import numpy as np
import pytest

from actlib.teaching.sources import find
from tests import reference

SOURCE = find("approximations")
QUESTIONS, RESULTS = SOURCE.questions, SOURCE.results
FORMS = ["none", "tanh", "sigmoid"]


@pytest.fixture
def torch():
    return pytest.importorskip("torch", reason="PyTorch is not installed")


def printed(cell_id):
    cells = {cell.id: cell for cell in nbformat.read(SOURCE.notebook("en"), 4).cells}
    return cells[cell_id].outputs[0].data["text/plain"].replace("−", "-")


def first_decimal_to_differ(x, form):
    exact, other = (f"{float(reference.gelu(x, f)):.5f}".split(".")[1] for f in ("none", form))
    return next(place for place in range(1, 6) if exact[:place] != other[:place])


def test_which_decimal_moves():
    assert first_decimal_to_differ(-1, "tanh") == 4
    assert first_decimal_to_differ(-2, "sigmoid") == 2
    assert QUESTIONS["which_decimal"].judge("In the third or fourth decimal.").state == "right"


@pytest.mark.parametrize("form", FORMS)
def test_every_form_falls_and_its_gap_is_the_same_on_both_sides(form):
    assert reference.gelu(-2, form) > reference.gelu(-1, form)
    for x in (0.5, 2, 4):
        left, right = (reference.gelu(side, form) - reference.gelu(side) for side in (-x, x))
        assert abs(left - right) < 1e-40


def test_the_widest_gaps():
    where, sigmoid_gap = reference.widest_gap("sigmoid")
    assert QUESTIONS["widest_gap"].value == pytest.approx(float(where), abs=1e-3)
    assert RESULTS["SIGMOID_GAP:.2f"] == f"{float(sigmoid_gap):.2f}"
    tanh_gap = reference.widest_gap("tanh")[1]
    assert tanh_gap < float(RESULTS["TANH_GAP:.4f"]) < float(RESULTS["step[2]:.4f"])


def test_the_textbook_formula_gives_zero_and_float64_only_moves_the_cliff():
    assert np.float32(math.erf(-6 / math.sqrt(2))) == -1
    assert float(printed("tail-table").splitlines()[-1].split()[1]) == 0
    assert QUESTIONS["stays_right"].judge("Exactly 0.").state == "right"
    assert math.erf(-6 / math.sqrt(2)) > -1 == math.erf(-9 / math.sqrt(2))


@pytest.mark.parametrize("name", ["float32", "float16", "bfloat16"])
def test_the_table_of_steps_is_what_pytorch_stores(torch, name):
    row = re.search(rf"\b{name}\s+(\S+)\s+(\S+)", printed("half-precision-table"))
    stored = torch.tensor(float(reference.gelu(-1)), dtype=getattr(torch, name))
    step = torch.nextafter(stored, torch.zeros_like(stored)) - stored
    assert row.groups() == (f"{step.item():.8f}", f"{stored.item():.8f}")


@pytest.mark.parametrize("name", ["float64", "float32", "float16", "bfloat16"])
def test_the_digits_to_trust(torch, name):
    worst_rounding = torch.finfo(getattr(torch, name)).eps / 2
    assert int(RESULTS[f"DIGITS.{name}"]) == round(-math.log10(worst_rounding))


@pytest.mark.parametrize("form", ["none", "tanh"])
def test_in_bfloat16_both_of_pytorchs_forms_give_the_third_case(torch, form):
    one = torch.ones(1, dtype=torch.bfloat16)
    output = torch.nn.functional.gelu(one, approximate=form)
    assert RESULTS["IN_BFLOAT16:.5f"] == f"{output.item():.5f}"
    step = torch.nextafter(output, one) - output
    assert RESULTS["BFLOAT16_STEP:.4f"] == f"{step.item():.4f}"


def test_each_case_has_the_cause_that_its_key_names():
    def forms_that_give(x, quote):
        return [f for f in FORMS if f"{float(reference.gelu(x, f)):.5f}" == RESULTS[quote]]

    assert forms_that_give(-1, "tanh_form(-1):.5f") == ["tanh"]
    assert QUESTIONS["bug_or_not"].judge("They use different forms.").state == "right"
    assert forms_that_give(-1, "WITH_THE_HEIGHT:.5f") == []
    assert RESULTS["WITH_THE_HEIGHT:.5f"] == f"{float(-reference.density(-1)):.5f}"
    assert QUESTIONS["same_formula"].judge("A bug.").state == "right"
    assert forms_that_give(1, "IN_BFLOAT16:.5f") == []
    assert QUESTIONS["sixteen_bits"].judge("Floating-point error.").state == "right"
