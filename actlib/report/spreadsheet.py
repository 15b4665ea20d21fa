"""The report as CSV: one row for each learner and exercise."""

import csv
import re
from functools import lru_cache
from pathlib import Path

from actlib.report.hand_ins import Class
from actlib.teaching.marking import Mark, by_topic
from actlib.work.recorded import Try

COLUMNS = (
    *("learner", "lesson", "exercise", "state", "answer", "mistake"),
    *("first_state", "first_answer", "first_mistake", "language", "file"),
)
MAX_CHARACTERS = 32_000  # a cell of Excel's holds 32,767
NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?", re.ASCII)
FORMULA_OR_DATE = re.compile(r"\s*[-=+@＝＋－＠]|\d+/\d+$")
MISSING, NO_TRY = Mark(Try("missing")), Try("")


def write_csv(group: Class, file: Path) -> None:
    handed_in = {source for own in group.learners.values() for source in own}
    exercises = {s: list(s.questions) for s in by_topic().values() if s in handed_in}
    # The byte order mark tells a spreadsheet that this is UTF-8.
    with file.open("w", encoding="utf-8-sig", errors="replace", newline="") as stream:
        rows = csv.writer(stream)
        rows.writerow(COLUMNS)
        for learner, own in group.learners.items():
            for source, names in exercises.items():
                hand_in, lesson = own.get(source), source.name
                marks = hand_in.marks if hand_in else {}
                origin = (hand_in.language, hand_in.path.as_posix()) if hand_in else ("", "")
                for name in names:
                    now, first = marks.get(name, MISSING)
                    row = (learner, lesson, name, *now, *(first or NO_TRY), *origin)
                    rows.writerow(map(as_text, row))


@lru_cache(maxsize=10_000)
def as_text(value: str) -> str:
    """A leading apostrophe keeps a spreadsheet from taking text for a formula or a date."""
    value = value[:MAX_CHARACTERS]
    return f"'{value}" if FORMULA_OR_DATE.match(value) and not NUMBER.fullmatch(value) else value
