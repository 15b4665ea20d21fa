import pytest
from hypothesis import given
from hypothesis import strategies as st

from actlib.work.typed import typed_in

CHECK = '\nlesson.check("q", answer)'


@pytest.mark.parametrize(
    ("source", "value"),
    [
        ("answer = -0.2" + CHECK, -0.2),
        ("answer = ..." + CHECK, ...),
        ("answer = -5 * 0.5 + 1 / 4" + CHECK, -2.25),
        ('answer = """أ\nب"""' + CHECK, "أ\nب"),
        ('answer = "\\Phi"' + CHECK, "\\Phi"),
        ("answer = 1\nanswer = 2\nprint(answer)" + CHECK + "\nanswer = 3", 2),
        ('mine = {"a": 1}\nanswer = mine' + CHECK, {"a": 1}),
        ("lesson.check( 'q', 'b')", "b"),
        ('answers["q"] = 0,2\nlesson.note("q", answers["q"])', (0, 2)),
    ],
)
def test_a_literal_is_read(source, value):
    typed = typed_in(source)["q"]
    assert (typed.kind, typed.value) == ("value", value)


@pytest.mark.parametrize(
    ("before", "kind"),
    [
        ("", "code"),
        ("answer = ndtri(0.01)", "code"),
        ("answer = 1\nanswer *= 2", "code"),
        ("answer = 1\nif x:\n    answer = 2", "code"),
        ('answer = {}\nanswer["a"] = 1', "code"),
        ("answer = []\nanswer.append(1)", "code"),
        ("def answer(x):\n    return x", "code"),
        ("answer = 9 ** 9 ** 9", "code"),
        ('answer = "a" * 999999999999', "code"),
        ("answer = 1 / 0", "code"),
        ("answer = ٠٫٢", "broken"),
        ("answer = " + "(" * 5000, "broken"),
        ("answer = 1" + " + 1" * 20_000, "broken"),
    ],
    ids=lambda value: value[:30],
)
def test_nothing_else_is_guessed(before, kind):
    assert typed_in(before + CHECK)["q"].kind == kind


def test_a_comment_is_no_answer():
    assert typed_in('# lesson.check("q", 3)') == {}


@given(st.text() | st.floats(allow_nan=False, allow_infinity=False) | st.integers())
def test_any_text_or_number_comes_back(value):
    assert typed_in(f"answer = {value!r}{CHECK}")["q"].value == value
