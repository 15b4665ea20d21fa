import numpy as np
from matplotlib.figure import Figure
from scipy.special import ndtri

from actlib.language import _
from actlib.rules import LeakyReLU
from actlib.teaching.pictures import style
from actlib.teaching.pictures.drawing import Slider
from actlib.teaching.pictures.style import BLUE, COURSE_LEAKY, EXACT, INK, RED

INPUTS = np.array([-2.0, -1.0])


def rise_and_fall(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("From −2 to −1, one rule rises and the other falls"))
    style.frame_axes(axes, (-2.6, 0.2), (-0.28, 0.04))
    for rule, offsets in [(COURSE_LEAKY, (-0.028, 0.028)), (EXACT, (0.028, -0.028))]:
        style.curve(axes, rule)
        style.dots(axes, INPUTS, rule(INPUTS), style.colour(rule))
        for x, y, offset in zip(INPUTS, rule(INPUTS), offsets, strict=True):
            style.label(axes, x, y + offset, style.number(y, 5), style.colour(rule), "center")
    style.label(axes, -2.55, -0.05, "GELU", BLUE)
    style.label(axes, -0.55, -0.025, style.name(COURSE_LEAKY), RED, "right")
    return _("Leaky ReLU climbs from −0.2 to −0.1 while GELU sinks from −0.04550 to −0.15866.")


def fit_a_slope(figure: Figure) -> Slider:
    (axes,) = style.panels(figure, 1)
    style.frame_axes(axes, (-2.6, 0.2), (-0.42, 0.06))
    style.curve(axes, EXACT)
    style.dots(axes, INPUTS, EXACT(INPUTS), BLUE)
    style.label(axes, -0.6, -0.21, "GELU", BLUE)

    def draw(slope: float) -> str:
        rule = LeakyReLU(slope)
        style.curve(axes, rule)
        for x in INPUTS:
            axes.plot([x, x], [rule(x), EXACT(x)], color=INK, linewidth=1.3)
        style.dots(axes, INPUTS, rule(INPUTS), RED, markersize=5)
        far, near = (style.number(gap, 3) for gap in abs(rule(INPUTS) - EXACT(INPUTS)))
        return _("Slope {slope} misses by {far} at −2, and by {near} at −1").format(
            slope=style.short(slope), far=far, near=near
        )

    slopes = [0, 0.01, 0.02275, *(k / 100 for k in range(3, 16)), 0.15866, 0.17, 0.18, 0.19, 0.2]
    alt = _("A straight line through the origin can touch either of GELU's two points, never both.")
    return Slider(_("slope"), slopes, 0.1, draw, alt)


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
    style.label(
        axes, crossing, -0.07, _("crossing") + f"\nx ≈ {style.number(crossing, 2)}", INK, "center"
    )
    style.label(
        axes, lowest, -0.22, _("minimum") + f"\nx ≈ {style.number(lowest, 2)}", INK, "center"
    )
    style.label(axes, -0.05, 0.035, _("both are 0"), INK, "right")
    style.label(axes, -2.95, 0.025, "GELU", BLUE)
    style.label(axes, -2.45, -0.275, style.name(COURSE_LEAKY), RED)
    return _("Left of the crossing GELU is nearer to 0. Between the crossing and 0, Leaky ReLU is.")


PICTURES = [rise_and_fall, fit_a_slope, landmarks]
