"""The same answers go to the notebook's judge and to the page's script. No site is needed."""

import json
import math
import random

import pytest

from actlib import numerals
from actlib.language import speaking
from actlib.teaching.questions import Choice, Number, Written
from tests.tools.publish.answers import ARABIC, PUBLISHED, fields, right, said, squeezed
from tools.publish import assets, verdicts

EXAMPLES = [
    *["", " ", "...", "…", "-0", "1.", ".5", "+1", "1e-2", "1E2", "1e999", "1e999/1e999", "nan"],
    *["−٠٫١٥٨٦٦", "۰٫۲", "0,2", "٠،٢", "1,234", "1,234/0", "0,234", "1 000", "- 1", "0.2-", "1/0"],
    *["-1/5", "½", "-½", "1½", "20%", "٢٠٪", "x = 2", "30x", "30×", "«2»", "'2'", "\u200f-1\u200e"],
    *["minus 2", "سالب ٠٫٢", "ـ٢", "٢ـ", "2+", "Negative 1,5", "1 ناقص 2"],
    *["<img src=x onerror=alert(1)>", "$&", "{text}", "`", "constructor", "1" * 101, "𝟏" * 100],
]
PIECES = [
    *"|".join(numerals.SIGNS).split("|"),
    *"0123456789" * 3,
    *"..,,--+ e/%x=½'«»×٠٥۷४𝟓٫،٬−–÷٪\u200f\u064e\u00a0\x85\x1c\ufeffEİ<",
]
RECORD_SPELLINGS = ["{}", " {} ", '"{}"', "a.b.{}", "{}()", "v{}", "{}x", "{} 1", "_{}", "{}.1"]
JUDGE = """([kind, table, answers]) => answers.map((given) => {
  const { state, html } = marking.judge(kind, table, given);
  const box = Object.assign(document.createElement("template"), { innerHTML: html }).content;
  return [state, box.textContent];
})"""


@pytest.fixture(scope="module")
def script(browser):
    page = browser.new_page()
    page.add_script_tag(content=f"const spellings = {json.dumps(verdicts.spellings())};")
    page.add_script_tag(path=assets.OWN / "marking.js")

    def judge(question, answers):
        job = [verdicts.kind(question), verdicts.table(question), list(map(fields, answers))]
        found = page.evaluate(
            f"(job) => JSON.stringify(({JUDGE})(JSON.parse(job)))", json.dumps(job)
        )
        return [(state, squeezed(text)) for state, text in json.loads(found)]

    yield judge
    page.close()


def respelt(text, rng):
    ways = [
        lambda: text.translate(ARABIC),
        lambda: text.replace(".", rng.choice(",،٬")),
        lambda: text[1:] + "-" if text.startswith("-") else "+" + text,
        lambda: text[: (at := rng.randrange(len(text)))] + rng.choice(PIECES) + text[at:],
        lambda: rng.choice(["a = {}", '"{}"', " {}\n", "{}/1", "{}/2", "{}%", "{}x"]).format(text),
    ]
    return rng.choice(ways)()


def numbers(question, rng):
    """Both sides of every boundary, and the value and its mistakes in many spellings."""
    ends = [end for band in question.bands() for end in band[:2] if math.isfinite(end)]
    edges = [repr(x) for end in ends for x in (math.nextafter(end, s * math.inf) for s in (-1, 1))]
    values = [question.value, -question.value, *question.mistakes]
    plain = [f"{value:.{digits}f}" for value in values for digits in range(9)]
    once = [respelt(rng.choice(plain), rng) for _ in range(60)]
    noise = ["".join(rng.choices(PIECES, k=rng.randint(1, 6))) for _ in range(60)]
    twice = [respelt(text, rng) for text in once]
    return [*EXAMPLES, *map(repr, ends), *edges, *plain, *once, *twice, *noise]


def records(question, rng):
    others = [*map(str, question.mistakes), "", "...", "fp32", "0,3", "٠٫٣", "3/10", "?" * 101]

    def spelt(value):
        if rng.random() < 0.7:
            return value
        text = rng.choice([value, value, value.upper(), *rng.sample(others, 2)])
        return rng.choice(RECORD_SPELLINGS[: rng.choice([1, 99])]).format(text)

    drawn = [{key: spelt(value) for key, value in right(question).items()} for _ in range(600)]
    return [right(question), dict.fromkeys(question.fields, ""), *drawn]


@pytest.mark.parametrize("source", PUBLISHED, ids=lambda source: source.name)
def test_page_and_notebook_give_the_same_verdicts(script, source, language):
    with speaking(source.voice(language)):
        for name, question in source.questions.items():
            rng = random.Random(name + language)
            if isinstance(question, Choice):
                # What is tapped on a page is typed in a notebook, in the reader's own alphabet.
                given, typed = list(question.by_letter), question.labels()
            elif isinstance(question, Number):
                given = typed = numbers(question, rng)
            elif isinstance(question, verdicts.Record):
                given = typed = records(question, rng)
            else:
                continue
            expected = [(each.state, said(each)) for each in map(question.judge, typed)]
            assert {"right", "wrong"} <= {state for state, _text in expected}
            for answer, got, wanted in zip(typed, script(question, given), expected, strict=True):
                assert got == wanted, (name, answer)


def test_a_written_answer_stays_text_beside_the_model_answer(script):
    question = Written(title="", prompt="", hints=[], solution="The model.")
    blank, long, mine = script(question, [" ... ", "a" * 10_001, "<b>$&</b>{answer}"])
    assert [blank[0], long[0], mine[0]] == ["unanswered", "unreadable", "ungraded"]
    assert "<b>$&</b>{answer}" in mine[1] and mine[1].endswith("Themodel.")
