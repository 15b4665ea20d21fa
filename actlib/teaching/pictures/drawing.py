"""Run a drawing function, and turn any of its frames into pixels."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass
from functools import cached_property
from typing import Any

import matplotlib.style
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import FixedFormatter

from actlib.display.direction import upright
from actlib.teaching.pictures import style
from actlib.teaching.pictures.summary import chosen_ticks, contents, summarise

SHARPNESS = 2  # pixels drawn for each pixel on screen


@dataclass(frozen=True)
class Slider:
    """draw(value) adds the moving parts to fixed axes, and returns the frame's headline.

    stops are the few values that tell the story, in the order in which a slide shows them.
    """

    label: str
    values: Sequence[float]
    start: float
    draw: Callable[[Any], str]
    caption: str
    stops: Sequence[float] = ()

    def position(self, value: float) -> int:
        if value not in self.values:
            raise ValueError(f"{value!r} is not among the slider's values, {list(self.values)}")
        return list(self.values).index(value)


Drawing = Callable[..., str | Slider]


class Sketch:
    """A drawing's words and artists. They are quick to make; pixels are made only on request."""

    def __init__(self, drawing: Drawing, settings: Mapping[str, Any]) -> None:
        with course_style():
            size = (style.PANEL_WIDTH / style.DPI, style.PANEL_HEIGHT / style.DPI)
            self.figure = Figure(figsize=size, dpi=SHARPNESS * style.DPI)
            self.canvas = FigureCanvasAgg(self.figure)
            outcome = drawing(self.figure, **settings)
            if isinstance(outcome, str):
                outcome = Slider("", [0], 0, lambda _: str(self.figure.get_label()), outcome)
            self.slider = outcome
            self.headlines: list[str] = []
            self.moving: list[list[Artist]] = []
            self.summary = self._add_frames()
            for text in self.figure.findobj(Text):
                text.set_text(upright(text.get_text()))

    def _add_frames(self) -> str:
        """Add each frame's artists, hidden. Return the summary of everything."""
        shared = contents(self.figure)
        seen, lines = set(shared), [summarise(shared)]
        for value in self.slider.values:
            self.headlines.append(self.slider.draw(value))
            added = [artist for artist in contents(self.figure) if artist not in seen]
            seen.update(added)
            lines.append(" | ".join(filter(None, [self.headlines[-1], summarise(added)])))
            self.moving.append(sorted(added, key=Artist.get_zorder))
            for artist in added:
                artist.set_visible(False)
        if summarise(shared) != lines[0]:
            raise ValueError("draw changed what all frames share: fix the limits, and only add")
        return "\n".join([self.slider.caption, *lines])

    @cached_property
    def _background(self) -> Any:
        """Axes and ticks are the slow part, so they are drawn once and pasted under every frame."""
        for axes in self.figure.axes:
            for axis in (axes.xaxis, axes.yaxis):
                set_ticks_upright(axis)
            make_room_for_labels(axes)
        self.canvas.draw()
        return self.canvas.copy_from_bbox(self.figure.bbox)

    def pixels(self, frame: int) -> np.ndarray:
        """All panels side by side, as RGBA."""
        with course_style():
            self.canvas.restore_region(self._background)
            for artist in self.moving[frame]:
                artist.set_visible(True)
                self.figure.draw_artist(artist)
                artist.set_visible(False)
        return np.array(self.canvas.buffer_rgba())


def course_style() -> AbstractContextManager[None]:
    return matplotlib.style.context(["default", style.SETTINGS])


def set_ticks_upright(axis: Axis) -> None:
    """Every draw writes tick labels afresh, so marks put on the labels themselves would be lost."""
    if labels := chosen_ticks(axis):
        axis.set_major_formatter(FixedFormatter([upright(label) for label in labels]))


def make_room_for_labels(axes: Axes) -> None:
    """Tick labels follow the data, so no fixed margin suits them all."""
    labels = axes.yaxis.get_tightbbox() if axes.axison else None
    if labels is not None:
        box, width = axes.bbox.frozen(), SHARPNESS * style.PANEL_WIDTH
        box.x0 += max(0, box.x0 // width * width + 3 * SHARPNESS - labels.x0)
        axes.set_position(box.transformed(axes.figure.transSubfigure.inverted()))


def panels(pixels: np.ndarray) -> list[np.ndarray]:
    width = SHARPNESS * style.PANEL_WIDTH
    return np.hsplit(pixels, max(1, round(pixels.shape[1] / width)))
