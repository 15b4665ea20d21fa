"""A finished figure or explorer, as plain data."""

from dataclasses import dataclass, replace
from typing import Self


@dataclass(frozen=True)
class Frame:
    value: str  # as it is written beside the slider
    headline: str  # any further lines are readouts
    panels: tuple[bytes, ...]  # PNG files


@dataclass(frozen=True)
class Picture:
    """A figure has one frame and no label. start and stops are positions in frames."""

    language: str
    caption: str
    frames: tuple[Frame, ...]
    label: str = ""
    start: int = 0
    stops: tuple[int, ...] = ()

    def still(self) -> Self:
        return replace(self, frames=(self.frames[self.start],), start=0, stops=())
