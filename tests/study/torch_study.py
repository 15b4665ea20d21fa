"""The training study as one would write it in PyTorch: a loop over seeds.

It draws the same splits, weights and batches as actlib, so it also serves the tests as a reference.
"""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np
import torch
from sklearn.datasets import load_digits

from actlib.rules import GELU, LeakyReLU, Rule


def torch_rule(rule: Rule) -> torch.nn.Module:
    if isinstance(rule, LeakyReLU):
        return torch.nn.LeakyReLU(rule.negative_slope)
    assert isinstance(rule, GELU)
    return torch.nn.GELU(rule.approximate)


def torch_network(
    rule: Rule, widths: Sequence[int], rng: np.random.Generator, dtype: torch.dtype
) -> torch.nn.Sequential:
    layers: list[torch.nn.Module] = []
    for inputs, outputs in pairwise(widths):
        linear = torch.nn.Linear(inputs, outputs, dtype=dtype)
        with torch.no_grad():
            linear.weight.copy_(
                torch.tensor(rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs)).T)
            )
            linear.bias.zero_()
        layers += [linear, torch_rule(rule)]
    return torch.nn.Sequential(*layers[:-1])


def torch_study(
    rules: Sequence[Rule],
    seeds: int,
    hidden: Sequence[int],
    epochs: int,
    learning_rate: float,
    batch_size: int,
    dtype: torch.dtype = torch.float32,
) -> np.ndarray:
    pixels, digits = load_digits(return_X_y=True)
    images, labels = torch.tensor(pixels / 16, dtype=dtype), torch.tensor(digits)
    accuracy = np.empty((len(rules), seeds))
    for row, seed in np.ndindex(accuracy.shape):
        rng = np.random.default_rng(seed)
        training, held_out = np.split(rng.permutation(len(labels)), [-360])
        network = torch_network(rules[row], [64, *hidden, 10], rng, dtype)
        optimiser = torch.optim.SGD(network.parameters(), learning_rate, momentum=0.9)
        for _ in range(epochs):
            for batch in torch.tensor(rng.permutation(training)).split(batch_size):
                optimiser.zero_grad()
                torch.nn.functional.cross_entropy(network(images[batch]), labels[batch]).backward()
                optimiser.step()
        with torch.no_grad():
            guesses = network(images[held_out]).argmax(dim=1)
        accuracy[row, seed] = (guesses == labels[held_out]).double().mean().item()
    return accuracy
