"""What to do about an error that comes from the notebook's order or from the keyboard."""

import re
import unicodedata

from actlib.kernel.set_up import defined_by
from actlib.language import _
from actlib.teaching.feedback import Card

ANSWER = re.compile(r"^(answer|answers\[[^]\n]*\])[ \t]*=(.*)$", re.MULTILINE)
AROUND_AN_ANSWER = re.compile(r"""^(?:\.\.\.|[\s"'“”‘’«»])+|(?:\.\.\.|[\s"'“”‘’«»])+$""")
FORMULA_OR_PARAGRAPH = re.compile(r'[*\[{]|\w\(|"""')  # more quotes would not mend these
FOREIGN_CHARACTER = re.compile(r"invalid .*character .*U\+([0-9A-F]+)")


def advice(error: Exception, cell: str, names_above: set[str]) -> Card | None:
    """None for a fault in the learner's own code, which its traceback explains better."""
    if isinstance(error, NameError) and error.name:
        return unknown_name(error.name, cell, names_above)
    if isinstance(error, SyntaxError):
        return unreadable_line(error)
    return None


def unknown_name(name: str, cell: str, names_above: set[str]) -> Card | None:
    is_above = name in names_above - defined_by(cell)
    for target, typed in ANSWER.findall(cell):
        words = unicodedata.normalize("NFKC", typed).partition("#")[0]  # as Python reads a name
        if re.fullmatch(rf"\W*{name}\W*", words) and (len(name) == 1 or not is_above):
            return add_quotes(target, name)
    if not is_above:
        return None
    return Card(
        _("Run the cells above first."),
        _(
            "`{name}` comes from a cell that has not run since this notebook's kernel started. "
            "Select this cell, choose `{menu}`, then run it again."
        ).format(name=name, menu="Run → Run All Above Selected Cell"),
    )


def unreadable_line(error: SyntaxError) -> Card | None:
    answer = ANSWER.match((error.text or "").strip())
    if answer and not FORMULA_OR_PARAGRAPH.search(answer[2]):
        return add_quotes(answer[1], AROUND_AN_ANSWER.sub("", answer[2]))
    if found := FOREIGN_CHARACTER.search(error.msg):
        return retype(chr(int(found[1], 16)), error.lineno)
    return None


def add_quotes(target: str, typed: str) -> Card:
    if not typed:
        return Card(_("Your turn."), _("Type your answer after the `=`."))
    quotes = '"""' if '"' in typed else '"'
    line = f"{target} = {quotes}{typed}{quotes}".replace("`", "'")
    return Card(
        _("Put your answer in quotes."),
        _("Python reads it as code otherwise. Type it like this: `{line}`").format(line=line),
    )


def retype(character: str, line: int | None) -> Card:
    if unicodedata.category(character) == "Cf":
        message = _("Line {line} holds an invisible character. Delete the line and type it again.")
    else:
        message = _("Line {line} holds `{character}`. Type it with an English keyboard.")
    return Card(_("Python cannot read this cell."), message.format(line=line, character=character))
