"""The language that learners read. English is written in place; locale/ holds the others."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path
from typing import NamedTuple

ORIGINAL = "en"
LOCALE_FOLDER = Path(__file__).parent / "locale"


class Voice(NamedTuple):
    code: str
    translate: Callable[[str], str]
    in_english: Callable[[str], str] = str


_default = Voice(ORIGINAL, str)
_temporary: ContextVar[Voice | None] = ContextVar("voice", default=None)


def languages() -> list[str]:
    return [ORIGINAL, *sorted(folder.name for folder in LOCALE_FOLDER.iterdir() if folder.is_dir())]


@cache
def catalogue(folder: Path) -> dict[str, str]:
    """The translations in a folder of .po files, without the stale ones."""
    phrases: dict[str, str] = {}
    for file in sorted(folder.glob("*.po")):
        from babel.messages.pofile import read_po  # English never pays for this import

        with file.open("rb") as entries:
            phrases |= {str(m.id): str(m.string) for m in read_po(entries) if not m.fuzzy}
    return {english: phrase for english, phrase in phrases.items() if english and phrase}


def voice(code: str) -> Voice:
    """The library's own words in one language."""
    if code not in languages():
        raise ValueError(f"language must be one of {', '.join(languages())}, not {code!r}")
    phrases = catalogue(LOCALE_FOLDER / code)
    return Voice(code, lambda message: phrases.get(message, message))


def set_language(code: str) -> None:
    """Choose the language of the tables and reports that belong to no lesson."""
    global _default
    _default = voice(code)


@contextmanager
def speaking(chosen: Voice) -> Iterator[None]:
    token = _temporary.set(chosen)
    try:
        yield
    finally:
        _temporary.reset(token)


def current_voice() -> Voice:
    return _temporary.get() or _default


def current() -> str:
    return current_voice().code


def _(message: str) -> str:
    """The message in the current language."""
    return current_voice().translate(message)


def in_english(message: str) -> str:
    """The message as an English reader sees it, with any results inserted."""
    return current_voice().in_english(message)


def to_translate(message: str) -> str:
    """Mark a message that _() is given later."""
    return message


def direction(code: str | None = None) -> str:
    """The way that lines run, "ltr" or "rtl", by default in the current language."""
    return _direction(code or current())


@cache
def _direction(code: str) -> str:
    if code == ORIGINAL:
        return "ltr"
    from babel import Locale

    return Locale.parse(code).text_direction


def own_name(code: str) -> str:
    """What a language's readers call it."""
    from babel import Locale

    return Locale.parse(code).display_name or code
