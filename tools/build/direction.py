"""Add the markup that makes right-to-left Markdown read correctly in JupyterLab."""

import re

from actlib.display.direction import mark_left_to_right, upright
from actlib.display.markup import UNBROKEN

FENCE = re.compile(r"(^```.*?^```$)", re.MULTILINE | re.DOTALL)
VERBATIM = re.compile(r"`[^`]+`|\$[^$]+\$")
STRUCTURE = re.compile(r"(</?strong>|\[(?=[^\[\]]*\]\()|\]\([^)]*\)|\|)")
LINE_START = re.compile(r"#+ |[-*] |\d+\. |")
PLACEHOLDER = "\ue000"


def right_to_left(markdown: str, language: str) -> str:
    pieces = []
    for index, piece in enumerate(FENCE.split(markdown)):
        if index % 2:
            pieces.append(piece)  # code stays outside, and so reads left to right
        elif piece.strip():
            blocks = "\n\n".join(map(block, re.split(r"\n\s*\n", piece.strip())))
            pieces.append(f'<div dir="rtl" lang="{language}">\n\n{blocks}\n\n</div>')
    return "\n\n".join(pieces)


def isolated(text: str) -> str:
    """Right-to-left Markdown, with its numbers, formulas and code reading left to right."""

    def marked(text: str) -> str:
        return "".join(start_and_content(text))

    kept = re.split(r"(^```.*?^```$|\$\$.*?\$\$|^\|[-:| ]+$)", text, flags=re.MULTILINE | re.DOTALL)
    kept[::2] = ["\n".join(map(marked, piece.split("\n"))) for piece in kept[::2]]
    return "".join(kept)


def block(text: str) -> str:
    if text.startswith("$$"):
        return f'<div dir="ltr">\n\n{text}\n\n</div>'
    if text.startswith("|"):
        head, rule, *rows = text.splitlines()
        return "\n".join([inline(head), rule, *map(inline, rows)])
    unwrapped = re.sub(r"\n(?![-*] |\d+\. ) *", " ", text)
    return "\n".join(map(line, unwrapped.splitlines()))


def start_and_content(text: str) -> tuple[str, str]:
    """A line's heading or list marker, if any, and the rest with its direction marked."""
    start: str = LINE_START.findall(text)[0]
    return start, inline(text.removeprefix(start))


def line(text: str) -> str:
    start, content = start_and_content(text)
    if start.startswith("#"):  # the contents panel shows a heading's text without its tags
        return start + (content if VERBATIM.search(text) else upright(text.removeprefix(start)))
    # JupyterLab's style sheet aligns paragraphs and lists left, whatever their direction.
    return f'{start}<span style="display:block;text-align:right">{content}</span>'


def inline(text: str) -> str:
    """Isolate each formula, number, piece of code and Latin phrase."""
    verbatim = iter(VERBATIM.findall(text))
    # Markdown's ** does not work beside a tag, so bold becomes a tag too.
    hidden = re.sub(r"\*\*(.+?)\*\*", r"<strong>\1</strong>", VERBATIM.sub(PLACEHOLDER, text))
    pieces = STRUCTURE.split(hidden)
    pieces[::2] = [mark_left_to_right(piece, isolate) for piece in pieces[::2]]
    return re.sub(PLACEHOLDER, lambda _: next(verbatim), "".join(pieces))


def isolate(run: str) -> str:
    can_break = " " in run or PLACEHOLDER in run
    return f"<span {UNBROKEN}>{run}</span>" if can_break else f'<span dir="ltr">{run}</span>'
