"""The styles, scripts and fonts that go with the pages, and their licences."""

import re
import shutil
import unicodedata
from html import unescape
from pathlib import Path

import matplotlib
from fontTools import subset
from fontTools.ttLib import TTFont

from actlib.teaching import pictures
from tools import notebooks
from tools.publish import programs

OWN = Path(__file__).parent / "assets"
MATPLOTLIB_FONTS = Path(matplotlib.get_data_path()) / "fonts" / "ttf"
LICENCE_FIELD = 13  # in a font's table of names
REVEAL = ("dist/reset.css", "dist/reveal.css", "dist/reveal.js")


def gather(folder: Path) -> None:
    """Fill folder/assets with what the folder's pages use, and write folder/licences.txt."""
    assets = folder / "assets"
    shutil.copytree(OWN, assets, ignore=shutil.ignore_patterns("LICENSE*"), dirs_exist_ok=True)
    (assets / "explorer.js").write_text(pictures.SCRIPT, "utf-8")
    (assets / "picture.css").write_text(pictures.STYLE, "utf-8")
    (assets / "reveal").mkdir()
    for name in REVEAL:
        shutil.copy(programs.package("reveal.js") / name, assets / "reveal")
    copy_katex(assets / "katex")
    files = [*folder.glob("*.html"), *assets.glob("*.css"), *assets.glob("*.js")]
    characters = {c for file in files for c in set(unescape(file.read_text("utf-8")))}
    characters = {c for c in characters if unicodedata.bidirectional(c) != "AL"}  # Plex has these
    for name in ("DejaVuSans", "DejaVuSansMono"):
        cut_down(MATPLOTLIB_FONTS / f"{name}.ttf", characters, assets / "fonts" / f"{name}.woff")
    (folder / "licences.txt").write_text(licences(), "utf-8-sig")


def copy_katex(target: Path) -> None:
    """The style sheet, and its fonts in the one format that browsers still ask for."""
    source = programs.package("katex") / "dist"
    style = (source / "katex.min.css").read_text("utf-8")
    style = re.sub(r",url\([^)]*\.(?:woff|ttf)\) format\([^)]*\)", "", style)
    (target / "fonts").mkdir(parents=True)
    (target / "katex.min.css").write_text(style, "utf-8")
    for name in re.findall(r"url\(([^)]*)\)", style):
        shutil.copyfile(source / name, target / name)


def cut_down(source: Path, characters: set[str], target: Path) -> None:
    font = TTFont(source, recalcTimestamp=False)
    options = subset.Options(hinting=False)
    options.drop_tables += ["FFTM", "MATH"]
    cutter = subset.Subsetter(options)
    cutter.populate(text="".join(characters))
    cutter.subset(font)
    font.flavor = "woff"
    font.save(target)


def licences() -> str:
    files = {
        "actlib": notebooks.ROOT / "LICENSE",
        **{name: next(programs.package(name).glob("LICENSE*")) for name in programs.PACKAGES},
        "IBM Plex Sans Arabic": OWN / "fonts" / "LICENSE_PLEX",
        "DejaVu": MATPLOTLIB_FONTS / "LICENSE_DEJAVU",
    }
    texts = {name: file.read_text("utf-8") for name, file in files.items()}
    # KaTeX's fonts are not under its MIT licence. Each names the Open Font License inside itself.
    fonts = sorted((programs.package("katex") / "dist" / "fonts").glob("*.ttf"))
    notices = dict.fromkeys(TTFont(font)["name"].getDebugName(LICENCE_FIELD) for font in fonts)
    terms = texts["IBM Plex Sans Arabic"]
    texts["KaTeX's fonts"] = "\n\n".join([*notices, terms[terms.index("-----") :]])
    return "\n\n".join(f"==== {name} ====\n\n{text}" for name, text in texts.items())
