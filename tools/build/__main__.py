"""Build the notebooks of every language from notebooks/source, with their outputs."""

import argparse
import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import nbformat

from actlib.language import ORIGINAL, languages
from actlib.teaching.sources import Source, names_in, sources
from tools.build import BuildError, guide, messages, translations
from tools.build.dressing import dress
from tools.build.files import Files
from tools.build.numbers import typed_numbers
from tools.build.running import run


def build(source: Source, asked: Sequence[str], files: Files) -> list[str]:
    """Build one source in the languages asked for, or else in all that it has. Return problems."""
    name = source.folder.name
    try:
        problems = [f"{name}: {problem}" for problem in typed_numbers(source)]
        if problems:
            return problems
        others = source.languages if source.kind == "lab" else asked or source.languages
        for code in dict.fromkeys([ORIGINAL, *others]):
            wanted = {} if code == ORIGINAL else translations.catalogues(source, code)
            if gaps := translations.update(wanted, code, files):
                problems += gaps
                continue
            notebook = run(source, code, files)
            dress(notebook, source, code)
            files.update(source.notebook(code), nbformat.writes(notebook) + "\n")
            print(f"{'built' if files.write else 'checked'} {code}/{source.name}", flush=True)
    except BuildError as problem:
        return [f"{name}: {problem}"]
    return problems


def broken_python(source: Source) -> Iterator[str]:
    for file in sorted(source.folder.glob("*.py")):
        try:
            names_in(file)
        except Exception as error:
            frames = traceback.extract_tb(error.__traceback__)
            lines = [f", line {frame.lineno}" for frame in frames if frame.filename == str(file)]
            where = f"{source.folder.name}/{file.name}{''.join(lines[-1:])}"
            yield f"{where}: {type(error).__name__}: {error}"


def leftovers() -> list[str]:
    """Built files whose source is gone. Nothing is deleted: it may be somebody's own notebook."""
    built = {path for s in sources() for path in (s.results_file, *map(s.notebook, s.languages))}
    present = {path for each in built for path in each.parent.glob(f"*{each.suffix}")}
    return [f"{path} has no source: delete or move it" for path in sorted(present - built)]


def choose(names: Sequence[str]) -> list[Source]:
    """A source goes by its folder, its number or its topic."""
    known = {
        key: source
        for source in reversed(sources())
        for key in (source.folder.name.partition("_")[0], source.topic, source.folder.name)
    }
    if unknown := [name for name in names if Path(name).name not in known]:
        choices = ", ".join(source.folder.name for source in sources())
        raise BuildError(f"no lesson is called {unknown[0]!r}; the choices are: {choices}")
    everything = [source for source in sources() if source.kind != "lab"]
    return list(dict.fromkeys(known[Path(name).name] for name in names)) or everything


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.build", description=__doc__)
    parser.add_argument("lessons", metavar="LESSON", nargs="*", help="default: all but the labs")
    parser.add_argument("--check", action="store_true", help="fail if a file is out of date")
    parser.add_argument(
        "--lang", choices=languages(), help="this language and English only; starts a translation"
    )
    options = parser.parse_args(argv)
    asked, files = [options.lang] if options.lang else [], Files(write=not options.check)
    try:
        chosen = choose(options.lessons)
    except BuildError as problem:
        parser.error(str(problem))
    if problems := [problem for source in chosen for problem in broken_python(source)]:
        sys.exit("\n".join(problems))
    for code in set(asked or languages()) - {ORIGINAL}:
        problems += translations.update(messages.catalogues(code), code, files)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        for found in pool.map(lambda source: build(source, asked, files), chosen):
            problems += found
    try:
        guide.update([ORIGINAL, *asked] if asked else languages(), files)
    except BuildError as problem:
        problems.append(str(problem))
    problems += [f"{name} is out of date: run python -m tools.build" for name in files.outdated]
    problems += [] if options.lessons else leftovers()
    print(*problems, sep="\n", end="\n" * bool(problems), file=sys.stderr)
    return bool(problems)


if __name__ == "__main__":
    sys.exit(main())
