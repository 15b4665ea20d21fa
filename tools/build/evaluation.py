"""Work out the results that a source quotes. This runs in the notebook's kernel, at its end."""

import json
import re
from types import SimpleNamespace
from typing import Any

import numpy as np

import actlib
from actlib.teaching.questions import Number
from actlib.teaching.sources import Source, names_in

FORMAT = re.compile(r"(.+):(\+?,?(?:\.\d+)?[defg%])")


def print_results(source: Source, quotes: list[str], notebook_names: dict[str, Any]) -> None:
    questions = source.questions.items()
    key = SimpleNamespace(**{name: q.value for name, q in questions if isinstance(q, Number)})
    own = names_in(source.folder / "questions.py")
    names = {"actlib": actlib, "np": np} | own | notebook_names | {"key": key}
    print(json.dumps({quote: result(quote, names) for quote in quotes}))


def result(quote: str, names: dict[str, Any]) -> str:
    found = FORMAT.fullmatch(quote)
    expression, spec = found.groups() if found else (quote, "")
    try:
        value = eval(expression, names)  # the author's own source, never a learner's text
        value = np.asarray(value).item()
        if isinstance(value, float):
            spec = re.sub(r"^\+?", r"\g<0>z", spec or ".10g")
        return format(value, spec)
    except Exception as error:
        raise ValueError(f"{{{{ {quote} }}}} gave {type(error).__name__}: {error}") from None
