"""Turn a drawing function into a picture, or into all the frames of an explorer."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import matplotlib.style
import numpy as np
from IPython.display import display
from matplotlib.artist import Artist
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from matplotlib.text import Text
from PIL import Image

from actlib.display.direction import upright
from actlib.display.markup import block_html, paragraph_html
from actlib.teaching.pictures import style
from actlib.teaching.pictures.summary import summarise

WIDTH, HEIGHT = 760, 350  # on screen; twice as many pixels are drawn, for sharp displays


@dataclass(frozen=True)
class Slider:
    """draw(value) adds the moving parts to fixed axes, and returns the frame's headline."""

    label: str
    values: Sequence[float]
    start: float
    draw: Callable[[Any], str]
    alt: str


@dataclass(frozen=True, repr=False)
class Picture:
    png: str  # base64
    alt: str
    summary: str  # nbval ignores images, so this text is what guards the curves

    def show(self, more_formats: Mapping[str, Any]) -> None:
        data = {**more_formats, "image/png": self.png, "text/plain": repr(self)}
        display(data, metadata={"image/png": {"width": WIDTH, "alt": self.alt}}, raw=True)

    def _ipython_display_(self) -> None:
        self.show({})
        # JupyterLab drops an image's alt text, so it follows as a caption.
        style = f"max-width:{WIDTH}px;font-size:0.9em;opacity:0.8"
        caption = f'<div class="actlib-caption" style="{style}">{paragraph_html(self.alt)}</div>'
        display({"text/html": block_html(caption)}, raw=True)

    def __repr__(self) -> str:
        return f"{self.alt}\n{self.summary}"


@dataclass(frozen=True)
class Frames:
    slider: Slider
    pictures: list[Picture]
    background: str  # a summary of what all the frames share


def render(drawing: Callable[..., str | Slider], settings: Mapping[str, Any]) -> Picture | Frames:
    with matplotlib.style.context(["default", style.SETTINGS]):
        figure = Figure(figsize=(WIDTH / 100, HEIGHT / 100), dpi=200)
        canvas = FigureCanvasAgg(figure)
        outcome = drawing(figure, **settings)
        set_upright(figure.findobj(Text))
        canvas.draw()
        summary = summarise(contents(figure))
        if isinstance(outcome, str):
            return Picture(encode(canvas), outcome, summary)
        return Frames(outcome, draw_frames(canvas, outcome), summary)


def draw_frames(canvas: FigureCanvasAgg, slider: Slider) -> list[Picture]:
    """Axes and ticks are the slow part, so they are drawn once and pasted under every frame."""
    figure = canvas.figure
    background = canvas.copy_from_bbox(figure.bbox)
    still = set(contents(figure))
    pictures = []
    for value in slider.values:
        canvas.restore_region(background)
        headline = slider.draw(value)
        style.headline(figure, headline)
        moving = [artist for artist in contents(figure) if artist not in still]
        set_upright(moving)
        for artist in sorted(moving, key=Artist.get_zorder):
            figure.draw_artist(artist)
        pictures.append(Picture(encode(canvas), headline, summarise(moving)))
        for artist in moving:
            artist.remove()
    return pictures


def contents(figure: Figure) -> list[Artist]:
    found: list[Artist] = list(figure.texts)
    for axes in figure.axes:
        found += [axes, *axes.lines, *axes.patches, *axes.images, *axes.texts]
    return found


def set_upright(artists: Iterable[Artist]) -> None:
    for artist in artists:
        if isinstance(artist, Text):
            artist.set_text(upright(artist.get_text()))


def encode(canvas: FigureCanvasAgg) -> str:
    """A palette makes the file smaller, and quicker both to write and to show."""
    image = Image.frombuffer("RGBA", canvas.get_width_height(), canvas.buffer_rgba())
    file = BytesIO()
    reduced = image.convert("RGB").quantize(method=Image.Quantize.FASTOCTREE)
    colours = np.reshape(reduced.getpalette() or [], (-1, 3))
    colours[0] = 255  # the commonest colour is the background, which averaging leaves off-white
    reduced.putpalette(colours.ravel().tolist())
    reduced.save(file, "png", compress_level=3)
    return b64encode(file.getvalue()).decode()
