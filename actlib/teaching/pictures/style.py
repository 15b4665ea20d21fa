"""One look for every picture. A rule keeps its colour and its line through the whole course."""

from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from actlib.display import fixed
from actlib.language import _
from actlib.rules import GELU, LeakyReLU, Rule

# From Okabe and Ito's palette, which colour-blind readers can tell apart.
RED, BLUE, GREEN, PINK, SKY = "#d55e00", "#0072b2", "#008f68", "#b8548c", "#56b4e9"
INK, GREY, PALE, BAND = "#222222", "#6b6b6b", "#cfcfcf", "#e3f1fa"

COURSE_LEAKY, EXACT, RELU = LeakyReLU(0.1), GELU(), LeakyReLU(0)
TANH, SIGMOID = GELU("tanh"), GELU("sigmoid")

LINES: dict[Rule, dict[str, Any]] = {
    EXACT: {"color": BLUE, "linestyle": "-"},
    TANH: {"color": GREEN, "linestyle": "-."},
    SIGMOID: {"color": PINK, "linestyle": ":"},
}
LEAKY_LINE: dict[str, Any] = {"color": RED, "linestyle": (0, (5, 1.2))}

SETTINGS = {
    "font.size": 10.5,
    "text.color": INK,
    "axes.titlesize": 10.5,
    "axes.edgecolor": GREY,
    "axes.spines.top": False,
    "axes.spines.right": False,
    "xtick.color": GREY,
    "ytick.color": GREY,
    "lines.linewidth": 2.2,
    "lines.markersize": 7,
}


def line_style(rule: Rule) -> dict[str, Any]:
    return LINES.get(rule, LEAKY_LINE)


def colour(rule: Rule) -> str:
    return str(line_style(rule)["color"])


def name(rule: Rule) -> str:
    if isinstance(rule, LeakyReLU):
        return _("Leaky ReLU, slope {slope}").format(slope=short(rule.negative_slope))
    forms: dict[Rule, str] = {TANH: _("tanh form"), SIGMOID: _("sigmoid form")}
    return forms.get(rule, "GELU")


def number(value: ArrayLike, decimals: int) -> str:
    return fixed(float(np.asarray(value)), decimals).replace("-", "−")


def short(value: float) -> str:
    return f"{value:zg}".replace("-", "−")


def panels(figure: Figure, count: int) -> list[Axes]:
    """Side by side, with fixed margins and room above for a headline."""
    margins = {"left": 0.12, "right": 0.975, "bottom": 0.145, "wspace": 0.32}
    top = 0.86 if count == 1 else 0.79
    return list(figure.subplots(1, count, squeeze=False, gridspec_kw=margins | {"top": top})[0])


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


def headline(figure: Figure, text: str) -> None:
    figure.text(0.5, 0.945, text, ha="center", va="center", fontsize=11.5)
