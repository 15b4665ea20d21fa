"""Turn a notebook that has run into the one that is saved: folded, right to left, stamped."""

import re

from nbformat import NotebookNode

from actlib.language import direction, speaking
from actlib.teaching.folds import folded_prose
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
                    cell.source = folded(cell.source, source.topic, after, code)
                else:
                    cell.source = marked(cell.source, code)
            elif "folded-code" in cell.metadata.get("tags", []):
                cell.metadata["jupyter"] = {"source_hidden": True}
    stamp(notebook, source.topic, code)


def marked(text: str, code: str) -> str:
    return right_to_left(text, code) if direction(code) == "rtl" else text


def folded(text: str, topic: str, name: str, code: str) -> str:
    """A heading stays outside, so that the contents panel leads somewhere."""
    heading = found[0] if (found := re.match(r"#+ .*", text)) else ""
    body = text.removeprefix(heading).strip()
    fold = folded_prose(topic, name, marked(body, code)) if body else ""
    return f"{marked(heading, code)}\n\n{fold}".strip()
