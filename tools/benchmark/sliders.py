"""Run to first picture, and key press to next picture, in real JupyterLab."""

import json
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from nbformat.v4 import new_code_cell, new_notebook
from playwright.sync_api import Locator

from actlib.teaching.sources import sources
from tests.drivers.jupyterlab import Notebook, running_course
from tools.benchmark.timing import Row
from tools.browser import chromium

KERNEL = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
IMPORTS = "import ipywidgets, matplotlib.pyplot as plt, numpy as np"
INTERACT = """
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


# From the command to run the cell until its picture is painted, and until its slider is there too.
RUN = """async cell => {
  await jupyterapp.commands.execute('notebook:clear-cell-output');
  await new Promise(rested => setTimeout(rested, 300));
  const start = performance.now();
  const painted = async selector => {
    while (!cell.querySelector(selector)) await new Promise(requestAnimationFrame);
    await cell.querySelector(selector).decode?.().catch(() => {});
    await new Promise(requestAnimationFrame);
    return (performance.now() - start) / 1000;
  };
  const finished = jupyterapp.commands.execute('notebook:run-cell');
  const times = [await painted('img'), await painted('[type=range], [role=slider]')];
  await finished;
  return times;
}"""


def waits(cell: Locator) -> tuple[float, float]:
    """The median waits for the first picture and for the slider."""
    cell.locator(".cm-content").click()
    picture, slider = zip(*(cell.evaluate(RUN) for _ in range(5)), strict=True)
    return median(picture), median(slider)


def response_time(cell: Locator) -> float:
    handle = cell.get_by_role("slider")
    handle.press("Home")
    times = []
    for key in (["ArrowRight"] * 4 + ["ArrowLeft"] * 4) * 2:
        time.sleep(0.25)
        cell.evaluate(STOPWATCH)
        cell.page.keyboard.press(key)
        times.append(cell.page.evaluate("window.elapsed") / 1000)
    return float(median(times))


def sliders() -> Iterator[Row]:
    with (
        TemporaryDirectory() as folder,
        running_course(Path(folder)) as address,
        chromium() as browser,
    ):
        baseline = new_notebook(
            cells=[new_code_cell(IMPORTS), new_code_cell(INTERACT)], metadata=KERNEL
        )
        (Path(folder) / "lessons" / "interact.ipynb").write_text(json.dumps(baseline))

        def run(path: str) -> Notebook:
            notebook = Notebook(browser.new_page(), address, path)
            notebook.run_all()
            return notebook

        for source in sources():
            if source.kind != "lesson":
                continue
            notebook = run("interact.ipynb")
            cell = notebook.cell("ipywidgets.interact")
            their_wait, their_response = waits(cell)[0], response_time(cell)
            notebook.close()
            notebook = run(f"en/{source.name}.ipynb")
            cells = notebook.page.locator(".jp-CodeCell").all()
            for cell in [cell for cell in cells if cell.locator(".actlib-explorer").count()]:
                name = cell.locator(".cm-content").inner_text().split('show("')[1].split('"')[0]
                what = f"lesson {source.name[:2]} `{name}`"
                picture, slider = waits(cell)
                note = f"slider in {slider:.2f} s"
                yield Row(f"First picture, {what}", "`interact`", picture, their_wait, note)
                yield Row(f"Key press, {what}", "`interact`", response_time(cell), their_response)
            notebook.close()
