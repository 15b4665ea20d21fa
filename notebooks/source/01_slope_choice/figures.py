import numpy as np
from matplotlib.figure import Figure

from actlib.language import _
from actlib.rules import LeakyReLU
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import COURSE_LEAKY, RED


def two_slopes(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("One name, two functions"))
    style.frame_axes(axes, (-3, 1), (-0.4, 0.6))
    for rule, width, x, y in [(COURSE_LEAKY, 2.2, -2.4, -0.32), (LeakyReLU(), 1.2, -2.9, 0.07)]:
        style.curve(axes, rule, linewidth=width)
        style.dots(axes, -2, rule(-2), RED)
        style.label(axes, x, y, style.name(rule), RED)
    return _(
        "Left of 0, slope 0.1 falls visibly while slope 0.01 hugs the axis. Right of 0 they agree."
    )


def slope(figure: Figure, x: float = -2) -> Slider:
    if not abs(x) <= 1000:
        raise ValueError(f"x must lie between -1000 and 1000, not {x!r}")
    slopes = [-1, -0.5, -0.2, 0, 0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.8, 1, 1.2, 1.5]
    (axes,) = style.panels(figure, 1)
    reach = 1.1 * max(slopes) * max(abs(x), 2)
    style.frame_axes(axes, (-reach, reach), (-reach, reach))

    def draw(value: float) -> str:
        rule = LeakyReLU(value)
        style.curve(axes, rule, **style.line_style(COURSE_LEAKY))  # one family, so one look
        axes.plot([x, x], [0, float(rule(x))], color=style.GREY, linewidth=1)
        style.dots(axes, x, rule(x), RED)
        return _("Slope {slope}: the input {x} gives {y}").format(
            slope=style.short(value), x=style.short(x), y=style.number(rule(x), 2)
        )

    caption = _("Leaky ReLU with the chosen slope. The dot marks one input and its output.")
    return Slider(_("slope"), slopes, 0.1, draw, caption, stops=[0.1, 0, 0.5, 1, -0.5])


def shortcut(figure: Figure) -> str:
    style.headline(figure, _("The maximum takes the upper line, which is not always the rule"))
    for axes, rule in zip(style.panels(figure, 2), (COURSE_LEAKY, LeakyReLU(2)), strict=True):
        style.frame_axes(axes, (-2, 2), (-4, 4), title=style.name(rule))
        x = style.across(axes)
        axes.plot(x, np.maximum(x, rule.negative_slope * x), color=style.PALE, linewidth=7)
        style.curve(axes, rule)
        style.label(axes, -1.9, 0.7, "max(x, ax)", style.GREY)
        style.label(axes, 1.95, -0.7, "Leaky ReLU", RED, "right")
    return _(
        "With slope 0.1 the maximum lies on the rule. With slope 2 it lies above it on both sides."
    )


PICTURES = [two_slopes, slope, shortcut]
