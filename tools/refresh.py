"""Run notebooks and save their outputs: python -m tools.refresh [NOTEBOOK ...]"""

import argparse
from pathlib import Path

from nbformat import NotebookNode

from actlib.language import DIRECTIONS
from actlib.teaching.pictures import keep_still_pictures
from tools import notebooks

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def run_and_save(notebook: NotebookNode, path: Path) -> None:
    notebooks.execute(notebook)
    keep_still_pictures(notebook)
    notebook.metadata = METADATA  # without widget state, or this machine's versions
    notebooks.write(notebook, path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("notebooks", nargs="*", type=Path, help="default: all but the labs")
    lessons = [path for language in DIRECTIONS for path in notebooks.paths(language)]
    for path in parser.parse_args().notebooks or lessons:
        run_and_save(notebooks.read(path), path)
        print(f"refreshed {path.parent.name}/{path.name}")


if __name__ == "__main__":
    main()
