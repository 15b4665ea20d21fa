import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from actlib.arrays import Floats
from actlib.language import _
from actlib.rules import Rule
from actlib.study import Study, digits
from actlib.study.network import Networks
from actlib.teaching.pictures import Slider, style
from actlib.teaching.pictures.style import COURSE_LEAKY, EXACT

LAYERS, UNITS, EXAMPLES = 30, 128, 100
SIZES = [0.01, 0.03, 0.1, 0.3, 0.7, 1, 1.5, 2, 3, 10]


def input_size(figure: Figure) -> Slider:
    rules = (COURSE_LEAKY, EXACT)
    through, felt = style.panels(figure, 2, top=54)
    style.legend(through, rules)
    style.legend(felt, rules)
    size_axes(through, LAYERS, (1e-7, 1e2))
    style.frame_axes(
        felt, (-2, 2), (-1.1, 2.1), xlabel=_("input / size"), ylabel=_("output / size")
    )
    # The same draws as the lesson's own function, so that the picture matches its table.
    rng = np.random.default_rng(0)
    signal = rng.normal(0, 1, (EXAMPLES, UNITS))
    weights = rng.normal(0, np.sqrt(2 / UNITS), (LAYERS, UNITS, UNITS))

    def draw(size: float) -> str:
        lines = [
            _("A signal of size {size}, after {layers} layers:").format(
                size=style.short(size), layers=LAYERS
            )
        ]
        for rule in rules:
            signals = [size * signal]
            for layer in weights:
                signals.append(rule(signals[-1]) @ layer)
            sizes = sizes_of(np.array(signals))
            through.plot(sizes, **style.line_style(rule))
            x = style.across(felt)
            felt.plot(x, rule(size * x) / size, **style.line_style(rule))
            share = np.format_float_positional(sizes[-1] / sizes[0], 2, fractional=False, trim="-")
            lines.append(
                _("{rule}: multiplied by {share}").format(rule=style.name(rule), share=share)
            )
        return "\n".join(lines)

    caption = _(
        "First, the signal's size at each layer, on a logarithmic axis. "
        "Second, each rule on inputs of the starting size, with both axes divided by that size."
    )
    return Slider(_("size of the input"), SIZES, 0.1, draw, caption, stops=[0.1, 0.7, 2, 10])


def signal_and_loss(figure: Figure, study: Study) -> str:
    protocol = study.protocol
    headline = _("The signal before training, and the loss during it, with gain {gain}")
    style.headline(figure, headline.format(gain=style.short(protocol.gain)))
    signal, loss = style.panels(figure, 2, top=10 + 22 * len(study.rules))
    epochs, ends = np.arange(protocol.epochs) + 1, []
    for rule, losses in zip(study.rules, study.loss, strict=True):
        sizes = starting_sizes(rule, study)
        signal.plot(np.arange(len(sizes)) + 1, sizes, **style.line_style(rule))
        typical = np.median(losses, axis=0)
        loss.plot(epochs, typical.round(3), **style.line_style(rule))
        end = _("{rule}: size {size} at the last layer, loss {loss} in the last epoch.")
        ends.append(
            end.format(
                rule=style.name(rule),
                size=style.number(sizes[-1], 3),
                loss=style.number(typical[-1], 2),
            )
        )
    # Common limits let two studies be compared. They widen for a rule that needs it.
    low, high = signal.dataLim.intervaly
    size_axes(
        signal, len(protocol.hidden), (max(min(low / 2, 0.01), 1e-30), min(max(2 * high, 10), 1e30))
    )
    loss.set(xlabel=_("epoch"), ylabel=_("training loss"), ylim=(0, max(2.6, loss.get_ylim()[1])))
    loss.locator_params(axis="x", integer=True, nbins=6)
    for axes in (signal, loss):
        style.legend(axes, study.rules)
    return " ".join([_("Each line is the median over the seeds."), *ends])


def starting_sizes(rule: Rule, study: Study) -> Floats:
    """The size of each hidden layer's signal, in fresh networks like the study's."""
    protocol = study.protocol
    generators = [np.random.default_rng(seed) for seed in range(protocol.seeds)]
    networks = Networks(rule, protocol.widths, generators, protocol.gain)
    with np.errstate(all="ignore"):
        inputs = networks.forward(digits()[0][:EXAMPLES])[1]
        sums = [layer @ weights for layer, weights in zip(inputs, networks.weights, strict=True)]
        return np.median([sizes_of(layer) for layer in sums[:-1]], axis=1)


def sizes_of(signals: Floats) -> Floats:
    return np.asarray(np.sqrt(np.mean(signals**2, axis=(1, 2))))


def size_axes(axes: Axes, layers: int, limits: tuple[float, float]) -> None:
    axes.set(yscale="log", xlim=(0, layers + 0.5), ylim=limits)
    axes.set(xlabel=_("layer"), ylabel=_("size of the signal"))
    axes.locator_params(axis="x", integer=True, nbins=7)
    axes.minorticks_off()


PICTURES = [input_size, signal_and_loss]
