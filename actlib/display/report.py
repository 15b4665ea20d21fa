"""A result in words, as plain text in a terminal and as HTML in a notebook."""

from abc import ABC, abstractmethod
from collections.abc import Sequence

from actlib.display.markup import block_html, paragraph_html
from actlib.display.table import Table


class Report(ABC):
    """A result that explains itself in paragraphs and tables."""

    @abstractmethod
    def parts(self) -> Sequence[str | Table]: ...

    def __repr__(self) -> str:
        return "\n".join(map(str, self.parts()))

    def _repr_html_(self) -> str:
        parts = (
            p._repr_html_() if isinstance(p, Table) else paragraph_html(p) for p in self.parts()
        )
        return block_html("".join(parts))
