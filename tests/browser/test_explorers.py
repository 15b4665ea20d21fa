"""Explorers in real JupyterLab, and on a page that is opened as a file."""

import hashlib

import nbformat
import pytest
from playwright.sync_api import expect

from actlib.language import languages, voice
from actlib.teaching import Lesson
from actlib.teaching.pictures import SCRIPT, STYLE, markup
from actlib.teaching.pictures.markup import inline
from tests.drivers.jupyterlab import Notebook, running_course

expect.set_options(timeout=30_000)

CELLS = [
    'from actlib.teaching import Lesson\nlesson = Lesson("derivative_at_zero", "{code}")',
    'lesson.show("zoom")',
    'lesson.show("derivatives")',
]


def zoom(code):
    return Lesson("derivative_at_zero", code).show("zoom").picture()


def write_notebook(path, code):
    cells = [nbformat.v4.new_code_cell(source.format(code=code)) for source in CELLS]
    kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3"}}
    nbformat.write(nbformat.v4.new_notebook(cells=cells, metadata=kernel), path)


def assert_shows(page, frame, address=inline):
    explorer = page.locator(".actlib-explorer")
    expect(explorer.locator(".actlib-value")).to_have_text(frame.value)
    expect(explorer.get_by_role("slider")).to_have_attribute("aria-valuetext", frame.value)
    assert explorer.locator(".actlib-headline").inner_text().split() == frame.headline.split()
    images = explorer.locator("img").all()
    assert [image.get_attribute("src") for image in images] == list(map(address, frame.panels))
    assert all(image.evaluate("image => image.naturalWidth") for image in images)


def assert_slides(page, picture, address=inline):
    page.get_by_role("slider").press("Home")
    for frame in picture.frames:
        assert_shows(page, frame, address)
        page.keyboard.press("ArrowRight")
    for key, frame in [("ArrowLeft", picture.frames[-2]), ("ArrowDown", picture.frames[-3])]:
        page.keyboard.press(key)
        assert_shows(page, frame, address)


def assert_fits(page, width):
    page.set_viewport_size({"width": width, "height": 800})
    page.wait_for_function(
        """width => [...document.querySelectorAll('.actlib-panels')].every(panels =>
             panels.scrollWidth <= panels.clientWidth && [...panels.children].every(image => {
               const box = image.getBoundingClientRect();
               return box.width >= 290 && box.right <= width;
             }))""",
        arg=width,
        timeout=10_000,
    )


@pytest.mark.parametrize("code", languages())
def test_an_explorer_outlives_its_page_kernel_and_server(browser, tmp_path, code):
    picture, file = zoom(code), tmp_path / "lessons" / "explorer.ipynb"
    with running_course(tmp_path) as address, browser.new_page() as page:
        write_notebook(file, code)
        notebook = Notebook(page, address, file.name)
        notebook.run_all()
        assert_slides(page, picture)
        page.evaluate("() => jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        assert_slides(page, picture)
        notebook.command("docmanager:save")
        Notebook(page, address, file.name)
        assert_slides(page, picture)
    assert file.stat().st_size < 1_000_000

    handed_over = nbformat.read(file, as_version=4)
    handed_over.metadata["title"] = "changed elsewhere, so no longer trusted"
    nbformat.write(handed_over, file.with_name("untrusted.ipynb"))

    with running_course(tmp_path) as address, browser.new_page() as page:
        notebook = Notebook(page, address, file.name)
        assert_slides(page, picture)
        assert_fits(page, 760)
        notebook.command("application:toggle-left-area")
        assert_fits(page, 390)

        page.set_viewport_size({"width": 1100, "height": 800})
        notebook = Notebook(page, address, "untrusted.ipynb")
        note = page.locator(".actlib-explorer .actlib-control")
        wake_up = "To get the slider, run the cells down to this one."
        expect(note).to_contain_text(voice(code).translate(wake_up))
        expect(note).to_be_visible()
        expect(page.locator(".actlib-picture img:visible")).to_have_count(4)
        expect(page.get_by_role("slider")).to_have_count(0)
        notebook.run_all()
        assert_slides(page, picture)


@pytest.fixture
def published(browser, tmp_path):
    def address(png):
        file = tmp_path / f"{hashlib.sha256(png).hexdigest()}.png"
        file.write_bytes(png)
        return file.name

    picture, page, requested = zoom("ar"), browser.new_page(), []
    html = f"<style>{STYLE}</style>{markup(picture, address)}<script>{SCRIPT}</script>"
    (tmp_path / "page.html").write_text(f'<!doctype html><meta charset="utf-8">{html}', "utf-8")
    page.on("request", lambda request: requested.append(request.url))
    page.goto((tmp_path / "page.html").as_uri())
    yield page, picture, address, requested
    page.close()


def test_a_page_loads_frames_only_when_its_slider_is_touched(published):
    page, picture, address, requested = published
    assert_shows(page, picture.frames[picture.start], address)
    assert sum(url.endswith(".png") for url in requested) == 2
    assert_slides(page, picture, address)
    assert_fits(page, 390)


def test_a_slide_steps_through_the_stops(published):
    page, picture, address, _ = published
    explorer = page.locator(".actlib-explorer")
    stops = explorer.evaluate("box => JSON.parse(box.dataset.stops)")
    assert [picture.frames[stop].value for stop in stops] == ["1", "0.3", "0.1", "0.001"]
    for stop in stops:
        explorer.evaluate("(box, stop) => box.showFrame(stop)", stop)
        assert_shows(page, picture.frames[stop], address)


def test_the_words_stay_with_the_picture_when_a_frame_is_missing(published, tmp_path):
    page, picture, address, _ = published
    (tmp_path / address(picture.frames[0].panels[1])).unlink()
    page.locator(".actlib-explorer").evaluate("box => box.showFrame(0)")
    assert_shows(page, picture.frames[picture.start], address)
    expect(page.get_by_role("slider")).to_have_value(str(picture.start))


def test_only_the_sliders_own_keys_are_kept_from_the_notebook(published):
    """Notebook 7 looks for this attribute while the event is still on its way down.

    VS Code takes whatever comes back up.
    """
    page, *_ = published
    page.evaluate(
        """() => { window.kept = []; window.passed = [];
             addEventListener('keydown', ({key}) => passed.push(key));
             document.addEventListener('keydown', ({target}) =>
             kept.push(target.hasAttribute('data-lm-suppress-shortcuts')), true) }"""
    )
    for key in ("ArrowLeft", "Enter", "End"):
        page.get_by_role("slider").press(key)
    assert page.evaluate("kept") == [True, False, True]
    assert page.evaluate("passed") == ["Enter"]
