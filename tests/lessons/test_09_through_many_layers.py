"""Claim 15, what lesson 09 says in words, and its capstone."""

import inspect
import math

import mpmath
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import expit

from actlib import GELU, LeakyReLU
from actlib.study.network import Networks
from actlib.teaching import Lesson
from actlib.teaching.sources import find, names_in
from tests import reference
from tests.course import names_after, saved_cells, solved

SOURCE = find("through_many_layers")
QUESTIONS = SOURCE.questions
LEAKY = LeakyReLU(0.1)
starting_sizes = names_in(SOURCE.folder / "figures.py")["starting_sizes"]


@pytest.fixture(scope="module")
def ran():
    return names_after(SOURCE.topic)


@given(x=st.floats(-100, 100), c=st.floats(1e-6, 1e6), slope=st.floats(-3, 3))
def test_claim_15_leaky_relu_treats_every_scale_alike(x, c, slope):
    assert LeakyReLU(slope)(c * x) == pytest.approx(c * float(reference.leaky(x, slope)))


@pytest.mark.parametrize("x", [-2, -0.5, 0.5, 2])
def test_claim_15_gelu_halves_small_inputs_and_is_relu_to_large_ones(x):
    small, large = (float(reference.gelu(c * x) / c) for c in (1e-9, 100))
    assert small == pytest.approx(QUESTIONS["tiny_input"].value * x)
    assert large == pytest.approx(max(x, 0))


def layer_factor(f, size):
    """What an endlessly wide layer with He's weights does to the size of a normal signal."""
    with mpmath.workdps(15):
        square = mpmath.quad(lambda z: (f(size * z) / size) ** 2 * mpmath.npdf(z), [-12, 0, 12])
    return math.sqrt(2 * square)


def test_what_one_layer_does_to_a_signal():
    assert layer_factor(lambda x: x, 1) == pytest.approx(math.sqrt(2))
    assert layer_factor(lambda x: max(x, 0), 1) == pytest.approx(1)
    assert layer_factor(lambda x: reference.leaky(x, 0.1), 1) == pytest.approx(1, abs=0.01)
    assert layer_factor(reference.gelu, 1e-6) == pytest.approx(QUESTIONS["one_layer"].value)
    factors = [layer_factor(reference.gelu, size) for size in (0.1, 0.7, 2, 10)]
    assert factors == sorted(factors)
    assert factors[-1] == pytest.approx(1, abs=0.001)


def test_thirty_layers_lose_only_gelus_small_signal(ran):
    kept = {name: sizes / sizes[0] for name, sizes in ran.found.items()}
    assert kept["leaky, 0.1"] == pytest.approx(kept["leaky, 10"])
    assert kept["gelu, 0.1"][30] == pytest.approx(2**-15, rel=0.5)
    assert 0.5 < kept["leaky, 0.1"][30] < 2
    assert 0.5 < kept["gelu, 10"][30] < 2
    assert 0.5 < ran.normalised[30] < 2


def test_the_explorer_shows_the_notebooks_own_signals(ran):
    picture = Lesson(SOURCE.topic).show("input_size").sketch
    assert round(ran.entering, 1) in picture.slider.values
    for size in (0.1, 10):
        lines = picture.moving[picture.slider.position(size)]
        drawn = [line.get_ydata() for line in lines if line.axes.get_yscale() == "log"]
        np.testing.assert_allclose(drawn, [ran.found[f"{n}, {size}"] for n in ("leaky", "gelu")])


def test_gelus_signal_and_every_layers_gradient_start_small(ran):
    leaky, gelu = (starting_sizes(rule, ran.study) for rule in ran.study.rules)
    assert leaky[0] == gelu[0] == pytest.approx(ran.entering, rel=0.1)
    assert gelu[-1] < gelu[0] / 10 < leaky[0] / 2 < leaky[-1]

    def gradient_sizes(rule):
        generators = [np.random.default_rng(seed) for seed in range(10)]
        networks = Networks(rule, ran.study.protocol.widths, generators)
        batch = (np.stack([each[:64]] * 10) for each in (ran.images, ran.labels))
        of_weights = networks.gradients(*batch)[1][: len(networks.weights)]
        return np.array([np.median(np.linalg.norm(each, axis=(1, 2))) for each in of_weights])

    assert (gradient_sizes(GELU()) < gradient_sizes(LEAKY) / 5).all()


def test_claim_15_the_first_verdict_was_about_the_starting_weights(ran):
    before, after = ran.study.differences[0], ran.rescaled.differences[0]
    assert (before.winner, after.winner) == (LEAKY, None)
    assert QUESTIONS["which_trains"].judge("Leaky ReLU is clearly ahead.").state == "right"
    assert before.mean / 4 < after.mean < 0
    assert QUESTIONS["larger_weights"].judge("Most of it goes.").state == "right"
    assert after.low < -0.1 < 0 < after.high
    sizes = starting_sizes(GELU(), ran.rescaled)
    assert 0.5 < sizes[-1] / sizes[0] < 2


