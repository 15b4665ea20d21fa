"""Reading numbers as people type them. Nothing here evaluates text as code."""

import math
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from numbers import Real

from actlib.arrays import how_many, plain_array
from actlib.language import _

MAX_LENGTH = 100

# The tables and patterns here use only what JavaScript reads in the same way.
SPELLINGS = str.maketrans("−–—‐‑﹣－＋٫．،，٬⁄∕÷٪", "-------+..,,,///%")
# The tatweel, ـ, looks like a minus. It is not in SPELLINGS, since it also ends the letter جـ.
SIGNS = {"minus|negative|سالب|ناقص|ـ+": "-", "plus|positive|موجب": "+"}
# Applied in turn, once the spaces are gone.
REWRITES = {
    "^[a-z]=|[x×]$": "",  # as in "a = 2" and "2x"
    "(?<![0-9.,])½$": "1/2",
}
SIGN_LAST = "([0-9.,]+)([-+])"  # typed right to left
SPACE_INSIDE = r"[0-9.,]\s+[0-9.,]"
DECIMAL = r"[-+]?(?:[0-9]+(?:[.,][0-9]*)?|[.,][0-9]+)(?:e[-+]?[0-9]+)?"
NUMBER = rf"({DECIMAL})(?:/({DECIMAL})|(%))?"
MAYBE_THOUSANDS = r"[-+]?[1-9][0-9]{0,2},[0-9]{3}"


class Unreadable(Exception):
    """The answer has no single meaning. The message tells the learner why."""


def tidy(text: str) -> str:
    """A short answer in one spelling, without the spaces and quotes round it."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(
            _("This answer takes at most {limit} characters.").format(limit=MAX_LENGTH)
        )
    return in_latin(text).strip().strip("\"'“”‘’«»").strip()


def in_latin(text: str) -> str:
    """Lower case, with Latin digits and plain symbols, and without pasted direction marks."""
    visible = (c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
    latin = "".join(str(unicodedata.decimal(c, c)) for c in visible)
    return latin.translate(SPELLINGS).lower()


def with_plain_signs(text: str) -> str:
    for words, sign in SIGNS.items():
        text = re.sub(words, sign, text)
    return text


def read_number(answer: object) -> float:
    if (isinstance(answer, list | tuple) or hasattr(answer, "shape")) and how_many(answer) == 1:
        with suppress(ValueError):  # it is masked, or its one element holds several
            answer = plain_array(answer).item()
    if isinstance(answer, str):
        number = number_from_text(answer)
    elif isinstance(answer, Real | Decimal) and not isinstance(answer, bool):
        try:
            number = float(answer)
        except OverflowError:
            number = math.inf
    elif isinstance(answer, tuple):
        raise Unreadable(
            _("Python reads a comma as two values. Use a point, or put the number in quotes.")
        )
    else:
        raise Unreadable(_("This exercise wants one number."))
    if not math.isfinite(number):
        raise Unreadable(_("This exercise wants a finite number."))
    return number


def bare_number(text: str) -> str:
    """The text of a number with nothing round it, and with its sign in front."""
    text = with_plain_signs(tidy(text))
    if re.search(SPACE_INSIDE, text):
        raise Unreadable(
            _("With a space inside, this could be one number or two. Remove the space.")
        )
    text = "".join(text.split())
    for pattern, replacement in REWRITES.items():
        text = re.sub(pattern, replacement, text)
    turned = re.fullmatch(SIGN_LAST, text)
    return turned[2] + turned[1] if turned else text


def number_from_text(text: str) -> float:
    found = re.fullmatch(NUMBER, bare_number(text))
    if not found:
        raise Unreadable(
            _("`{text}` is not a number that I can read. Type one like `-1.5` or `-3/2`.").format(
                text=tidy(text).replace("`", "'")
            )
        )
    top, bottom, percent = found.groups()
    divisor = 100.0 if percent else decimal_from_text(bottom or "1")
    if divisor == 0:
        raise Unreadable(_("This fraction divides by zero."))
    return decimal_from_text(top) / divisor


def decimal_from_text(text: str) -> float:
    if re.fullmatch(MAYBE_THOUSANDS, text):
        raise Unreadable(
            _("The comma could mark decimals or thousands. Type `{small}` or `{large}`.").format(
                small=text.replace(",", "."), large=text.replace(",", "")
            )
        )
    return float(text.replace(",", "."))
