from matplotlib.figure import Figure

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


PICTURES = [relu, two_rules]
