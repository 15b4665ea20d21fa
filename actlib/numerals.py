"""Reading numbers as people type them. Nothing here evaluates text as code."""

import math
import re
import unicodedata
from decimal import Decimal
from numbers import Real

import numpy as np

from actlib.language import _

MAX_LENGTH = 100
SPELLINGS = str.maketrans("−–—‐‑﹣－＋٫．،，٬⁄∕÷٪", "-------+..,,,///%")
DECIMAL = r"[-+]?(?:[0-9]+[.,]?[0-9]*|[.,][0-9]+)(?:e[-+]?[0-9]+)?"


class Unreadable(Exception):
    """The answer has no single meaning. The message tells the learner why."""


def tidy(text: str) -> str:
    """Lower case, with Latin digits and plain signs, and without pasted direction marks."""
    if len(text) > MAX_LENGTH:
        raise Unreadable(
            _("This answer takes at most {limit} characters.").format(limit=MAX_LENGTH)
        )
    visible = (c for c in text if unicodedata.category(c) not in ("Cf", "Mn"))
    latin = "".join(str(unicodedata.decimal(c, c)) for c in visible)
    return latin.translate(SPELLINGS).strip().strip("\"'“”‘’«»").strip().lower()


def read_number(answer: object) -> float:
    if isinstance(answer, np.ndarray) and answer.size == 1:
        answer = answer.item()
    if isinstance(answer, str):
        number = number_from_text(tidy(answer))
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


def number_from_text(text: str) -> float:
    if re.search(r"[0-9.,]\s+[0-9.,]", text):
        raise Unreadable(
            _("With a space inside, this could be one number or two. Remove the space.")
        )
    compact = re.sub("^[a-z]=|[x×]$", "", "".join(text.split()))  # as in "a = 2" and "2x"
    compact = re.sub("(?<![0-9.,])½$", "1/2", compact)
    compact = re.sub("^([0-9.,]+)-$", r"-\1", compact)  # typed right to left, the sign comes last
    found = re.fullmatch(rf"({DECIMAL})(?:/({DECIMAL})|(%))?", compact)
    if not found:
        raise Unreadable(
            _("`{text}` is not a number that I can read. Type one like `-1.5` or `-3/2`.").format(
                text=text.replace("`", "'")
            )
        )
    top, bottom, percent = found.groups()
    divisor = 100.0 if percent else decimal_from_text(bottom or "1")
    if divisor == 0:
        raise Unreadable(_("This fraction divides by zero."))
    return decimal_from_text(top) / divisor


def decimal_from_text(text: str) -> float:
    if re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", text):
        raise Unreadable(
            _("The comma could mark decimals or thousands. Type `{small}` or `{large}`.").format(
                small=text.replace(",", "."), large=text.replace(",", "")
            )
        )
    return float(text.replace(",", "."))
