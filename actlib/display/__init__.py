"""How results are shown."""

from actlib.display.markup import fixed
from actlib.display.report import Report
from actlib.display.table import Table

__all__ = ["Report", "Table", "fixed"]
