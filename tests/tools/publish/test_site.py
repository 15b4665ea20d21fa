"""Every published page, opened in a browser that has no network."""

import json
import re
import shutil

import pytest

from actlib.language import ORIGINAL, _, direction, languages, speaking
from actlib.teaching.pictures import picture_in
from tests.drivers.phones import SCREEN
from tests.tools.publish.answers import PUBLISHED, asked, fields, markable, squeezed, wrong
from tests.tools.publish.inspection import MISFITS, local_path, problems
from tools import notebooks
from tools.build.reading import notebook_of, role, tagged
from tools.publish import folder, programs
from tools.publish.prose import split_heading
from tools.publish.site import planned

PAGES = dict.fromkeys(["index.html", "handout.html", "handout-key.html"])
PAGES |= {f"{source.name}.html": source for source in PUBLISHED}
# What only a notebook lets a reader do, in each language that has been given its phrases.
NOT_ON_A_PAGE = {
    "en": r"\bcells?\b|three dots|the dots (?:with|if)|\bquotes\b|\bkernel\b|shift\+enter|\brerun"
    r"|type a call|\brun (?:it|this|them)\b|(?:^|[.:] )(?:change|edit|replace|set) [`]|still there",
    "ar": r"خلي[ةت]|الخلايا|النقاط الثلاث|علام(?:تي|ات) (?:ال)?اقتباس|\bالنواة|أعد (?:ال)?تشغيل",
}
WORDS = """() => {
  const main = document.querySelector("main").cloneNode(true);
  const tables = [...main.querySelectorAll("form script")].map((script) => script.textContent);
  main.querySelectorAll("script, pre, .math").forEach((node) => node.remove());
  main.querySelectorAll("code").forEach((code) => code.replaceWith(`\\`${code.textContent}\\``));
  return [main.textContent, ...tables].join("\\n");
}"""
TRY_EVERYTHING = """(answers) => {
  for (const [name, given] of Object.entries(answers)) {
    const form = document.querySelector(`form[data-name=${name}]`);
    for (const input of form.querySelectorAll("input, textarea")) input.value = given[input.name];
    (form.querySelector(".fields button") ?? form.querySelector(`[value=${given.answer}]`)).click();
  }
  for (const button of document.querySelectorAll("#show-score, #explain")) button.click();
  for (const fold of document.querySelectorAll("details")) fold.open = true;
}"""
AXE = """async (options) => (await axe.run({ exclude: [".katex"] }, options)).violations
  .filter(({ impact }) => ["serious", "critical"].includes(impact))
  .map(({ id, nodes }) => `${id}: ${nodes[0].html}`)"""


@pytest.fixture
def narrow(browser):
    with browser.new_context(viewport=SCREEN, offline=True) as context:
        yield context.new_page()


def unfold(page, source):
    """As a learner leaves the page: every answer wrong, and every fold open."""
    questions = markable(source) if source else {}
    page.evaluate(TRY_EVERYTHING, {name: fields(wrong(q)) for name, q in questions.items()})
    page.evaluate("document.fonts.ready")


def serious_findings(page):
    page.evaluate((programs.package("axe-core") / "axe.min.js").read_text("utf-8"))
    options = {"resultTypes": ["violations"], "iframes": False}
    found = page.evaluate(AXE, options)
    page.emulate_media(color_scheme="dark")
    return found + page.evaluate(AXE, options | {"runOnly": ["color-contrast"]})


def test_the_build_writes_the_files_that_it_planned(site):
    files = {file.relative_to(site).as_posix() for file in site.rglob("*") if file.is_file()}
    assert planned(PUBLISHED, languages(), files) == files - {folder.RECORD}


def test_the_front_door(site, narrow):
    assert problems(narrow, site / "index.html", site) == []
    assert narrow.get_by_role("link").count() == len(languages())
    assert serious_findings(narrow) == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_works_offline_on_a_phone(site, narrow, language, name):
    loaded = set()
    narrow.on("request", lambda request: loaded.add(local_path(request.url)))
    narrow.goto((site / language / name).as_uri())
    assert narrow.locator(".verdict:not(:empty), details[open]").count() == 0
    assert narrow.locator("form").count() == len(asked(PAGES[name]) if PAGES[name] else [])
    still_open = len(markable(PAGES[name])) if name[0].isdigit() else 0
    assert narrow.locator("#standing li").count() == still_open
    unfold(narrow, PAGES[name])
    weight = sum(file.stat().st_size for file in loaded if file)
    found = [f"{weight} bytes before a slider is touched"] * (weight > 500_000)
    found += narrow.evaluate(MISFITS) + serious_findings(narrow)
    paper = narrow.evaluate("getComputedStyle(document.body).backgroundColor")
    assert max(map(int, re.findall(r"\d+", paper))) < 64, "the page ignores the dark theme"
    assert narrow.evaluate("[document.documentElement.lang, document.dir]") == [
        language,
        direction(language),
    ]
    assert found + problems(narrow, site / language / name, site) == []


@pytest.mark.parametrize("name", PAGES)
def test_a_page_gives_no_instruction_that_it_cannot_follow(site, page, language, name):
    page.goto((site / language / name).as_uri())
    phrases = NOT_ON_A_PAGE.get(language, NOT_ON_A_PAGE[ORIGINAL])
    words = re.sub("[\u064b-\u0652]", "", page.evaluate(WORDS))  # without Arabic vowel marks
    assert re.findall(rf"(?im).{{0,40}}(?:{phrases}).{{0,40}}", words) == []


