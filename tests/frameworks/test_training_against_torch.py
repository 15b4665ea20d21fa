import numpy as np
import pytest
from scipy.special import expit

from actlib import GELU, LeakyReLU, compare, custom_rule
from actlib.study.network import Networks

torch = pytest.importorskip("torch", reason="PyTorch is not installed")
in_torch = pytest.importorskip("tests.study.torch_study")

SILU = custom_rule("SiLU", lambda x: x * expit(x), lambda x: expit(x) * (1 + x * expit(-x)))
RULES = [LeakyReLU(0.1), LeakyReLU(0), LeakyReLU(1), GELU(), GELU("tanh"), SILU]


@pytest.mark.parametrize("rule", RULES, ids=repr)
def test_loss_and_gradients(rule):
    widths, rng = (6, 5, 5, 3), np.random.default_rng(3)
    inputs, labels = rng.normal(size=(2, 7, 6)), rng.integers(3, size=(2, 7))
    inputs[:, 0] = 0  # with zero biases, this row sits on the kink in every layer
    networks = Networks(rule, widths, [np.random.default_rng(seed) for seed in range(2)])
    losses, gradients = networks.gradients(inputs, labels)
    for seed in range(2):
        network = in_torch.torch_network(rule, widths, np.random.default_rng(seed), torch.float64)
        scores = network(torch.tensor(inputs[seed]))
        loss = torch.nn.functional.cross_entropy(scores, torch.tensor(labels[seed]))
        loss.backward()
        assert losses[seed] == pytest.approx(loss.item(), rel=1e-12)
        layers = network[::2]
        expected = [layer.weight.grad.T for layer in layers] + [b.bias.grad[None] for b in layers]
        for got, wanted in zip(gradients, expected, strict=True):
            np.testing.assert_allclose(got[seed], wanted.numpy(), rtol=1e-9, atol=1e-14)


@pytest.mark.parametrize("more", [{}, {"task": "odd_or_even", "gain": 1.15}], ids=str)
def test_a_whole_study_gives_the_same_numbers(more):
    settings = {"seeds": 2, "hidden": (16, 8), "epochs": 3, "learning_rate": 0.05, "batch_size": 50}
    expected = in_torch.torch_study(RULES, **settings, **more, dtype=torch.float64)
    study = compare(RULES, **settings, **more)
    np.testing.assert_allclose(study.accuracy, expected.accuracy, atol=1e-12)
    np.testing.assert_allclose(study.loss, expected.loss, rtol=1e-9)
    np.testing.assert_array_equal(study.silent, expected.silent)
    assert expected.silent.any()
