import numpy as np
from matplotlib.figure import Figure

from actlib.identification import identify_table
from actlib.language import _
from actlib.rules import LeakyReLU, Rule
from actlib.teaching.frameworks import record
from actlib.teaching.pictures import style
from actlib.teaching.pictures.drawing import Slider
from actlib.teaching.pictures.style import EXACT, RED, SIGMOID, TANH


def default_slopes(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("Leaky ReLU with no slope given"))
    style.frame_axes(axes, (-5.2, 0.5), (-1.1, 0.4))
    rows = record("LeakyReLU")
    for slope in sorted({row["setting"] for row in rows}):
        libraries = dict.fromkeys(row["library"] for row in rows if row["setting"] == slope)
        rule, x = LeakyReLU(slope), np.array([-3, 0, 0.5])
        axes.plot(x, rule(x), **style.line_style(rule))
        style.label(axes, -3.05, float(rule(-3)), f"{', '.join(libraries)}\n{slope}", RED, "right")
    return _("Three different lines carry one name. Keras alone has two of them.")


def decimals(figure: Figure, source: Rule = TANH) -> Slider:
    x = np.array([-1.5, -1])
    forms = (SIGMOID, EXACT, TANH)
    slopes = [LeakyReLU(slope) for slope in np.linspace(0, 0.3, 61)]
    (axes,) = style.panels(figure, 1)
    axes.set_position((0.16, 0.145, 0.8, 0.64))
    axes.set(xscale="log", xlim=(1e-8, 8), ylim=(3.6, -0.6))
    axes.set(xlabel=_("largest distance from the printed values"))
    axes.set_xticks([1e-8, 1e-6, 1e-4, 0.01, 1], ["≤ 1e−8", "1e−6", "1e−4", "0.01", "1"])
    axes.set_yticks(
        range(4),
        [_("Leaky ReLU,\nbest slope"), style.name(SIGMOID), _("exact GELU"), style.name(TANH)],
        color=style.INK,
    )
    axes.minorticks_off()

    def draw(places: int) -> str:
        printed = source(x).round(places)
        found = identify_table(x, printed, places)
        edge = 0.5 * 10.0**-places
        axes.fill([1e-8, edge, edge, 1e-8], [-1, -1, 4, 4], color=style.BAND)
        leaky = [rule for rule in found.matches if isinstance(rule, LeakyReLU)] or slopes
        best = min(leaky, key=lambda rule: abs(rule(x) - printed).max())
        for row, rule in enumerate([best, *forms]):
            distance, fits = max(abs(rule(x) - printed).max(), 1.3e-8), rule in found.matches
            style.dots(
                axes, distance, row, style.colour(rule), marker="o" if fits else "X", markersize=10
            )
            style.label(axes, 1.5 * distance, row, _("fits") if fits else _("ruled out"))
        axes.text(
            0,
            1.03,
            _("shaded: rounds to the printed digits"),
            transform=axes.transAxes,
            color=style.BLUE,
        )
        pairs = zip(x, printed, strict=True)
        return "      ".join(f"f({style.short(a)}) = {style.number(b, places)}" for a, b in pairs)

    alt = _("Each extra decimal narrows the band of values that fit, and candidates drop out.")
    return Slider(_("decimals"), range(7), 0, draw, alt)


PICTURES = [default_slopes, decimals]
