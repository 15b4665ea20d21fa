"""The sources as the publisher reads them: translated, and run for their outputs and frames."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from copy import deepcopy
from dataclasses import dataclass

import nbformat
from nbformat import NotebookNode

from actlib import language
from actlib.teaching.questions import Question
from actlib.teaching.sources import Source
from tools.build import BuildError, messages, translations
from tools.build.direction import isolated
from tools.build.dressing import dress
from tools.build.files import Files
from tools.build.reading import role
from tools.build.running import run
from tools.publish import PublishError, prose


@dataclass(frozen=True)
class Chapter:
    """A lesson or a quiz in one language, after a run."""

    source: Source
    language: str
    cells: list[NotebookNode]  # in Markdown that Pandoc can read, with every frame
    saved: str = ""  # the text of its .ipynb file
    languages: Sequence[str] = ()  # all that are published

    @property
    def name(self) -> str:
        return self.source.name

    @property
    def title(self) -> str:
        return prose.split_heading(self.cells[0].source)[0]

    @property
    def lead(self) -> str:
        """The first paragraph: in a lesson, the question that it answers."""
        return prose.split_heading(self.cells[0].source)[1].split("\n\n")[0]

    @property
    def page(self) -> str:
        return f"{self.name}.html"

    @property
    def deck(self) -> str:
        return f"{self.name}.slides.html"

    @property
    def notebook(self) -> str:
        return f"{self.name}.ipynb"

    def speaking(self) -> AbstractContextManager[None]:
        """Inside this, _() knows the chapter's own texts as well as the library's."""
        return language.speaking(self.source.voice(self.language))

    def question(self, cell: NotebookNode, part: str) -> Question | None:
        """The question for which the cell has this role."""
        name = role(cell, part)
        return self.source.questions[name] if name else None


Courses = dict[str, list[Chapter]]  # by language


def require_translations(sources: Sequence[Source], codes: Sequence[str]) -> None:
    problems = []
    for code in set(codes) - {language.ORIGINAL}:
        wanted = messages.catalogues(code)
        for source in sources:
            if code in source.languages:
                wanted |= translations.catalogues(source, code)
            else:
                problems.append(f"{source.folder.name} has no translation into {code}")
        problems += translations.update(wanted, code, Files(write=False))
    if problems:
        advice = f"Mend it, or publish without it: --lang {language.ORIGINAL}"
        raise PublishError("\n".join([f"a translation is behind the English. {advice}", *problems]))


def read_chapter(source: Source, code: str, codes: Sequence[str], files: Files) -> Chapter:
    try:
        notebook = run(source, code, files)
    except BuildError as problem:
        raise PublishError(f"{source.folder.name}: {problem}") from problem
    dress(dressed := deepcopy(notebook), source, code)
    files.update(source.notebook(code), saved := nbformat.writes(dressed) + "\n")
    for cell in notebook.cells:
        if cell.cell_type == "markdown" and language.direction(code) == "rtl":
            cell.source = isolated(cell.source)
    return Chapter(source, code, list(notebook.cells), saved, codes)


def load(sources: Sequence[Source], codes: Sequence[str], check: bool = True) -> Courses:
    """Run the sources. With check, refuse any whose saved notebook, results or words are behind."""
    if check:
        require_translations(sources, codes)
    files = Files(write=False)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = {c: [pool.submit(read_chapter, s, c, codes, files) for s in sources] for c in codes}
    courses = {code: [job.result() for job in jobs[code]] for code in codes}
    if check and files.outdated:
        raise PublishError(
            "nothing was published, because a run no longer gives what these files hold. If the "
            "new outputs are right, save them with: python -m tools.build\n"
            + "\n".join(f"  {name}" for name in sorted(files.outdated))
        )
    return courses
