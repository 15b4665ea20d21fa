"""The marks that keep numbers and formulas upright inside Arabic text."""

import re
from collections.abc import Callable

ARABIC = "\u0600-\u06ff"
# Punctuation that ends a phrase belongs to the Arabic sentence, and so does an unmatched bracket.
_SYMBOL = rf"[^{ARABIC}\s()\[\]«».,:;·!?]|[.,:;·](?=[^{ARABIC}\s)»])"
_BRACKETED = rf"[(\[](?:[^{ARABIC}\n()\[\]]|[(\[][^{ARABIC}\n()\[\]]*[)\]])*[)\]]"
_WORD = rf"(?:{_SYMBOL}|{_BRACKETED})+"
_LEFT_TO_RIGHT_RUN = re.compile(rf"{_WORD}(?:,? {_WORD})*")


def mark_left_to_right(text: str, mark: Callable[[str], str]) -> str:
    """Pass each number, formula or Latin phrase in Arabic text through mark.

    Left unmarked, −0.2 is shown as 0.2− and an interval turns round.
    """
    return _LEFT_TO_RIGHT_RUN.sub(lambda run: mark(run[0]), text)


def upright(text: str) -> str:
    """Plain text with the invisible marks that make it read correctly in either direction."""
    if not re.search(f"[{ARABIC}]", text):
        return text
    marked = mark_left_to_right(text, lambda run: f"\u202a{run}\u202c\u200f")
    return "\n".join(f"\u202b{line}\u202c" for line in marked.split("\n"))
