"""`actlib report`."""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

from actlib.report.group import class_lines
from actlib.report.hand_ins import Class, gather
from actlib.report.learner import learner_lines
from actlib.report.spreadsheet import write_csv

PROGRESS_STEP = 250  # notebooks
CAVEAT = (
    "This is a teaching aid, not an exam: learners can open the solutions and edit their files."
)
UNCHECKED = "\nUnchecked: the answer is code, and no saved output tells what it gives."
CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")


def report(folder: Path, csv_file: Path | None) -> int:
    if not folder.is_dir():
        return refuse(f"{folder} is not a folder. Name a folder of notebooks: actlib report FOLDER")
    if csv_file and csv_file.suffix.lower() == ".ipynb":
        return refuse(f"{csv_file} is a notebook's name. Name a file that ends in .csv.")
    group = gather(folder.resolve(), show_progress)
    for line in [*findings(group), *file_lines(group)]:
        # Names and answers are the learners' text, and must not steer the terminal.
        print("\n" * line.startswith("\n") + CONTROL_CHARACTERS.sub(" ", line.removeprefix("\n")))
    if not group.learners:
        return refuse(f"No notebook of this course was found in {folder}.")
    print(f"\n{CAVEAT}")
    if csv_file:
        try:
            write_csv(group, csv_file)
        except OSError as error:
            return refuse(f"Cannot write to {csv_file}: {error.strerror}.")
        print(f"The table is in {csv_file}")
    return 0


def findings(group: Class) -> Iterator[str]:
    works = group.works
    if len(works) == 1:
        yield f"One learner: {next(iter(group.learners))}"
        yield from learner_lines(works[0])
    elif works:
        yield f"{len(works)} learners, {sum(map(len, works))} notebooks."
        yield "Under each question: its commonest mistakes, at the first try or the last."
        yield from class_lines(works)
    if any(
        m.now.state == "unchecked" for w in works for marks in w.values() for m in marks.values()
    ):
        yield UNCHECKED


def file_lines(group: Class) -> Iterator[str]:
    if group.duplicates or group.blank_duplicates:
        yield "\nDuplicates: the copy with the most answers counts, then the newest."
        for path, best in sorted(group.duplicates.items()):
            yield f"  {best.path} counts, not {path}"
        if group.blank_duplicates:
            yield f"  Duplicates with no answer, set aside: {group.blank_duplicates}"
    if group.skipped:
        yield f"\nSkipped: {len(group.skipped)}"
        for path, reason in sorted(group.skipped.items()):
            yield f"  {path} {reason}"


def show_progress(done: int, total: int) -> None:
    if total >= PROGRESS_STEP and (done % PROGRESS_STEP == 0 or done == total):
        end = "\r" if sys.stderr.isatty() and done < total else "\n"
        print(f"Read {done} of {total} notebooks", end=end, file=sys.stderr, flush=True)


def refuse(message: str) -> int:
    print(message, file=sys.stderr)
    return 1
