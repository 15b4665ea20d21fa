"""Keep what would answer a question out of view, until the learner has tried or opens it."""

from actlib.display.markup import text_html
from actlib.language import _, current, direction

OUTPUT = ".jp-OutputArea-child"
# An error must be seen, and an explorer starts at a frame that gives nothing away.
NEVER_FOLDED = (
    ":has([data-mime-type$=stderr],[data-mime-type$=error],.actlib-note,.actlib-explorer)"
)


def fold_class(topic: str, language: str, name: str) -> str:
    return f"after-{language}-{topic}-{name}"


def fold_label() -> str:
    return _("Try the question first, then read on")


def folded_prose(topic: str, name: str, markdown: str) -> str:
    return (
        f'<details class="{fold_class(topic, current(), name)}" dir="{direction()}">\n'
        '<summary style="cursor:pointer;display:list-item">'
        f"<em>{text_html(fold_label())}</em></summary>\n\n{markdown}\n\n</details>"
    )


def fold_for_outputs(topic: str, name: str) -> str:
    """An output that folds those after it in its cell, or Run All would show every answer."""
    closed = f"{OUTPUT}:has(.actlib-outputs:not([open]))"
    return (
        f"<style>.jp-OutputArea:not({NEVER_FOLDED})>{closed}~*"
        "{position:absolute;visibility:hidden;max-height:0}"
        f".jp-OutputArea{NEVER_FOLDED}>{closed}{{display:none}}</style>"
    ) + folded_prose(topic, name, "").replace('class="', 'class="actlib-outputs ', 1)


def unfolding(topic: str, name: str) -> str:
    """An output cannot change another cell, but its style can show what is folded there."""
    fold = "." + fold_class(topic, current(), name)
    holder = f"{OUTPUT}:has({fold})"
    return (
        "<style>@supports selector(::details-content){"
        f"{fold}::details-content{{content-visibility:visible}}"
        f"{fold}>summary{{display:none!important}}}}"
        f"{holder}{{display:none!important}}{holder}~*"
        "{position:static!important;visibility:visible!important;max-height:none!important}</style>"
    )
