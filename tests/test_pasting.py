from contextlib import suppress

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from actlib.numerals import Unreadable
from actlib.pasting import MAX_CHARACTERS, read_cells, split_row

ROW = [-2.0, -0.159, 1.954]


def read(text):
    return [float(number) for number in read_cells(split_row(text))]


@pytest.mark.parametrize(
    "text",
    [
        "-2 -0.159 1.954",
        "-2,-0.159,1.954\r\n",
        "-2 , -0.159 ,1.954,",
        "-2;-0,159;1,954",
        "-2, -0,159, 1,954",
        '"-2","-0,159","1,954"',
        "\ufeffy\r\n-2\r\n-0.159\r\n1.954\r\n",
        "GELU(x):\t−2\t−0.159\t+1.954",
        "ys = [-2, -0.159,\n      1.954]",
        "| y | -2 | -0.159 | 1.954 |",
        r"$-2$ & $-0.159$ & $1.954$ \\",
        "− 2\xa0\xa0− 0.159\xa0\xa01.954",
        "الخرج: \u200f٢- ؛ ٠٫١٥٩- ؛ ١٫٩٥٤",
        "سالب ٢، ـ٠٫١٥٩، ١٫٩٥٤",
        "```csv\n-2\n\n-0.159\n  \n1.954\n```",
        "(-2, -0.159, 1.954)",
        "-4/2 -15.9% 1954E-3",
        str(np.array(ROW)),
        repr(np.array(ROW, np.float32)),
        repr(list(np.array(ROW))),
    ],
)
def test_ways_to_paste_one_row(text):
    assert read(text) == ROW


def test_a_first_half_is_no_heading_and_a_point_settles_thousands():
    assert read("½ 1,234.5") == [0.5, 1234.5]


def test_commas_with_no_space():
    assert [read(text) for text in ("-2,-1,1", "0,1,2", "-0,159")] == [
        [-2, -1, 1],
        [0, 1, 2],
        [-0.159],
    ]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((text, "between two") for text in ("1,5", "-0,2,-0,1", "1,05,2", "1,234.5")),
        ("1,954 2,000", "decimals or thousands"),
        *((text, "Cell 2 .* empty") for text in ("1,,2", "1\t\t2", "1; ;2")),
        ("(0.159) 0.841", "could mean a minus"),
        ("1 000 2", "one number or two"),
        *((text, "not a number") for text in ("nan 1", "1 ... 2", "1 n/a", "n/a 1", "1\t-\t2")),
    ],
)
def test_an_unclear_row_says_why(text, cause):
    with pytest.raises(Unreadable, match=cause):
        read(text)


def test_the_size_limit():
    with pytest.raises(ValueError, match="at most 3,000,000 characters"):
        split_row("1" * (MAX_CHARACTERS + 1))


@given(
    st.lists(st.floats(-1e6, 1e6), min_size=2, max_size=6),
    st.sampled_from([" ", "   ", "\t", "\n", "\r\n", ", ", "، ", ";", " ; ", " | "]),
    st.sampled_from(["0123456789.-", "0123456789,−", "٠١٢٣٤٥٦٧٨٩٫ـ"]),
    st.sampled_from([".2f", ".5f", ".4e"]),
)
def test_any_row_survives_any_spelling(numbers, separator, symbols, style):
    cells = [format(number, style) for number in numbers]
    spelling = str.maketrans("0123456789.-", symbols)
    text = separator.join(cell.translate(spelling) for cell in cells)
    assert read(text) == [float(cell) for cell in cells]


@given(st.text() | st.text("0123456789.,;/-e[] \t\n"))
def test_any_text_is_finite_numbers_or_unreadable(text):
    with suppress(Unreadable):
        assert np.isfinite(read(text)).all()
