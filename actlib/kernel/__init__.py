"""An IPython extension that the course's kernel loads, so that a lesson can start at any cell."""

import os
from contextlib import suppress
from pathlib import Path
from types import TracebackType

from IPython.core.interactiveshell import ExecutionInfo, InteractiveShell
from IPython.display import display

from actlib.kernel.advice import advice
from actlib.kernel.set_up import names_above, set_up
from actlib.language import speaking, voice
from actlib.work.saved import Unusable, read


class Companion:
    """Sets the lesson up before its first cell, and explains the slips of a newcomer to Jupyter."""

    def __init__(self, shell: InteractiveShell, notebook: Path) -> None:
        self.shell, self.notebook = shell, notebook
        self.cell: ExecutionInfo | None = None

    def before_cell(self, info: ExecutionInfo) -> None:
        is_first, self.cell = self.cell is None, info
        if is_first:
            with suppress(Unusable, ValueError):  # not a lesson that this release knows
                self.copy = read(self.notebook)
                self.shell.user_ns.update(set_up(self.copy))
                self.shell.set_custom_exc((NameError, SyntaxError), self.explain)

    def explain(
        self,
        shell: InteractiveShell,
        kind: type[Exception],
        error: Exception,
        traceback: TracebackType,
        tb_offset: int | None = None,
    ) -> None:
        assert self.cell
        cell_id = getattr(self.cell, "cell_id", None)  # IPython 7 has none
        earlier = names_above(self.copy, cell_id)
        with speaking(voice(self.copy.language)):
            if card := advice(error, self.cell.raw_cell or "", earlier):
                display(card)
            else:
                shell.showtraceback((kind, error, traceback), tb_offset=tb_offset)


def load_ipython_extension(shell: InteractiveShell) -> None:
    if notebook := os.environ.get("JPY_SESSION_NAME"):  # Jupyter's server sets it to the path
        shell.events.register("pre_run_cell", Companion(shell, Path(notebook)).before_cell)
