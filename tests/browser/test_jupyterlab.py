"""Every lesson in real JupyterLab, started by the real command."""

import pytest
from playwright.sync_api import expect

from actlib.cli import main
from actlib.language import direction, languages
from actlib.teaching.folds import fold_class
from actlib.teaching.questions import Choice, Function, Number
from tests.course import EDITIONS, saved_cells
from tests.drivers.jupyterlab import Notebook, running_course
from tests.work.learner import mistaken, right

expect.set_options(timeout=60_000)

LESSONS = [(source, code) for source, code in EDITIONS if source.kind == "lesson"]
SEEN = "element => element.checkVisibility({visibilityProperty: true})"
ARABIC_TYPING = str.maketrans("0123456789.-abcd", "٠١٢٣٤٥٦٧٨٩٫−أبجد")

# With one cell centred: what the other cells in view show, but for those of the question itself.
IN_VIEW = """(cells, [centre, own]) => {
  cells[centre].scrollIntoView({block: 'center'});
  return cells.map((cell, index) => {
    const box = cell.getBoundingClientRect();
    if (own.includes(index) || box.bottom < 100 || box.top > innerHeight) return '';
    const formulas = [...cell.querySelectorAll('mjx-container')].filter(f => f.checkVisibility());
    return cell.innerText + formulas.map(formula => formula.textContent).join(' ');
  }).join('\\n');
}"""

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


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    folder = tmp_path_factory.mktemp("course")
    for language in languages():
        main(["start", str(folder / "lessons"), "--no-launch", "--lang", language])
    with running_course(folder) as printed:
        yield printed


@pytest.mark.parametrize(
    ("source", "language"), LESSONS, ids=[f"{code}/{each.name}" for each, code in LESSONS]
)
def test_a_learner_works_the_lesson(browser, address, source, language):
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    notebook = Notebook(page, address, f"{language}/{source.name}.ipynb")
    saved = saved_cells(source.topic, language)
    expect(page.locator(".jp-Cell")).to_have_count(len(saved))
    for name, question in source.questions.items():
        nothing_in_view_answers(page, saved, name, question)

    notebook.run_all()
    expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
    expect(page.locator(".actlib-unanswered")).to_have_count(len(source.questions))
    for name, question in source.questions.items():
        nothing_in_view_answers(page, saved, name, question)
    pictures = sum("image/png" in o.get("data", {}) for c in saved for o in c.get("outputs", []))
    expect(page.locator(".actlib-picture")).to_have_count(pictures)
    for explorer in page.locator(".actlib-explorer").all():
        move_the_slider(explorer)
    answer_a_question(notebook, source, language, saved)
    for summary in page.locator(".actlib-outputs > summary:visible").all()[:1]:
        output = summary.locator("xpath=ancestor::*[contains(@class, 'jp-OutputArea-child')]/../*")
        expect(output.last).to_be_hidden()
        summary.click()
        expect(output.last).to_be_visible()
    if direction(language) == "rtl":
        check_directions(page)
    notebook.close()


def nothing_in_view_answers(page, saved, name, question):
    """Looks for keys that could not stand there by chance, or as one option among several."""
    roles = [cell.metadata.get("actlib", {}) for cell in saved]
    own = [i for i, role in enumerate(roles) if name in (role.get("question"), role.get("answer"))]
    options = [
        i for i, role in enumerate(roles) if "question" in role and "\n- " in saved[i].source
    ]
    shown = page.locator(".jp-Cell").evaluate_all(IN_VIEW, [own[-1], own + options])
    assert shown.strip()
    if isinstance(question, Function):
        for line in set(question.code.splitlines()) - set(question.starter.splitlines()):
            assert line.strip().removeprefix("return ") not in shown, name
    if isinstance(question, Number) and len(right(question).strip("-0.")) > 1:
        assert f"{abs(float(right(question))):g}" not in shown, name


def move_the_slider(explorer):
    before = explorer.inner_text()
    slider = explorer.get_by_role("slider")
    slider.press("End" if slider.input_value() == "0" else "Home")
    expect(explorer).not_to_have_text(before, use_inner_text=True)


def answer_a_question(notebook, source, language, saved):
    folded = [
        cell.metadata.get("actlib", {}).get("after") for cell in saved if "<details" in cell.source
    ]
    simple = [n for n, q in source.questions.items() if isinstance(q, Number | Choice)]
    name = next((each for each in simple if each in folded), simple[0])
    question, cell = source.questions[name], notebook.cell(f'lesson.check("{name}"')
    fold = fold_class(source.topic, language, name)
    prose = notebook.page.locator(f".{fold} > :nth-child(2)")
    expect(prose).to_have_count(folded.count(name))
    folds = prose.or_(
        notebook.page.locator(f".jp-OutputArea-child:has(.{fold}) + :not(:has(.actlib-explorer))")
    )

    def give(typed):
        if direction(language) == "rtl":
            typed = repr(typed.strip("'\"").translate(ARABIC_TYPING))
        notebook.retype(cell, f'lesson.check("{name}", {typed})')

    hint = cell.locator(".actlib-unanswered > details")
    expect(hint.locator("p").first).to_be_hidden()
    hint.locator("summary").first.click()
    expect(hint.locator("p").first).to_be_visible()
    assert not any(fold.evaluate(SEEN) for fold in folds.all())

    give(mistaken(question)[0])
    expect(cell.locator(".actlib-wrong pre")).to_be_attached()
    expect(cell.locator(".actlib-wrong pre")).to_be_hidden()
    assert all(fold.evaluate(SEEN) for fold in folds.all())

    give(right(question))
    cell.locator(".actlib-right summary").click()
    expect(cell.locator(".actlib-right pre")).to_have_text(question.solution_code())


def check_directions(page):
    root = page.locator(".jp-Notebook")
    for script in (MINUS_SIGNS, FORMULAS):
        found = root.evaluate(script)
        assert found
        assert [text for text, in_order in found if not in_order] == []
    assert max(root.evaluate(RIGHT_GAPS)) < 12
