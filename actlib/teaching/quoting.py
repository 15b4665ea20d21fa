"""Results in prose. A text quotes one as {{ expression }} or {{ expression:format }}."""

import re
from collections.abc import Mapping

QUOTE = re.compile(r"\{\{ (.+?) \}\}")
QUOTE_OR_VERBATIM = re.compile(rf"{QUOTE.pattern}|`[^`]+`|\$\$.+?\$\$|\$[^$]+\$", re.DOTALL)


def fill(text: str, results: Mapping[str, str]) -> str:
    """Insert the results. Outside formulas and code, a hyphen becomes a real minus sign."""

    def insert(found: re.Match[str]) -> str:
        filled = QUOTE.sub(lambda quote: results.get(quote[1], quote[0]), found[0])
        return re.sub(r"-(?=\d)", "−", filled) if found[1] in results else filled

    return QUOTE_OR_VERBATIM.sub(insert, text) if "{{" in text else text
