"""Keep a .po file in step with the English texts that it translates."""

import ast
from collections.abc import Iterable, Mapping
from difflib import get_close_matches
from io import BytesIO
from pathlib import Path

from babel.messages import Catalog, Message, pofile

Texts = Mapping[str, str]  # an English text: the place where it stands

HEADER = """\
msgid ""
msgstr ""
"Language: {code}\\n"
"Content-Type: text/plain; charset=utf-8\\n"

"""


def marked_texts(files: Iterable[Path]) -> dict[str, str]:
    """The texts that Python files pass to _() or to_translate()."""
    return {text: file.name for file in files for text in marked_in(file) if text}


def marked_in(file: Path) -> list[str]:
    """In reading order. Babel's extractor would miss those in f-strings before Python 3.12."""
    found = []
    for node in ast.walk(ast.parse(file.read_bytes(), file)):
        match node:
            case ast.Call(ast.Name("_" | "to_translate"), [ast.Constant(str(text))]):
                found.append((node.lineno, node.col_offset, text))
    return [text for *_place, text in sorted(found)]


def read(path: Path) -> dict[str, Message]:
    content = BytesIO(path.read_bytes() if path.exists() else b"")
    return {str(m.id): m for m in pofile.read_po(content, abort_invalid=True) if m.id}


def updated(path: Path, texts: Texts) -> Catalog:
    """An entry for each text. One whose English changed keeps its translation, marked fuzzy."""
    old = read(path)
    orphans = {text: entry for text, entry in old.items() if text not in texts and entry.string}
    catalogue = Catalog()
    for text, place in texts.items():
        entry = old.get(text) or adopt(text, place, orphans)
        new = catalogue.add(text, entry.string if entry else "", auto_comments=[place])
        new.flags = set()  # Babel takes LaTeX and percent signs for format strings
        if entry and (entry.fuzzy or entry.id != text):
            new.flags.add("fuzzy")
            earlier = ["Stale. The English was:", *filter(None, str(entry.id).splitlines())]
            new.user_comments = entry.user_comments if entry.fuzzy else earlier
    return catalogue


def adopt(text: str, place: str, orphans: dict[str, Message]) -> Message | None:
    """The entry of the text's earlier wording: the likest, or else one from the same place."""
    same_place = [earlier for earlier, entry in orphans.items() if place in entry.auto_comments]
    found = get_close_matches(text, orphans, 1) or get_close_matches(text, same_place, 1, cutoff=0)
    return orphans.pop(found[0]) if found else None


def as_text(catalogue: Catalog, code: str) -> str:
    body = BytesIO()
    pofile.write_po(body, catalogue, width=0, omit_header=True)
    return (HEADER.format(code=code) + body.getvalue().decode()).rstrip() + "\n"


def gaps(catalogue: Catalog) -> list[str]:
    """What the translator still has to do."""
    return [
        f"{entry.auto_comments[0]}: {'stale' if entry.fuzzy else 'missing'}: {entry.id!r:.70}"
        for entry in catalogue
        if entry.id and (entry.fuzzy or not entry.string)
    ]
