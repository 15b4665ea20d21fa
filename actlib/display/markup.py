"""Numbers as text, and text as HTML in the current language."""

import re
from html import escape

from actlib import language
from actlib.display.direction import mark_left_to_right

# Inside Arabic, a formula that broke across two lines would read out of order.
UNBROKEN = 'dir="ltr" style="display:inline-block"'


def fixed(value: float, decimals: int) -> str:
    """The value rounded once, and never as a negative zero."""
    return f"{value:z.{decimals}f}"


def text_html(text: str) -> str:
    """Escaped text, with `backticks` as code and with formulas reading left to right."""
    pieces = re.split("`([^`]*)`", text)
    for index, piece in enumerate(pieces):
        if index % 2:
            pieces[index] = f"<code {UNBROKEN}>{escape(piece)}</code>"
        elif language.direction() == "rtl":
            marked = escape(mark_left_to_right(piece, lambda run: f"\u2066{run}\u2069"))
            pieces[index] = re.sub("\u2066(.*?)\u2069", rf"<span {UNBROKEN}>\1</span>", marked)
        else:
            pieces[index] = escape(piece)
    return "".join(pieces)


def side() -> str:
    """The side on which lines start."""
    return "right" if language.direction() == "rtl" else "left"


def paragraph_html(text: str) -> str:
    return f'<p style="text-align:{side()};margin:0.4em 0">{text_html(text)}</p>'


def block_html(inner: str) -> str:
    """Wrap HTML in the current language. The classes keep MathJax away from a $ in the text."""
    return (
        f'<div dir="{language.direction()}" lang="{language.current()}" '
        f'class="tex2jax_ignore mathjax_ignore" style="overflow-x:auto">{inner}</div>'
    )
