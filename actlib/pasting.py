"""Reading a row or column of numbers, pasted from a page, a spreadsheet or a program's output."""

import re
from contextlib import suppress
from decimal import Decimal, InvalidOperation

from actlib.language import _
from actlib.numerals import (
    DECIMAL,
    MAYBE_THOUSANDS,
    Unreadable,
    bare_number,
    in_latin,
    read_number,
    with_plain_signs,
)

MAX_CHARACTERS = 3_000_000

# What Python, NumPy, PyTorch, JAX, LaTeX and Markdown print round the numbers.
WRAPPING = (
    r",\s*(?:dtype|device|grad_fn|requires_grad)=[^)]*"
    r"""|\b(?:np\.|torch\.)?(?:array|tensor|float[0-9]+)\(|[\[\](){}$"']|\\\\|```[a-z]*"""
)
HEADING = r"^[ |]*(?!nan\b|inf\b)[^\W\d½]+(?: ?[=:]|(?=[\s,;|&]))"
IN_BRACKETS = r"(?<!\w)\([0-9]+(?:[.,][0-9]+)?\)"  # a spreadsheet's way to show a negative
THOUSANDS = r"[-+]?[1-9][0-9]{0,2}(?:,[0-9]{3})+"
SEPARATOR = r" ?(?:[;؛|&] ?\n?|,\s|[\t\n]) ?| ,?"
# Split at its commas, such a row would hold a −0, a 05 or the last three digits of 1,000.
COMMAS_IN_DOUBT = rf"(?:^|,)-0,[0-9]|,0[0-9]|^{THOUSANDS}(?:\.[0-9]*)?$"


def split_row(text: str) -> list[str]:
    """The cells of a row. A comma beside a space parts two cells, and so do commas alone."""
    if len(text) > MAX_CHARACTERS:
        raise ValueError(f"a pasted row may have at most {MAX_CHARACTERS:,} characters")
    text = re.sub(r"[^\S\t\n]+", " ", with_plain_signs(in_latin(text)))
    text = re.sub(r"\n\s+", "\n", text)  # blank lines
    if found := re.search(IN_BRACKETS, text):
        message = _("The brackets in `{text}` could mean a minus. Type the sign, or remove them.")
        raise Unreadable(message.format(text=found[0]))
    text = re.sub(r"""(["']),(["'])""", ";", text)  # quoted cells may hold decimal commas
    text = re.sub(HEADING, "", re.sub(WRAPPING, "", text).strip()).strip(" \t\n,;؛|&")
    text = re.sub(r"(?<![0-9.])([-+]) ", r"\1", text)  # a sign that stands apart from its number
    cells = re.split(SEPARATOR, text) if text else []
    if len(cells) == 1 and "," in text and not re.fullmatch(r"[-+]?0,[0-9]+", text):
        if re.fullmatch(DECIMAL, text) or re.search(COMMAS_IN_DOUBT, text):
            raise Unreadable(
                _("A comma here could lie inside a number or between two. Part them with `;`.")
            )
        cells = text.split(",")
    if "" in cells:
        raise Unreadable(_("Cell {n} of the row is empty.").format(n=cells.index("") + 1))
    if any(re.match("0[0-9]", cell) for cell in cells):  # as in 1 000
        raise Unreadable(
            _("With a space inside, this could be one number or two. Remove the space.")
        )
    return cells


def read_cells(cells: list[str]) -> list[Decimal]:
    """The numbers, with the decimals that were typed. Beside 0,841, the cell 1,954 is clear."""
    texts = [bare_number(cell) for cell in cells]
    texts = [t.replace(",", "") if re.fullmatch(rf"{THOUSANDS}\.[0-9]+", t) else t for t in texts]
    if any("," in text and not re.fullmatch(MAYBE_THOUSANDS, text) for text in texts):
        texts = [text.replace(",", ".") if re.fullmatch(DECIMAL, text) else text for text in texts]
    return [as_typed(text) for text in texts]


def as_typed(text: str) -> Decimal:
    number = read_number(text)
    with suppress(InvalidOperation):  # a fraction or a percentage
        return Decimal(text)
    return Decimal(repr(number))
