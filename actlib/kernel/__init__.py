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
from actlib.teaching import tries
from actlib.teaching.folds import fold_for_outputs
from actlib.teaching.sources import find
from actlib.work.saved import Copy, Unusable, read


class Companion:
    """Sets the lesson up, folds answers that come too early, and explains a newcomer's slips."""

    def __init__(self, shell: InteractiveShell, notebook: Path) -> None:
        self.shell, self.notebook = shell, notebook
        self.cell: ExecutionInfo | None = None
        self.copy: Copy | None = None

    def before_cell(self, info: ExecutionInfo) -> None:
        is_first, self.cell = self.cell is None, info
        if is_first:
            with suppress(Unusable, ValueError):  # not a lesson that this release knows
                copy = read(self.notebook)
                self.shell.user_ns.update(set_up(copy))
                self.copy = copy
                self.shell.set_custom_exc((NameError, SyntaxError), self.explain)
        if self.copy:
            self.fold_if_early(self.copy, getattr(info, "cell_id", None))

    def fold_if_early(self, copy: Copy, cell_id: str | None) -> None:
        for cell in copy.notebook["cells"]:
            name = cell.get("metadata", {}).get("actlib", {}).get("after")
            if name and cell_id and cell.get("id") == cell_id:
                mark = tries.known(find(copy.lesson)).get(name)
                if not mark or mark.now.state in ("unanswered", "unreadable"):
                    with speaking(voice(copy.language)):
                        display({"text/html": fold_for_outputs(copy.lesson, name)}, raw=True)

    def explain(
        self,
        shell: InteractiveShell,
        kind: type[Exception],
        error: Exception,
        traceback: TracebackType,
        tb_offset: int | None = None,
    ) -> None:
        assert self.cell and self.copy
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
