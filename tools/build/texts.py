"""The English texts of a source, file by file."""

from pathlib import Path

from actlib.teaching.quoting import QUOTE
from actlib.teaching.sources import Source
from tools.build.catalogue import Texts, marked_texts
from tools.build.reading import PLACE, read


def texts_by_file(source: Source) -> dict[Path, Texts]:
    found = {file: prose(file) for file in sorted(source.folder.glob("*.md"))}
    for file in sorted(source.folder.glob("*.py")):
        found[file] = (asked(source) if file.stem == "questions" else {}) | marked_texts([file])
    return {file: texts for file, texts in found.items() if texts}


def prose(file: Path) -> dict[str, str]:
    written = read(file)
    cells = (cell for cell in written.cells if cell.cell_type == "markdown")
    found = {cell.source.strip(): cell.metadata.get("id", file.name) for cell in cells}
    words = dict.fromkeys(written.metadata.get("words", []), "a word in a table")
    return {text: place for text, place in found.items() if not PLACE.fullmatch(text)} | words


def asked(source: Source) -> dict[str, str]:
    questions = source.questions.items()
    return {text: name for name, question in questions for text in question.texts() if text}


def quotes(source: Source) -> list[str]:
    """Every expression that the source's texts quote."""
    texts = (text for file in texts_by_file(source).values() for text in file)
    return sorted({quote for text in texts for quote in QUOTE.findall(text)})
