"""Turn a notebook that has run into the one that is saved: folded, right to left, stamped."""

import re

from nbformat import NotebookNode

from actlib.display.markup import text_html
from actlib.language import _, direction, speaking
from actlib.teaching.feedback import fold_class
from actlib.teaching.pictures import keep_still_pictures
from actlib.teaching.sources import Source
from actlib.work.stamp import stamp
from tools.build.direction import right_to_left
from tools.build.reading import KERNEL


def dress(notebook: NotebookNode, source: Source, code: str) -> None:
    keep_still_pictures(notebook)
    notebook.metadata = dict(KERNEL)  # without widget state, or this machine's versions
    with speaking(source.voice(code)):
        for cell in notebook.cells:
            if cell.cell_type == "markdown":
                after = cell.metadata.get("actlib", {}).get("after")
                if after:
                    cell.source = folded(cell.source, fold_class(source.topic, code, after), code)
                else:
                    cell.source = marked(cell.source, code)
            elif "folded-code" in cell.metadata.get("tags", []):
                cell.metadata["jupyter"] = {"source_hidden": True}
    stamp(notebook, source.topic, code)


def marked(text: str, code: str) -> str:
    return right_to_left(text, code) if direction(code) == "rtl" else text


def folded(text: str, css_class: str, code: str) -> str:
    """A heading stays outside, so that the contents panel leads somewhere."""
    heading = found[0] if (found := re.match(r"#+ .*", text)) else ""
    body = text.removeprefix(heading).strip()
    if not body:
        return marked(heading, code)
    label = text_html(_("Try the question first, then read on"))
    fold = (
        f'<details class="{css_class}" dir="{direction(code)}">\n'
        f'<summary style="cursor:pointer;display:list-item"><em>{label}</em></summary>\n\n'
        f"{marked(body, code)}\n\n</details>"
    )
    return f"{marked(heading, code)}\n\n{fold}".lstrip()
