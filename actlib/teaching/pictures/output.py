"""A picture as a cell's output: shown in a notebook, and read back from one."""

import re
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import asdict, replace
from typing import Any

import matplotlib
from IPython.display import display

from actlib import language
from actlib.language import _
from actlib.teaching.pictures.drawing import SHARPNESS, Drawing, Sketch, panels
from actlib.teaching.pictures.encoding import png
from actlib.teaching.pictures.markup import SCRIPT, STYLE, alt_text, markup
from actlib.teaching.pictures.picture import Frame, Picture
from actlib.teaching.pictures.style import short

KEY = "actlib_picture"  # in the metadata of an output
JOINS_LETTERS = matplotlib.__version_info__ >= (3, 11)  # before that, Arabic came out backwards


class Shown:
    """What Lesson.show returns. All its words are fixed at once, in the voice of that moment."""

    def __init__(self, drawing: Drawing, settings: Mapping[str, Any]) -> None:
        self.words = self.sketch = Sketch(drawing, settings)
        slider = self.words.slider
        caption = slider.caption
        if language.direction() == "rtl" and not JOINS_LETTERS:
            with language.speaking(language.voice(language.ORIGINAL)):
                self.sketch = Sketch(drawing, settings)
            caption += " " + _("The labels are in English: this language needs matplotlib 3.11.")
        start, *stops = map(slider.position, [slider.start, *slider.stops])
        self.blank = Picture(language.current(), caption, (), slider.label, start, tuple(stops))

    def frame(self, index: int) -> Frame:
        files = tuple(map(png, panels(self.sketch.pixels(index))))
        return Frame(short(self.words.slider.values[index]), self.words.headlines[index], files)

    def picture(self) -> Picture:
        return replace(self.blank, frames=tuple(map(self.frame, range(len(self.words.headlines)))))

    def _ipython_display_(self) -> None:
        """The still picture comes at once, and gains its slider when the rest is drawn."""
        start = self.blank.start
        still = replace(self.blank, frames=(self.frame(start),), start=0, stops=())
        pixels = self.sketch.pixels(start)
        # nbval ignores images and updates, so this first text is what guards every frame.
        plain = {"text/plain": repr(self), "image/png": b64encode(png(pixels)).decode()}
        image = {"width": pixels.shape[1] // SHARPNESS, "alt": alt_text(still, still.frames[0])}

        def output(picture: Picture) -> tuple[dict[str, str], dict[str, Any]]:
            data = plain | {"text/html": notebook_html(picture)}
            return data, {"image/png": image, KEY: without_panels(picture)}

        data, metadata = output(still)
        handle = display(data, metadata=metadata, raw=True, display_id=True)
        if len(self.words.headlines) > 1:
            data, metadata = output(self.picture())
            handle.update(data, metadata=metadata, raw=True)

    def __repr__(self) -> str:
        return self.words.summary


def show(drawing: Drawing, settings: Mapping[str, Any]) -> Shown:
    return Shown(drawing, settings)


def notebook_html(picture: Picture) -> str:
    with language.speaking(language.voice(picture.language)):
        note = _("To get the slider, run the cells down to this one.") if picture.label else ""
    script = f"<script>{SCRIPT}</script>" if len(picture.frames) > 1 else ""
    return f"<style>{STYLE}</style>{markup(picture, note=note)}{script}"


def without_panels(picture: Picture) -> dict[str, Any]:
    """The HTML holds the images already, and a saved notebook should not hold them twice."""
    frames = [[frame.value, frame.headline, len(frame.panels)] for frame in picture.frames]
    return asdict(picture) | {"frames": frames, "stops": list(picture.stops)}


def picture_in(output: Mapping[str, Any]) -> Picture | None:
    """The picture that a cell's output shows, with as many frames as the output holds."""
    saved = output.get("metadata", {}).get(KEY, {})
    if "frames" not in saved:
        return None
    found = re.findall(r'"data:image/png;base64,([^"]+)"', "".join(output["data"]["text/html"]))
    total = sum(count for _value, _headline, count in saved["frames"])
    files = map(b64decode, found[-total:])  # an explorer's still picture comes before its frames
    frames = tuple(
        Frame(value, headline, tuple(next(files) for _panel in range(count)))
        for value, headline, count in saved["frames"]
    )
    return Picture(**{**saved, "frames": frames, "stops": tuple(saved["stops"])})


def keep_still_pictures(notebook: Mapping[str, Any]) -> None:
    """Reduce each explorer to the still picture that it first showed."""
    for cell in notebook["cells"]:
        for output in cell.get("outputs", []):
            if picture := picture_in(output):
                output["data"]["text/html"] = notebook_html(picture.still())
                output["metadata"][KEY] = without_panels(picture.still())