@pytest.mark.parametrize("source", PUBLISHED, ids=lambda source: source.name)
def test_what_would_give_an_answer_away_is_out_of_view(site, page, source, pytestconfig):
    page.goto((site / ORIGINAL / f"{source.name}.html").as_uri())
    seen, held = (squeezed(read("main")) for read in (page.inner_text, page.text_content))
    cells = [c for c in notebook_of(source, ORIGINAL).cells if not tagged(c, "notebook-only")]
    secrets = [split_heading(cell.source)[1] for cell in cells if role(cell, "after")]
    with speaking(source.voice(ORIGINAL)):
        secrets += [_(question.solution) for question in asked(source).values()]
    # The longest run of plain words is the same in the source and on the page.
    runs = [squeezed(max(re.findall("[A-Za-z ,]*", text), key=len)) for text in secrets]
    hidden = [run for run in runs if len(run) > 30 and run in held]
    assert [run for run in hidden if run in seen] == []
    assert hidden or pytestconfig.getoption("lang"), "no folded sentence is long enough to look for"


@pytest.mark.parametrize("source", PUBLISHED, ids=lambda source: source.name)
def test_every_picture_is_published(site, language, source):
    cells = notebooks.read(site / language / f"{source.name}.ipynb").cells
    shown = [cell for cell in cells if "notebook-only" not in cell.metadata.get("tags", [])]
    pictures = [p for cell in shown for out in cell.get("outputs", []) if (p := picture_in(out))]
    html = (site / language / f"{source.name}.html").read_text("utf-8")
    assert html.count('class="actlib-picture') == len(pictures)
    assert html.count('class="actlib-frames"') == sum(bool(each.label) for each in pictures)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("</main>", '<img alt="" src="../../outside.png"></main>', "outside request"),
        ('href="index.html"', 'href="missing.html"', "broken link"),
        ("</main>", "$x$</main>", "unrendered"),
        ("</head>", "<style>.math { zoom: 3 }</style></head>", "sticks out"),
        ("</head>", "<style>th { min-width: 20em }</style></head>", "sticks out"),
        ("</head>", "<style>.notice { font-size: 10px }</style></head>", "under 11 px"),
        ("</head>", "<style>.notice { color: #ddd !important }</style></head>", "color-contrast"),
    ],
)
def test_the_inspection_notices_damage(site, narrow, tmp_path, old, new, complaint):
    copy = shutil.copytree(site / ORIGINAL, tmp_path / "site" / ORIGINAL) / "03_value_table.html"
    copy.write_text(copy.read_text("utf-8").replace(old, new), "utf-8")
    found = problems(narrow, copy, copy.parents[1])
    unfold(narrow, None)
    found += serious_findings(narrow) if "contrast" in complaint else narrow.evaluate(MISFITS)
    assert complaint in str(found)


@pytest.mark.parametrize("name", ["index.html", "02_x_phi_x.html"])
def test_no_letter_needs_a_font_from_the_machine(site, page, language, name):
    page.goto((site / language / name).as_uri())
    unfold(page, PAGES[name])
    tools = page.context.new_cdp_session(page)
    tools.send("DOM.enable")
    tools.send("CSS.enable")
    root = tools.send("DOM.getDocument")["root"]["nodeId"]
    selector = "main :is(h1, h2, h3, p, li, th, td, code, button, .verdict, .mrel)"
    nodes = tools.send("DOM.querySelectorAll", {"nodeId": root, "selector": selector})["nodeIds"]
    used = [tools.send("CSS.getPlatformFontsForNode", {"nodeId": n})["fonts"] for n in nodes]
    fonts = {font["familyName"]: font["isCustomFont"] for each in used for font in each}
    assert fonts and all(fonts.values()), fonts


def test_all_that_is_bundled_is_used_and_has_its_licence(site, language):
    files = [file for file in (site / language).rglob("*") if file.is_file()]
    text = "".join(f.read_text("utf-8") for f in files if f.suffix in (".html", ".css"))
    named = set(re.findall(r"[\w.-]+\.\w+", text))
    assert [
        file.name for file in files if file.name.replace(".ipynb.js", ".ipynb") not in named
    ] == []
    licences = (site / language / "licences.txt").read_text("utf-8-sig")
    parts = dict(re.findall(r"(?s)==== (.*?) ====(.*?)(?=\n==== |$)", licences))
    manual = (notebooks.ROOT / "docs" / "publishing.md").read_text("utf-8")
    for part, terms in parts.items():
        assert "Permission is hereby granted" in terms and part in manual
    for name in programs.PACKAGES:
        assert (
            json.loads((programs.package(name) / "package.json").read_bytes())["license"] == "MIT"
        )
        assert name in parts


def test_nbconvert_keeps_the_alt_text_of_a_saved_notebook(page, language):
    from nbconvert import HTMLExporter

    saved = notebooks.read(next(s for s in PUBLISHED if s.pictures).notebook(language))
    captions = [
        p.caption for c in saved.cells for o in c.get("outputs", []) if (p := picture_in(o))
    ]
    page.set_content(HTMLExporter(template_name="basic").from_notebook_node(saved)[0])
    alts = page.evaluate("[...document.images].map((image) => image.alt).filter(Boolean)")
    assert captions and len(alts) == len(captions)
    for alt, caption in zip(alts, captions, strict=True):
        assert re.sub("[\u200e\u200f\u202a-\u202c]", "", alt).startswith(caption)
