"""One look for every picture. A rule keeps its colour and its line through the whole course."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from actlib.display import fixed
from actlib.language import _
from actlib.rules import GELU, LeakyReLU, Rule

# In pixels on screen. The font is 14.6 px, so a panel may shrink to 290 px and keep 11 px.
PANEL_WIDTH, PANEL_HEIGHT, DPI = 380, 300, 100

# After the palettes of Okabe and Ito and of Tol, which colour-blind readers can tell apart.
RED, BLUE, GREEN, PINK, SKY, WINE = "#d55e00", "#0072b2", "#008f68", "#b8548c", "#56b4e9", "#882255"
INK, GREY, PALE, BAND = "#222222", "#6b6b6b", "#cfcfcf", "#e3f1fa"

COURSE_LEAKY, RELU, NO_ACTIVATION = LeakyReLU(0.1), LeakyReLU(0), LeakyReLU(1)
EXACT, TANH, SIGMOID = GELU(), GELU("tanh"), GELU("sigmoid")


class Look(NamedTuple):
    colour: str
    dashes: Any
    marker: str


LOOKS: dict[Rule, Look] = {
    EXACT: Look(BLUE, "-", "o"),
    TANH: Look(GREEN, "-.", "P"),
    SIGMOID: Look(PINK, ":", "p"),
    RELU: Look(INK, (0, (2.2, 1.2)), "^"),
    NO_ACTIVATION: Look("#767676", (0, (1, 0.7)), "v"),
}
LEAKY_LOOK = Look(RED, (0, (5, 1.2)), "s")
CUSTOM_LOOK = Look(WINE, (0, (4, 1, 1, 1, 1, 1)), "D")

SETTINGS = {
    "font.size": 10.5,
    "text.color": INK,
    "axes.titlesize": 10.5,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "legend.frameon": False,
    "legend.labelcolor": "linecolor",
    "legend.labelspacing": 0.25,
    "legend.borderaxespad": 0.1,
    "lines.linewidth": 2.2,
    "lines.markersize": 7,
}


def look(rule: Rule) -> Look:
    return LOOKS.get(rule, LEAKY_LOOK) if isinstance(rule, LeakyReLU | GELU) else CUSTOM_LOOK


def line_style(rule: Rule) -> dict[str, Any]:
    return {"color": colour(rule), "linestyle": look(rule).dashes}


def colour(rule: Rule) -> str:
    return look(rule).colour


def marker(rule: Rule) -> str:
    return look(rule).marker


def name(rule: Rule) -> str:
    if isinstance(rule, LeakyReLU):
        controls = {RELU: "ReLU", NO_ACTIVATION: _("no activation")}
        return controls.get(rule) or leaky_name(rule.negative_slope)
    if isinstance(rule, GELU):
        return {TANH: _("tanh form"), SIGMOID: _("sigmoid form")}.get(rule, "GELU")
    return repr(rule)


def leaky_name(slope: float) -> str:
    return _("Leaky ReLU, slope {slope}").format(slope=short(slope))


def number(value: ArrayLike, decimals: int) -> str:
    return fixed(float(np.asarray(value)), decimals).replace("-", "−")


def short(value: float) -> str:
    return f"{value:zg}".replace("-", "−")


def panels(
    figure: Figure, count: int, left: int = 66, top: int = 28, height: int = PANEL_HEIGHT
) -> list[Axes]:
    """One axes in each panel. Raise top for a legend above. left grows to fit the tick labels."""
    width, right, bottom = count * PANEL_WIDTH, 14, 48
    figure.set_size_inches(width / DPI, height / DPI)
    size = ((PANEL_WIDTH - left - right) / width, (height - top - bottom) / height)
    edges = range(left, width, PANEL_WIDTH)
    return [figure.add_axes((edge / width, bottom / height, *size)) for edge in edges]


def frame_axes(
    axes: Axes, xlim: tuple[float, float], ylim: tuple[float, float], **labels: str
) -> None:
    """Fix the limits, label the axes, and draw the lines through the origin."""
    axes.set(xlim=xlim, ylim=ylim, **{"xlabel": _("input x"), "ylabel": _("output")} | labels)
    axes.locator_params(nbins=6)
    axes.axhline(0, color=PALE, linewidth=0.9, zorder=0)
    axes.axvline(0, color=PALE, linewidth=0.9, zorder=0)


def across(axes: Axes) -> np.ndarray:
    """Inputs that span the axes, with 0 among them so that a kink stays sharp."""
    low, high = axes.get_xlim()
    return np.union1d(np.linspace(low, 0, 200), np.linspace(0, max(high, 0), 200))


def curve(axes: Axes, rule: Rule, **style: Any) -> None:
    x = across(axes)
    axes.plot(x, rule(x), **line_style(rule) | style)


def dots(axes: Axes, x: ArrayLike, y: ArrayLike, color: str, **style: Any) -> None:
    style.setdefault("marker", "o")
    axes.plot(x, y, linestyle="none", color=color, zorder=5, **style)


def label(axes: Axes, x: float, y: float, text: str, color: str = INK, align: str = "left") -> None:
    axes.text(x, y, text, color=color, ha=align, va="center", zorder=6)


def legend(axes: Axes, rules: Sequence[Rule], markers: bool = False, **placing: Any) -> None:
    """Name the rules above the axes, where each row needs 22 px of top, or at a given loc."""
    keys = [Line2D([], [], label=name(rule), **line_style(rule)) for rule in rules]
    for key, rule in zip(keys, rules, strict=True) if markers else ():
        key.set(marker=marker(rule), linestyle="none")
    drawn = axes.legend(handles=keys, **placing or {"loc": "lower left", "bbox_to_anchor": (0, 1)})
    for text in drawn.get_texts():
        text.set_parse_math(False)  # a learner's name for a rule may hold dollar signs


def headline(figure: Figure, text: str) -> None:
    """A figure's title. It is shown as text above the panels, not drawn."""
    figure.set_label(text)
