"""What the learner has answered. It is saved with each check's output, and nowhere else."""

import inspect
import os
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from actlib.teaching.marking import Mark, Marks, answered, marks_in_file
from actlib.teaching.questions import Question, Verdict
from actlib.teaching.sources import Source
from actlib.work.recorded import Try
from actlib.work.stamp import fingerprint

MAX_LENGTH = 10_000

_in_this_kernel: dict[tuple[str, str], Mark] = {}


def record(source: Source, name: str, answer: object, verdict: Verdict) -> dict[str, Any]:
    """Remember a try, and return the metadata that its output carries."""
    is_blank = verdict.state == "unanswered"
    now = Try(verdict.state, "" if is_blank else as_text(answer)[:MAX_LENGTH], verdict.mistake)
    earlier = _in_this_kernel.get((source.topic, name)) or saved(source).get(name) or Mark(now)
    first = earlier.first or (now if verdict.is_try else None)
    _in_this_kernel[source.topic, name] = Mark(now, first)
    fields: dict[str, Any] = {"lesson": source.topic, "exercise": name, **now._asdict()}
    if first:
        fields["first"] = first._asdict()
    if not is_blank and (code := running_cell()):
        fields["cell"] = fingerprint(code)  # tells later whether the output is out of date
    return {"actlib": fields}


def known(source: Source) -> Marks:
    """How each question stands: as tried in this kernel, or else as saved."""
    here = {name: mark for (topic, name), mark in _in_this_kernel.items() if topic == source.topic}
    return saved(source) | here


def asked(source: Source, also: Iterable[str] = ()) -> dict[str, Question]:
    """A copy from an earlier release is not held to questions that it lacks."""
    held = saved(source) or [name for name, q in source.questions.items() if q.since == 1]
    names = {*held, *also, *(name for topic, name in _in_this_kernel if topic == source.topic)}
    return {name: question for name, question in source.questions.items() if name in names}


def saved(source: Source) -> Marks:
    """From this notebook if it is a copy of source, or else from the copy that stands near it."""
    this = Path(os.environ.get("JPY_SESSION_NAME", ""))  # Jupyter's server names the notebook
    folder, name = this.parent.resolve(), f"{source.name}.ipynb"
    if marks := marks_in_file(this, source):
        return marks
    places = [folder, *(folder.parent / code for code in source.languages)]
    copies = [marks_in_file(place / name, source) for place in dict.fromkeys(places)]
    return next(filter(answered, copies), copies[0])


def running_cell() -> str:
    from IPython import get_ipython

    with suppress(AttributeError, KeyError):  # outside a kernel
        return str(get_ipython().get_parent()["content"]["code"])
    return ""


def as_text(answer: object) -> str:
    if isinstance(answer, tuple) and any(map(inspect.isfunction, answer)):
        return "\n\n".join(map(as_text, answer))
    if inspect.isfunction(answer):
        with suppress(OSError):
            return inspect.getsource(answer).strip()
    with suppress(ValueError):  # Python refuses to print a huge integer
        return str(answer).strip()
    return ""
