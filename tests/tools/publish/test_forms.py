"""A learner at work on the published pages."""

import re
import shutil

import pytest

from actlib.language import ORIGINAL, _, languages, speaking
from actlib.teaching.questions import Choice, Function, Number, Written
from actlib.teaching.sources import find
from tests.drivers import phones
from tests.tools.publish.answers import (
    ARABIC,
    PUBLISHED,
    fields,
    markable,
    right,
    said,
    squeezed,
    wrong,
)
from tools import notebooks

LESSON = find("value_table")
QUIZZES = [source for source in PUBLISHED if source.kind == "quiz"]
REFUSE_STORAGE = """Object.defineProperty(window, "localStorage", {
  get() { throw new DOMException("refused", "SecurityError"); } })"""


@pytest.fixture(params=["chromium", "firefox"])
def phone(request, site, browser, tmp_path):
    if request.param == "firefox" and not phones.FIREFOX:
        pytest.skip("no Firefox on PATH")
    started = phones.firefox(tmp_path) if request.param == "firefox" else phones.chromium(browser)
    with started as running:
        yield running


@pytest.fixture
def learner(site, browser):
    with phones.chromium(browser) as running:
        yield running


def form(name):
    return f"form[data-name={name}]"


def give(phone, name, question, answer):
    if isinstance(question, Choice):
        return phone.tap(f"{form(name)} [value={answer}]")
    for key, text in fields(answer).items():
        phone.type(f"{form(name)} [name={key}]", text)
    phone.tap(f"{form(name)} .fields button")


def verdict(phone, name, state):
    return phone.see(f"{form(name)}[data-state={state}] .verdict")


def numbers_in(text):
    return [int(n.replace("−", "-")) for n in re.findall(r"−?\d+", text)]


def tab_to(page, selector):
    for _press in range(100):
        page.keyboard.press("Tab")
        if page.evaluate("wanted => document.activeElement.matches(wanted)", selector):
            return
    pytest.fail(f"Tab never reaches {selector}")


def first_of(kind):
    found = ((s, name, q) for s in PUBLISHED for name, q in s.questions.items())
    return next(each for each in found if each[0].kind == "lesson" and isinstance(each[2], kind))


def finish_lesson(phone, source, language):
    for name, question in markable(source).items():
        folds = f"[...document.querySelectorAll('[data-after={name}]')]"
        assert not phone.evaluate(f"{folds}.some((fold) => fold.open)")
        for answer in (wrong(question), right(question)):
            if isinstance(question, Number) and language != ORIGINAL:
                answer = answer.translate(ARABIC)
            give(phone, name, question, answer)
            expected = question.judge(answer)
            assert squeezed(verdict(phone, name, expected.state)).startswith(said(expected))
            assert phone.evaluate(f"{folds}.every((fold) => fold.open)")
        if isinstance(question, Written):
            assert answer in verdict(phone, name, "ungraded")


def take_quiz(phone, source, missed):
    for name, question in source.questions.items():
        give(phone, name, question, wrong(question) if name in missed else right(question))
        verdict(phone, name, "noted")
    phone.tap("#show-score")
    return phone.see("#standing:not(:empty)")


def test_a_quiz_and_a_lesson_are_finished_by_touch(site, phone, language):
    quiz, total = QUIZZES[0], len(QUIZZES[0].questions)
    missed = list(quiz.questions)[:3]
    phone.open(site / "index.html")
    phone.tap(f"a[lang={language}]")
    phone.tap(f"#carry-on a[href='{quiz.name}.html']")
    assert numbers_in(take_quiz(phone, quiz, missed))[:3] == [total - 3, total, 0]
    links = phone.evaluate("[...document.querySelectorAll('#standing a')].map((a) => a.href)")
    lessons = sorted({f"{find(quiz.questions[name].revisit).name}.html" for name in missed})
    assert [link.rpartition("/")[2] for link in links] == lessons
    phone.see(f"#carry-on a[href='{PUBLISHED[0].name}.html']")

    phone.tap(f".menu a[href='{LESSON.name}.html']")
    phone.see(f"[data-topic={LESSON.topic}] #standing")
    with speaking(LESSON.voice(language)):
        finish_lesson(phone, LESSON, language)
    before = phone.see(".actlib-explorer .actlib-value")
    phone.tap(".actlib-explorer input")
    x, y = phone.wait_for(phones.CENTRE % "'.actlib-explorer input'")
    phone.touch(x + 60, y)
    phone.wait_for(f"document.querySelector('.actlib-value').innerText !== '{before}'")

    solved = [len(markable(LESSON))] * 2
    phone.open(site / language / f"{LESSON.name}.html")
    assert numbers_in(phone.see("#standing:not(:has(li))")) == solved
    phone.tap(".bar .name")
    assert numbers_in(phone.see(f".finished[data-progress={LESSON.topic}]")) == solved
    assert numbers_in(phone.see(f"[data-progress={quiz.topic}]")) == [total - 3, total]
    phone.see(f"#carry-on a[href='{PUBLISHED[PUBLISHED.index(LESSON) + 1].name}.html']")

    other = next(code for code in languages() if code != language)
    phone.tap(f".translation[lang={other}]")
    assert numbers_in(phone.see(f"html[lang={other}] [data-progress={LESSON.topic}]")) == solved
    phone.tap("#start-again summary")
    phone.tap("#erase")
    phone.tap(f"#carry-on a[href='{quiz.name}.html']")
    phone.wait_for(f"document.querySelector('[data-topic={quiz.topic}] [data-help]') !== null")
    assert phone.evaluate("document.querySelectorAll('.verdict:not(:empty)').length") == 0


