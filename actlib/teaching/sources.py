"""The folders in notebooks/source, each of which holds all that is written for one notebook."""

import json
import re
import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from typing import Any, Literal

from actlib import language
from actlib.teaching.questions import Question
from actlib.teaching.quoting import fill

PACKAGE = Path(__file__).parents[1]
# A wheel holds the notebooks inside the package; a clone holds them beside it.
NOTEBOOKS = (PACKAGE if (PACKAGE / "notebooks").is_dir() else PACKAGE.parent) / "notebooks"
LABS = "labs"


@dataclass(frozen=True)
class Source:
    """The folder's name tells its kind: NN_name is a lesson, lab_name a lab, quiz… a quiz."""

    folder: Path

    @property
    def kind(self) -> Literal["lesson", "quiz", "lab"]:
        name = self.folder.name
        return "lab" if name.startswith("lab_") else "quiz" if name.startswith("quiz") else "lesson"

    @property
    def name(self) -> str:
        """The notebook's file name, without its ending."""
        return self.folder.name.removeprefix("lab_")

    @property
    def topic(self) -> str:
        """What the notebook passes to Lesson."""
        return re.sub(r"^\d+_", "", self.name)

    @property
    def languages(self) -> list[str]:
        codes = language.languages()
        return [c for c in codes if c == language.ORIGINAL or (self.folder / c).is_dir()]

    def notebook(self, code: str) -> Path:
        """Where the build puts the notebook."""
        return (
            self.folder.parents[1] / (LABS if self.kind == "lab" else code) / f"{self.name}.ipynb"
        )

    @property
    def results_file(self) -> Path:
        return self.folder.parents[1] / "results" / f"{self.name}.json"

    @property
    def results(self) -> dict[str, str]:
        """What each {{ expression }} in the texts came to when the notebook was built."""
        return json.loads(self.results_file.read_bytes()) if self.results_file.exists() else {}

    @property
    def questions(self) -> dict[str, Question]:
        return dict(names_in(self.folder / "questions.py").get("QUESTIONS", {}))

    @property
    def pictures(self) -> dict[str, Callable[..., Any]]:
        drawings = names_in(self.folder / "figures.py").get("PICTURES", [])
        return {drawing.__name__: drawing for drawing in drawings}

    def voice(self, code: str) -> language.Voice:
        """This source's words and the library's, in one language and with results inserted."""
        library, own = language.voice(code), language.catalogue(self.folder / code)
        results = self.results
        return language.Voice(
            code,
            lambda text: fill(own.get(text) or library.translate(text), results),
            lambda text: fill(text, results),
        )


def sources() -> list[Source]:
    """Lessons in their order, then labs and quizzes."""
    return [
        Source(folder) for folder in sorted((NOTEBOOKS / "source").iterdir()) if folder.is_dir()
    ]


def find(topic: str) -> Source:
    known = {source.topic: source for source in sources()}
    if not isinstance(topic, str) or topic not in known:
        raise ValueError(f"no topic is called {topic!r}; the choices are: {', '.join(known)}")
    return known[topic]


@cache
def names_in(file: Path) -> dict[str, Any]:
    """What a Python file defines. A folder whose name starts with a digit cannot be imported."""
    spec = spec_from_file_location(f"lesson_{file.parent.name}_{file.stem}", file)
    if not (file.exists() and spec and spec.loader):
        return {}
    sys.modules[spec.name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return vars(module)
