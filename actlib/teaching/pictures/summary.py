"""A picture's data as text, so that a changed curve changes the notebook's saved output."""

from collections.abc import Iterable

import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from matplotlib.patches import Polygon
from matplotlib.text import Text
from numpy.typing import ArrayLike


def summarise(artists: Iterable[Artist]) -> str:
    return " | ".join(filter(None, map(describe, artists)))


def describe(artist: Artist) -> str:
    if isinstance(artist, Axes):
        limits = " ".join(f"{end:z.4g}" for end in (*artist.get_xlim(), *artist.get_ylim()))
        return f"[{limits}] {artist.get_title()}; {artist.get_xlabel()}; {artist.get_ylabel()}"
    if isinstance(artist, Line2D | Polygon):
        points = artist.get_xydata() if isinstance(artist, Line2D) else artist.get_xy()
        assert isinstance(artist.axes, Axes)
        x, y = artist.axes.transScale.transform(points).T  # logarithms, on a logarithmic axis
        return f"{len(x)}×({weighted_mean(x)}, {weighted_mean(y)})"
    if isinstance(artist, AxesImage):
        return weighted_mean(np.asarray(artist.get_array()))
    if isinstance(artist, Text):
        return artist.get_text().replace("\n", " ")
    raise TypeError(f"no summary for a {type(artist).__name__}: draw with plot, fill or text")


def weighted_mean(values: ArrayLike) -> str:
    """Uneven weights notice order and symmetry, and keep the result away from rounding ties."""
    flat = np.ravel(values)
    weights = np.sqrt(np.arange(flat.size) + np.pi) * np.isfinite(flat)
    total = weights @ np.where(np.isfinite(flat), flat, 0)
    return f"{total / max(weights.sum(), 1):z.6f}"
