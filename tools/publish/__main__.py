"""Build the course's pages, slides and handouts, for use offline."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from actlib.language import languages
from actlib.teaching.sources import sources
from tools.publish import PublishError, course, folder, programs, site


def publish(destination: Path, codes: Sequence[str]) -> None:
    published = [source for source in sources() if source.kind != "lab"]
    earlier = folder.read_record(destination)
    programs.require_all()
    folder.require_room(destination, site.planned(published, codes, earlier))
    print("Running the lessons ...", flush=True)
    courses = course.load(published, codes)
    print("Rendering ...", flush=True)
    with TemporaryDirectory() as scratch:
        folder.update(destination, site.build(courses, Path(scratch)))
    print(f"Done. Open {destination / 'index.html'}")


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.publish", description=__doc__)
    parser.add_argument("folder", metavar="DIR", type=Path, help="your own files in it are kept")
    parser.add_argument(
        "--lang", action="append", choices=languages(), help="may be repeated; default: all"
    )
    options = parser.parse_args(argv)
    try:
        publish(options.folder, list(dict.fromkeys(options.lang or languages())))
    except (PublishError, OSError) as problem:
        sys.exit(f"error: {problem}")


if __name__ == "__main__":
    main()
