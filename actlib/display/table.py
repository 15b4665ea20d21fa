"""A table that shows as plain text in a terminal and as HTML in a notebook."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from actlib.display.direction import upright
from actlib.display.markup import block_html, paragraph_html, side
from actlib.language import Voice, _, current_voice, speaking

LONG_NAME = re.compile(r"\S{13,}")
# A long name may wrap after ( = _ or a dot, though never inside a number.
JOINT = re.compile(r"(?<=[(=_])(?=[^)])|(?<=[A-Za-z]\.)(?=[A-Za-z])")
NUMBER = re.compile(r"-?(?<![\w#])[0-9]+(?:\.[0-9]+)*(?:e[-+][0-9]+)?")
# Smaller on a phone. JupyterLab drops the second size from a notebook that it does not yet trust.
TEXT = "font-size:1em;font-size:min(1em,max(11px,3vw));overflow-wrap:normal;word-break:normal"
# Left to right, so that a table too wide for it opens at its first column. The last attribute
# makes JupyterLab leave the arrow keys to the box.
BOX = 'dir="ltr" style="overflow-x:auto" role="group" tabindex="0" data-lm-suppress-shortcuts'


@dataclass(frozen=True, repr=False)
class Table:
    """Cells that are already text. Columns run left to right in every language, like the axes."""

    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    caption: str = ""
    voice: Voice = field(default_factory=current_voice, compare=False)

    def __repr__(self) -> str:
        lines = [self.headings, *self.rows]
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        aligned = ["  ".join(map(str.rjust, line, widths)) for line in lines]
        return "\n".join([*aligned, self.caption]).rstrip()

    def _repr_html_(self) -> str:
        with speaking(self.voice):
            return self._html()

    def _html(self) -> str:
        def cells(tag: str, line: Sequence[str]) -> str:
            return "".join(cell_html(tag, cell) for cell in line)

        body = "".join(f"<tr>{cells('td', row)}</tr>" for row in self.rows)
        margin = "0 0 0 auto" if side() == "right" else "0"
        return block_html(
            f'<div {BOX} aria-label="{escape(_("Table"))}">'
            f'<table dir="ltr" style="margin:{margin};table-layout:auto;{TEXT}">'
            f"<thead><tr>{cells('th', self.headings)}</tr></thead><tbody>{body}</tbody></table>"
            "</div>" + (paragraph_html(self.caption) if self.caption else "")
        )


def cell_html(tag: str, cell: str) -> str:
    """Escaped text that can wrap inside a long name, and cannot inside a number."""
    style = "text-align:right;font-variant-numeric:tabular-nums"
    if tag == "th" and LONG_NAME.search(cell):  # better a split word than a hidden column
        style += ";overflow-wrap:anywhere;min-width:4.5em"
    html = LONG_NAME.sub(lambda name: JOINT.sub("<wbr>", name[0]), escape(upright(cell)))
    html = NUMBER.sub(r'<span style="white-space:nowrap">\g<0></span>', html)
    return f'<{tag} style="{style}">{html}</{tag}>'
