"""A picture's data as text, so that a changed curve changes the notebook's saved output."""

from collections.abc import Iterable

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.axis import Axis
from matplotlib.category import StrCategoryLocator
from matplotlib.collections import Collection
from matplotlib.colors import to_hex
from matplotlib.figure import Figure
from matplotlib.image import AxesImage
from matplotlib.legend import Legend
from matplotlib.lines import Line2D
from matplotlib.patches import Patch
from matplotlib.text import Annotation, Text
from matplotlib.ticker import FixedLocator
from numpy.typing import ArrayLike


def contents(figure: Figure) -> list[Artist]:
    """The axes, and all that a drawing function has put on them or on the figure."""
    found: list[Artist] = [*figure.texts, *figure.legends, *figure.artists]
    for axes in figure.axes:
        found += [axes, *axes.lines, *axes.patches, *axes.collections, *axes.images, *axes.texts]
        found += filter(None, [*axes.artists, *axes.tables, axes.get_legend()])
    return found


def summarise(artists: Iterable[Artist]) -> str:
    return " | ".join(filter(None, map(describe, artists)))


def describe(artist: Artist) -> str:
    match artist:
        case Axes():
            limits = " ".join(f"{end:z.4g}" for end in (*artist.get_xlim(), *artist.get_ylim()))
            words = [artist.get_title(), artist.get_xlabel(), artist.get_ylabel()]
            words += chosen_ticks(artist.xaxis) + chosen_ticks(artist.yaxis)
            return f"[{limits}] {'; '.join(words)}".replace("\n", " ")
        case Line2D():
            return f"{points(artist, artist.get_xydata())} {to_hex(artist.get_color())}"
        case Patch():
            outline = artist.get_patch_transform().transform(artist.get_path().vertices)
            return f"{points(artist, outline)} {to_hex(artist.get_facecolor())}"
        case Collection():
            shapes = [np.asarray(path.vertices) for path in artist.get_paths()]
            places = points(artist, np.vstack([artist.get_offsets(), *shapes]))
            values = artist.get_array()
            return f"{places} {weighted_mean(artist.get_facecolor() if values is None else values)}"
        case AxesImage():
            return weighted_mean(np.asarray(artist.get_array()))
        case Legend():
            return summarise(artist.get_texts())
        case Annotation():
            return f"{artist.get_text()} {points(artist, [artist.xy, artist.xyann])}"
        case Text():
            return artist.get_text().replace("\n", " ")
    raise TypeError(f"no summary for a {type(artist).__name__}, so nothing would guard it")


def chosen_ticks(axis: Axis) -> list[str]:
    """The labels of ticks that the drawing placed. Automatic ones only follow the limits."""
    if not isinstance(axis.get_major_locator(), FixedLocator | StrCategoryLocator):
        return []
    return axis.get_major_formatter().format_ticks(list(axis.get_majorticklocs()))


def points(artist: Artist, xy: ArrayLike) -> str:
    if isinstance(artist.axes, Axes):
        xy = artist.axes.transScale.transform(xy)  # logarithms, on a logarithmic axis
    x, y = np.asarray(xy).T
    return f"{len(x)}×({weighted_mean(x)}, {weighted_mean(y)})"


def weighted_mean(values: ArrayLike) -> str:
    """Uneven weights notice order and symmetry, and keep the result away from rounding ties."""
    flat = np.ravel(values)
    weights = np.sqrt(np.arange(flat.size) + np.pi) * np.isfinite(flat)
    total = weights @ np.where(np.isfinite(flat), flat, 0)
    return f"{total / max(weights.sum(), 1):z.6f}"
