"""Every lesson in real JupyterLab, started by the real command."""

import re

import pytest
from playwright.sync_api import expect

from actlib.teaching import Lesson
from actlib.teaching.checks import Choice, Number
from tests.drivers.jupyterlab import Notebook, running_course
from tools import notebooks

expect.set_options(timeout=30_000)

# For each minus sign in prose, feedback or a formula: is it left of what follows it on screen?
MINUS_SIGNS = """root => {
  const found = [];
  for (const area of root.querySelectorAll('.jp-RenderedMarkdown, .jp-RenderedHTML')) {
    const walker = document.createTreeWalker(area, NodeFilter.SHOW_TEXT);
    for (let node; (node = walker.nextNode()); ) {
      for (const match of node.data.matchAll(/[-−](?=[0-9])/g)) {
        const [minus, digit] = [0, 1].map(offset => {
          const range = new Range();
          range.setStart(node, match.index + offset);
          range.setEnd(node, match.index + offset + 1);
          return range.getBoundingClientRect();
        });
        if (minus.width && Math.abs(minus.y - digit.y) < 4)
          found.push([node.data, minus.x < digit.x]);
      }
    }
  }
  for (const minus of root.querySelectorAll('mjx-mo:has(> .mjx-c2212):has(+ *)')) {
    const [a, b] = [minus, minus.nextElementSibling].map(part => part.getBoundingClientRect());
    found.push([minus.closest('mjx-container').textContent, a.x < b.x]);
  }
  return found;
}"""

# For each formula: do its parts run left to right on screen?
FORMULAS = """root => [...root.querySelectorAll('mjx-container > mjx-math')].map(math => {
  const boxes = [...math.children].map(part => part.getBoundingClientRect()).filter(b => b.width);
  return [math.parentNode.textContent, boxes.every((box, i) => !i || boxes[i - 1].x < box.x)];
})"""

# For each paragraph and list item: the gap between its last line and its right edge.
RIGHT_GAPS = """root => [...root.querySelectorAll('.jp-RenderedMarkdown :is(p, li)')]
  .filter(block => /[\u0600-\u06ff]/.test(block.textContent)).map(block => {
    const range = new Range();
    range.selectNodeContents(block.querySelector(':scope > span') ?? block);
    const boxes = [...range.getClientRects()], bottom = boxes.at(-1).top;
    const lastLine = boxes.filter(box => box.bottom > bottom + 6);
    return block.getBoundingClientRect().right - Math.max(...lastLine.map(box => box.right));
  })"""


@pytest.fixture(scope="module", params=["en", "ar"])
def course(request, browser, tmp_path_factory):
    with running_course(tmp_path_factory.mktemp("course"), "--lang", request.param) as address:
        yield request.param, address


@pytest.mark.parametrize("path", notebooks.paths("en")[:8], ids=lambda path: path.stem)
def test_a_learner_works_the_lesson(browser, course, path):
    language, address = course
    page = browser.new_page(viewport={"width": 1100, "height": 900})
    notebook = Notebook(page, address, f"{language}/{path.name}")
    notebook.run_all()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)

    shown = [c for c in notebooks.read(path).cells if "lesson.show(" in c.source]
    explorers = sum(len(cell.outputs) == 1 for cell in shown)  # a figure adds a caption
    assert explorers or path.name.startswith("00")
    expect(page.locator(".jp-RenderedImage img")).to_have_count(len(shown) - explorers)
    expect(page.locator(".actlib-frames img")).to_have_count(explorers)
    for explorer in page.locator(".actlib-explorer").all():
        move_the_slider(page, explorer)
    answer_an_exercise(notebook, Lesson(path.stem[3:]), language)
    if language == "ar":
        check_directions(page)
    notebook.close()


def move_the_slider(page, explorer):
    picture, handle = explorer.locator(".actlib-frames img"), explorer.get_by_role("slider")
    before = picture.get_attribute("src")
    handle.press("ArrowRight")
    expect(picture).not_to_have_attribute("src", before)
    handle.press("ArrowLeft")
    expect(picture).to_have_attribute("src", before)
    # Every position of the slider has a picture of its own.
    for _ in range(int(float(handle.get_attribute("aria-valuenow")))):
        handle.press("ArrowLeft")
    seen, previous = set(), ""
    for _ in range(int(float(handle.get_attribute("aria-valuemax"))) + 1):
        expect(picture).not_to_have_attribute("alt", previous)
        previous = picture.get_attribute("alt")
        assert picture.get_attribute("src") not in seen
        seen.add(picture.get_attribute("src"))
        handle.press("ArrowRight")
    expect(picture).to_have_attribute("alt", re.compile(r"\d"))
    expect(handle).to_have_attribute("aria-label", re.compile(r"\S"))

    size = page.viewport_size
    page.set_viewport_size({"width": 700, "height": 900})
    page.wait_for_function(
        "image => image.getBoundingClientRect().right <= 700", arg=picture.element_handle()
    )
    page.set_viewport_size(size)


def answer_an_exercise(notebook, lesson, language):
    name, exercise = next(p for p in lesson.exercises.items() if isinstance(p[1], Number | Choice))
    cell = notebook.cell(f'lesson.check("{name}"')
    expect(cell.locator(".actlib-unanswered")).to_be_visible()

    def give(answer):
        if language == "ar":
            answer = str(answer).translate(str.maketrans("0123456789.-abcd", "٠١٢٣٤٥٦٧٨٩٫−أبجد"))
        notebook.retype(cell, f'lesson.check("{name}", {answer!r})')

    give(next(iter(exercise.mistakes)))
    hint = cell.locator(".actlib-wrong > details")
    expect(hint.locator("p").first).to_be_hidden()
    hint.locator("summary").first.click()
    expect(hint.locator("p").first).to_be_visible()
    expect(hint.locator("pre")).to_be_hidden()

    give(exercise.letter if isinstance(exercise, Choice) else exercise.value)
    cell.locator(".actlib-right summary").click()
    expect(cell.locator(".actlib-right pre")).to_have_text(exercise.code)


def check_directions(page):
    root = page.locator(".jp-Notebook")
    for script in (MINUS_SIGNS, FORMULAS):
        found = root.evaluate(script)
        assert found
        assert [text for text, in_order in found if not in_order] == []
    assert max(root.evaluate(RIGHT_GAPS)) < 12
