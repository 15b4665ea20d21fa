"""The decks as a lecturer gives them."""

import json
import re
import shutil
from itertools import groupby

import pytest

from actlib.language import ORIGINAL, _, direction, speaking
from actlib.teaching.questions import Choice
from actlib.teaching.sources import find
from tests.drivers import phones
from tests.drivers.lectern import Lectern
from tests.tools.publish.answers import PUBLISHED
from tests.tools.publish.inspection import problems
from tools.build import guide
from tools.build.reading import notebook_of, read, role

LECTURE = "lecture.slides.html"
DECKS = [LECTURE, *(f"{source.name}.slides.html" for source in PUBLISHED)]
QUIZZES = [f"{source.name}.slides.html" for source in PUBLISHED if source.kind == "quiz"]
SLIDES = """Reveal.getSlides().map((slide) => ({
  id: slide.id,
  notes: slide.querySelector(".notes")?.textContent.trim() ?? "",
  words: [...slide.children].filter((part) => !part.matches(".notes"))
    .map((part) => part.textContent).join(" "),
  stops: JSON.parse(slide.querySelector("[data-stops]")?.dataset.stops ?? "[]"),
}))"""
AT = "Reveal.getCurrentSlide().id"


@pytest.fixture(params=["chromium", "firefox"])
def projector(request, tmp_path):
    if request.param == "chromium":
        yield phones.Chromium(request.getfixturevalue("page"))
    elif phones.FIREFOX is None:
        pytest.skip("no Firefox found")
    else:
        with phones.firefox(tmp_path) as firefox:
            yield firefox


def chosen():
    """The lecture's slides as the lessons' folders name them, each with the question it asks."""
    for source in PUBLISHED:
        if (file := source.folder / "teaching.md").exists():
            for cell in notebook_of(source, ORIGINAL).cells:
                if cell.id in read(file).metadata.get("lecture", {}):
                    question = source.questions.get(role(cell, "question"))
                    yield f"{source.topic}-{cell.id}", source, question


def show(page, site, language, deck, slide=""):
    page.goto(f"{(site / language / deck).as_uri()}#/{slide}")
    page.wait_for_function("Reveal.isReady() && Reveal.getCurrentSlide().style.fontSize")


def squeezed(text):
    return re.sub(r"[\s`]", "", text)


def test_page_down_alone_gives_the_whole_lecture(site, projector, language):
    lectern = Lectern(projector, site / language / LECTURE)
    slides = {slide["id"]: slide for slide in projector.evaluate(SLIDES)}
    views = [json.loads(lectern.view)]
    while views[-1]["deck"] == LECTURE:
        notes = lectern.speaker.evaluate("document.querySelector('#notes').textContent.trim()")
        assert notes == slides[views[-1]["slide"]]["notes"]
        # The clicker talks to whichever window has the keyboard.
        views.append(lectern.click(lectern.speaker if len(views) % 3 else lectern.audience))
    assert views.pop()["deck"] == QUIZZES[-1]
    assert lectern.click(lectern.speaker)["slide"] == "q1"

    seen = {slide: list(steps) for slide, steps in groupby(views, lambda view: view["slide"])}
    assert list(seen) == ["lecture", *(slide for slide, *_rest in chosen()), "closing"]
    for slide, source, question in chosen():
        if question:
            with speaking(source.voice(language)):
                assert seen[slide][0]["answer"] == ""
                assert squeezed(_(question.solution)) in squeezed(seen[slide][-1]["answer"])
        if stops := slides[slide]["stops"]:
            assert [step["frame"] for step in seen[slide]][-len(stops) :] == stops
    rows = re.findall(
        r"(?m)^\| [^|]*\d:\d\d.*?\| \D*(\d+)", guide.path(language).read_text("utf-8")
    )
    assert rows == [str(number) for number in range(1, len(seen) + 1)]


def test_the_speakers_window_follows_into_a_longer_deck_and_back(site, page, language):
    lectern = Lectern(phones.Chromium(page), site / language / "01_slope_choice.slides.html")
    length = page.evaluate("Reveal.getTotalSlides()")
    page.evaluate(f"Reveal.slide({length - 1}, 0, 99)")
    last = lectern.changed()
    assert lectern.click(lectern.speaker)["deck"] == "02_x_phi_x.slides.html"
    assert lectern.click(lectern.speaker, "PageUp") == last
    lectern.click(lectern.audience)
    while lectern.click(lectern.speaker)["slide"] != "key-points":
        pass
    assert page.evaluate("Reveal.getIndices().h") >= length


