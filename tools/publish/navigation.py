"""The names and links that pages and decks share."""

from collections.abc import Sequence
from typing import Any

from actlib import language
from actlib.display.direction import upright
from actlib.language import _


def course_title() -> str:
    return _("Do Leaky ReLU and GELU pass negatives the same way?")


def translations(file: str, codes: Sequence[str]) -> list[dict[str, str]]:
    """The same file in the other languages."""
    return [
        {"code": code, "name": language.own_name(code), "href": f"../{code}/{file}"}
        for code in codes
        if code != language.current()
    ]


def metadata(title: str) -> dict[str, Any]:
    """What every document tells its template, which is in templates/."""
    return {
        "pagetitle": upright(title),
        "lang": language.current(),
        "dir": language.direction(),
    }
