"""Bring the catalogues of the library and of a source in step, and list what they lack."""

from collections.abc import Mapping
from pathlib import Path

from babel.messages.pofile import PoFileError

from actlib.teaching.sources import Source
from tools.build import catalogue
from tools.build.catalogue import Texts
from tools.build.files import Files
from tools.build.numbers import changed_numbers
from tools.build.texts import texts_by_file
from tools.notebooks import ROOT


def catalogues(source: Source, code: str) -> dict[Path, Texts]:
    files = texts_by_file(source).items()
    return {source.folder / code / f"{file.stem}.po": texts for file, texts in files}


def update(wanted: Mapping[Path, Texts], code: str, files: Files) -> list[str]:
    problems = []
    for path, texts in wanted.items():
        name = path.relative_to(ROOT).as_posix()
        try:
            entries = catalogue.updated(path, texts)
        except PoFileError as error:
            problems.append(f"{name}: {error}")
            continue
        files.update(path, catalogue.as_text(entries, code))
        problems += [f"{name}: {gap}" for gap in catalogue.gaps(entries)]
        problems += [
            f"{name}: {entry.auto_comments[0]}: only one language has {', '.join(changed)}"
            for entry in entries
            if entry.id and entry.string and not entry.fuzzy
            if (changed := changed_numbers(str(entry.id), str(entry.string)))
        ]
    return problems
