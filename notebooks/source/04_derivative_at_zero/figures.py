import numpy as np
from matplotlib.figure import Figure

from actlib.language import _
from actlib.rules import LeakyReLU
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import BLUE, COURSE_LEAKY, EXACT, RED


def zoom(figure: Figure, negative_slope: float = 0.1) -> Slider:
    rules = (LeakyReLU(negative_slope), EXACT)
    names = (style.leaky_name(negative_slope), style.name(EXACT))
    lines = (style.line_style(COURSE_LEAKY), style.line_style(EXACT))
    both = style.panels(figure, 2)
    heights = (-1.2 * max(negative_slope, 0.5), 1.3 * max(-negative_slope, 1))
    for axes, name in zip(both, names, strict=True):
        style.frame_axes(axes, (-1.3, 1.3), heights, ylabel="f(x) / h", title=name)
        axes.set_xticks([-1, 0, 1], ["−h", "0", "h"])

    def draw(h: float) -> str:
        # The axes stay fixed; dividing both coordinates by h is what zooms.
        readouts = [_("Secants from 0 with step h = {h}").format(h=style.short(h))]
        for axes, rule, line, name in zip(both, rules, lines, ("Leaky ReLU", "GELU"), strict=True):
            steps, ends = style.across(axes), np.array([-1, 0, 1])
            heights = rule(h * ends) / h
            axes.plot(steps, rule(h * steps) / h, linewidth=3, **line)
            axes.plot(ends, heights, "o-", color=style.INK, linewidth=0.9, markersize=4)
            left, right = (style.number(rise, 3) for rise in np.diff(heights))
            slopes = _("{rule}: left-hand slope {left}, right-hand slope {right}")
            readouts.append(slopes.format(rule=name, left=left, right=right))
        return "\n".join(readouts)

    steps = [3, 2, 1.5, 1, 0.7, 0.5, 0.3, 0.2, 0.1, 0.05, 0.02, 0.01, 0.005, 0.001]
    caption = _("Each rule near 0, magnified to the step h. The thin lines are the two secants.")
    return Slider(_("step h"), steps, 1, draw, caption, stops=[1, 0.3, 0.1, 0.001])


def derivatives(figure: Figure) -> str:
    left, right = style.panels(figure, 2)
    style.headline(figure, _("One derivative jumps at 0; the other passes through"))
    for axes, rule in [(left, COURSE_LEAKY), (right, EXACT)]:
        style.frame_axes(
            axes, (-3, 3), (-0.3, 1.25), ylabel=_("derivative"), title=style.name(rule)
        )
        x = style.across(axes)
        axes.plot(x, rule.derivative(x), **style.line_style(rule))  # NaN at 0 breaks the line
    limits = [COURSE_LEAKY.derivative(0, side) for side in ("left", "right")]
    style.dots(left, [0, 0], limits, RED, markerfacecolor="white", markeredgewidth=1.6)
    style.label(left, 0.2, 0.55, _("no value at 0"), RED)
    style.dots(right, 0, EXACT.derivative(0), BLUE)
    style.label(right, 0.3, 0.47, style.number(EXACT.derivative(0), 1), BLUE)
    style.label(right, -1.5, -0.22, _("negative here"), BLUE, "center")
    caption = _("Leaky ReLU's derivative jumps from {} to {}. GELU's is unbroken, and is {} at 0.")
    return caption.format(*map(style.short, np.array([*limits, EXACT.derivative(0)])))


PICTURES = [zoom, derivatives]
