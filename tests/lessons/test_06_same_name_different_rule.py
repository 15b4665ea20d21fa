"""What lesson 06 says in words, and its keys, against mpmath and the measured frameworks."""

import json

import nbformat
import numpy as np
import pytest

from actlib.teaching.sources import find
from tests import reference

SOURCE = find("same_name_different_rule")
QUESTIONS = SOURCE.questions
RECORD = json.loads((SOURCE.folder / "frameworks.json").read_bytes())
LEAKY = [row for row in RECORD if row["rule"] == "LeakyReLU"]
FORMS = ["none", "tanh", "sigmoid"]
INPUTS = [k / 4 for k in range(-20, 21)]


def box(name):
    cells = {cell.id: cell for cell in nbformat.read(SOURCE.notebook("en"), 4).cells}
    names = {"np": np}
    exec(cells[name.replace("_", "-")].source.partition("\n\n")[0], names)
    return names[name]


def measured(field, library):
    return {row[field] for row in LEAKY if row["library"] == library}


def test_five_libraries_have_three_slopes_and_keras_has_two_of_them():
    assert len({row["library"] for row in LEAKY}) == 5
    assert QUESTIONS["how_many"].value == 3  # the explanation lists three
    assert measured("setting", "Keras") == {0.2, 0.3}
    assert QUESTIONS["port_the_layer"].judge(30).state == "right"


def test_which_side_each_library_takes_at_the_corner():
    sides = {"PyTorch": 0.1, "TensorFlow": 0.1, "JAX": 1, "ONNX Runtime": None}
    for library, side in sides.items():
        assert measured("gradient_at_zero", library) == {side}


def test_who_defaults_to_the_tanh_form():
    calls = {row["call"] for row in RECORD if row["setting"] == "tanh"}
    assert calls == {"jax.nn.gelu", "keras.ops.gelu"}
    assert QUESTIONS["port_gelu"].judge('Pass approximate="tanh" to PyTorch.').state == "right"


def test_what_real_models_use():
    transformers = pytest.importorskip("transformers", reason="Transformers is not installed")
    import torch
    from transformers.activations import ACT2FN

    assert transformers.VitsConfig().leaky_relu_slope == 0.1
    bert, gpt2 = transformers.BertConfig(), transformers.GPT2Config()
    for name, form in [(bert.hidden_act, "none"), (gpt2.activation_function, "tanh")]:
        outputs = ACT2FN[name](torch.tensor(INPUTS, dtype=torch.float64)).tolist()
        assert outputs == pytest.approx([float(reference.gelu(x, form)) for x in INPUTS], abs=1e-9)


def test_the_first_box_hides_the_slope_of_its_key():
    expected = [float(reference.leaky(x, QUESTIONS["hidden_slope"].value)) for x in INPUTS]
    assert box("box_a")(np.array(INPUTS)) == pytest.approx(expected)


def test_of_the_other_two_only_the_first_is_a_form_of_gelu():
    def forms_of(function):
        return [
            f for f in FORMS if all(abs(function(x) - reference.gelu(x, f)) < 1e-6 for x in INPUTS)
        ]

    assert (forms_of(box("box_b")), forms_of(box("box_c"))) == (["tanh"], [])
    assert QUESTIONS["two_boxes"].judge("Only the first.").state == "right"


def test_how_the_candidates_drop_out():
    def left_at(decimals):
        half = 0.5 * 10**-decimals
        table = {x: round(float(reference.gelu(x, "tanh")), decimals) for x in (-1.5, -1)}
        lowest = max((y + half) / x for x, y in table.items())
        highest = min((y - half) / x for x, y in table.items())
        forms = [
            f for f in FORMS if all(abs(reference.gelu(x, f) - y) <= half for x, y in table.items())
        ]
        return forms + ["leaky"] * (lowest <= highest)

    assert left_at(0) == [*FORMS, "leaky"]
    assert left_at(1)[:3] == FORMS
    assert left_at(2) == left_at(3) == ["none", "tanh"]
    assert left_at(4) == left_at(5) == left_at(6) == ["tanh"]
    assert QUESTIONS["enough_decimals"].value == 4
