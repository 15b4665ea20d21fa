import numpy as np
from matplotlib.figure import Figure
from numpy.typing import ArrayLike

from actlib.language import _
from actlib.teaching.pictures import style


def inputs(figure: Figure, values: ArrayLike) -> str:
    x = np.ravel(values)
    counts, edges = np.histogram(x, bins=12, range=(-4, 2))
    shares = (100 * counts / x.size).round()  # whole percents hold from one machine to the next
    (axes,) = style.panels(figure, 1)
    style.headline(figure, _("What the model feeds to its activation"))
    style.frame_axes(axes, (-4, 2), (0, 1.1 * shares.max()), ylabel=_("share of inputs (%)"))
    for low, high, share in zip(edges, edges[1:], shares, strict=False):
        colour = style.SKY if high <= 0 else style.PALE
        axes.fill([low, low, high, high], [0, share, share, 0], facecolor=colour, edgecolor="white")
    return _("A histogram of the activation's inputs, with the negative ones in blue.")


PICTURES = [inputs]
