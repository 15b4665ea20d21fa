"""Tables in narrow JupyterLab windows: as saved, through the sanitizer, and then as run."""

import nbformat
import pytest
from playwright.sync_api import expect

from actlib import language
from tests.drivers.jupyterlab import Notebook, running_course

SETUP = "from actlib import *; from actlib.display import Table; from actlib import language"
FITTING = [
    "value_table([-2, -1], [LeakyReLU(0.1), GELU()])",
    "value_table([-2, -1e-9], [LeakyReLU(0.1), LeakyReLU(0.01)], 2)",
    "Table(['library', 'call', 'slope'], [['2.13.0', 'torch.nn.functional.leaky_relu', '0.01']])",
    "identify(lambda x: min(max(x, 0), 6))",
]
FITTING_ONCE_RUN = "value_table([-2, -1], map(GELU, ['none', 'tanh', 'sigmoid']))"
TOO_WIDE = "value_table([-2, -1e-9], [LeakyReLU(n / 10) for n in range(12)], 9)"

LAYOUT = """table => {
  const box = table.parentNode, frame = box.getBoundingClientRect();
  const heads = [...table.rows[0].cells].map(cell => cell.getBoundingClientRect());
  const broken = [], walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT);
  for (let node; (node = walker.nextNode()); ) {
    for (const number of node.data.matchAll(/-?[0-9][-+.e0-9]*/g)) {
      const range = new Range();
      range.setStart(node, number.index);
      range.setEnd(node, number.index + number[0].length);
      if (range.getClientRects().length > 1) broken.push(number[0]);
    }
  }
  return {
    broken,
    fits: box.scrollWidth <= box.clientWidth && frame.right <= innerWidth,
    cut: [...table.querySelectorAll('th, td')].some(c => c.scrollWidth > c.clientWidth + 1),
    starts_at_x: heads[0].left >= frame.left - 1 && heads[0].right <= frame.right,
    in_order: heads.every((head, i) => !i || heads[i - 1].left < head.left),
    size: parseFloat(getComputedStyle(table.rows[1].cells[0]).fontSize),
  };
}"""


def saved_cell(source):
    names = {}
    exec(SETUP, names)
    html = eval(source, names)._repr_html_()
    output = nbformat.v4.new_output("display_data", {"text/html": html})
    return nbformat.v4.new_code_cell(source, outputs=[output])


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    folder = tmp_path_factory.mktemp("tables")
    with running_course(folder) as address:
        yield folder / "lessons", address


def check_layout(page, fitting):
    for width in (800, 390):
        page.set_viewport_size({"width": width, "height": 1800})
        page.wait_for_timeout(700)  # JupyterLab lays its panels out again a moment later
        for index, table in enumerate(page.locator(".jp-OutputArea table").all()):
            layout = table.evaluate(LAYOUT)
            assert layout["fits"] or index >= fitting, (width, index)
            assert layout["starts_at_x"] and layout["in_order"], (width, index)
            assert not layout["broken"] and not layout["cut"], (width, index)
            assert layout["size"] >= 11
    box = page.locator(".jp-OutputArea table").last.locator("..")
    box.focus()
    expect(box).to_be_focused()
    return box


@pytest.mark.parametrize("code", language.languages())
def test_tables_fit_or_open_at_their_first_column(browser, course, code):
    folder, address = course
    language.set_language(code)
    first = nbformat.v4.new_code_cell(f"{SETUP}\nlanguage.set_language({code!r})")
    cells = [saved_cell(source) for source in (*FITTING, FITTING_ONCE_RUN, TOO_WIDE)]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python"}}
    saved = nbformat.v4.new_notebook(cells=[first, *cells], metadata=kernel)
    nbformat.write(saved, folder / f"{code}.ipynb")

    notebook = Notebook(browser.new_page(), address, f"{code}.ipynb")
    try:
        tables = notebook.page.locator(".jp-OutputArea table")
        notebook.command("application:toggle-left-area")
        expect(tables).to_have_count(len(cells), timeout=30_000)
        check_layout(notebook.page, fitting=len(FITTING))
        notebook.command("notebook:clear-all-cell-outputs")
        notebook.run_all()
        expect(tables).to_have_count(len(cells), timeout=30_000)
        box = check_layout(notebook.page, fitting=len(FITTING) + 1)
        box.press("ArrowRight")
        expect(box).not_to_have_js_property("scrollLeft", 0)
    finally:
        notebook.close()
