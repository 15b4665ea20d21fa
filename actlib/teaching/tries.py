"""What the learner has answered. It is saved with each check's output, and nowhere else."""

import inspect
from contextlib import suppress
from typing import Any, NamedTuple

from actlib.teaching.questions import State, Verdict
from actlib.teaching.sources import Source

MAX_LENGTH = 10_000


class Try(NamedTuple):
    state: State
    answer: str
    mistake: str


_latest: dict[tuple[str, str], Try] = {}
_first: dict[tuple[str, str], Try] = {}


def record(source: Source, name: str, answer: object, verdict: Verdict) -> dict[str, Any]:
    """Remember a try, and return the metadata that its output carries."""
    key = (source.topic, name)
    text = "" if verdict.state == "unanswered" else as_text(answer)[:MAX_LENGTH]
    _latest[key] = latest = Try(verdict.state, text, verdict.mistake)
    if verdict.is_try:
        _first.setdefault(key, latest)
    first = {"first": _first[key]._asdict()} if key in _first else {}
    return {"actlib": {"lesson": source.topic, "exercise": name, **latest._asdict(), **first}}


def known(source: Source, language: str) -> dict[str, Try]:
    """The latest try at each question."""
    return {name: latest for (topic, name), latest in _latest.items() if topic == source.topic}


def as_text(answer: object) -> str:
    if inspect.isfunction(answer):
        with suppress(OSError):
            return inspect.getsource(answer).strip()
    with suppress(ValueError):  # Python refuses to print a huge integer
        return str(answer).strip()
    return ""
