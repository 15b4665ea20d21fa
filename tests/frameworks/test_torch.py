import re
from pathlib import Path

import numpy as np
import pytest

from actlib import GELU, LeakyReLU, gelu, identify, identify_table, leaky_relu, value_table
from actlib.numerals import read_number

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
nn, F = torch.nn, torch.nn.functional

XS = np.linspace(-12, 12, 2401)
PAIRS = [
    *((LeakyReLU(slope), nn.LeakyReLU(slope)) for slope in (0.0, 0.1, 1.0, 2.0, -0.5)),
    (LeakyReLU(), nn.LeakyReLU()),
    (GELU(), nn.GELU()),
    (GELU("tanh"), nn.GELU("tanh")),
    (GELU("sigmoid"), lambda x: x * torch.sigmoid(1.702 * x)),
]


@pytest.mark.parametrize(("rule", "theirs"), PAIRS, ids=[repr(rule) for rule, _ in PAIRS])
def test_values_and_derivatives(rule, theirs):
    x = torch.tensor(XS, requires_grad=True)
    y = theirs(x)
    y.sum().backward()
    np.testing.assert_allclose(rule(XS), y.detach(), rtol=1e-14, atol=1e-14)
    # At the kink PyTorch returns the left derivative.
    np.testing.assert_allclose(rule.derivative(XS, side="left"), x.grad, rtol=0, atol=1e-13)


def calling(module):
    return lambda x: module(x)


MATCHES = {
    "gelu": (F.gelu, GELU()),
    "tanh": (nn.GELU("tanh"), GELU("tanh")),
    "relu": (torch.relu, LeakyReLU(0)),
    "in-place function": (F.leaky_relu_, LeakyReLU(0.01)),
    "in-place module": (nn.LeakyReLU(0.3, inplace=True), LeakyReLU(0.3)),
    "tiny slope": (nn.LeakyReLU(1e-8), LeakyReLU(1e-8)),
    "prelu": (nn.PReLU(init=0.3), LeakyReLU(0.3)),
    "prelu in float64": (nn.PReLU(init=0.3).double(), LeakyReLU(0.3)),
    "prelu with channels": (nn.PReLU(8, init=0.3), LeakyReLU(0.3)),
    "prelu in a function": (calling(nn.PReLU(init=0.3).double()), LeakyReLU(0.3)),
    "rrelu in eval mode": (nn.RReLU(0.1, 0.3).eval(), LeakyReLU(0.2)),
    "two in a row": (nn.Sequential(nn.LeakyReLU(0.1), nn.PReLU(init=0.2)), LeakyReLU(0.02)),
    "takes NumPy": (lambda x: F.gelu(torch.tensor(x, dtype=torch.float32)), GELU()),
}


@pytest.mark.parametrize(("function", "rule"), MATCHES.values(), ids=MATCHES)
def test_identify_names_the_rule(function, rule):
    assert identify(function).matches == (rule,)


@pytest.mark.parametrize(
    "module",
    [nn.ReLU6(), nn.SiLU(), nn.Mish(), nn.ELU(), nn.Hardswish(), nn.Threshold(1e-6, 0)],
    ids=repr,
)
def test_identify_does_not_guess(module):
    assert identify(module).matches == ()


def test_channels_with_different_slopes_are_not_one_rule():
    module = nn.PReLU(8)
    module.weight.data[5] = 0.26
    found = identify(module)
    assert found.matches == ()
    assert found.differences[0] == ("-1", "-0.2600", "-0.2500")


@pytest.mark.parametrize(
    ("module", "message"),
    [
        (nn.RReLU(), "is random"),
        (nn.Linear(3, 3), "`Linear` holds a matrix of weights. Pass one activation"),
        (nn.Sequential(nn.Conv2d(1, 2, 3), nn.GELU()), "Pass one activation"),
        (nn.Sequential(nn.LazyLinear(3), nn.GELU()), "Pass one activation"),
        (calling(nn.Sequential(nn.Linear(3, 3), nn.GELU())), "Pass one activation"),
        (nn.Unflatten(0, (1, -1)), "wrong shape"),
        (nn.PReLU(5000), "2048 channels at most"),
    ],
)
def test_a_module_that_cannot_be_identified_says_why(module, message):
    with pytest.raises(ValueError, match=message):
        identify(module)


def test_the_module_is_left_as_it_was():
    module = nn.Sequential(nn.Unflatten(0, (-1, 1)), nn.BatchNorm1d(1), nn.Flatten(0))
    before = {name: value.clone() for name, value in module.state_dict().items()}
    identify(module)
    assert module.training
    torch.testing.assert_close(dict(module.state_dict()), before, rtol=0, atol=0)


