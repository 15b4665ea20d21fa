"""The mark by which a copy is known later: its lesson, and its cells as they were handed out."""

import json
import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import Any

FORMAT = 2
ASKS = re.compile(r"""(?:\.check\(|\banswers\[)\s*["'](\w+)["']""")

Json = dict[str, Any]


def stamp(notebook: Json, topic: str, language: str) -> None:
    """Write the stamp into a built notebook's metadata."""
    cells = {cell["id"]: fingerprint(text(cell["source"])) for cell in notebook["cells"]}
    code = "\n".join(text(c["source"]) for c in notebook["cells"] if c["cell_type"] == "code")
    notebook["metadata"]["actlib"] = {
        "cells": dict(sorted(cells.items())),
        "format": FORMAT,
        "language": language,
        "lesson": topic,
        "questions": list(dict.fromkeys(ASKS.findall(code))),
        "revision": fingerprint(json.dumps(list(cells.items()))),
    }


@cache
def first_format() -> dict[str, dict[str, Json]]:
    """By lesson and language, the stamps that the unstamped copies of format 1 would have had."""
    stamps: dict[str, dict[str, Json]] = json.loads(
        Path(__file__).with_name("format1.json").read_bytes()
    )
    return stamps


def fingerprint(source: str) -> str:
    """Blind to what editors change unasked: line endings, and spaces at the end of a line."""
    lines = "\n".join(line.rstrip() for line in source.strip().splitlines())
    return sha256(lines.encode(errors="replace")).hexdigest()[:10]


def text(lines: str | list[str]) -> str:
    """A notebook may store a text whole or as a list of lines."""
    return lines if isinstance(lines, str) else "".join(lines)
