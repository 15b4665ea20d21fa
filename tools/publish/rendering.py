"""Markdown to finished HTML. Pandoc sets the text and KaTeX the formulas, both at build time."""

import re
from html import unescape
from pathlib import Path

from playwright.sync_api import Browser, Error

from actlib.display.markup import UNBROKEN
from tools.publish import PublishError, programs

TEMPLATES = Path(__file__).parent / "templates"
FORMULA = re.compile(r'(<span class="math (inline|display)">)([^<]*)')
# A line may break after a formula or an isolated phrase, which would strand a full stop.
INLINE = '<span class="math inline">[^<]*</span>'
ISOLATED = rf"<(span|code) {UNBROKEN}>(?:[^<]|{INLINE}|<code>[^<]*</code>)*</\1>"
BOX_AND_STOP = re.compile(rf"{ISOLATED}[.,:;?،؛؟]|{INLINE}[.,:;?،؛؟]?")
TYPESET = """(formulas) => formulas.map(([tex, displayMode]) =>
  katex.renderToString(tex, { displayMode, strict: false }))"""


def html(name: str, markdown: str) -> str:
    """NAME.slides.html is a deck, and any other file a page. Formulas are still TeX."""
    kind = "revealjs" if name.endswith(".slides.html") else "html"
    options = ["--katex", "--wrap=none", "--columns=999", "--slide-level=2", "--fail-if-warnings"]
    options += [f"--to={kind}", f"--template={TEMPLATES / kind}.html"]
    return programs.run(
        [programs.find("pandoc"), *options], markdown, f"Pandoc could not render {name}:"
    )


def grouped(tex: str) -> str:
    """Formulas that stand side by side wrap between them, and not inside one."""
    parts = tex.split(r"\qquad")
    is_nested = re.search(r"\\(begin|left)\b", tex) or any(
        p.count("{") != p.count("}") for p in parts
    )
    if len(parts) == 1 or is_nested:
        return tex
    return r"\qquad\allowbreak".join(f"{{{part}}}" for part in parts)


class Typesetter:
    def __init__(self, browser: Browser) -> None:
        self.page = browser.new_page()
        self.page.set_content("<!doctype html>")
        self.page.add_script_tag(path=programs.package("katex") / "dist" / "katex.min.js")

    def typeset(self, name: str, text: str) -> str:
        formulas = [
            [grouped(unescape(tex)), kind == "display"] for _, kind, tex in FORMULA.findall(text)
        ]
        try:
            done = iter(self.page.evaluate(TYPESET, formulas))
        except Error as error:
            raise PublishError(f"{name}: {error.message.splitlines()[0]}") from error
        tied = BOX_AND_STOP.sub(r'<span class="unbroken">\g<0></span>', text)
        return FORMULA.sub(lambda found: found[1] + next(done), tied)
