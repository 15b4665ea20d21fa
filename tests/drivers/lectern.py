"""A deck on the projector with the speaker's window beside it, in Chromium or in Firefox."""

import json
from copy import copy
from pathlib import Path
from typing import Any

from tests.drivers.phones import Chromium, Firefox, Phone

PROJECTOR = {"width": 1280, "height": 720}
WEBDRIVER_KEYS = {"PageUp": "\ue00e", "PageDown": "\ue00f"}
# Whether an explorer shows its slider's frame. One panel alone may be the same in every frame.
CAUGHT_UP = """(box) => {
  const { frames } = JSON.parse(box.querySelector("script").textContent);
  const { panels } = frames[box.querySelector("input").value];
  return [...box.querySelectorAll("img")].every((image, i) => image.src.endsWith(panels[i]));
}"""
# What a window shows, or nothing while it loads.
VIEW = """window.Reveal?.isReady() && Reveal.getCurrentSlide()?.style.fontSize && (() => {
  const slide = Reveal.getCurrentSlide();
  const seen = (selector) => [...slide.querySelectorAll(selector)]
    .filter((node) => node.checkVisibility({ visibilityProperty: true }))
    .map((node) => node.textContent).join(" ");
  const slider = slide.querySelector("input");
  if (slider && !(CAUGHT_UP)(slider.closest(".actlib-explorer"))) return;
  return JSON.stringify({
    deck: location.pathname.split("/").at(-1), slide: slide.id, step: Reveal.getIndices().f ?? -1,
    answer: seen(".answer"), reply: seen(".reply"), frame: slider ? +slider.value : null,
  });
})()""".replace("CAUGHT_UP", CAUGHT_UP)


class Lectern:
    def __init__(self, audience: Phone, deck: Path) -> None:
        self.audience = audience
        audience.open(deck)
        self.view = audience.wait_for(VIEW)
        self.speaker = self.open_speaker_window()
        self.both_show(self.view)

    def open_speaker_window(self) -> Phone:
        if isinstance(self.audience, Chromium):
            with self.audience.page.expect_popup() as popup:
                self.press(self.audience, "s")
            return Chromium(popup.value)
        assert isinstance(self.audience, Firefox)
        self.audience.call(
            "browsingContext.setViewport", context=self.audience.tab, viewport=PROJECTOR
        )
        self.press(self.audience, "s")
        speaker = copy(self.audience)
        (speaker.tab,) = (
            window["context"]
            for window in self.audience.call("browsingContext.getTree")["contexts"]
            if window.get("originalOpener") == self.audience.tab
        )
        return speaker

    @staticmethod
    def press(window: Phone, key: str) -> None:
        if isinstance(window, Chromium):
            window.page.keyboard.press(key)
        else:
            window.keys(WEBDRIVER_KEYS.get(key, key))

    def both_show(self, view: str) -> None:
        self.speaker.wait_for(f"({VIEW}) === {json.dumps(view)}")

    def changed(self) -> dict[str, Any]:
        """Wait until the room sees something new, and the speaker sees the same."""
        self.view = self.audience.wait_for(
            f"((view) => view !== {json.dumps(self.view)} && view)({VIEW})"
        )
        self.both_show(self.view)
        return dict(json.loads(self.view))

    def click(self, window: Phone, key: str = "PageDown") -> dict[str, Any]:
        self.press(window, key)
        return self.changed()
