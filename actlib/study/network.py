"""Small fully connected networks, one per seed, trained side by side as one stacked array."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from actlib.arrays import Floats
from actlib.rules import Rule
from actlib.study.data import Labels

MOMENTUM = 0.9
KINK_SIDE = "left"  # training needs a number at the kink; this is the one that PyTorch takes


class Networks:
    """The first axis of every array here counts the networks. Inputs are (networks, rows, n)."""

    def __init__(
        self,
        rule: Rule,
        widths: Sequence[int],
        generators: Sequence[np.random.Generator],
        gain: float = 1.0,
    ) -> None:
        self.rule = rule
        # He initialisation: normal weights of variance 2 / inputs, and zero biases.
        self.weights = [
            np.stack([rng.normal(0, np.sqrt(2 / shape[0]), shape) for rng in generators])
            for shape in pairwise(widths)
        ]
        for weights in self.weights[:-1]:
            weights *= gain
        self.biases = [np.zeros((len(generators), 1, width)) for width in widths[1:]]
        self.velocities = [np.zeros_like(array) for array in self.weights + self.biases]

    def forward(self, inputs: Floats) -> tuple[Floats, list[Floats], list[Floats]]:
        """The class scores, each layer's input, and the rule's derivative in each hidden layer."""
        layer_inputs, derivatives = [inputs], []
        for weights, biases in zip(self.weights[:-1], self.biases[:-1], strict=True):
            sums = layer_inputs[-1] @ weights
            sums += biases
            outputs, derivative = self.rule.value_and_derivative(sums, KINK_SIDE)
            layer_inputs.append(outputs)
            derivatives.append(derivative)
        return layer_inputs[-1] @ self.weights[-1] + self.biases[-1], layer_inputs, derivatives

    def gradients(self, inputs: Floats, labels: Labels) -> tuple[Floats, list[Floats]]:
        """Each network's mean cross-entropy loss, and its gradient: weights first, then biases."""
        scores, layer_inputs, derivatives = self.forward(inputs)
        loss, error = cross_entropy(scores, labels)
        add_rows = np.ones((1, labels.shape[1]))
        of_weights: list[Floats] = []
        of_biases: list[Floats] = []
        for layer in reversed(range(len(self.weights))):
            of_weights.insert(0, layer_inputs[layer].mT @ error)
            of_biases.insert(0, add_rows @ error)
            if layer:
                error = error @ self.weights[layer].mT
                error *= derivatives[layer - 1]  # the chain rule
        return loss, of_weights + of_biases

    def step(self, inputs: Floats, labels: Labels, learning_rate: float) -> Floats:
        """One step of gradient descent with momentum. Returns the loss before the step."""
        loss, gradients = self.gradients(inputs, labels)
        parameters = self.weights + self.biases
        for parameter, velocity, gradient in zip(
            parameters, self.velocities, gradients, strict=True
        ):
            velocity *= MOMENTUM
            velocity += gradient
            parameter -= np.multiply(velocity, learning_rate, out=gradient)
        return loss


def cross_entropy(scores: Floats, labels: Labels) -> tuple[Floats, Floats]:
    """Each network's mean loss, and its derivative with respect to each score."""
    rows = labels.shape[1]
    # A column for each image: NumPy adds ten long rows much faster than many short ones.
    columns = scores.reshape(labels.size, -1).T.copy()
    right = (labels.ravel(), np.arange(labels.size))
    columns -= columns.max(axis=0)  # so that exp cannot overflow
    odds = np.exp(columns)
    total = odds.sum(axis=0)
    loss = np.log(total) - columns[right]

    error = odds / total
    error[right] -= 1
    error /= rows
    return loss.reshape(labels.shape).sum(axis=1) / rows, error.T.reshape(scores.shape)
