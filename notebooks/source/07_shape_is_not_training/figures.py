import numpy as np
from matplotlib.figure import Figure

from actlib.language import _
from actlib.study import Study, data, mean_and_interval
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import GREY, INK


def digits(figure: Figure) -> str:
    images, labels = data.digits()
    style.headline(figure, _("The first ten images, each with its label"))
    figure.set_figheight(2.1)
    margins = {"left": 0.02, "right": 0.98, "top": 0.87, "bottom": 0.03, "hspace": 0.45}
    grid = figure.subplots(2, 5, gridspec_kw=margins)
    for axes, image, label in zip(grid.flat, images, labels, strict=False):
        axes.imshow(image.reshape(8, 8), cmap="gray_r")
        axes.set(title=str(label))
        axes.set_axis_off()
    return _("Handwritten digits, each a grid of 8 by 8 grey pixels.")


def each_seed(figure: Figure, study: Study) -> str:
    first, second = first_two(study)
    (axes,) = style.panels(figure, 1, top=48)
    style.headline(figure, _("Each seed gives one pair of scores"))
    style.legend(axes, study.rules[:2], markers=True)
    axes.set(xlabel=_("seed"), ylabel=_("held-out accuracy"))
    axes.locator_params(axis="x", integer=True, nbins=6)
    seeds = np.arange(len(first))
    for seed in seeds:
        axes.plot([seed, seed], [first[seed], second[seed]], color=style.PALE)
    for row, size in enumerate([7, 5]):
        rule, scores, diverged = study.rules[row], study.accuracy[row], study.diverged[row]
        style.dots(
            axes, seeds, scores, style.colour(rule), marker=style.marker(rule), markersize=size
        )
        style.dots(axes, seeds[diverged], scores[diverged], INK, marker="x", markersize=12)
    return _(
        "Seeds won: {wins} by {first}, and {losses} by {second}. Ties: {ties}. "
        "Runs that diverged (crossed out): {diverged}."
    ).format(
        first=style.name(study.rules[0]),
        second=style.name(study.rules[1]),
        wins=(first > second).sum(),
        losses=(first < second).sum(),
        ties=(first == second).sum(),
        diverged=study.diverged[:2].sum(),
    )


def more_seeds(figure: Figure, study: Study) -> Slider:
    first, second = first_two(study)
    differences, total = second - first, len(first)
    (axes,) = style.panels(figure, 1, top=10)
    reach = 1.7 * abs(differences).max() or 0.01
    axes.set(xlim=(-0.04 * total, 1.04 * total - 1), ylim=(-reach, reach))
    axes.set(xlabel=_("seed"), ylabel=_("difference in accuracy"))
    axes.locator_params(axis="x", integer=True, nbins=6)
    axes.axhline(0, color=GREY, linewidth=1)
    for rule, y in [(study.rules[1], 0.88 * reach), (study.rules[0], -0.88 * reach)]:
        ahead = _("ahead: {rule}").format(rule=style.name(rule))
        style.label(axes, total - 1, y, ahead, style.colour(rule), "right")

    def draw(count: int) -> str:
        mean, low, high = mean_and_interval(differences[:count])
        axes.fill(
            [-total, 2 * total, 2 * total, -total],
            [low, low, high, high],
            color=style.SKY,
            alpha=0.25,
        )
        axes.plot(axes.get_xlim(), [mean, mean], color=INK, linewidth=1.2, linestyle="--")
        style.dots(axes, np.arange(count), differences[:count], INK, markersize=5)
        ends = f"[{style.number(low, 4)}, {style.number(high, 4)}]"
        return _("Seeds: {count}. Mean: {mean}. 95% interval: {ends}").format(
            count=count, mean=style.number(mean, 4), ends=ends
        )

    counts = np.unique(np.linspace(2, total, 30).round().astype(int)).tolist()
    caption = _("Dots are the seeds' differences. The band is the interval for their dashed mean.")
    start = counts[min(3, len(counts) - 1)]
    stops = sorted({start, counts[len(counts) // 2], total})
    return Slider(_("seeds"), counts, start, draw, caption, stops)


def loss_curves(figure: Figure, study: Study, other: Study) -> str:
    style.headline(figure, _("Training loss on each task"))
    tasks = {"digits": _("which digit?"), "odd_or_even": _("odd or even?")}
    both, ends = style.panels(figure, 2), []
    for axes, each in zip(both, (study, other), strict=True):
        task, losses = tasks[each.protocol.task], each.loss.mean(axis=1)
        for rule, loss in zip(each.rules, losses, strict=True):
            axes.plot(np.arange(len(loss)) + 1, loss.round(3), **style.line_style(rule))
        axes.set(title=task, xlabel=_("epoch"), ylabel=_("training loss"), ylim=(0, None))
        axes.locator_params(axis="x", integer=True, nbins=6)
        style.legend(axes, each.rules, loc="upper right")
        low, high = (style.number(end(losses[:, -1]), 2) for end in (min, max))
        ends.append(
            _("On “{task}” they end between {low} and {high}.").format(
                task=task, low=low, high=high
            )
        )
    return " ".join([_("Each line is the mean over the seeds."), *ends])


def first_two(study: Study) -> tuple[np.ndarray, np.ndarray]:
    if len(study.rules) < 2:
        raise ValueError("this picture compares two rules, and the study has only one")
    return study.accuracy[0], study.accuracy[1]


PICTURES = [digits, each_seed, more_seeds, loss_curves]
