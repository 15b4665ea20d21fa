"""Answers that learners really give, and the mark that each must get."""

import math

import numpy as np
import pytest
from scipy.special import erf, erfc, ndtr

from actlib.teaching import Lesson
from actlib.teaching.questions import Choice, Right, Wrong
from tests.course import solved

ROOT_2 = math.sqrt(2)


@pytest.mark.parametrize("name", ["write_the_rule", "repair_the_shortcut"])
@pytest.mark.parametrize(
    "function",
    [
        lambda x, s: x if x >= 0 else abs(s) * x,
        lambda x, s: x if x >= 0.5 else s * x,
        lambda x, s: x if x >= -1e-6 else s * x,
        lambda x, s: max(x, s * x) if s < 2 else min(x, s * x),
        lambda x, s: max(x, s * x) if s < 1.01 else min(x, s * x),
        lambda x, s: min(x, 100) if x >= 0 else s * x,
        lambda x, s: round(x if x >= 0 else s * x, 6),
    ],
)
def test_a_near_miss_of_leaky_relu_is_shown_an_input_that_it_gets_wrong(name, function):
    card = Lesson("slope_choice").check(name, function)
    x, slope = (float(part.split("=")[1]) for part in card.message.split("`")[-2].split(","))
    assert card.state == "wrong"
    assert function(x, slope) != (x if x >= 0 else slope * x)


def by_a_mask(x, slope):
    y = x.copy()
    y[x < 0] *= slope
    return y


@pytest.mark.parametrize(
    ("topic", "name", "function"),
    [
        ("slope_choice", "repair_the_shortcut", by_a_mask),
        ("slope_choice", "repair_the_shortcut", lambda x, s: x if x > 0 else s * x),
        ("slope_choice", "write_the_rule", lambda x, s: max(x, 0) + s * min(x, 0)),
        ("x_phi_x", "repair_gelu", lambda x: x * (1 + math.erf(x / ROOT_2)) / 2),
        ("x_phi_x", "repair_gelu", lambda x: x * (1 - ndtr(-x))),
        ("approximations", "repair_the_tail", lambda x: x * math.erfc(-x / ROOT_2) / 2),
        ("approximations", "repair_the_tail", lambda x: x * ndtr(x)),
        (
            "derivative_at_zero",
            "write_the_derivative",
            lambda x: (1 + math.erf(x / ROOT_2)) / 2 + x * math.exp(-x * x / 2) / math.tau**0.5,
        ),
    ],
)
def test_right_functions(topic, name, function):
    assert Lesson(topic).check(name, function).state == "right"


@pytest.mark.parametrize("switch", [-9, -7, -5])
def test_a_tail_that_is_repaired_only_far_out_is_wrong(switch):
    def partly(x):
        return 0.5 * x * np.where(x < switch, erfc(-x / ROOT_2), 1 + erf(x / ROOT_2))

    card = Lesson("approximations").check("repair_the_tail", partly)
    got, expected = card.message.removesuffix(".").split(" gives ")[1].split("; it should give ")
    assert card.state == "wrong"
    assert got != expected


def test_a_slip_in_an_array_function_is_not_blamed_on_single_numbers_alone():
    card = Lesson("slope_choice").check("repair_the_shortcut", lambda x, s: x.copy().clipp(0))
    assert "clipp" in card.message


@pytest.mark.parametrize(
    ("topic", "name", "answer", "diagnosis"),
    [
        ("derivative_at_zero", "from_the_left", 1, "right-hand"),
        ("value_table", "crossing", -1.28, "crossing for slope 0.1"),
        ("value_table", "crossing", -1.3, "crossing for slope 0.1"),
        ("value_table", "crossing", -2.33, "too few decimals"),
        ("approximations", "widest_gap", np.int64(2270), "position in the array"),
        ("slope_choice", "write_the_rule", lambda x, s: s * x if x >= 0 else x, "swapped"),
        ("same_name_different_rule", "port_the_layer", 0.033, "the other way"),
        ("same_name_different_rule", "port_the_layer", "0,0333", "the other way"),
        ("x_phi_x", "by_hand", 0.0455, "the sign is not"),
        ("x_phi_x", "by_hand", -0.05, "too few decimals"),
        ("x_phi_x", "by_hand", 0.023, "alone"),
        ("x_phi_x", "by_hand", 9, "not the value"),
        ("value_table", "round_once", -0.1586552539, "not rounded"),
        ("value_table", "round_once", -0.158655, "not rounded"),
        ("value_table", "round_once", -0.15865, "rounding twice"),
    ],
)
def test_diagnoses(topic, name, answer, diagnosis):
    card = Lesson(topic).check(name, answer)
    assert card.state == "wrong"
    assert diagnosis in card.message


@pytest.mark.parametrize(
    ("answer", "letter"),
    [
        *((text, "b") for text in ("B", " (b) ", "b.", "b...", "ب", "ب (b)", 0.55, "٠٫٥٥")),
        *((text, "a") for text in ("أ", "ا", "-2", "−2")),
        *((text, "c") for text in ("جـ", 2, 2.0, "c) 2")),
        *((text, "d") for text in ("\u200fد", "d. There is none.", "there is NONE")),
        *((text, None) for text in ("e", "ab", "()", "a or b", "a. There is none.", 1, True, [])),
        ("b" + " " * 1000, None),
    ],
)
def test_choices(answer, letter):
    texts = ["$-2$", "0.55", "2", "There is none."]
    for right, key in zip(texts, "abcd", strict=True):
        options = [Right(text) if text == right else Wrong(text, "No.") for text in texts]
        verdict = Choice(title="", prompt="", hints=[], solution="", options=options).judge(answer)
        assert verdict.state == ({key: "right", None: "unreadable"}.get(letter, "wrong"))
        assert letter or "a, b, c, d" in verdict.message


def record(**changes):
    lesson = Lesson("same_name_different_rule")
    return lesson.check("settings_record", solved(lesson.topic, "settings_record") | changes)


@pytest.mark.parametrize(
    ("field", "right", "wrong"),
    [
        ("library", [" keras", "KERAS", "tf.keras"], ["PyTorch", 5]),
        ("version", ["v3.16.0", "Keras 3.16.0", "٣.١٦.٠"], ["3.1.60", "3.16", 3.16, "3.16.0.1"]),
        ("rule", ["keras.layers.LeakyReLU()", "Leaky ReLU", "leaky_relu"], ["ReLU", "GELU"]),
        ("negative_slope", [0.65 - 0.35, "0,3", np.float32(0.3)], [0.301, -0.3, "default"]),
        ("dtype", ["np.float32", np.float32, np.dtype("f4"), "FP32"], ["float64", "float3.2"]),
    ],
)
def test_the_settings_record(field, right, wrong):
    assert [record(**{field: value}).state for value in right] == ["right"] * len(right)
    for value in wrong:
        assert f"described: `{field}`." in record(**{field: value}).message
    assert record(**{field: ...}).message == f"Still missing: `{field}`."


def test_the_settings_record_diagnoses():
    question = Lesson("same_name_different_rule").exercises["settings_record"]
    for mistake, diagnosis in question.mistakes.items():
        assert diagnosis.partition("{{")[0] in record(negative_slope=mistake).message
