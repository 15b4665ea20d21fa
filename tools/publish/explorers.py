"""Lift an explorer's frames out of a notebook that has just been run."""

import json
from base64 import b64encode
from typing import Any

from nbformat import NotebookNode

from actlib.teaching.pictures.explorer import FrameView

VIEW = "application/vnd.jupyter.widget-view+json"
STATE = "application/vnd.jupyter.widget-state+json"


def script(notebook: NotebookNode, output: NotebookNode) -> str:
    """A script, since a page that is opened as a file may not fetch JSON."""
    models = notebook.metadata.widgets[STATE]["state"]

    def state(reference: str) -> Any:
        return models[reference.removeprefix("IPY_MODEL_")]["state"]

    slider, view = map(state, state(output.data[VIEW]["model_id"])["children"])
    explorer = {key: view[key] for key in ("frames", "alts", "label", "index")}
    explorer["values"] = slider["_options_labels"]
    return f"mountExplorer(document.currentScript.parentElement, {json.dumps(explorer)});\n"


def module_script() -> str:
    """The notebook's own explorer.js. A file may import a module only from a data: address."""
    address = f"data:text/javascript;base64,{b64encode(FrameView._esm.encode()).decode()}"
    return f'const explorerModule = import("{address}");\n'
