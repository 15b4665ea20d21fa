"""The handout as a learner gets it: one sheet, with no lesson at hand."""

import re

import pytest

from actlib.language import ORIGINAL, _, speaking
from tests.tools.publish.answers import PUBLISHED
from tests.tools.publish.inspection import MISFITS, problems
from tools.build.reading import notebook_of, role, tagged

A4 = pytest.approx([595, 842], abs=1.5)  # points
ELSEWHERE = r"lesson \d|\b(above|below|again|slider|explorer|Python|such|too)\b"
# A part's words, and the TeX of its formulas.
READ = """(parts) => parts.map((part) => {
  const copy = part.cloneNode(true);
  const formulas = [...copy.querySelectorAll("annotation")].map((tex) => tex.textContent);
  copy.querySelectorAll(".math").forEach((formula) => formula.remove());
  return [copy.textContent, formulas];
})"""


def asked():
    for source in PUBLISHED:
        for cell in notebook_of(source, ORIGINAL).cells:
            if tagged(cell, "handout") and role(cell, "question"):
                yield source, source.questions[role(cell, "question")]


def letters(formulas):
    return set(
        re.findall("[A-Za-z]", re.sub(r"\\mathrm\{\w+\}|\\[A-Za-z]+", "", " ".join(formulas)))
    )


def test_the_handout_is_two_a4_pages(site, language):
    pdf = (site / language / "handout.pdf").read_bytes()
    sizes = re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)
    assert [[float(side) for side in size] for size in sizes] == [A4, A4]


@pytest.mark.parametrize("name", ["handout.html", "handout-key.html"])
def test_a_sheet_is_whole_and_fits_a_phone(site, page, language, name):
    assert problems(page, site / language / name, site) == []
    page.set_viewport_size({"width": 390, "height": 844})
    assert page.evaluate(MISFITS) == []


def test_the_key_answers_each_question_and_the_handout_none(site, page, language):
    page.goto((site / language / "handout.html").as_uri())
    assert page.locator(".question").count() == len(list(asked()))
    assert page.locator(".answer").count() == 0
    page.goto((site / language / "handout-key.html").as_uri())
    answers = page.locator(".answer").all_text_contents()
    for answer, (source, question) in zip(answers, asked(), strict=True):
        with speaking(source.voice(language)):
            assert _(question.solution).replace("`", "") in answer


def test_no_question_leans_on_what_is_not_on_the_sheet(site, page):
    page.goto((site / ORIGINAL / "handout.html").as_uri())
    questions = page.locator(".question").evaluate_all(READ)
    for words, formulas in questions:
        named = [tex for tex in formulas if re.fullmatch(r"\w(\(x\))?", tex)]
        defined = [tex.partition("=")[0] for tex in formulas if "=" in tex]
        assert letters(formulas) - letters(["x", *named, *defined]) == set(), words
    prompts = page.locator(".question > p").all_text_contents()
    assert [prompt for prompt in prompts if re.search(ELSEWHERE, prompt)] == []


def test_the_digits_question_holds_the_facts_that_settle_it(site, page):
    """The gap is far above float32's error, and within the tanh form's."""
    page.goto((site / ORIGINAL / "handout.html").as_uri())
    ((words, formulas),) = page.locator(".question", has_text="likely cause").evaluate_all(READ)
    one, other = (float(tex) for tex in formulas if re.fullmatch(r"-0\.\d+", tex))
    digits = int(re.search(r"about (\d+) digits", words)[1])
    widest = float(re.search(r"up to about (0\.\d+)", words)[1])
    assert 100 * 10.0**-digits < abs(one - other) < widest
