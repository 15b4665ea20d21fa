"""The `actlib` command: its arguments, and what it says when it cannot finish."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from actlib.commands import folders, lessons
from actlib.commands.report import report
from actlib.language import ORIGINAL, languages


class ShowVersion(argparse.Action):
    def __call__(self, parser: argparse.ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version  # the commands also run in a clone, uninstalled

        print(f"actlib {version('actlib')}")
        parser.exit()


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="actlib", description="A course on Leaky ReLU and GELU.")
    top.add_argument("--version", action=ShowVersion, nargs=0, help="show the version and exit")
    commands = top.add_subparsers(dest="command", required=True)
    start = commands.add_parser(
        "start",
        usage=f"actlib start [DIR] [--lang {'|'.join(languages())}] [--no-launch] "
        "[-- JUPYTERLAB_OPTIONS]",
        help="copy the lessons into a folder of yours, and open the next one in JupyterLab",
        description="Copy the lessons into DIR and open the first that is not finished. "
        "A notebook that holds your work is never changed.",
    )
    update = commands.add_parser(
        "update",
        help="bring in revised lessons, and keep your work",
        description="Bring in the revised lessons, with your answers and cells carried over. "
        "Each earlier file is kept.",
    )
    for command in (start, update):
        about = f"default: {folders.DEFAULT}, or the course folder that you are in"
        command.add_argument("folder", metavar="DIR", nargs="?", help=about)
    about = f"default: the language of your work in DIR, or else {ORIGINAL}"
    start.add_argument("--lang", type=str.lower, choices=languages(), help=about)
    start.add_argument("--no-launch", action="store_true", help="copy, but start no server")
    summary = commands.add_parser(
        "report",
        help="show one learner's progress, or how a class did",
        description="Read the notebooks in FOLDER, without running them, and say how they stand.",
    )
    about = "one learner's folder, or a folder of hand-ins"
    summary.add_argument("folder", metavar="FOLDER", type=Path, help=about)
    about = "also write one row for each learner and exercise"
    summary.add_argument("--csv", metavar="FILE", type=Path, help=about)
    return top


def main(argv: Sequence[str] | None = None) -> int:
    sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]  # any folder name
    words = list(sys.argv[1:] if argv is None else argv)
    split = words.index("--") if words[:1] == ["start"] and "--" in words else len(words)
    arguments = parser().parse_args(words[:split])
    try:
        if arguments.command == "report":
            return report(arguments.folder, arguments.csv)
        return work_on_lessons(arguments, words[split + 1 :])
    except KeyboardInterrupt:
        print("Interrupted, with nothing lost. Run the command again to finish.", file=sys.stderr)
        return 130


def work_on_lessons(arguments: argparse.Namespace, options: Sequence[str]) -> int:
    folder, language = folders.locate(arguments.folder)
    try:
        if arguments.command == "update":
            return lessons.update(folder)
        first_page = lessons.start(folder, arguments.lang or language)
    except OSError as error:
        advice = "Nothing is lost. Mend that, or choose another folder: actlib start DIR"
        print(f"Cannot write to {folder}: {error.strerror}. {advice}", file=sys.stderr)
        return 1
    if not arguments.no_launch:
        from actlib.server import serve  # slow to import, and copying does not need it

        serve(folder, first_page.as_posix(), options)
    return 0
