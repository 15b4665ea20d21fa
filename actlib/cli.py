"""The `actlib start` command."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from actlib.copies import copy_notebooks
from actlib.language import languages


def parser() -> argparse.ArgumentParser:
    top = argparse.ArgumentParser(prog="actlib", description="A course on Leaky ReLU and GELU.")
    start = top.add_subparsers(dest="command", required=True).add_parser(
        "start",
        usage="actlib start [DIR] [--lang en|ar] [--no-launch] [-- JUPYTERLAB_OPTIONS]",
        help="copy the lessons into a folder of yours and open them in JupyterLab",
        description="Copy the lessons into DIR and open the first. No file is ever overwritten.",
    )
    start.add_argument(
        "folder", metavar="DIR", nargs="?", default="my-lessons", help="default: %(default)s"
    )
    start.add_argument(
        "--lang", type=str.lower, choices=languages(), default="en", help="default: en"
    )
    start.add_argument("--no-launch", action="store_true", help="copy, but start no server")
    return top


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    split = words.index("--") if "--" in words else len(words)
    arguments = parser().parse_args(words[:split])
    folder = Path(arguments.folder).expanduser()
    try:
        copied, kept = copy_notebooks(folder, arguments.lang)
    except OSError as error:
        print(
            f"Cannot write to {folder}: {error.strerror}. Choose another folder: actlib start DIR",
            file=sys.stderr,
        )
        return 1
    except KeyboardInterrupt:
        print("Interrupted. Run the command again to copy the rest.", file=sys.stderr)
        return 130
    print(f"Your lessons are in {folder.resolve() / arguments.lang}")
    print(f"New notebooks: {len(copied)}. Already there and left as they are: {len(kept)}.")
    print("For a fresh copy of a lesson, rename or delete yours and run this command again.")
    if not arguments.no_launch:
        from actlib.server import serve  # slow to import, and copying does not need it

        serve(folder, f"{arguments.lang}/00_start_here.ipynb", words[split + 1 :])
    return 0
