"""What the course's server adds to JupyterLab's page, seen in a real browser."""

import pytest
from playwright.sync_api import expect

from actlib.language import direction, languages, voice
from tests.drivers.jupyterlab import Notebook, running_course


@pytest.mark.parametrize("language", languages())
def test_the_first_minute_of_a_lesson(browser, tmp_path, capfd, language):
    with running_course(tmp_path, "--lang", language) as address:
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        notebook = Notebook(page, address, f"{language}/01_slope_choice.ipynb")

        notebook.command("toc:show-panel")
        expect(page.locator(".jp-tocItem-content").first).to_have_css(
            "direction", direction(language)
        )
        heading = page.locator(".jp-MarkdownCell h1")
        heading.click()
        toolbar = page.locator(".jp-MarkdownCell .jp-cell-toolbar")
        expect(toolbar).to_be_attached()
        expect(toolbar).to_be_visible(visible=direction(language) == "ltr")

        cell = notebook.cell('"minus_two"')  # the set-up cell has not run
        for typed, reply in [("−٠٫٢", "Put your answer in quotes."), ('"−٠٫٢"', "Correct.")]:
            notebook.retype(cell, f'answer = {typed}\nlesson.check("minus_two", answer)')
            expect(cell).to_contain_text(voice(language).translate(reply), timeout=60_000)

        assert page.locator(".jp-toast-message, .jp-Dialog").count() == 0
        assert capfd.readouterr().err == ""  # nothing has pushed the address out of sight
        notebook.close()
