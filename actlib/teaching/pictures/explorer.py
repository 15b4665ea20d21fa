"""An explorer: one slider, linked in the browser to frames that Python has already drawn."""

from pathlib import Path

import anywidget
import ipywidgets
import traitlets

from actlib.display.direction import upright
from actlib.teaching.pictures.drawing import WIDTH, Frames, Picture
from actlib.teaching.pictures.style import BLUE, short


class FrameView(anywidget.AnyWidget):
    _esm = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
    frames = traitlets.List(traitlets.Unicode()).tag(sync=True)  # base64 PNG files
    alts = traitlets.List(traitlets.Unicode()).tag(sync=True)
    label = traitlets.Unicode().tag(sync=True)
    index = traitlets.Int().tag(sync=True)


class Explorer:
    def __init__(self, frames: Frames) -> None:
        slider, pictures = frames.slider, frames.pictures
        start = list(slider.values).index(slider.start)
        self.slider = ipywidgets.SelectionSlider(
            options=[short(value) for value in slider.values],
            index=start,
            description=upright(slider.label),
            style={"description_width": "initial", "handle_color": BLUE},
            layout={"width": "auto", "margin": "4px 12px"},
        )
        self.view = FrameView(
            frames=[picture.png for picture in pictures],
            alts=[upright(f"{slider.alt} {picture.alt}") for picture in pictures],
            label=slider.label,
            index=start,
        )
        ipywidgets.jslink((self.slider, "index"), (self.view, "index"))
        self.box = ipywidgets.VBox([self.slider, self.view], layout={"max_width": f"{WIDTH}px"})
        self.box.add_class("actlib-explorer")
        summary = "\n".join([frames.background, *(picture.summary for picture in pictures)])
        self.still = Picture(pictures[start].png, f"{slider.alt} {pictures[start].alt}", summary)

    def _ipython_display_(self) -> None:
        """The live widget, and a still picture for readers who have no kernel."""
        self.still.show(self.box._repr_mimebundle_())
