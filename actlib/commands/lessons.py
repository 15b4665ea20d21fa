"""`actlib start` and `actlib update`."""

import shlex
import sys
from collections import defaultdict
from itertools import product
from pathlib import Path

from actlib.commands import folders
from actlib.language import ORIGINAL
from actlib.report.learner import next_source, progress_line
from actlib.teaching.marking import by_topic
from actlib.work.copies import ARCHIVE, provide
from actlib.work.merge import EARLIER_VERSION
from actlib.work.saved import Damaged, Unusable


def start(folder: Path, language: str | None) -> Path:
    """Make the folder ready, and return the place of the notebook to open."""
    is_new = not folders.is_course(folder)
    language = language or folders.language_with_most_work(folder) or ORIGINAL
    outcomes = provide_all(folder, [language], carry_work=False)
    print(f"Your lessons are in {folder / language}")
    tell(outcomes, folder)
    if is_new:
        print("For a fresh copy of a lesson, rename or delete yours and run this command again.")
        for other in folders.work_elsewhere(folder):
            print(f"This folder is new. To go on with earlier work: actlib start {quoted(other)}")
    marks = folders.marks_by_source(folder, language)
    print(progress_line(marks))
    places = {source: folders.place(source, language) for source in marks}
    damaged = [source for source in marks if places[source].as_posix() in outcomes["damaged"]]
    return places[next_source(marks, but_not=damaged)]


def update(folder: Path) -> int:
    if not folders.is_course(folder):
        print(
            f"There are no lessons in {folder}. Name their folder: actlib update DIR",
            file=sys.stderr,
        )
        for other in folders.work_elsewhere(folder):
            print(
                f"You have work in another folder: actlib update {quoted(other)}", file=sys.stderr
            )
        return 1
    outcomes = provide_all(folder, folders.languages_in(folder), carry_work=True)
    tell(outcomes, folder)
    if outcomes["unusable"]:
        return 1
    print(f"The lessons in {folder} are up to date.")
    return 0


def provide_all(folder: Path, languages: list[str], carry_work: bool) -> dict[str, list[str]]:
    """The names of the notebooks, by what became of them."""
    outcomes = defaultdict(list)
    wanted = product(languages, by_topic().values())
    for place, built in {folders.place(s, c): folders.built(s, c) for c, s in wanted}.items():
        name = place.as_posix()
        try:
            outcomes[str(provide(built, folder, place, carry_work))].append(name)
        except Unusable as problem:
            outcomes["unusable"].append(name)
            print(f"{folder / name} {problem}. It was left as it is.", file=sys.stderr)
            if isinstance(problem, Damaged):
                outcomes["damaged"].append(name)
                print(way_to_mend(folder / name), file=sys.stderr)
    return outcomes


def way_to_mend(file: Path) -> str:
    advice = "  To mend it, rename it and run this command again: you get a fresh copy."
    checkpoint = file.parent / ".ipynb_checkpoints" / f"{file.stem}-checkpoint.ipynb"
    if checkpoint.is_file():
        advice += f"\n  Or put JupyterLab's last checkpoint in its place: {checkpoint}"
    return advice


def tell(outcomes: dict[str, list[str]], folder: Path) -> None:
    if outcomes["new"]:
        print(f"New notebooks: {len(outcomes['new'])}.")
    if outcomes["refreshed"]:
        print(f"Replaced by their revisions, as they held no work: {len(outcomes['refreshed'])}.")
    if outcomes["updated"]:
        print(f"Updated, with your work carried over: {', '.join(outcomes['updated'])}")
        print(
            "Where you edited a cell that was also revised, yours follows the new one, "
            f"tagged {EARLIER_VERSION}."
        )
    if outcomes["refreshed"] or outcomes["updated"]:
        print(f"The earlier files are in {folder / ARCHIVE}")
        print("If one is open in JupyterLab, choose File > Reload Notebook from Disk.")
    if outcomes["outdated"]:
        print(f"Revised since you began, and left as they are: {', '.join(outcomes['outdated'])}")
        print(f"To get the revisions and keep your work: actlib update {quoted(folder)}")


def quoted(folder: Path) -> str:
    return f'"{folder}"' if sys.platform == "win32" else shlex.quote(str(folder))
