"""Read what a text states about values, and check it against mpmath.

The build inserts results, but it cannot know whether the sentence around one tells the truth.
"""

import re

from tests import reference

NUMBER = r"(-?\d+(?:\.(\d+))?)"
VALUE = re.compile(
    r"(?<![×·*/+-] )(?<![\w,-])"  # not part of a longer formula
    rf"(GELU|Φ|φ)\((-?\d+(?:\.\d+)?)\) ?[=≈] ?{NUMBER}"
    r"(?![\d.]* ?[×·*+\\]|\d|\.\d)"
)
FUNCTIONS = {"GELU": reference.gelu, "Φ": reference.cdf, "φ": reference.density}
COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"]
PLACES = re.compile(rf"[Tt]o ({'|'.join(COUNTS)}) decimal(?:s| places), ([^\n]*?)(?:\.\s|$)")


def plain(text):
    for latex, symbol in {r"\Phi": "Φ", r"\varphi": "φ", r"\approx": "≈", "−": "-"}.items():
        text = text.replace(latex, symbol)
    return re.sub(r"\\(?:mathrm|operatorname)\{(\w+)\}|\$|<[^>]*>", r"\1", text)


def false_statements(text):
    """Such as "GELU(−1) = −0.04550", or "to ten decimals" before a number that has two."""
    text = plain(text)
    for stated in VALUE.finditer(text):
        name, x, value, decimals = stated.groups("")
        if abs(FUNCTIONS[name](x) - float(value)) > 0.5001 * 10.0 ** -len(decimals):
            yield stated[0]
    for stated in PLACES.finditer(text):
        places = {len(decimals) for decimals in re.findall(r"[=≈] ?-?\d+\.(\d+)", stated[2])}
        if places - {COUNTS.index(stated[1]) + 1}:
            yield stated[0]
