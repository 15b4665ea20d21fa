"""Find a learner's course folder, and read how far they are in it."""

import os
from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from actlib.language import ORIGINAL, languages
from actlib.teaching.marking import Marks, answered, by_topic, marks_in_file
from actlib.teaching.sources import LABS, NOTEBOOKS, Source
from actlib.work.copies import ARCHIVE

DEFAULT = Path("my-lessons")
SEARCH_DEPTH, SEARCH_FOLDERS = 4, 2000


def built(source: Source, language: str) -> Path:
    """A lesson with no translation is handed out in the original."""
    return source.notebook(language if language in source.languages else ORIGINAL)


def place(source: Source, language: str) -> Path:
    """Where the notebook belongs in a course folder."""
    return Path(*source.notebook(language).parts[-2:])


def languages_in(folder: Path) -> list[str]:
    return [
        code
        for code in languages()
        if os.path.isdir(folder / code)  # noqa: PTH112 (Path.is_dir raises without permission)
        and any(os.path.lexists(folder / code / f"{s.name}.ipynb") for s in by_topic().values())
    ]


def is_course(folder: Path) -> bool:
    return bool(languages_in(folder)) and folder.resolve() != NOTEBOOKS.resolve()


def locate(given: str | None) -> tuple[Path, str | None]:
    """The course folder that the learner means, and the language if the path names one."""
    folder = Path(os.path.realpath(os.path.expanduser(given or DEFAULT)))  # noqa: PTH111
    if is_course(folder):
        return folder, None
    for course in filter(is_course, folder.parents):
        part = folder.relative_to(course).parts[0]
        same_command_again = folder.name == course.name
        if given is None or same_command_again or part in (*languages(), LABS, ARCHIVE):
            return course, part if part in languages() else None
    return folder, None


def marks_by_source(folder: Path, language: str) -> dict[Source, Marks]:
    return {s: marks_in_file(folder / place(s, language), s) for s in by_topic().values()}


def language_with_most_work(folder: Path) -> str | None:
    def work(code: str) -> int:
        marks = marks_by_source(folder, code)
        return sum(answered(marks[source]) for source in marks if source.kind != "lab")

    amounts = {code: work(code) for code in languages_in(folder)}
    return max(amounts, key=amounts.__getitem__) if any(amounts.values()) else None


def work_elsewhere(folder: Path) -> list[Path]:
    """Nothing lists a learner's folders, so look near the new one, near here and under home."""
    here, home = Path.cwd(), Path(os.path.realpath(os.path.expanduser("~")))  # noqa: PTH111
    roots = [folder.parent, here, home, *([] if here == home else [here.parent])]
    courses = {course for root in dict.fromkeys(roots) for course in courses_under(root)}
    return sorted(
        course
        for course in courses - {folder}
        if os.access(course, os.W_OK) and language_with_most_work(course)
    )


def courses_under(root: Path) -> Iterator[Path]:
    waiting, codes = deque([(root, 0)]), set(languages())
    for _ in range(SEARCH_FOLDERS):
        if not waiting:
            return
        folder, depth = waiting.popleft()
        with suppress(OSError), os.scandir(folder) as entries:
            names = [e.name for e in entries if e.is_dir(follow_symlinks=False)]
            if codes.intersection(names) and is_course(folder):
                yield folder
            if depth < SEARCH_DEPTH:
                waiting += [(folder / n, depth + 1) for n in sorted(names) if n[0] != "."]
