"""Open a published file as a reader would, and list what is wrong with it."""

from pathlib import Path
from urllib.parse import urlparse
from urllib.request import url2pathname

import playwright.sync_api as playwright

from tests.drivers.lectern import CAUGHT_UP

UNRENDERED = r"""() => {
  const bad = [...document.querySelectorAll(".math:not(:has(.katex)), .katex-error")];
  const text = document.body.cloneNode(true);
  const verbatim = text.querySelectorAll("script, style, .math, code, pre, .aria-status, .verdict");
  verbatim.forEach((node) => node.remove());
  const leftovers = text.textContent.match(/\$|\\[a-zA-Z]+|\*\*|:::/g) ?? [];
  const unknown = document.querySelectorAll(".katex [mathcolor='#cc0000']");
  return [...bad, ...unknown].map((node) => node.textContent).concat(leftovers);
}"""

# Text that is too small, and whatever leaves the page's column or has to be scrolled to.
MISFITS = """() => {
  const column = document.querySelector("main").getBoundingClientRect();
  const found = new Set();
  for (const node of document.querySelectorAll("main *")) {
    if (node.closest(".katex-mathml, svg") || !node.checkVisibility()) continue;
    const box = node.getBoundingClientRect();
    const words = () => (node.closest(".math, table") ?? node).textContent.slice(0, 60);
    if (box.width && (box.left < column.left - 2 || box.right > column.right + 2))
      found.add(`sticks out: ${words()}`);
    const hasText = [...node.childNodes].some((child) => /[^\\s\\u200b]/.test(child.data ?? ""));
    if (hasText && parseFloat(getComputedStyle(node).fontSize) < 11)
      found.add(`under 11 px: ${words()}`);
  }
  return [...found];
}"""

# A slide with every step taken. Its replies keep their room while they are hidden.
OVERFLOW = """async (index) => {
  Reveal.slide(index, 0, 99);
  const slide = Reveal.getCurrentSlide();
  await Promise.all([...slide.querySelectorAll("img")].map((image) => image.decode()));
  await document.fonts.ready;
  await new Promise(setTimeout);
  const footer = document.querySelector(".footer a").getBoundingClientRect().top;
  const found = new Set(parseFloat(getComputedStyle(slide).fontSize) < 24 ? ["is small"] : []);
  for (const node of slide.querySelectorAll("*")) {
    if (!node.checkVisibility() || node.closest(".katex")) continue;
    const box = node.getBoundingClientRect();
    if (box.width && (box.left < 0 || box.top < 0 || box.right > 1280 || box.bottom > footer))
      found.add("runs off the screen");
    const spills = node.scrollWidth > node.clientWidth || node.scrollHeight > node.clientHeight;
    if (spills && /auto|scroll|hidden/.test(getComputedStyle(node).overflow))
      found.add("scrolls or is cut off");
    if (node.tagName === "IMG" && box.height < 300) found.add("squeezes its figure");
  }
  return [...found].map((problem) => `slide ${slide.id} ${problem}`);
}"""


def local_path(url):
    parts = urlparse(url)
    return Path(url2pathname(parts.path)) if parts.scheme == "file" else None


def problems(page, file, site):
    found = []

    def admit(route):
        path = local_path(route.request.url)
        if path and path.is_relative_to(site):
            route.continue_()
        else:
            found.append(f"outside request: {route.request.url}")
            route.abort()

    page.route("**/*", admit)
    page.on("requestfailed", lambda request: found.append(f"failed request: {request.url}"))
    page.on("pageerror", lambda error: found.append(f"script error: {error}"))
    page.goto(file.as_uri())
    page.evaluate("document.fonts.ready")
    is_deck = file.name.endswith(".slides.html")
    if is_deck:
        page.wait_for_function("Reveal.isReady()")
    found += broken_links(page, site)
    found += [f"unrendered: {text}" for text in page.evaluate(UNRENDERED)]
    for explorer in page.locator(".actlib-explorer").all():
        found += dead_explorer(page, explorer, is_deck)
    if is_deck:
        for index in range(page.evaluate("Reveal.getTotalSlides()")):
            found += page.evaluate(OVERFLOW, index)
    elif page.evaluate("document.documentElement.scrollWidth > innerWidth"):
        found.append("the page scrolls sideways")
    return found


def broken_links(page, site):
    """Links to sources on the web are not followed."""
    links = page.evaluate("[...document.links].map((link) => link.href)")
    paths = {link: local_path(link) for link in links if not link.startswith("https://")}
    return [
        f"broken link: {link}"
        for link, path in paths.items()
        if not (path and path.is_file() and path.is_relative_to(site))
    ]


def go_to(explorer):
    explorer.evaluate("box => Reveal.slide(Reveal.getIndices(box.closest('section')).h, 0, 99)")


def dead_explorer(page, explorer, is_deck):
    if is_deck:
        go_to(explorer)
    explorer.evaluate("box => box.closest('details')?.setAttribute('open', '')")
    slider = explorer.get_by_role("slider")
    try:
        slider.wait_for(timeout=10_000)
    except playwright.TimeoutError:
        return ["dead explorer: no slider"]
    place = page.evaluate("window.Reveal?.getState()")
    seen = []
    for key in ("Home", "ArrowRight", "End"):
        slider.press(key)
        page.wait_for_function(CAUGHT_UP, arg=explorer.element_handle())
        seen.append(explorer.locator(".actlib-panels").inner_html())
    if len(set(seen)) < len(seen):
        return ["dead explorer: the picture does not change"]
    return [] if page.evaluate("window.Reveal?.getState()") == place else ["the slide turned"]