def test_both_quizzes_give_the_gain(site, learner):
    first, second = QUIZZES[:2]
    names = [name for name in first.questions if name in second.questions]
    learner.open(site / ORIGINAL / f"{first.name}.html")
    assert "gain appears once" in take_quiz(learner, first, names[:5])
    learner.open(site / ORIGINAL / f"{second.name}.html")
    total = len(names)
    gain = f"Before the course: {total - 5} of {total}. After it: {total - 1}. Your gain: +4."
    assert gain in take_quiz(learner, second, names[:1])
    learner.open(site / ORIGINAL / f"{first.name}.html")
    assert gain in learner.see("#standing")


def test_a_quiz_gives_nothing_away_until_asked_and_counts_what_was_only_typed(site, learner):
    quiz, page = QUIZZES[0], learner.page
    name, question = next(q for q in quiz.questions.items() if isinstance(q[1], Number))
    learner.open(site / ORIGINAL / f"{quiz.name}.html")
    learner.type(f"{form(name)} input", right(question))
    learner.tap("#show-score")
    total = len(quiz.questions)
    assert numbers_in(learner.see("#standing"))[:3] == [1, total, total - 1]
    assert page.locator("main summary:visible").count() == 0
    give(learner, name, question, wrong(question))
    assert page.locator("#standing").inner_text() == ""
    learner.tap("#show-score")
    learner.tap("#explain")
    verdict(learner, name, "wrong")
    assert page.locator(".solution summary:visible").count() == total


def test_hints_come_one_by_one_and_the_solution_after_a_try_all_from_the_keyboard(site, page):
    source, name, question = first_of(Number)
    page.goto((site / ORIGINAL / f"{source.name}.html").as_uri())
    box = page.locator(form(name))
    tab_to(page, f"{form(name)} input")
    page.keyboard.type("two")
    page.keyboard.press("Enter")  # which cannot be read, and so is no try
    with speaking(source.voice(ORIGINAL)):
        for hint in question.hints:
            assert squeezed(_(hint)) not in squeezed(box.inner_text())
            tab_to(page, ":not([open]) > summary")
            page.keyboard.press("Enter")
            assert squeezed(_(hint)) in squeezed(box.inner_text())
        assert box.locator(".solution:visible").count() == 0
        box.locator("input").fill(wrong(question))
        box.locator("input").press("Enter")
        box.locator(".solution summary:visible").press("Space")
        assert squeezed(_(question.solution)) in squeezed(box.inner_text())


def test_words_that_were_not_sent_outlast_a_reload(site, learner):
    source, name, _question = first_of(Written)
    learner.open(site / ORIGINAL / f"{source.name}.html")
    learner.type(f"{form(name)} textarea", "Half a thought")
    learner.page.reload()
    assert learner.page.locator(f"{form(name)} textarea").input_value() == "Half a thought"
    assert learner.page.locator(".verdict:visible").count() == 0


def test_a_function_exercise_offers_its_solution_and_its_notebook(site, learner, language):
    source, name, question = first_of(Function)
    learner.open(site / language / f"{source.name}.html")
    for depth in range(len(question.hints) + 1):
        learner.tap(f"{form(name)} .hints {'details ' * (depth + 1)}> summary")
    assert question.code in learner.see(form(name))
    with learner.page.expect_download() as download:
        learner.tap(f"{form(name)} [download]")
    assert download.value.suggested_filename == f"{source.name}.ipynb"
    cells = notebooks.read(download.value.path()).cells
    assert any(cell.source.startswith(question.starter) for cell in cells)


def test_two_copies_of_the_site_keep_their_answers_apart(site, learner, tmp_path):
    source, name, question = first_of(Choice)
    copy = shutil.copytree(site / ORIGINAL, tmp_path / ORIGINAL).parent
    learner.open(site / ORIGINAL / f"{source.name}.html")
    give(learner, name, question, right(question))
    for folder, count in ((copy, 0), (site, 1)):
        learner.open(folder / ORIGINAL / f"{source.name}.html")
        assert learner.page.locator(".verdict:visible").count() == count


def test_a_record_is_filled_in_where_storage_is_refused(site, learner, language):
    source = find("same_name_different_rule")
    learner.page.add_init_script(REFUSE_STORAGE)
    learner.open(site / language / f"{source.name}.html")
    learner.see("#not-kept")
    with speaking(source.voice(language)):
        finish_lesson(learner, source, language)
    assert numbers_in(learner.see("#standing")) == [len(markable(source))] * 2


def test_without_scripts_the_folds_and_solutions_still_open(site, browser):
    name, question = next(iter(LESSON.questions.items()))
    with browser.new_context(java_script_enabled=False) as context:
        page = context.new_page()
        page.goto((site / ORIGINAL / f"{LESSON.name}.html").as_uri())
        assert page.locator("input:visible").count() == 0
        for summary in page.locator(f"{form(name)} .hints summary, .after > summary").all():
            summary.click()
        with speaking(LESSON.voice(ORIGINAL)):
            assert squeezed(_(question.solution)) in squeezed(page.inner_text("main"))
        assert page.locator(".after:not([open])").count() == 0
