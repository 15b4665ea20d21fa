from itertools import pairwise, product

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from actlib.language import _
from actlib.teaching.pictures import style
from actlib.teaching.pictures.style import COURSE_LEAKY, EXACT, RELU


def relu(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("ReLU keeps positive inputs and blocks negative ones"))
    style.frame_axes(axes, (-3, 3), (-0.6, 3))
    style.curve(axes, RELU)
    style.label(axes, -2.95, -0.3, _("flat: every input gives 0"))
    style.label(axes, 2.0, 2.4, _("output = input"), align="right")
    return _("ReLU is flat at 0 to the left of the origin, and rises with slope 1 to the right.")


def two_rules(figure: Figure) -> str:
    wide, close = style.panels(figure, 2)
    style.headline(figure, _("Alike from afar, different up close"))
    style.frame_axes(wide, (-4, 3), (-0.6, 3), title=_("The whole curve"))
    style.frame_axes(close, (-4, 0.5), (-0.45, 0.15), title=_("The negative side, magnified"))
    for axes in (wide, close):
        style.curve(axes, EXACT)
        style.curve(axes, COURSE_LEAKY)
    style.label(wide, -3.8, 0.3, "GELU", style.BLUE)
    style.label(wide, 1.5, 2.0, "Leaky ReLU", style.RED, "right")
    style.label(close, -3.8, 0.05, "GELU", style.BLUE)
    style.label(close, -3.2, -0.38, style.name(COURSE_LEAKY), style.RED)
    return _("Going left from 0, Leaky ReLU keeps falling. GELU dips, then returns towards 0.")


def unit_and_network(figure: Figure) -> str:
    unit, network = style.panels(figure, 2, left=14, height=270)
    style.headline(figure, _("A unit adds up, then bends. A network is layers of units."))
    for axes, title in [(unit, _("One unit")), (network, _("A small network"))]:
        axes.set(xlim=(0, 10), ylim=(-3.6, 3), title=title)
        axes.set_axis_off()

    for y, text in [(2.0, "w₁"), (0.0, "w₂"), (-2.0, "w₃")]:
        unit.plot([0.6, 3.8], [y, 0], color=style.GREY, linewidth=1.3)
        style.label(unit, 1.9, 0.6 * y + 0.5, text, align="center")
        circle(unit, 0.6, y, style.GREY, 13)
    unit.plot([3.8, 9.4], [0, 0], color=style.GREY, linewidth=1.3)
    circle(unit, 3.8, 0, style.INK, 32)
    style.label(unit, 3.8, 0, "+", align="center")
    style.label(unit, 5.3, 0.45, "x", align="center")
    circle(unit, 6.8, 0, style.GREEN, 36, marker="s")
    unit.plot([6.3, 6.8, 7.3], [-0.4, -0.4, 0.6], color=style.GREEN, zorder=6)
    style.dots(unit, 9.4, 0, style.GREY, marker=">")
    for x, y, text in [(1.3, -3, _("weights")), (3.9, -1.7, _("sum")), (6.8, -1.7, _("rule"))]:
        style.label(unit, x, y, text, align="center")
    style.label(unit, 9, 0.8, _("output"), align="center")

    sizes = {0.9: 3, 3.6: 4, 6.3: 4, 9: 1}
    layers = [[(x, 1.4 * (i - (n - 1) / 2)) for i in range(n)] for x, n in sizes.items()]
    for earlier, later in pairwise(layers):
        for start, end in product(earlier, later):
            network.plot(*zip(start, end, strict=True), color=style.PALE, linewidth=1)
    for layer, colour in zip(
        layers, [style.GREY, style.GREEN, style.GREEN, style.GREY], strict=True
    ):
        xs, ys = np.transpose(layer)
        circle(network, xs, ys, colour, 18)
    for x, text in [(0.9, _("inputs")), (4.95, _("two layers of units")), (9, _("output"))]:
        style.label(network, x, -3.2, text, align="center")
    return _(
        "A unit weights its inputs, adds them up into x, and passes x through its rule. "
        "In the network, each line is a weight, and each green circle is such a unit."
    )


def circle(
    axes: Axes, x: ArrayLike, y: ArrayLike, colour: str, size: int, marker: str = "o"
) -> None:
    hollow = {"markerfacecolor": "white", "markeredgewidth": 1.8}
    style.dots(axes, x, y, colour, marker=marker, markersize=size, **hollow)


def bends(figure: Figure, units: int = 8) -> str:
    style.headline(figure, _("The same {units} units try to follow a wave").format(units=units))
    x = np.linspace(-3, 3, 241)
    wave, places = np.sin(1.5 * x), np.linspace(-3, 3, units, endpoint=False)
    titles = {style.NO_ACTIVATION: _("With no rule"), RELU: _("With ReLU")}
    for axes, (rule, title) in zip(style.panels(figure, 2), titles.items(), strict=True):
        style.frame_axes(axes, (-3, 3), (-1.5, 1.7), title=title, xlabel=_("input"))
        outputs = np.column_stack([np.ones_like(x), *(rule(x - place) for place in places)])
        best_weights = np.linalg.lstsq(outputs, wave)[0]
        axes.plot(x, wave, color=style.SKY, linewidth=7, alpha=0.5)
        axes.plot(x, outputs @ best_weights, color=style.colour(rule))
        style.label(axes, 1.05, 1.35, _("the wave"), style.BLUE, "center")
    return _(
        "The thin line is the best weighted sum of the units' outputs. With no rule it is "
        "straight. With ReLU it bends once for each unit after the first, and follows the wave."
    )


PICTURES = [unit_and_network, relu, bends, two_rules]
