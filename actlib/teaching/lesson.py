"""All that a notebook calls. Learners keep old copies of the notebooks, so keep this small."""

from collections.abc import Mapping
from contextlib import AbstractContextManager
from dataclasses import replace
from typing import Any, TypeVar

import numpy as np
from numpy.typing import ArrayLike

from actlib.display import Table
from actlib.language import ORIGINAL, _, set_language, speaking
from actlib.teaching import feedback, folds, scores, tries
from actlib.teaching.feedback import Card
from actlib.teaching.questions import Question
from actlib.teaching.sources import find, names_in, sources

Item = TypeVar("Item")


class Lesson:
    """The pictures and exercises of one notebook, in one language."""

    def __init__(self, topic: str, language: str = ORIGINAL) -> None:
        self.source, self.topic, self.language = find(topic), topic, language
        set_language(language)

    @property
    def exercises(self) -> dict[str, Question]:
        return self.source.questions

    def show(self, name: str, **settings: Any) -> object:
        """A figure or an explorer."""
        from actlib.teaching import pictures  # matplotlib is slow to import, and a quiz has no use

        with self._speaking():
            return pictures.show(look_up("picture", name, self.source.pictures), settings)

    def table(self, columns: Mapping[str, ArrayLike], number_format: str = ".5f") -> Table:
        """Columns of numbers or names. The first holds the inputs, and is shown as it is."""
        formats = ["g"] + [number_format] * (len(columns) - 1)
        cells = [
            [v if isinstance(v, str) else format(v, f"z{spec}") for v in np.ravel(column).tolist()]
            for column, spec in zip(columns.values(), formats, strict=True)
        ]
        if len({len(column) for column in cells}) > 1:
            raise ValueError(f"the columns differ in length: {[len(column) for column in cells]}")
        with self._speaking():  # the languages share their code, so its words are translated here
            rows = [tuple(map(_, row)) for row in zip(*cells, strict=True)]
            return Table(list(map(_, columns)), rows)

    def frameworks(self, rule: str) -> Table:
        """What real frameworks were measured to do with "LeakyReLU" or "GELU"."""
        holder = next(each for each in sources() if (each.folder / "frameworks.py").exists())
        with speaking(holder.voice(self.language)):
            table: Table = names_in(holder.folder / "frameworks.py")["defaults_table"](rule)
        return table

    def check(self, name: str, answer: object) -> Card:
        question = self._question(name)
        with self._speaking():
            verdict = question.judge(answer)
            card = feedback.verdict_card(question, verdict, answer)
            unfolding = folds.unfolding(self.topic, name) if verdict.is_try else ""
        return replace(
            card,
            extra_html=card.extra_html + unfolding,
            metadata=tries.record(self.source, name, answer, verdict),
        )

    def note(self, name: str, answer: object) -> Card:
        """Take a quiz answer without saying whether it is right."""
        with self._speaking():
            verdict = self._question(name).judge(answer)
            card = feedback.noted_card(verdict, answer)
        return replace(card, metadata=tries.record(self.source, name, answer, verdict))

    def hint(self, name: str) -> Card:
        """The first hint, with the later ones and the solution folded below it."""
        with self._speaking():
            return feedback.hint_card(self._question(name))

    def solution(self, name: str) -> Card:
        with self._speaking():
            return feedback.solution_card(self._question(name))

    def progress(self) -> Card:
        """Which questions are solved, and which are open."""
        with self._speaking():
            return scores.progress_card(self.source)

    def score(self, answers: Mapping[str, object], explain: bool = False) -> Card:
        """Count the right answers. Only explain=True tells which they are."""
        for name in answers:
            self._question(name)
        with self._speaking():
            return scores.score_card(self.source, answers, explain)

    def _question(self, name: str) -> Question:
        return look_up("exercise", name, self.exercises)

    def _speaking(self) -> AbstractContextManager[None]:
        return speaking(self.source.voice(self.language))

    def _repr_html_(self) -> str:
        with self._speaking():
            return Card(_("Ready."), _("The course is set up."), feedback.GREEN)._repr_html_()

    def __repr__(self) -> str:
        return f"Lesson({self.topic!r})"


def look_up(kind: str, name: str, known: Mapping[str, Item]) -> Item:
    if not isinstance(name, str) or name not in known:
        raise ValueError(f"no {kind} is called {name!r}; the choices are: {', '.join(known)}")
    return known[name]
