"""Key press to picture, in real JupyterLab."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator

from tests.drivers.jupyterlab import Notebook, running_course
from tools import notebooks
from tools.benchmark.timing import Row
from tools.browser import chromium
from tools.refresh import METADATA

INTERACT = """
import ipywidgets, matplotlib.pyplot as plt, numpy as np

@ipywidgets.interact(slope=(0, 1, 0.05))
def draw(slope):
    x = np.linspace(-3, 3, 400)
    figure, (left, right) = plt.subplots(1, 2, figsize=(8, 3.2))
    left.plot(x, np.where(x < 0, slope * x, x))
    right.plot(x, np.where(x < 0, slope, 1))
    plt.show()
"""

# From the key going down until a new image is decoded and the browser starts its next paint.
STOPWATCH = """cell => {
  const before = cell.querySelector('img');
  window.elapsed = new Promise(done => {
    let pressed;
    addEventListener('keydown', key => { pressed = key.timeStamp }, {capture: true, once: true});
    const watcher = new MutationObserver(async () => {
      const image = cell.querySelector('img');
      if (!image || image === before) return;
      watcher.disconnect();
      await image.decode();
      requestAnimationFrame(() => done(performance.now() - pressed));
    });
    watcher.observe(cell, {subtree: true, childList: true});
  });
}"""


def response_time(cell: Locator) -> float:
    handle = cell.get_by_role("slider")
    handle.focus()
    times = []
    for key in (["ArrowRight"] * 4 + ["ArrowLeft"] * 4) * 2:
        time.sleep(0.25)
        cell.evaluate(STOPWATCH)
        cell.page.keyboard.press(key)
        times.append(cell.page.evaluate("window.elapsed") / 1000)
    return float(median(times))


def first_picture(notebook: Notebook, cell: Locator) -> float:
    cell.locator(".cm-content").click()
    notebook.command("notebook:clear-cell-output")
    start = time.perf_counter()
    notebook.command("notebook:run-cell")
    cell.locator(".actlib-frames img").wait_for()
    return time.perf_counter() - start


def sliders() -> Iterator[Row]:
    with (
        TemporaryDirectory() as folder,
        running_course(Path(folder)) as address,
        chromium() as browser,
    ):
        baseline = new_notebook(cells=[new_code_cell(INTERACT)], metadata=METADATA)
        (Path(folder) / "lessons" / "interact.ipynb").write_text(json.dumps(baseline))

        def run(path: str) -> Notebook:
            notebook = Notebook(browser.new_page(), address, path)
            notebook.run_all()
            notebook.page.get_by_role("slider").first.wait_for()
            return notebook

        for path in notebooks.paths("en")[1:8]:
            notebook = run("interact.ipynb")
            theirs = response_time(notebook.cell("interact"))
            notebook.close()
            notebook = run(f"en/{path.name}")
            explorer = notebook.page.locator(".actlib-explorer")
            for index in range(explorer.count()):
                position = explorer.nth(index).evaluate(
                    "e => [...document.querySelectorAll('.jp-CodeCell')]"
                    ".findIndex(cell => cell.contains(e))"
                )
                cell = notebook.page.locator(".jp-CodeCell").nth(position)
                name = cell.locator(".cm-content").inner_text().split('"')[1]
                note = f"first picture in {first_picture(notebook, cell):.2f} s"
                what = f"Key press, lesson {path.name[:2]} `{name}`"
                yield Row(what, "`interact`", response_time(cell), theirs, note)
            notebook.close()