def test_a_click_or_a_drag_in_the_speakers_window_reaches_the_room(site, page):
    lectern = Lectern(phones.Chromium(page), site / ORIGINAL / "01_slope_choice.slides.html")
    page.evaluate("location.hash = '#/ex-minus-two'")
    lectern.changed()
    lectern.speaker.page.locator("#notes").get_by_role("button", name="−0.02").click()
    assert "the result for slope 0.01" in lectern.changed()["reply"]
    page.evaluate("location.hash = '#/explorer'")
    lectern.changed()
    lectern.speaker.page.locator(".present input").press("Home")
    assert lectern.changed()["frame"] == 0


def test_each_deck_leads_on_to_the_next(site, page):
    order = [QUIZZES[0], *(deck for deck in DECKS[1:] if deck not in QUIZZES), *QUIZZES[1:]]
    show(page, site, ORIGINAL, order[0])
    for deck in [*order[1:], order[-1]]:
        page.evaluate("Reveal.slide(Reveal.getTotalSlides() - 1, 0, 99)")
        page.keyboard.press("PageDown")
        page.wait_for_url(re.compile(f"/{deck}"))
        page.wait_for_function("Reveal.isReady() && Reveal.getCurrentSlide().style.fontSize")
    assert page.evaluate("Reveal.isLastSlide()")


def test_the_rooms_answer_gets_its_diagnosis_and_space_still_turns(site, page, language):
    source = find("value_table")
    question = source.questions["rise_or_fall"]
    assert isinstance(question, Choice)
    show(page, site, language, "03_value_table.slides.html", "ex-rise")
    reply = page.locator(".present .reply:visible")
    with speaking(source.voice(language)):
        for index in (0, 2):
            page.locator(".present .option").nth(index).click()
            assert squeezed(_(question.options[index].diagnosis)) in squeezed(reply.text_content())
        page.locator(".present .offers button").first.click()
        assert squeezed(reply.text_content()) == squeezed(_(question.hints[0]))
    assert not page.locator(".present .answer").is_visible()
    page.keyboard.press("Space")
    assert page.locator(".present .answer").is_visible() and reply.count() == 0
    assert page.locator(".present .option.right").get_attribute("value") == "b"
    page.keyboard.press("Space")
    assert page.evaluate(AT) == "table"


def test_tab_finds_the_slider_and_the_arrows_can_leave_it(site, page, language):
    show(page, site, language, "04_derivative_at_zero.slides.html", "zoom-explorer")
    page.keyboard.press("Tab")
    assert page.evaluate("document.activeElement.matches('.present input')")
    onward = "ArrowLeft" if direction(language) == "rtl" else "ArrowRight"
    for _press in range(40):
        page.keyboard.press(onward)
        if page.evaluate(AT) != "zoom-explorer":
            break
    assert page.evaluate(AT) == "gelu-derivative"


@pytest.mark.parametrize("deck", DECKS)
def test_every_slide_fits_at_reading_size_and_has_notes(site, page, language, deck, pytestconfig):
    assert problems(page, site / language / deck, site) == []
    slides = page.evaluate(SLIDES)
    if not pytestconfig.getoption("lang"):  # a fork's lesson need not have notes
        assert [slide["id"] for slide in slides if not slide["notes"]] == []
    assert not re.search(r"\d+ (minutes|دقيقة|دقائق)", slides[0]["words"])
    of_jupyter = r"\bcells?\b|three dots|Shift\+Enter|خلي[ةت]|الخلايا"
    assert [s["id"] for s in slides if re.search(of_jupyter, s["words"] + s["notes"])] == []


def test_the_heart_of_the_course_is_on_a_slide_and_notes_carry_the_key(site, page):
    show(page, site, ORIGINAL, LECTURE)
    slides = {slide["id"]: slide for slide in page.evaluate(SLIDES)}
    assert "the heart of the course" in slides["value_table-ratio-is-phi"]["words"]
    for part in ("Ask:", "Answer: b", "Expect:", "Mind the signs"):
        assert part in slides["value_table-ex-rise"]["notes"]
    assert "Cut this slide" in slides["value_table-rise-and-fall"]["notes"]


@pytest.mark.parametrize(
    ("style", "complaint"),
    [
        (".slide p { font-size: 2em }", "is small"),
        (".slide p { font-size: 90px }", "runs off the screen"),
        (".actlib-caption { height: 9px; overflow: auto }", "scrolls"),
    ],
)
def test_the_inspection_notices_a_damaged_slide(site, page, tmp_path, style, complaint):
    folder = shutil.copytree(site / ORIGINAL, tmp_path / "site" / ORIGINAL)
    with (folder / "assets" / "deck.css").open("a") as file:
        file.write(style)
    assert complaint in str(problems(page, folder / "00_start_here.slides.html", folder.parent))
