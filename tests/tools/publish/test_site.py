"""Build the site once, move it, and open every file in a browser that has no network."""

import re
import shutil
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest

import actlib
from actlib.language import DIRECTIONS
from tests.tools.publish.inspection import go_to, problems
from tools import notebooks

NAMES = [path.stem for path in notebooks.paths("en")]
LESSON_FILES = [f"{name}{ending}" for name in NAMES for ending in (".html", ".slides.html")]
FILES = ["index.html", "handout.html", "handout-key.html", *LESSON_FILES]
DECK = "01_slope_choice.slides.html"


@pytest.fixture(scope="module")
def site(browser, tmp_path_factory):
    for program in ("quarto", "katex"):
        if not shutil.which(program):
            pytest.skip(f"{program} is not on PATH: see docs/publishing.md")
    built = tmp_path_factory.mktemp("publishing").resolve() / "built"
    built.mkdir()
    (built / "mine.txt").write_text("mine")
    subprocess.run([sys.executable, "-m", "tools.publish", built], cwd=notebooks.ROOT, check=True)
    return built.rename(built.with_name("a USB stick"))


@pytest.fixture
def page(browser):
    with browser.new_context(viewport={"width": 1280, "height": 720}, offline=True) as context:
        yield context.new_page()


@pytest.fixture(params=DIRECTIONS)
def language(request):
    return request.param


def open_deck(page, file):
    page.goto(file.as_uri())
    page.wait_for_function("Reveal.isReady()")


def current_slide(page):
    return page.evaluate("Reveal.getCurrentSlide().id")


def test_the_build_holds_these_files_and_keeps_others(site, language):
    assert {file.name for file in (site / language).glob("*.html")} == set(FILES)
    assert (site / "mine.txt").read_text() == "mine"


def test_the_front_door(site, page):
    assert problems(page, site / "index.html", site) == []
    assert page.get_by_role("link").count() == len(DIRECTIONS)


@pytest.mark.parametrize("name", FILES)
def test_every_file_works_offline(site, page, language, name):
    assert problems(page, site / language / name, site) == []
    assert page.evaluate("[document.documentElement.lang, document.dir]") == [
        language,
        DIRECTIONS[language],
    ]
    assert page.locator("a.translation").last.get_attribute("href").endswith(f"/{name}")


@pytest.mark.parametrize("name", NAMES)
def test_every_explorer_and_exercise_is_published(site, language, name):
    cells = notebooks.read(notebooks.NOTEBOOKS / language / f"{name}.ipynb").cells
    code = [cell for cell in cells if cell.cell_type == "code"]
    # A saved explorer is a picture with no caption after it.
    explorers = sum("image/png" in c.outputs[-1].get("data", {}) for c in code if c.outputs)
    exercises = sum("lesson.check(" in c.source or c.source.startswith("answers[") for c in code)
    html, deck = (
        (site / language / f"{name}{end}").read_text("utf-8") for end in (".html", ".slides.html")
    )
    assert html.count('"actlib-explorer"') == deck.count('"actlib-explorer"') == explorers
    assert html.count('class="help"') == exercises
    assert "<details open" not in html + deck


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("</body>", '<img src="../../outside.png"></body>', "outside request"),
        ('href="index.html"', 'href="missing.html"', "broken link"),
        ("assets/katex/katex.min.js", "assets/slider.js", "unrendered"),
        ("Key points</h2>", "Key points" + "<br>" * 20 + "</h2>", "runs off the screen"),
        ("assets/explorer-module.js", "assets/slider.js", "dead explorer"),
    ],
)
def test_the_inspection_notices_damage(site, page, tmp_path, old, new, complaint):
    copy = shutil.copytree(site / "en", tmp_path / "site" / "en")
    (copy / DECK).write_text((copy / DECK).read_text("utf-8").replace(old, new), "utf-8")
    assert complaint in str(problems(page, copy / DECK, copy.parent))


def test_explorers_use_the_script_of_the_notebooks(site, language):
    module = (site / language / "assets" / "explorer-module.js").read_text("utf-8")
    script = Path(actlib.__file__).parent / "teaching" / "explorer.js"
    assert b64decode(re.search(r'base64,(.*)"', module)[1]).decode() == script.read_text("utf-8")


def test_a_remote_turns_the_slide_while_a_slider_has_the_focus(site, page, language):
    open_deck(page, site / language / DECK)
    go_to(page.locator(".actlib-explorer"))
    before = page.evaluate("Reveal.getIndices().h")
    page.get_by_role("slider").press("PageDown")
    assert page.evaluate("Reveal.getIndices().h") == before + 1


def test_a_hint_unfolds_by_keyboard_and_the_language_switch_keeps_the_slide(site, page):
    open_deck(page, site / "en" / DECK)
    page.evaluate("location.hash = '#/ex-minus-two'")
    page.locator("section.present summary").first.press("Space")
    assert page.locator("section.present details[open]").count() == 1
    assert current_slide(page) == "ex-minus-two"
    page.locator("a.translation:visible").click()
    page.wait_for_function("document.dir === 'rtl' && window.Reveal?.isReady()")
    assert current_slide(page) == "ex-minus-two"


def test_the_speaker_window_shows_the_notes(site, page, language):
    open_deck(page, site / language / DECK)
    page.evaluate("Reveal.slide(1)")
    with page.expect_popup() as opening:
        page.keyboard.press("s")
    notes = opening.value.locator(f".speaker-controls-notes [dir={DIRECTIONS[language]}]").first
    notes.locator("math").first.wait_for()
    assert notes.text_content() in page.locator("section.present .notes").text_content()


@pytest.mark.parametrize("name", ["handout.html", "02_x_phi_x.html", "02_x_phi_x.slides.html"])
def test_no_letter_needs_a_font_from_the_machine(site, page, language, name):
    page.goto((site / language / name).as_uri())
    page.evaluate("document.fonts.ready")
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    selector = ":is(main, .present) :is(h1, h2, h3, p, li, th, td, code, .mord, .mrel)"
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": n})["fonts"] for n in nodes]
    fonts = {font["familyName"]: font["isCustomFont"] for each in used for font in each}
    assert fonts and all(fonts.values()), fonts


@pytest.mark.parametrize(("name", "lengths"), [("handout", {2}), ("handout-key", {1, 2})])
def test_the_pdfs_have_the_right_length(site, language, name, lengths):
    pdf = (site / language / f"{name}.pdf").read_bytes()
    assert len(re.findall(rb"/Type /Page\b", pdf)) in lengths


def test_the_handout_has_actlibs_values_and_the_key_answers_each_question(site, page, language):
    page.goto((site / language / "handout.html").as_uri())
    assert f"{actlib.gelu(-1):.5f}" in page.locator("table").inner_text()
    questions = page.locator(".question").count()
    assert questions > 0 and page.locator(".answer").count() == 0
    page.goto((site / language / "handout-key.html").as_uri())
    assert page.locator(".question .answer").count() == questions
