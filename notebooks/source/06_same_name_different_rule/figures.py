from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from actlib.identification import identify_table
from actlib.language import _
from actlib.rules import LeakyReLU, Rule
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import EXACT, RED, SIGMOID, TANH
from actlib.teaching.sources import names_in


def default_slopes(figure: Figure) -> str:
    (axes,) = style.panels(figure, 1)
    style.frame_axes(axes, (-3, 0.5), (-1.1, 0.4))
    rows = names_in(Path(__file__).with_name("frameworks.py"))["record"]("LeakyReLU")
    slopes = sorted({row["setting"] for row in rows})
    readouts = [_("Leaky ReLU with no slope given")]
    for slope in slopes:
        libraries = dict.fromkeys(row["library"] for row in rows if row["setting"] == slope)
        readouts.append(
            _("Slope {slope} in {names}").format(slope=slope, names=", ".join(libraries))
        )
        rule = LeakyReLU(slope)
        style.curve(axes, rule)
        style.label(axes, -2.7, float(rule(-2.7)) + 0.11, style.short(slope), RED, "center")
    style.headline(figure, "\n".join(readouts))
    return _("Three different lines carry one name. Keras alone has two of them.")


def decimals(figure: Figure, source: Rule = TANH) -> Slider:
    x = np.array([-1.5, -1])
    forms = (SIGMOID, EXACT, TANH)
    slopes = [LeakyReLU(slope) for slope in np.linspace(0, 0.3, 61)]
    names = [_("Leaky ReLU,\nbest slope"), style.name(SIGMOID), _("exact GELU"), style.name(TANH)]
    (axes,) = style.panels(figure, 1, top=10)
    axes.set(xscale="log", xlim=(3e-9, 8), ylim=(3.5, -0.7))
    axes.set(xlabel=_("largest miss"))
    axes.set_xticks([1e-8, 1e-5, 0.01, 1], ["≤ 1e−8", "1e−5", "0.01", "1"])
    axes.set_yticks(range(4), names, color=style.INK)
    axes.minorticks_off()

    def draw(places: int) -> str:
        printed = source(x).round(places)
        found = identify_table(x, printed, places)
        edge = 0.5 * 10.0**-places
        axes.fill([1e-9, edge, edge, 1e-9], [-1, -1, 4, 4], color=style.BAND)
        leaky = [rule for rule in found.matches if isinstance(rule, LeakyReLU)] or slopes
        best = min(leaky, key=lambda rule: abs(rule(x) - printed).max())
        candidates = [best, *forms]
        for row, rule in enumerate(candidates):
            miss, fits = np.clip(abs(rule(x) - printed).max(), 1e-8, 4), rule in found.matches
            colour = RED if rule is best else style.colour(rule)
            style.dots(axes, miss, row, colour, marker="o" if fits else "X", markersize=10)
            beside, side = (3 * miss, "left") if miss < 1e-4 else (miss / 3, "right")
            style.label(axes, beside, row, _("fits") if fits else _("ruled out"), align=side)
        pairs = zip(x, printed, strict=True)
        values = ", ".join(f"f({style.short(a)}) = {style.number(b, places)}" for a, b in pairs)
        count = sum(rule in found.matches for rule in candidates)
        return values + "\n" + _("Candidates that still fit: {count}").format(count=count)

    caption = _(
        "How far each candidate is from the printed values. The band rounds to those digits."
    )
    return Slider(_("decimals"), range(7), 0, draw, caption, stops=range(7))


PICTURES = [default_slopes, decimals]
