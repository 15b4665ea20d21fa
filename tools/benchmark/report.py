"""`actlib report` on a made-up class, beside parsing the same files."""

import json
import os
import random
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from actlib.language import languages
from actlib.teaching.questions import Choice, Number, Question, Written
from actlib.teaching.sources import Source, sources
from actlib.work.stamp import text
from actlib.work.typed import typed_in
from tools.benchmark.commands import python
from tools.benchmark.timing import Row, race

DISTINCT = 100  # later learners' files are hard links to these learners', to spare the disk
PARSE = """
import json, pathlib, sys
for path in pathlib.Path(sys.argv[1]).rglob("*.ipynb"):
    json.loads(path.read_bytes())
"""


def report() -> Iterator[Row]:
    for learners in (300, 3000):
        with TemporaryDirectory() as folder:
            hand_ins, table = Path(folder, "hand-ins"), Path(folder, "class.csv")
            make_class(hand_ins, learners)
            ours, theirs = race(
                partial(python, "-m", "actlib", "report", str(hand_ins), "--csv", str(table)),
                partial(python, "-c", PARSE, str(hand_ins)),
                rounds=3,
            )
        note = f"{ours / theirs:.1f} times as long, {1000 * ours / learners:.1f} ms a learner"
        what = f"`actlib report --csv`, {learners:,} learners"
        yield Row(what, "parsing their JSON", ours, theirs, note)


def make_class(folder: Path, learners: int) -> None:
    """Each hands in every lesson and quiz, with outputs, under a flat name."""
    folder.mkdir()
    rng = random.Random(0)
    for source in (each for each in sources() if each.kind != "lab"):
        files = [folder / f"learner_{n}_{source.name}.ipynb" for n in range(learners)]
        for number, file in enumerate(files):
            if number < DISTINCT:
                file.write_bytes(worked(source, rng))
            else:
                os.link(files[number % DISTINCT], file)


def worked(source: Source, rng: random.Random) -> bytes:
    language = rng.choice([code for code in languages() if code in source.languages])
    notebook = json.loads(source.notebook(language).read_bytes())
    for cell in notebook["cells"]:
        code = text(cell["source"])
        for name in typed_in(code):
            cell["source"] = answered(code, source.questions[name], rng).splitlines(keepends=True)
    return json.dumps(notebook, indent=1, ensure_ascii=False).encode()


def answered(code: str, question: Question, rng: random.Random) -> str:
    match question:
        case Choice():
            return code.replace("...", rng.choice(list(question.by_letter)), 1)
        case Number():
            values = [question.value, *question.mistakes, round(rng.gauss(), 3)]
            return code.replace("...", str(float(rng.choice(values))), 1)
        case Written():
            return code.replace("...", f"My own words, number {rng.random()}.", 1)
    return f"# try {rng.random()}\n{code}"
