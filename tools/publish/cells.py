"""What one cell becomes on a page or a slide."""

import re
from hashlib import sha256
from html import escape
from pathlib import Path

from nbformat import NotebookNode

from actlib.teaching import pictures
from tools.publish import prose
from tools.publish.course import Chapter

# These lines only make sense with a kernel.
PLUMBING = re.compile(
    r'^(lesson\.(check|note|show|frameworks)\(.*|answer(s\[.*\])? = "*\s*\.\.\.\s*"*)$',
    re.MULTILINE,
)
PROGRESS_BAR = re.compile(r"\[#+\] 100%\s*")


def source(cell: NotebookNode) -> str:
    code = PLUMBING.sub("", cell.source).strip().replace("\n\n\n", "\n\n")
    return prose.fenced(code, "python") if code else ""


def results(chapter: Chapter, cell: NotebookNode, project: Path) -> str:
    """The cell's outputs. Pictures and frames are saved in project, for page and deck to share."""
    with chapter.speaking():
        shown = (output_html(output, project) for output in cell.outputs)
        return prose.join(*map(prose.raw, filter(None, shown)))


def output_html(output: NotebookNode, project: Path) -> str:
    if output.output_type == "stream":
        return "" if PROGRESS_BAR.fullmatch(output.text) else printed(output.text)
    if picture := pictures.picture_in(output):
        return pictures.markup(picture, lambda png: stored(png, project))
    if "text/html" in output.data:
        return f'<div class="result">{output.data["text/html"]}</div>'
    return printed(output.data["text/plain"])


def stored(png: bytes, project: Path) -> str:
    """The address of a picture. It is named by its content, so that equal frames share a file."""
    address = f"media/{sha256(png).hexdigest()[:16]}.png"
    (project / address).write_bytes(png)
    return address


def printed(text: str) -> str:
    return f'<pre class="printed" dir="ltr">{escape(text.rstrip())}</pre>'
