import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from actlib.gates import normal_cdf, normal_density
from actlib.language import _
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import BLUE, EXACT, INK

REACH = 3.5


def bell(axes: Axes) -> None:
    title = _("The bell curve φ")
    style.frame_axes(axes, (-REACH, REACH), (0, 0.45), ylabel=_("density"), title=title)
    axes.plot(style.across(axes), normal_density(style.across(axes)), color=INK)


def shade(axes: Axes, end: float) -> None:
    x = np.linspace(-REACH, end, 100)
    axes.fill([-REACH, *x, end], [0, *normal_density(x), 0], color=style.SKY, alpha=0.6)


def height_and_area(figure: Figure) -> str:
    left, right = style.panels(figure, 2)
    style.headline(figure, _("The shaded area under φ is the height of the dot on Φ"))
    x = np.array(-1.0)
    bell(left)
    shade(left, float(x))
    style.label(left, -1.6, 0.17, _("area") + "\n" + style.number(normal_cdf(x), 3), BLUE, "right")
    title = _("The area so far, Φ")
    style.frame_axes(right, (-REACH, REACH), (0, 1.05), ylabel=_("probability"), title=title)
    right.plot(style.across(right), normal_cdf(style.across(right)), color=INK)
    style.dots(right, x, normal_cdf(x), BLUE)
    style.label(right, -1.15, 0.27, f"Φ(−1)\n{style.number(normal_cdf(x), 3)}", BLUE, "right")
    return _("The bell curve rises and falls. The area under it only grows, from 0 to 1.")


def area(figure: Figure) -> Slider:
    left, right = style.panels(figure, 2)
    bell(left)
    style.frame_axes(right, (-REACH, 1.6), (-0.4, 1.6), title="GELU(x) = x·Φ(x)")

    def draw(x: float) -> str:
        shade(left, x)
        # Only the part already travelled, so that the first frame does not give the dip away.
        trail = np.linspace(x, 1.6, 200)
        right.plot(trail, EXACT(trail), **style.line_style(EXACT))
        style.dots(right, x, EXACT(x), BLUE)
        weight = style.number(normal_cdf(np.array(x)), 6)
        return f"x·Φ(x) = {style.number(x, 2)} × {weight} ≈ {style.number(EXACT(x), 4)}"

    caption = _("The shaded area under the bell curve is the weight that gives the point on GELU.")
    inputs = [quarter / 4 for quarter in range(-12, 7)]
    return Slider(_("input x"), inputs, 1, draw, caption, stops=[1, 0, -0.75, -2, -3])


def draws(figure: Figure, x: float = -1, seed: int = 0) -> Slider:
    if not 0 < abs(x) <= 4:
        raise ValueError(f"x must lie between -4 and 4, and not be 0, for the mask to vary: {x!r}")
    counts = [first * 10**power for power in range(5) for first in (1, 2, 5)] + [100_000]
    keep = float(normal_cdf(np.array(x)))
    masked = x * (np.random.default_rng(seed).random(counts[-1]) < keep)
    n = np.unique(np.concatenate([np.geomspace(1, counts[-1], 300).round().astype(int), counts]))
    means = np.cumsum(masked)[n - 1] / n
    spread = abs(x) * np.sqrt(keep * (1 - keep))
    target = float(EXACT(x))
    low, high = min(means.min(), target - spread), max(means.max(), target + spread)
    room = 0.06 * (high - low)

    (axes,) = style.panels(figure, 1)
    axes.set(xscale="log", xlim=(0.7, 2 * counts[-1]), ylim=(low - room, high + room))
    axes.set(xlabel=_("number of draws"), ylabel=_("mean of the masked input"))
    axes.set_title(f"GELU = {style.number(target, 4)}", color=BLUE)
    axes.set_xticks(counts[::3], ["1", "10", "100", "1000", "10⁴", "10⁵"])
    axes.locator_params(axis="y", nbins=5)
    axes.minorticks_off()
    margin = 2 * spread / np.sqrt(n)
    axes.fill([*n, *n[::-1]], [*(target + margin), *(target - margin)[::-1]], color=style.BAND)
    axes.plot(n[[0, -1]], [target, target], **style.line_style(EXACT))

    def draw(count: int) -> str:
        so_far = n <= count
        axes.plot(n[so_far], means[so_far], color=INK, linewidth=1.3)
        style.dots(axes, count, means[so_far][-1], INK)
        return _("Draws: {count}. Mean: {mean}. Standard error: {error}").format(
            count=count,
            mean=style.number(means[so_far][-1], 4),
            error=style.number(spread / np.sqrt(count), 4),
        )

    caption = _("The thin path is the running mean. The band is GELU ± two standard errors.")
    return Slider(_("draws"), counts, 100, draw, caption, stops=[100, 1000, 10_000, 100_000])


PICTURES = [height_and_area, area, draws]
