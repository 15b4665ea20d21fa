"""The training study as one would write it in PyTorch: a loop over seeds.

It draws the same splits, weights and batches as actlib. The benchmark times it too.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np
import torch
from sklearn.datasets import load_digits

from actlib.rules import GELU, LeakyReLU, Rule


def torch_rule(rule: Rule) -> torch.nn.Module:
    if isinstance(rule, LeakyReLU):
        return torch.nn.LeakyReLU(rule.negative_slope)
    if isinstance(rule, GELU):
        return torch.nn.GELU(rule.approximate)
    module: torch.nn.Module = getattr(torch.nn, repr(rule))()  # a custom rule, such as SiLU
    return module


def torch_network(
    rule: Rule,
    widths: Sequence[int],
    rng: np.random.Generator,
    dtype: torch.dtype,
    gain: float = 1,
) -> torch.nn.Sequential:
    layers: list[torch.nn.Module] = []
    gains = [gain] * (len(widths) - 2) + [1]
    for (inputs, outputs), scale in zip(pairwise(widths), gains, strict=True):
        linear = torch.nn.Linear(inputs, outputs, dtype=dtype)
        weights = scale * rng.normal(0, (2 / inputs) ** 0.5, (inputs, outputs))
        with torch.no_grad():
            linear.weight.copy_(torch.tensor(weights.T))
            linear.bias.zero_()
        layers += [linear, torch_rule(rule)]
    return torch.nn.Sequential(*layers[:-1])


class Results(NamedTuple):
    accuracy: np.ndarray
    loss: np.ndarray
    silent: np.ndarray


def torch_study(
    rules: Sequence[Rule],
    seeds: int = 20,
    hidden: Sequence[int] = (32, 32),
    epochs: int = 10,
    learning_rate: float = 0.03,
    batch_size: int = 32,
    task: str = "digits",
    gain: float = 1,
    dtype: torch.dtype = torch.float32,
) -> Results:
    pixels, digits = load_digits(return_X_y=True)
    answers = {"digits": digits, "odd_or_even": digits & 1}[task]
    images, labels = torch.tensor(pixels / 16, dtype=dtype), torch.tensor(answers)
    runs = (len(rules), seeds)
    found = Results(np.empty(runs), np.zeros((*runs, epochs)), np.empty((*runs, len(hidden))))
    for row, seed in np.ndindex(runs):
        rng = np.random.default_rng(seed)
        training, held_out = np.split(rng.permutation(len(labels)), [-360])
        network = torch_network(rules[row], [64, *hidden, answers.max() + 1], rng, dtype, gain)
        optimiser = torch.optim.SGD(network.parameters(), learning_rate, momentum=0.9)
        for epoch in range(epochs):
            total = 0.0
            for batch in torch.tensor(rng.permutation(training)).split(batch_size):
                optimiser.zero_grad()
                loss = torch.nn.functional.cross_entropy(network(images[batch]), labels[batch])
                loss.backward()
                optimiser.step()
                total += loss.item() * len(batch)
            found.loss[row, seed, epoch] = total / len(training)
        with torch.no_grad():
            guesses = network(images[held_out]).argmax(dim=1)
        found.accuracy[row, seed] = (guesses == labels[held_out]).double().mean().item()
        found.silent[row, seed] = silent_shares(network, images[held_out])
    return found


def silent_shares(network: torch.nn.Sequential, signal: torch.Tensor) -> list[float]:
    shares = []
    for linear, rule in zip(network[::2], network[1::2], strict=False):
        sums = linear(signal)
        signal = rule(sums)
        (slopes,) = torch.autograd.grad(signal.sum(), sums)
        shares.append((slopes.abs() < 0.001).all(dim=0).double().mean().item())
    return shares
