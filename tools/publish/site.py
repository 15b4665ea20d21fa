"""Put the whole site together: a folder for each language, and a page that offers them."""

import os
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from string import Template

from actlib import language
from tools.browser import chromium
from tools.publish import assets, decks, handout, navigation, pages, rendering
from tools.publish.course import Chapter, Courses


def build(courses: Courses, scratch: Path) -> Path:
    """Return the finished site, which lies inside scratch. For a quick trial of one lesson:

    build(course.load([find("value_table")], ["en"], check=False), scratch)
    """
    site = scratch / "site"
    with chromium() as browser, ThreadPoolExecutor(os.cpu_count()) as pool:
        typesetter = rendering.Typesetter(browser)
        for code, chapters in courses.items():
            project = site / code
            (project / "media").mkdir(parents=True)
            with language.speaking(language.voice(code)):
                written = documents(chapters, project)
            rendered = pool.map(rendering.html, written, written.values())
            for name, html in zip(written, rendered, strict=True):
                (project / name).write_text(typesetter.typeset(f"{code}/{name}", html), "utf-8")
            assets.gather(project)
            handout.print_pdfs(browser, project)
    (site / "index.html").write_text(front_door(list(courses)), "utf-8")
    return site


def documents(chapters: Sequence[Chapter], project: Path) -> dict[str, str]:
    """Each file of one language, in Markdown."""
    written = {
        "index.html": pages.index(chapters),
        "handout.html": handout.handout(chapters, project),
        "handout-key.html": handout.key(chapters, project),
    }
    for chapter in chapters:
        with chapter.speaking():
            written[chapter.page] = pages.lesson(chapter, chapters, project)
            written[chapter.deck] = decks.deck(chapter, project)
    return written


def front_door(codes: Sequence[str]) -> str:
    """The page that offers the languages."""
    links = []
    for code in codes:
        with language.speaking(language.voice(code)):
            title = escape(navigation.course_title())
        links.append(
            f'<a href="{code}/index.html" lang="{code}" dir="{language.direction(code)}">'
            f"<strong>{language.own_name(code)}</strong>{title}</a>"
        )
    template = Template((rendering.TEMPLATES / "front-door.html").read_text("utf-8"))
    return template.substitute(assets=f"{codes[0]}/assets", links="\n".join(links))
