"""Small pieces of Pandoc's Markdown."""

import json
import re
from typing import Any

from actlib import language
from actlib.display.markup import text_html
from tools.build import direction


def split_heading(text: str) -> tuple[str, str]:
    """The heading that the text starts with, if any, and the rest."""
    found = re.match(r"#+ (.*)\n*", text)
    return (found[1], text[found.end() :]) if found else ("", text)


def directed(text: str) -> str:
    """Markdown in the current language, marked if that needs it."""
    return direction.isolated(text) if language.direction() == "rtl" else text


def relink(text: str) -> str:
    """Links to lessons lead to their pages. A lab is not published, so its path is given."""
    text = re.sub(r"\[([^\]]*)\]\(\.\./(labs/\w+\.ipynb)\)", r"\1 (`\2`)", text)
    return re.sub(r"\]\((\w+)\.ipynb\)", r"](\1.html)", text)


def for_reading(text: str) -> str:
    """A Markdown cell, with its links mended and its list of lettered choices marked."""
    choices = re.compile(r"(?:^- (?:\*\*|<strong>).*\n?){2,}", re.MULTILINE)
    return choices.sub(lambda found: division("choices", found[0]) + "\n", relink(text))


def fenced(text: str, kind: str) -> str:
    """A block that nothing in the text can end early."""
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{fence}{kind}\n{text.rstrip()}\n{fence}"


def raw(html: str) -> str:
    return fenced(html, "{=html}")


def inline(message: str) -> str:
    """One of actlib's messages, kept from being read as Markdown."""
    return f"`` {text_html(message)} ``{{=html}}"


def link(text: str, address: str) -> str:
    return f"[{text}]({address})"


def division(kind: str, *blocks: str) -> str:
    return join(f"::: {{.{kind}}}", *blocks, ":::")


def join(*blocks: str) -> str:
    return "\n\n".join(filter(None, blocks))


def document(metadata: dict[str, Any], *blocks: str) -> str:
    """JSON is valid YAML, and needs no thought about quoting."""
    header = "\n".join(
        f"{key}: {json.dumps(value, ensure_ascii=False)}" for key, value in metadata.items()
    )
    return join(f"---\n{header}\n---", *blocks) + "\n"


def plain(text: str) -> str:
    """A title without its direction markup."""
    return re.sub("<[^>]*>", "", text)
