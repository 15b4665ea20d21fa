import numpy as np
from matplotlib.figure import Figure
from scipy.special import erf

from actlib.language import _
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import BLUE, EXACT, INK, SIGMOID, TANH


def textbook_gelu(x: np.ndarray) -> np.ndarray:
    """The formula that cancels in the negative tail. It keeps the float type of x."""
    return np.asarray(x * 0.5 * (1 + erf(x / 2**0.5)))


def gaps(figure: Figure) -> str:
    style.headline(figure, _("Each form minus exact GELU: read the vertical scales"))
    for axes, rule, reach in zip(
        style.panels(figure, 2), (TANH, SIGMOID), (6e-4, 0.03), strict=True
    ):
        style.frame_axes(axes, (-6, 6), (-reach, reach), ylabel=_("gap"), title=style.name(rule))
        axes.yaxis.labelpad = 0
        x = style.across(axes)
        axes.plot(x, rule(x) - EXACT(x), **style.line_style(rule))
    return _("Both gaps vanish at 0 and far from it. The sigmoid form's is by far the larger.")


def tail(figure: Figure, dtype: str = "float32") -> Slider:
    if dtype not in ("float32", "float64"):
        raise ValueError(f"dtype must be 'float32' or 'float64', not {dtype!r}")
    # Where the textbook formula gives way, and the powers of ten that show it.
    near, far, top, bottom = (-3, -7, -2, -12) if dtype == "float32" else (-6, -10, -8, -23)
    (axes,) = style.panels(figure, 1)
    axes.set(xlim=(far - 0.2, near + 0.2), ylim=(bottom - 0.6, top + 0.3))
    axes.set(xlabel=_("input x"), ylabel=_("size of the output"))
    powers = range(top, bottom, (bottom - top) // 5)
    axes.set_yticks([*powers, bottom], [*(f"1e{p}".replace("-", "−") for p in powers), "0"])

    def height(y: np.ndarray) -> np.ndarray:
        """The power of ten, with an exact 0 on a floor of its own."""
        return np.asarray(np.log10(np.abs(y, dtype=float).clip(min=10.0**bottom)))

    grid = np.linspace(far, near, 257).astype(dtype)
    style.label(axes, far, bottom + 0.64 * (top - bottom), _("exact GELU"), BLUE)
    textbook = _("1 + erf in {dtype}").format(dtype=dtype)
    style.label(axes, near, bottom + 0.6, textbook, align="right")

    def draw(value: float) -> str:
        # Only the part already travelled, so that the first frame does not give the cliff away.
        x, trail = np.array([value], dtype=dtype), grid[grid >= value]
        axes.plot(trail, height(EXACT(trail)), **style.line_style(EXACT))
        axes.plot(trail, height(textbook_gelu(trail)), color=INK, linewidth=1.1)
        style.dots(axes, x, height(EXACT(x)), BLUE, markersize=10)
        style.dots(axes, x, height(textbook_gelu(x)), INK, markersize=6)
        true, computed = (f"{y[0]:z.2e}".replace("-", "−") for y in (EXACT(x), textbook_gelu(x)))
        return _("At {x} the true value is {true}; the textbook formula gives {computed}").format(
            x=style.short(value), true=true, computed=computed
        )

    caption = _("Exact GELU is the thick line, and the textbook formula is the thin one.")
    inputs, stops = [far + k / 4 for k in range(17)], [near - 1, near - 2, near - 2.25, near - 3]
    return Slider(_("input x"), inputs, near - 1, draw, caption, stops)


PICTURES = [gaps, tail]
