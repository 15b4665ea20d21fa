"""Chromium and Firefox as a phone 390 px wide, which is worked by touch.

Playwright cannot drive a stock Firefox, so that one is spoken to in WebDriver BiDi.
"""

import json
import shutil
import subprocess
import time
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

import websocket
from playwright.sync_api import Browser, Page

SCREEN = {"width": 390, "height": 844}
FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
PATIENCE = 60  # seconds
CENTRE = """(() => {
  const element = document.querySelector(%s);
  const isReady = document.readyState === "complete" && document.fonts.status === "loaded";
  if (!isReady || !element?.checkVisibility()) return null;
  element.scrollIntoView({ block: "center" });
  const box = element.getClientRects()[0];
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
  return element.contains(document.elementFromPoint(x, y)) && [x, y];
})()"""


class Phone(ABC):
    @abstractmethod
    def open(self, file: Path) -> None: ...

    @abstractmethod
    def evaluate(self, expression: str) -> Any: ...

    @abstractmethod
    def touch(self, x: int, y: int) -> None: ...

    @abstractmethod
    def keys(self, text: str) -> None: ...

    def wait_for(self, expression: str) -> Any:
        deadline = time.monotonic() + PATIENCE
        while not (value := self.evaluate(expression)):
            assert time.monotonic() < deadline, f"still not true: {expression}"
            time.sleep(0.05)
        return value

    def tap(self, selector: str) -> None:
        """Only what is in view, and under nothing else, can be tapped."""
        self.touch(*self.wait_for(CENTRE % json.dumps(selector)))

    def type(self, selector: str, text: str) -> None:
        self.tap(selector)
        self.wait_for(f"document.activeElement.matches({json.dumps(selector)})")
        self.evaluate("document.activeElement.select()")
        self.keys(text)

    def see(self, selector: str) -> str:
        """The text of an element, once it is in view."""
        found = f"document.querySelector({json.dumps(selector)})"
        return str(self.wait_for(f"{found}?.checkVisibility() && {found}.innerText"))


class Chromium(Phone):
    def __init__(self, page: Page) -> None:
        self.page = page

    def open(self, file: Path) -> None:
        self.page.goto(file.as_uri())

    def evaluate(self, expression: str) -> Any:
        return self.page.evaluate(expression)

    def wait_for(self, expression: str) -> Any:
        """Playwright's own waiting outlasts a change of page."""
        return self.page.wait_for_function(expression, timeout=PATIENCE * 1000).json_value()

    def touch(self, x: int, y: int) -> None:
        self.page.touchscreen.tap(x, y)

    def keys(self, text: str) -> None:
        self.page.keyboard.insert_text(text)


class Firefox(Phone):
    def __init__(self, socket: websocket.WebSocket) -> None:
        self.socket = socket
        self.call("session.new", capabilities={})
        self.tab = self.call("browsingContext.create", type="tab")["context"]
        self.call("browsingContext.setViewport", context=self.tab, viewport=SCREEN)

    def call(self, method: str, **params: object) -> Any:
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        reply = json.loads(self.socket.recv())
        assert reply["type"] == "success", reply
        return reply["result"]

    def open(self, file: Path) -> None:
        self.call("browsingContext.navigate", context=self.tab, url=file.as_uri(), wait="complete")

    def evaluate(self, expression: str) -> Any:
        done = self.call(
            "script.evaluate",
            expression=f"(async () => JSON.stringify((await ({expression})) ?? null))()",
            target={"context": self.tab},
            awaitPromise=True,
        )
        assert done["type"] == "success", done
        return json.loads(done["result"]["value"])

    def touch(self, x: int, y: int) -> None:
        # A touch lands on what is painted, which can lag behind a scroll.
        self.evaluate("new Promise((r) => requestAnimationFrame(() => requestAnimationFrame(r)))")
        press = [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        steps = [{"type": "pointerMove", "x": x, "y": y}, *press]
        self.act(type="pointer", id="finger", parameters={"pointerType": "touch"}, actions=steps)

    def keys(self, text: str) -> None:
        steps = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self.act(type="key", id="keyboard", actions=steps)

    def act(self, **source: object) -> None:
        self.call("input.performActions", context=self.tab, actions=[source])


@contextmanager
def chromium(browser: Browser) -> Iterator[Phone]:
    options: dict[str, Any] = {"viewport": SCREEN, "has_touch": True, "is_mobile": True}
    with browser.new_context(offline=True, **options) as context:
        yield Chromium(context.new_page())


@contextmanager
def firefox(profile: Path) -> Iterator[Phone]:
    # Automation would otherwise lift the rule that each file is an origin of its own.
    (profile / "user.js").write_text('user_pref("security.fileuri.strict_origin_policy", true);\n')
    options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", str(profile)]
    quiet = subprocess.DEVNULL
    with subprocess.Popen([str(FIREFOX), *options], stdout=quiet, stderr=quiet) as process:
        try:
            note, deadline = profile / "WebDriverBiDiServer.json", time.monotonic() + 2 * PATIENCE
            while not (note.exists() and note.stat().st_size):
                assert process.poll() is None and time.monotonic() < deadline, "Firefox is silent"
                time.sleep(0.1)
            address = "ws://{ws_host}:{ws_port}/session".format(**json.loads(note.read_bytes()))
            socket = websocket.create_connection(address, 2 * PATIENCE, suppress_origin=True)
            with closing(socket):
                yield Firefox(socket)
        finally:
            process.terminate()
