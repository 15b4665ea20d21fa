"""Figures and explorers. A lesson's figures.py holds the drawing functions."""

from collections.abc import Callable, Mapping
from typing import Any

from actlib.teaching.pictures.drawing import Picture, Slider, render
from actlib.teaching.pictures.explorer import Explorer


def show(drawing: Callable[..., str | Slider], settings: Mapping[str, Any]) -> Picture | Explorer:
    drawn = render(drawing, settings)
    return drawn if isinstance(drawn, Picture) else Explorer(drawn)