def capstone(ran, mine, **changes):
    """Run the capstone's cells as a learner would, and draw their pictures."""
    names = vars(ran) | {"mine": mine, "deep": ran.deep | changes}
    for cell in saved_cells(SOURCE.topic):
        if cell.id.startswith("own-") and ".show(" in cell.source:
            eval(cell.source, names).frame(0)
        elif cell.id.startswith("own-"):
            exec(cell.source, names)
    return names["own_study"]


def test_the_model_report_on_silu(ran):
    study = capstone(ran, solved(SOURCE.topic, "own_rule"))
    silu = study.rules[1]
    assert study.differences[0].mean < 0 < study.differences[0].high
    sizes = starting_sizes(silu, study)
    assert sizes[-1] < sizes[0] / 2

    def definition(x):
        return x / (1 + mpmath.exp(-x))

    lowest = float(-1 - mpmath.lambertw(1 / mpmath.e))
    assert SOURCE.results["SILU_LOWEST:.2f"] == f"{lowest:.2f}"
    assert silu.derivative(lowest - 0.01) < 0 < silu.derivative(lowest + 0.01)
    assert silu(1e-9) / 1e-9 == pytest.approx(0.5)
    assert all(layer_factor(definition, s) < layer_factor(reference.gelu, s) for s in (1, 2, 4))


def silu(x):
    return x * expit(x)


def silu_derivative(x):
    return expit(x) * (1 + x * expit(-x))


RIGHT = [
    ("silu ", lambda x: x / (1 + math.exp(-x)), silu_derivative),
    ("tanh", np.tanh, lambda x: 1 - np.tanh(x) ** 2),
    ("ELU", lambda x: x if x > 0 else math.expm1(x), lambda x: 1 if x > 0 else math.exp(x)),
    ("abs", abs, np.sign),
    ("cube", lambda x: x**3, lambda x: 3 * x**2),
    ("exp", np.exp, np.exp),
    ("flat", lambda x: 0 * x, lambda x: 0 * x),
    ("$x_$ <b>", np.sin, np.cos),
]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("mine", RIGHT, ids=lambda mine: mine[0])
def test_any_rule_with_its_derivative_passes_and_goes_through_the_capstone(ran, mine):
    assert QUESTIONS["own_rule"].judge(mine).state == "right"
    study = capstone(ran, mine, seeds=2, epochs=1)
    assert list(map(repr, study.rules)) == [repr(GELU()), mine[0].strip()]


@pytest.mark.parametrize(
    ("mine", "state", "says"),
    [
        (("SiLU", silu, lambda x: ...), "unanswered", "Complete both"),
        (("SiLU", silu, lambda x: 1.001 * silu_derivative(x)), "wrong", "`x=-2`"),
        (("SiLU", expit, silu_derivative), "wrong", "not SiLU"),
        (("SiLU", lambda x: None, silu_derivative), "wrong", "`return` missing"),
        (("tanh", np.tanh, lambda x: 1 - np.tanh(x)), "wrong", "at x = -1"),
        (("step", lambda x: np.maximum(x, 0), lambda x: 1.0 * (x > 0.5)), "wrong", "at x = 0.0"),
        (("log", np.log, lambda x: 1 / x), "wrong", "at x = -1"),
        (("", silu, silu_derivative), "unreadable", "a name"),
        ((silu, silu_derivative), "unreadable", "three things"),
    ],
)
def test_an_unfinished_rule_is_explained_and_the_cells_below_still_run(ran, mine, state, says):
    verdict = QUESTIONS["own_rule"].judge(mine)
    assert (verdict.state, says in verdict.message) == (state, True), verdict
    assert capstone(ran, mine, seeds=2, epochs=1).rules == (GELU(),)


@pytest.mark.parametrize("language", SOURCE.languages)
def test_each_known_slip_in_silus_derivative_gets_its_diagnosis(language):
    for slip, diagnosis in QUESTIONS["own_rule"].silu_mistakes.items():
        card = Lesson(SOURCE.topic, language).check("own_rule", ("SiLU", silu, slip))
        assert card.state == "wrong"
        assert SOURCE.voice(language).translate(diagnosis) in card.message


def test_the_record_of_a_rule_holds_its_name_and_its_code():
    card = Lesson(SOURCE.topic).check("own_rule", ("SiLU", silu, silu_derivative))
    parts = card.metadata["actlib"]["answer"].split("\n\n")
    assert parts == ["SiLU", *(inspect.getsource(f).strip() for f in (silu, silu_derivative))]
