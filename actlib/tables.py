"""The value table: several rules side by side at the same inputs."""

from collections.abc import Iterable
from itertools import islice
from numbers import Integral
from typing import Any

import numpy as np

from actlib.arrays import Floats, as_floats, how_many
from actlib.calling import Box, call, channels
from actlib.display import Table, fixed
from actlib.language import _
from actlib.numerals import Unreadable
from actlib.pasting import read_cells, split_row

MAX_CELLS = 100_000
MAX_DECIMALS = 20

Column = Any  # numbers in a list, an array or a tensor, or a row of them pasted as text


def value_table(xs: Column, rules: Iterable[Box] | Box, decimals: int = 5) -> Table:
    """Each rule's output at each input, computed in float64 and rounded once."""
    check_decimals(decimals)
    columns: list[Box] = [rules] if callable(rules) else list(islice(rules, MAX_CELLS))
    if not columns or not all(callable(rule) and not isinstance(rule, type) for rule in columns):
        raise TypeError("rules must be a list of rules, such as [LeakyReLU(0.1), GELU()]")
    xs = numbers_in(xs, "xs")
    count = how_many(xs)
    if count * (1 + sum(channels(rule) or 1 for rule in columns)) > MAX_CELLS:
        raise ValueError(
            f"a table holds at most {MAX_CELLS:,} cells, and {count:,} inputs are too many; "
            "call the rule on an array instead"
        )
    inputs = np.atleast_1d(as_floats(xs)).astype(np.float64)
    if inputs.ndim != 1:
        raise ValueError(f"xs must be a flat list of inputs, not of shape {inputs.shape}")

    headings, cells = ["x"], [[f"{x:z.15g}" for x in inputs.tolist()]]
    for rule in columns:
        heading = getattr(rule, "__name__", None) or " ".join(repr(rule).split())
        found = output_cells(rule, heading, inputs, decimals)
        headings += [heading] if len(found) == 1 else [f"{heading}[{i}]" for i in range(len(found))]
        cells += found
    caption = _("Decimal places: {decimals}. Each output is rounded once.").format(
        decimals=decimals
    )
    return Table(headings, list(zip(*cells, strict=True)), caption)


def output_cells(rule: Box, heading: str, inputs: Floats, decimals: int) -> list[list[str]]:
    """The rule's column, or one for each channel if a layer's channels differ."""
    try:
        answered, outputs = call(rule, inputs)
    except ValueError as error:
        raise ValueError(f"{heading}: {error}") from None
    cells = np.full((outputs.shape[1], inputs.size), "OverflowError", dtype=object)
    rows = np.isin(inputs, answered) | np.isnan(inputs)
    cells[:, rows] = [[fixed(y, decimals) for y in channel] for channel in outputs.T.tolist()]
    columns: list[list[str]] = cells.tolist()
    return columns[:1] if (cells == cells[0]).all() else columns


def numbers_in(values: Column, name: str) -> Column:
    """Pasted text as exact decimals. Numbers pass through untouched."""
    try:
        if isinstance(values, str):
            values = split_row(values)
        short_list = isinstance(values, list | tuple) and len(values) <= MAX_CELLS
        if short_list and any(isinstance(value, str) for value in values):
            return read_cells([str(value) for value in values])
    except Unreadable as error:
        raise ValueError(f"{name}: {error}") from None
    return values


def check_decimals(decimals: object) -> None:
    whole = isinstance(decimals, Integral) and not isinstance(decimals, bool)
    if not whole or decimals not in range(MAX_DECIMALS + 1):
        raise ValueError(f"decimals must be a whole number from 0 to {MAX_DECIMALS}: {decimals!r}")
