"""Run every lesson with the installed course. .ci/colab calls this in Colab's versions."""

import sys

import nbformat
from jupyter_client import AsyncKernelManager
from nbclient import NotebookClient

from actlib.language import languages
from actlib.server import OwnKernelOnly
from actlib.teaching.pictures.output import picture_in
from actlib.teaching.sources import NOTEBOOKS


def pictures(notebook):
    outputs = (output for cell in notebook.cells for output in cell.get("outputs", []))
    return list(filter(None, map(picture_in, outputs)))


def faults(notebook, saved):
    for cell in notebook.cells:
        for output in cell.get("outputs", []):
            if output.get("name") == "stderr":
                yield f"cell {cell.id} warned: {output.text}"
    drawn = pictures(notebook)
    if [picture.label for picture in drawn] != [picture.label for picture in saved]:
        yield "it does not show the pictures that the saved notebook has"
    for picture in drawn:
        if picture.label and len({frame.panels for frame in picture.frames}) < 2:
            yield f"the slider {picture.label!r} changes nothing"


explorers = 0
for path in (path for code in languages() for path in sorted(NOTEBOOKS.glob(f"{code}/*.ipynb"))):
    notebook = nbformat.read(path, as_version=4)
    saved = pictures(notebook)
    kernel = AsyncKernelManager(kernel_spec_manager=OwnKernelOnly())
    NotebookClient(notebook, kernel, timeout=600).execute(cleanup_kc=True)
    if found := list(faults(notebook, saved)):
        sys.exit(f"{path.parent.name}/{path.name}: {'; '.join(found)}")
    explorers += sum(bool(picture.label) for picture in saved)
    print(f"ok  {path.parent.name}/{path.name}", flush=True)
print(f"Explorers drawn: {explorers}")
sys.exit(0 if explorers else "No lesson has an explorer, so none was tested.")
