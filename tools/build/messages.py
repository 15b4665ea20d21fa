"""The words of the library and the site, with one catalogue for each room."""

from pathlib import Path

from actlib.language import LOCALE_FOLDER
from tools.build.catalogue import Texts, marked_texts
from tools.notebooks import ROOT


def catalogues(code: str) -> dict[Path, Texts]:
    rooms = [*sorted((ROOT / "actlib").iterdir()), *sorted((ROOT / "tools").iterdir())]
    found = {
        LOCALE_FOLDER / code / f"{room.stem}.po": marked_texts(
            [room] if room.suffix == ".py" else sorted(room.rglob("*.py"))
        )
        for room in rooms
    }
    return {path: texts for path, texts in found.items() if texts}
