"""Run a source's notebook, and record the results that its texts quote."""

import json

from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from actlib.language import ORIGINAL
from actlib.teaching.sources import Source
from tools import notebooks
from tools.build import BuildError
from tools.build.files import Files
from tools.build.reading import notebook_of
from tools.build.texts import quotes

EVALUATE = """\
__import__("tools.build.evaluation").build.evaluation.print_results(
    __import__("actlib.teaching.sources").teaching.sources.find({topic!r}), {quotes!r}, globals()
)"""


def run(source: Source, code: str, files: Files) -> NotebookNode:
    """The notebook with its outputs. The English run also brings the results up to date."""
    notebook = notebook_of(source, code)
    client = notebooks.client(notebook)
    try:
        with client.setup_kernel(cleanup_kc=True):
            cells = [(i, cell) for i, cell in enumerate(notebook.cells) if cell.cell_type == "code"]
            for count, (index, cell) in enumerate(cells, start=1):
                client.execute_cell(cell, index, execution_count=count)
            if code == ORIGINAL and files.update(source.results_file, evaluate(client, source)):
                show_new_results(client, source)
    except CellExecutionError as error:
        where = "" if "{{" in error.evalue else f"the cell {cell.id} raised {error.ename}: "
        raise BuildError(f"{where}{error.evalue}") from error
    return notebook


def evaluate(client: NotebookClient, source: Source) -> str:
    cells = client.nb.cells
    cells.append(new_code_cell(EVALUATE.format(topic=source.topic, quotes=quotes(source))))
    client.execute_cell(cells[-1], len(cells) - 1, store_history=False)
    printed = "".join(output.text for output in cells.pop().outputs if output.name == "stdout")
    return json.dumps(json.loads(printed), indent=1, ensure_ascii=False) + "\n"


def show_new_results(client: NotebookClient, source: Source) -> None:
    """Prose and hints were made from the earlier results. Only the answer cells need a rerun."""
    fresh = notebook_of(source, ORIGINAL).cells
    for index, cell in enumerate(client.nb.cells):
        cell.source = fresh[index].source
        if "answer" in cell.metadata.get("actlib", {}):
            count = cell.execution_count
            client.execute_cell(cell, index, execution_count=count)
            cell.outputs[-1].execution_count = count
