"""Where the course's notebooks are, and how the author's tools run and save one."""

import os
import weakref
from pathlib import Path
from tempfile import TemporaryDirectory

import nbformat
from jupyter_client.kernelspec import KernelSpecManager
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbformat import NotebookNode

ROOT = Path(__file__).parent.parent
NOTEBOOKS = ROOT / "notebooks"


def paths(folder: str) -> list[Path]:
    """The notebooks of one language, or the labs."""
    return sorted((NOTEBOOKS / folder).glob("*.ipynb"))


def read(path: Path) -> NotebookNode:
    notebook: NotebookNode = nbformat.read(path, as_version=4)
    return notebook


def write(notebook: NotebookNode, path: Path) -> None:
    path.write_text(nbformat.writes(notebook) + "\n", encoding="utf-8", newline="\n")


def client(notebook: NotebookNode) -> NotebookClient:
    """Runs the notebook with this environment's kernel, where other accounts cannot listen."""
    manager = AsyncKernelManager(kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    if os.name == "posix":  # unlike a port, a socket file cannot be taken by a parallel kernel
        folder = TemporaryDirectory(prefix="actlib-")
        weakref.finalize(manager, folder.cleanup)
        manager.transport, manager.ip = "ipc", str(Path(folder.name, "kernel"))
    else:
        manager.transport_encryption = "auto"
    options = {"record_timing": False, "coalesce_streams": True}
    return NotebookClient(notebook, manager, resources={"metadata": {"path": ROOT}}, **options)


def execute(notebook: NotebookNode) -> NotebookNode:
    """Run the notebook in place."""
    return client(notebook).execute(cleanup_kc=True)
