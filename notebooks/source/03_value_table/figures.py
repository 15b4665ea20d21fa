import numpy as np
from matplotlib.figure import Figure
from scipy.special import ndtri

from actlib.language import _
from actlib.rules import LeakyReLU
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import BLUE, COURSE_LEAKY, EXACT, INK, RED

INPUTS = np.array([-2.0, -1.0])


def rise_and_fall(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("From −2 to −1, one rule rises and the other falls"))
    style.frame_axes(axes, (-2.6, 0.2), (-0.28, 0.04))
    # Where each value's label starts, measured from its dot.
    offsets = {COURSE_LEAKY: [(0, -0.022), (-0.52, 0.03)], EXACT: [(0, 0.018), (-0.3, -0.03)]}
    for rule in offsets:
        style.curve(axes, rule)
        style.dots(axes, INPUTS, rule(INPUTS), style.colour(rule))
        for x, y, (dx, dy) in zip(INPUTS, rule(INPUTS), offsets[rule], strict=True):
            style.label(axes, x + dx, y + dy, style.number(y, 5), style.colour(rule))
    style.label(axes, -2.55, 0.015, "GELU", BLUE)
    style.label(axes, -2.3, -0.265, style.name(COURSE_LEAKY), RED)
    ends = [*map(style.short, COURSE_LEAKY(INPUTS)), *(style.number(y, 5) for y in EXACT(INPUTS))]
    return _("Leaky ReLU climbs from {} to {} while GELU sinks from {} to {}.").format(*ends)


def fit_a_slope(figure: Figure) -> Slider:
    (axes,) = style.panels(figure, 1)
    style.frame_axes(axes, (-2.6, 0.2), (-0.43, 0.06))
    style.curve(axes, EXACT)
    style.dots(axes, INPUTS, EXACT(INPUTS), BLUE)
    style.label(axes, -0.6, -0.21, "GELU", BLUE)

    def draw(slope: float) -> str:
        rule = LeakyReLU(slope)
        style.curve(axes, rule, **style.line_style(COURSE_LEAKY))  # one family, so one look
        for x in INPUTS:
            axes.plot([x, x], [rule(x), EXACT(x)], color=INK, linewidth=1.3)
        style.dots(axes, INPUTS, rule(INPUTS), RED, markersize=5)
        far, near = (style.number(gap, 3) for gap in abs(rule(INPUTS) - EXACT(INPUTS)))
        return _("Slope {slope} misses by {far} at −2, and by {near} at −1").format(
            slope=style.short(slope), far=far, near=near
        )

    slopes = [0, 0.01, 0.02275, *(k / 100 for k in range(3, 16)), 0.15866, 0.17, 0.18, 0.19, 0.2]
    caption = _(
        "The dashed line is Leaky ReLU. The upright bars are its gaps from GELU's two dots."
    )
    return Slider(_("slope"), slopes, 0.1, draw, caption, stops=[0.1, 0.02275, 0.15866])


def landmarks(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("The curves meet twice, and GELU has a lowest point"))
    style.frame_axes(axes, (-3, 0.4), (-0.3, 0.1))
    style.curve(axes, EXACT)
    style.curve(axes, COURSE_LEAKY)
    grid = np.linspace(-3, 0, 30_001)
    lowest, crossing = grid[EXACT(grid).argmin()], ndtri(COURSE_LEAKY.negative_slope)
    marked = [crossing, lowest, 0]
    style.dots(axes, marked, EXACT(marked), INK)
    for word, x, place in [
        (_("crossing"), crossing, (-1.2, -0.035)),
        (_("minimum"), lowest, (-0.7, -0.215)),
    ]:
        style.label(axes, *place, f"{word}\nx ≈ {style.number(x, 2)}", INK, "center")
    style.label(axes, -0.05, 0.03, _("both are 0"), INK, "right")
    style.label(axes, -2.95, 0.025, "GELU", BLUE)
    style.label(axes, -2.45, -0.28, style.name(COURSE_LEAKY), RED)
    return _("Left of the crossing GELU is nearer to 0. Between the crossing and 0, Leaky ReLU is.")


PICTURES = [rise_and_fall, fit_a_slope, landmarks]
