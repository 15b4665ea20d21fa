"""A table that shows as plain text in a terminal and as HTML in a notebook."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape

from actlib.display.direction import upright
from actlib.display.markup import block_html, paragraph_html, side
from actlib.language import Voice, current_voice, speaking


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
            style = "text-align:right;font-variant-numeric:tabular-nums"
            return "".join(
                f'<{tag} style="{style}">{escape(upright(cell))}</{tag}>' for cell in line
            )

        body = "".join(f"<tr>{cells('td', row)}</tr>" for row in self.rows)
        margin = "0 0 0 auto" if side() == "right" else "0"
        return block_html(
            f'<table dir="ltr" style="margin:{margin};font-size:1em;table-layout:auto">'
            f"<thead><tr>{cells('th', self.headings)}</tr></thead><tbody>{body}</tbody></table>"
            + (paragraph_html(self.caption) if self.caption else "")
        )