@pytest.mark.parametrize("form", ["none", "tanh"])
def test_a_table_printed_by_pytorch(form):
    ys = F.gelu(torch.tensor(XS, dtype=torch.float32), approximate=form).tolist()
    assert identify_table(XS, np.round(ys, 8), 8).matches == (GELU(form),)


each_half = pytest.mark.parametrize("name", ["float16", "bfloat16"])
BY_HAND = [
    (GELU(), lambda x: 0.5 * x * (1 + torch.erf(x / 2**0.5))),
    (GELU("tanh"), lambda x: 0.5 * x * (1 + torch.tanh(0.7978845608 * (x + 0.044715 * x**3)))),
]


@each_half
@pytest.mark.parametrize(("rule", "theirs"), PAIRS + BY_HAND)
def test_identify_names_the_rule_in_16_bits(rule, theirs, name):
    found = identify(lambda x: theirs(x.to(getattr(torch, name))))
    assert found.matches == (rule,)
    assert f"within {name} rounding" in repr(found)
    assert identify(lambda x: theirs(x.to(getattr(torch, name))).float()) == found


@each_half
@pytest.mark.parametrize("slope", [n / 100 for n in range(1, 100, 7)] + [0.25, 0.001])
def test_a_slope_kept_in_16_bits_comes_back_as_typed(slope, name):
    module, wide = (nn.PReLU(n, init=slope).to(getattr(torch, name)) for n in (1, 3))
    for function in (module, wide, calling(module)):
        found = identify(function)
        assert (found.matches, found.precision) == ((LeakyReLU(slope),), name)


@each_half
@pytest.mark.parametrize(
    "kind",
    [
        "CELU",
        "ELU",
        "Hardshrink",
        "Hardsigmoid",
        "Hardswish",
        "Hardtanh",
        "LogSigmoid",
        "Mish",
        "ReLU6",
        "SELU",
        "SiLU",
        "Sigmoid",
        "Softplus",
        "Softshrink",
        "Softsign",
        "Tanh",
        "Tanhshrink",
    ],
)
def test_identify_does_not_guess_in_16_bits(kind, name):
    assert identify(lambda x: getattr(nn, kind)()(x.to(getattr(torch, name)))).matches == ()


def test_the_manual_lists_every_activation_of_a_model(capsys):
    manual = (Path(__file__).parents[2] / "docs/identify.md").read_text(encoding="utf-8")
    (lines,) = re.findall(r"```python\n([^`]*named_modules[^`]*)```", manual)
    block = nn.Sequential(nn.Linear(4, 4), nn.LayerNorm(4), nn.GELU("tanh"), nn.Dropout())
    model = nn.Sequential(block, nn.Sequential(nn.PReLU(4)), nn.SiLU(), nn.LeakyReLU(True))
    exec(lines, {"model": model})
    assert capsys.readouterr().out.splitlines() == [
        "0.2 GELU (GELU(approximate='tanh'),)",
        "1.0 PReLU (LeakyReLU(negative_slope=0.25),)",
        "2 SiLU ()",
        "3 LeakyReLU (LeakyReLU(negative_slope=1.0),)",
    ]


@pytest.mark.parametrize(("function", "rule"), MATCHES.values(), ids=MATCHES)
def test_value_table_calls_what_identify_calls(function, rule):
    assert value_table([-2, -1, 1], function).rows == value_table([-2, -1, 1], rule).rows


def test_value_table_runs_a_module_in_float64():
    assert value_table([-1], nn.GELU(), 12).rows == [("-1", "-0.158655253931")]


def test_channels_that_differ_get_a_column_each():
    module = nn.PReLU(2)
    module.weight.data[1] = 0.5
    table = value_table([-2], module, 1)
    assert table.headings[1:] == ["PReLU(num_parameters=2)[0]", "PReLU(num_parameters=2)[1]"]
    assert table.rows == [("-2", "-0.5", "-1.0")]


@pytest.mark.parametrize("requires_grad", [False, True])
@pytest.mark.parametrize("name", ["bfloat16", "float16", "float32"])
def test_every_function_reads_a_tensor(name, requires_grad):
    x = torch.tensor([-2, 0.5], dtype=getattr(torch, name), requires_grad=requires_grad)
    for given in (x, list(x), str(x)):
        assert value_table(given, GELU()).rows == [("-2", "-0.04550"), ("0.5", "0.34573")]
        assert identify_table(given, given, 3).matches == (LeakyReLU(1),)
    assert leaky_relu(x, x[1]).tolist() == [-1, 0.5]
    assert LeakyReLU(x[1:]).derivative(list(x)).tolist() == [0.5, 1]
    assert gelu(x).dtype == name.replace("bfloat16", "float32")
    assert value_table(x[0], GELU()).rows == [("-2", "-0.04550")]
    assert [read_number(answer) for answer in (x[0], x[:1], [x[0]])] == [-2, -2, -2]
