"""Refuse a number that was typed into prose, unless the lesson declares it as a given."""

import re
from collections.abc import Iterator

from actlib.teaching.quoting import QUOTE
from actlib.teaching.sources import Source
from tools.build.reading import read
from tools.build.texts import texts_by_file

FREE = {"0", "1", "2"}  # formulas are full of them
NUMBER = re.compile(r"(?<![A-Za-z_\d.])\d+(?:\.\d+)*%?")
CODE = re.compile("`[^`]+`")
NO_RESULT = re.compile(
    rf"{QUOTE.pattern}"
    r"|\]\([^)]*\)"  # a link's address
    r"|(?<![\d.])0\d(?!\d)|(?:[Ll]esson |^# |\[)\d\d\b|Question \d+"  # a lesson or a question
    r"|^\d+\. "  # an item of a list
    r"|\*\*\d+ minutes\*\*",
    re.MULTILINE,
)


def typed_numbers(source: Source) -> Iterator[str]:
    """What is wrong with the numbers in the source's English."""
    given = set(str(read(source.folder / "lesson.md").metadata.get("given", "")).split())
    used = set()
    for file, texts in texts_by_file(source).items():
        for text, place in texts.items():
            typed = set(NUMBER.findall(NO_RESULT.sub(" ", text)))
            used |= typed
            for number in sorted(typed - given - FREE):
                yield (
                    f"{file.name}: {place}: {number} is typed. Quote a result as "
                    '{{ expression }}, or list an input under "given" in lesson.md'
                )
    for number in sorted(given - used):
        yield f'lesson.md: {number} is listed under "given", but no text has it'


def changed_numbers(english: str, translation: str) -> list[str]:
    """The quoted results and the typed numbers that only one of the two has."""

    def found(text: str) -> set[str]:
        prose = CODE.sub(" ", QUOTE.sub(" ", text))  # an example of typing may use other digits
        return {*QUOTE.findall(text), *NUMBER.findall(prose.replace("٪", "%"))} - FREE

    before, after = found(english), found(translation)
    in_words = set(filter(str.isdigit, before))  # a translation may spell a whole number out
    return sorted((before ^ after) - in_words)
