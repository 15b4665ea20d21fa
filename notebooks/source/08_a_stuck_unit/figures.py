from collections.abc import Sequence

import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from actlib.arrays import Floats
from actlib.language import _
from actlib.rules import Rule
from actlib.study import Study
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import COURSE_LEAKY, EXACT, GREY, INK, RELU

RATE, STEPS = 0.5, 60
STARTS = [-3, -2.5, -2, -1.5, -1.2, -1, -0.9, -0.8, -0.7, -0.6, -0.4, -0.2]
FURTHEST = 10  # a learner's own rule may run off, and the axes do not follow it past this


def paths_from(starts: Sequence[float], rule: Rule) -> Floats:
    """A row of inputs for each start, and a column for each step."""
    visited = [np.array(starts, dtype=float)]
    with np.errstate(all="ignore"):
        for _step in range(STEPS):
            output, derivative = rule.value_and_derivative(visited[-1], "left")
            visited.append(visited[-1] - RATE * (output - 1) * derivative)
    return np.array(visited).T


def starting_input(figure: Figure, rules: Sequence[Rule] = (RELU, COURSE_LEAKY, EXACT)) -> Slider:
    paths = [paths_from(STARTS, rule) for rule in rules]
    seen = np.clip(np.nan_to_num(paths), -FURTHEST, FURTHEST)
    span = (np.floor(seen.min() - 0.2), np.ceil(max(seen.max(), 1) + 0.2))
    in_time, on_curve = style.panels(figure, 2, top=10 + 22 * len(rules))
    style.legend(in_time, rules)
    style.legend(on_curve, rules, markers=True)
    style.frame_axes(in_time, (-1, STEPS + 3), span, xlabel=_("step"), ylabel=_("input x"))
    with np.errstate(all="ignore"):
        outputs = np.nan_to_num([rule(path) for rule, path in zip(rules, seen, strict=True)])
    heights = np.clip(
        [min(outputs.min(), 0) - 0.3, max(outputs.max(), 1) + 0.3], -FURTHEST, FURTHEST
    )
    style.frame_axes(on_curve, span, tuple(heights))
    on_curve.axhline(1, color=GREY, linewidth=1)
    style.label(on_curve, span[0] + 0.1, 1 + 0.08 * np.ptp(heights), _("target"), GREY)
    for rule in rules:
        style.curve(on_curve, rule, linewidth=1.3)

    def draw(start: float) -> str:
        lines = [
            _("Start at x = {x}. After {steps} steps:").format(x=style.short(start), steps=STEPS)
        ]
        on_curve.plot([start, start], [heights[0], 0.45], color=GREY, linewidth=1)
        style.label(on_curve, start, 0.58, _("start"), GREY, "center")
        for order, (rule, rows) in enumerate(zip(rules, paths, strict=True)):
            path = rows[STARTS.index(start)]
            in_time.plot(path, **style.line_style(rule))
            x, y = path[-1], rule(path[-1])
            size = 10 - order  # so that units which end together all show
            style.dots(
                on_curve, x, y, style.colour(rule), marker=style.marker(rule), markersize=size
            )
            ending = _("{rule}: input {x}, output {y}")
            lines.append(
                ending.format(rule=style.name(rule), x=style.number(x, 2), y=style.number(y, 3))
            )
        return "\n".join(lines)

    caption = _(
        "First, each unit's input, step by step. Second, where on its curve each unit ends."
    )
    return Slider(_("starting input"), STARTS, -2, draw, caption, stops=[-2, -1, -0.8, -0.7])


def loss_landscape(figure: Figure) -> str:
    style.headline(figure, _("Both units go downhill, but GELU's loss has a hill in the way"))

    def loss(rule: Rule, x: Floats) -> Floats:
        return (rule(x) - 1) ** 2 / 2

    for axes, rule in zip(style.panels(figure, 2), (COURSE_LEAKY, EXACT), strict=True):
        style.frame_axes(axes, (-4, 2), (-0.05, 1.05), ylabel=_("loss"), title=style.name(rule))
        x = style.across(axes)
        axes.plot(x, loss(rule, x), **style.line_style(rule))
        style.label(axes, 1.05, 0.3, _("target"), GREY, "center")
        for start in np.array([-2, -0.4]):
            style.dots(axes, start, loss(rule, start), INK)
            way = np.sign(paths_from([start], rule)[0, 1] - start)
            height = float(loss(rule, start)) + 0.08
            tail, head = (start, height), (start + 0.8 * way, height)
            axes.annotate("", head, tail, arrowprops={"arrowstyle": "->", "color": INK})
    return _(
        "The loss at each input. Arrows show which way a unit moves from each dot. Leaky ReLU's "
        "loss falls all the way to the target. GELU's falls away on both sides of a hill."
    )


def silent_units(figure: Figure, study: Study, other: Study) -> str:
    style.headline(figure, _("Silent units after training, in each hidden layer"))
    both = style.panels(figure, 2)
    for axes, each in zip(both, (study, other), strict=True):
        shares = each.silent.mean(axis=1).round(2)
        layers, width = np.arange(shares.shape[1]) + 1, 0.84 / len(shares)
        rate = _("learning rate {rate}").format(rate=style.short(each.protocol.learning_rate))
        axes.set(xlabel=_("hidden layer"), ylabel=_("silent units"), xticks=layers)
        axes.set(xlim=(0.5, layers[-1] + 0.5), ylim=(0, 1), title=rate)
        axes.yaxis.set_major_formatter(PercentFormatter(1))
        style.legend(axes, each.rules, markers=True, loc="upper right")
        for order, (rule, row) in enumerate(zip(each.rules, shares, strict=True)):
            places = layers + (order - (len(shares) - 1) / 2) * width
            axes.bar(places, row, 0.9 * width, color=style.colour(rule))
            for place, share in zip(places, row, strict=True):
                style.label(axes, place, share + 0.06, f"{share:.0%}", style.colour(rule), "center")
    return _(
        "The share of units that are silent, averaged over the seeds, for each rule and layer."
    )


PICTURES = [starting_input, loss_landscape, silent_units]
