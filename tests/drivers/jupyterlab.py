"""Start the real `actlib start`, and work its JupyterLab as a learner does."""

import json
import os
import re
import subprocess
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Locator, Page

PATIENCE = 180  # seconds
NO_BROWSER = ("--no-browser", "--LabApp.expose_app_in_browser=True")


@contextmanager
def running_course(
    folder: Path, *arguments: str, options: Sequence[str] = NO_BROWSER, **environment: str
) -> Iterator[str]:
    """Yield the address that the command prints. All its files stay inside folder."""
    settings = folder / "settings/@jupyterlab/notebook-extension/tracker.jupyterlab-settings"
    settings.parent.mkdir(parents=True, exist_ok=True)
    settings.write_text(json.dumps({"windowingMode": "none"}))  # draw every cell, even off screen
    private = {
        "JUPYTERLAB_SETTINGS_DIR": str(folder / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(folder / "workspaces"),
        "JUPYTER_CONFIG_DIR": str(folder / "config"),
        "JUPYTER_DATA_DIR": str(folder / "data"),
        "PYTHONUTF8": "1",
    }
    command = [sys.executable, "-m", "actlib", "start", str(folder / "lessons"), *arguments]
    command += ["--", *options]
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, encoding="utf-8", env=os.environ | private | environment
    ) as server:
        assert server.stdout
        deadline = threading.Timer(PATIENCE, server.kill)
        deadline.start()
        try:
            address = next((line.strip() for line in server.stdout if "http://" in line), None)
            deadline.cancel()
            if address is None:
                raise RuntimeError("actlib start printed no address")
            yield address
        finally:
            deadline.cancel()
            server.terminate()


class Notebook:
    """One notebook, open in a page."""

    def __init__(self, page: Page, address: str, path: str) -> None:
        self.page = page
        page.set_default_timeout(PATIENCE * 1000)
        url = urlsplit(address)
        page.goto(f"http://{url.netloc}/lab/tree/{path}?{url.query}&reset")
        page.wait_for_function(
            "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel?.status"
            " === 'idle'"
        )

    def command(self, name: str, **arguments: object) -> None:
        script = "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }"
        self.page.evaluate(script, [name, arguments])

    def run_all(self) -> None:
        self.command("notebook:run-all-cells")

    def cell(self, text: str) -> Locator:
        """The first code cell whose source holds text."""
        source = self.page.locator(".cm-content", has_text=re.compile(re.escape(text)))
        return self.page.locator(".jp-CodeCell", has=source).first

    def retype(self, cell: Locator, source: str) -> None:
        cell.locator(".cm-content").click()
        self.page.keyboard.press("ControlOrMeta+a")
        self.page.keyboard.insert_text(source)
        self.command("notebook:run-cell")

    def close(self) -> None:
        self.page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.shutdown()")
        self.page.close()
