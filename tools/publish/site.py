"""Put the whole site together: a folder for each language, and a page that offers them."""

import json
import os
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from html import escape
from pathlib import Path
from string import Template
from tempfile import TemporaryDirectory

from actlib import language
from actlib.teaching.sources import Source
from tools.browser import chromium
from tools.publish import assets, decks, handout, navigation, pages, progress, rendering
from tools.publish.course import Chapter, Courses

AT_THE_TOP = {"index.html": "front-door.html", "storage.html": "storage.html"}  # and the template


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
            (project / "assets").mkdir()
            with language.speaking(language.voice(code)):
                written = documents(chapters, project)
                (project / "assets" / "course.js").write_text(progress.script(chapters), "utf-8")
            for chapter in chapters:
                write_notebook(chapter, project)
            rendered = pool.map(rendering.html, written, written.values())
            for name, html in zip(written, rendered, strict=True):
                (project / name).write_text(typesetter.typeset(f"{code}/{name}", html), "utf-8")
            assets.gather(project)
            handout.print_pdfs(browser, project)
    shared = {"assets": f"{next(iter(courses))}/assets", "links": language_links(list(courses))}
    for name, template in AT_THE_TOP.items():
        text = Template((rendering.TEMPLATES / template).read_text("utf-8")).substitute(shared)
        (site / name).write_text(text, "utf-8")
    return site


def planned(sources: Sequence[Source], codes: Sequence[str], earlier: Iterable[str]) -> set[str]:
    """The files that a build will write, known before it runs a lesson.

    Pictures are named by their content, so those of the earlier build stand in for them.
    """
    with TemporaryDirectory() as scratch:
        assets.gather(Path(scratch))
        files = (file for file in Path(scratch).rglob("*") if file.is_file())
        names = [file.relative_to(scratch).as_posix() for file in files]
    names += ["index.html", decks.LECTURE, "assets/course.js"]
    names += [name + ending for name in handout.NAMES for ending in (".html", ".pdf")]
    for chapter in (Chapter(source, codes[0], []) for source in sources):
        names += [chapter.page, chapter.deck, chapter.notebook, f"{chapter.notebook}.js"]
    media = tuple(f"{code}/media/" for code in codes)
    pictures = (name for name in earlier if name.startswith(media))
    return {*AT_THE_TOP, *pictures, *(f"{code}/{name}" for code in codes for name in names)}


def documents(chapters: Sequence[Chapter], project: Path) -> dict[str, str]:
    """Each file of one language, in Markdown."""
    written = {
        "index.html": pages.index(chapters),
        decks.LECTURE: decks.lecture_deck(chapters, project),
        "handout.html": handout.handout(chapters, project),
        "handout-key.html": handout.key(chapters, project),
    }
    for chapter in chapters:
        with chapter.speaking():
            written[chapter.page] = pages.lesson(chapter, chapters, project)
            written[chapter.deck] = decks.deck(chapter, chapters, project)
    return written


def write_notebook(chapter: Chapter, project: Path) -> None:
    """Twice: see assets/download.js."""
    (project / chapter.notebook).write_bytes(chapter.saved.encode())
    call = f"saveNotebook(...{json.dumps([chapter.notebook, chapter.saved])});\n"
    (project / f"{chapter.notebook}.js").write_text(call, "utf-8")


def language_links(codes: Sequence[str]) -> str:
    links = []
    for code in codes:
        with language.speaking(language.voice(code)):
            title = escape(navigation.course_title())
        links.append(
            f'<a href="{code}/index.html" lang="{code}" dir="{language.direction(code)}">'
            f"<strong>{language.own_name(code)}</strong>{title}</a>"
        )
    return "\n".join(links)
