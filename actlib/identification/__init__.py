"""Name the rule behind a function, or behind a table of printed numbers."""

from actlib.identification.of_functions import identify
from actlib.identification.of_tables import identify_table

__all__ = ["identify", "identify_table"]
