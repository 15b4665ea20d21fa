from contextlib import suppress
from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from actlib.numerals import Unreadable, read_number, tidy

TYPED = ["−0.2", " -0,2 ", "-1/5", "- 1 / 5", "-.2", "–0.20", "-2E-1", "-20%", "'-0.2'", "-0,200"]
ARABIC = [
    "−٠٫٢",
    "٠٫٢-",
    "-۰٫۲",
    "\u200f\u2066-0.2\u2069\u200e",
    "-٠،٢",
    "\u061c-١/٥",
    "－０．２",
    "\xa0-0.2",
]


IN_WORDS = [
    "minus 0.2",
    "Negative 1/5",
    "سالب 0.2",
    "سالِب ٠٫٢",
    "ناقص0,2",
    "٠٫٢ سالب",
    "y = minus .2",
]
TATWEEL = ["ـ0.2", "ــ ٠٫٢", "٠٫٢ـ", "ـ2eـ1"]
WRAPPED = [np.array([-0.2]), np.array([[-0.2]]), [-0.2], (-0.2,), [[-0.2]], ["−0,2"]]


@pytest.mark.parametrize(
    "answer", [-0.2, Fraction(-1, 5), *TYPED, *ARABIC, *IN_WORDS, *TATWEEL, *WRAPPED]
)
def test_ways_to_write_minus_one_fifth(answer):
    assert read_number(answer) == -0.2


def test_a_name_or_a_times_sign_may_come_along():
    assert [read_number(text) for text in ("a = 0.2", "30x", "30 ×")] == [0.2, 30, 30]


def test_one_half():
    assert [read_number(text) for text in ("½", "-½", "+0.5", "موجب ½")] == [0.5, -0.5, 0.5, 0.5]


def test_the_tatweel_after_a_letter_is_no_minus():
    assert "-" not in tidy("جـ")


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        ("-2,326", "decimals or thousands"),
        ("1٬000", "decimals or thousands"),
        ("1 1/2", "one number or two"),
        ((0, 2), "comma as two values"),
        ("1/0", "divides by zero"),
        *((text, "not a number") for text in ("1½", "10²", "1.2.3", "-0.2-", "nan", "1_0", "2*3")),
        ("__import__('os')", "not a number"),
        *((number, "finite") for number in ("1e999", np.nan, 10**400)),
        *(
            (other, "one number")
            for other in (True, [True], [], [1, 2], [[1, 2]], 1j, np.ma.masked)
        ),
        *((text, "not a number") for text in ("minus", "minus -0.2", "1 minus 0.2", "سالب سالب 1")),
        ("1" * 101, "at most 100"),
    ],
)
def test_unclear_numbers_say_why(answer, cause):
    with pytest.raises(Unreadable, match=cause):
        read_number(answer)


@given(
    st.floats(allow_nan=False, allow_infinity=False),
    st.sampled_from(["0123456789.-", "٠١٢٣٤٥٦٧٨٩٫−", "۰۱۲۳۴۵۶۷۸۹٫-"]),
)
def test_any_number_survives_any_digits(number, symbols):
    assert read_number(repr(number).translate(str.maketrans("0123456789.-", symbols))) == number


@given(st.text() | st.text("0123456789.,/-e%½ "))
def test_any_text_is_a_finite_number_or_unreadable(text):
    with suppress(Unreadable):
        assert np.isfinite(read_number(text))
