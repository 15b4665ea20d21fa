"""The record that tools/record_frameworks.py made by running the real frameworks."""

import json
from pathlib import Path
from typing import Any

from actlib.display import Table
from actlib.language import _

RECORD = Path(__file__).with_suffix(".json")


def record(rule: str) -> list[dict[str, Any]]:
    rows = [row for row in json.loads(RECORD.read_bytes()) if row["rule"] == rule]
    if not rows:
        raise ValueError(f"rule must be 'LeakyReLU' or 'GELU', not {rule!r}")
    return rows


def defaults_table(rule: str) -> Table:
    rows = record(rule)
    cells = [
        [f"{row['library']} {row['version']}", row["call"], str(row["setting"])] for row in rows
    ]
    if rule == "GELU":
        return Table([_("library"), _("call"), _("default form")], cells)
    sides = {0.1: _("left-hand, 0.1"), 1: _("right-hand, 1"), None: "—"}
    for line, row in zip(cells, rows, strict=True):
        line.append(sides.get(row["gradient_at_zero"], str(row["gradient_at_zero"])))
    caption = _("Keras takes its derivatives from the framework that it runs on, here `{backend}`.")
    backend = next(row["backend"] for row in rows if "backend" in row)
    headings = [_("library"), _("call"), _("default slope"), _("at 0, with slope 0.1")]
    return Table(headings, cells, caption.format(backend=backend))
