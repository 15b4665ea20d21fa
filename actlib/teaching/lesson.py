"""All that a notebook calls. Learners keep old copies of the notebooks, so keep this small."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from actlib.display import Table
from actlib.language import _, set_language, speaking
from actlib.teaching import feedback
from actlib.teaching.checks import Exercise
from actlib.teaching.feedback import Card
from actlib.teaching.frameworks import defaults_table
from actlib.teaching.pictures import show
from actlib.teaching.sources import find

TOPICS = (
    "start_here",
    "slope_choice",
    "x_phi_x",
    "value_table",
    "derivative_at_zero",
    "approximations",
    "same_name_different_rule",
    "shape_is_not_training",
    "quiz",
    "swap_in_gpt2",
)

Item = TypeVar("Item")


class Lesson:
    """The pictures and exercises of one notebook, in one language."""

    def __init__(self, topic: str, language: str = "en") -> None:
        self.topic = look_up("topic", topic, {known: known for known in TOPICS})
        set_language(language)
        self.source, self.language = find(topic), language

    @property
    def exercises(self) -> dict[str, Exercise]:
        return dict(import_module(f"actlib.teaching.exercises.{self.topic}").EXERCISES)

    def show(self, name: str, **settings: Any) -> object:
        """A figure or an explorer."""
        with speaking(self.source.voice(self.language)):
            return show(look_up("picture", name, self.source.pictures), settings)

    def table(self, columns: Mapping[str, ArrayLike], number_format: str = ".5f") -> Table:
        """Columns of numbers or names. The first holds the inputs, and is shown as it is."""
        formats = ["g"] + [number_format] * (len(columns) - 1)
        cells = [
            [v if isinstance(v, str) else format(v, f"z{spec}") for v in np.ravel(column).tolist()]
            for column, spec in zip(columns.values(), formats, strict=True)
        ]
        if len({len(column) for column in cells}) > 1:
            raise ValueError(f"the columns differ in length: {[len(column) for column in cells]}")
        return Table(list(map(heading, columns)), list(zip(*cells, strict=True)))

    def frameworks(self, rule: str) -> Table:
        """What real frameworks were measured to do with "LeakyReLU" or "GELU"."""
        return defaults_table(rule)

    def check(self, name: str, answer: object) -> Card:
        exercise = look_up("exercise", name, self.exercises)
        return feedback.verdict_card(name, exercise, exercise.judge(answer))

    def hint(self, name: str) -> Card:
        """The first hint, with the later ones and the solution folded below it."""
        return feedback.hint_card(look_up("exercise", name, self.exercises))

    def solution(self, name: str) -> Card:
        return feedback.solution_card(look_up("exercise", name, self.exercises))

    def score(self, answers: Mapping[str, object], explain: bool = False) -> Card:
        """Count the right answers. Only explain=True tells which they are."""
        for name in answers:
            look_up("exercise", name, self.exercises)
        return feedback.score_card(self.exercises, answers, explain)

    def _repr_html_(self) -> str:
        return Card(_("Ready."), _("The course is set up."), feedback.GREEN)._repr_html_()

    def __repr__(self) -> str:
        return f"Lesson({self.topic!r})"


def heading(name: str) -> str:
    """Both languages share the code, so the few headings that are words are translated here."""
    words = {
        "backward": _("backward"),
        "forward": _("forward"),
        "central": _("central"),
        "gap": _("gap"),
        "rule": _("rule"),
        "shallow": _("shallow"),
        "deep": _("deep"),
    }
    return words.get(name, name)


def look_up(kind: str, name: str, known: Mapping[str, Item]) -> Item:
    if not isinstance(name, str) or name not in known:
        raise ValueError(f"no {kind} is called {name!r}; the choices are: {', '.join(known)}")
    return known[name]
