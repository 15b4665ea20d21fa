import pytest

from actlib.display.direction import mark_left_to_right, upright


@pytest.mark.parametrize(
    ("text", "marked"),
    [
        ("الخرج −0.2.", "الخرج <−0.2>."),
        ("الفترة [−1, 2] واسعة", "الفترة <[−1, 2]> واسعة"),
        ("(أي 0.1) ثم f(−1) = 2، لا غير", "(أي <0.1>) ثم <f(−1) = 2>، لا غير"),
        ("00 · ابدأ من x·Φ(x)", "<00> · ابدأ من <x·Φ(x)>"),
        ("عند 0. GELU ملساء", "عند <0>. <GELU> ملساء"),
    ],
)
def test_left_to_right_runs(text, marked):
    assert mark_left_to_right(text, "<{}>".format) == marked


def test_english_needs_no_marks():
    assert upright("slope −0.2") == "slope −0.2"
