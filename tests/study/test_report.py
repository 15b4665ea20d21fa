import re
from itertools import pairwise

import numpy as np
import pytest
from sklearn.datasets import load_digits

from actlib import GELU, LeakyReLU, compare, custom_rule
from actlib.language import languages, set_language

SMALL = {"seeds": 2, "hidden": (8,), "epochs": 1}


def rebuilt(report, slope, seed):
    """One run's accuracy, following the report's words and numbers, with no code from actlib."""

    def read(pattern):
        return re.search(pattern.replace("#", r"([\d.-]*\d)"), report)[1]

    pixels, digit = load_digits(return_X_y=True)
    images, labels = pixels / int(read("divided by #")), digit % int(read("`digit % #`"))
    widths = map(int, read("fully connected, widths #").split("-"))
    momentum, rate = float(read(r"v = # \* v \+ gradient")), float(read(r"w -= # \* v"))
    size, variance = int(read("batch size #")), int(read("variance `# / inputs`"))

    rng = np.random.default_rng(seed)
    assert re.search(r"default_rng\(seed\).* of the images.* weights.* each epoch", report)
    training, held_out = np.split(rng.permutation(len(labels)), [int(read("whose first #"))])
    weights = [rng.normal(0, (variance / a) ** 0.5, (a, b)) for a, b in pairwise(widths)]
    weights[:-1] = [w * float(read("hidden layers are then multiplied by #")) for w in weights[:-1]]
    biases = [np.full(w.shape[1], float(read("Biases start at #"))) for w in weights]
    velocities = [0] * 2 * len(weights)

    def layers(x):
        seen = [x]
        for w, b in zip(weights, biases, strict=True):
            sums = seen[-1] @ w + b
            seen.append(np.where(sums > 0, sums, slope * sums))
        return seen[:-1], sums

    for _ in range(int(read("epochs #"))):
        for batch in np.split(rng.permutation(training), range(size, len(training), size)):
            seen, scores = layers(images[batch])
            error = np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True)
            error = (error - np.eye(scores.shape[1])[labels[batch]]) / len(batch)
            gradients = []
            for w, x in zip(weights[::-1], seen[::-1], strict=True):
                gradients += [(w, x.T @ error), (biases[-1 - len(gradients) // 2], error.sum(0))]
                error = error @ w.T * np.where(x > 0, 1, slope)
            for i, (parameter, gradient) in enumerate(gradients):
                velocities[i] = momentum * velocities[i] + gradient
                parameter -= rate * velocities[i]
    return np.mean(layers(images[held_out])[1].argmax(axis=1) == labels[held_out])


@pytest.mark.parametrize(
    "settings",
    [{}, {"task": "odd_or_even", "gain": 1.15, "hidden": (9, 7, 5), "batch_size": 50, "epochs": 2}],
    ids=["defaults", "others"],
)
def test_the_printed_report_is_enough_to_rebuild_the_study(settings):
    report = str(compare([LeakyReLU(0.1), LeakyReLU(0)], seeds=3, **settings))
    heading, *rows = re.search(r"^seed .*?\n\n", report, re.M | re.S)[0].strip().splitlines()
    slopes = [float(slope) for slope in re.findall(r"negative_slope=([\d.]+)", heading)]
    assert (len(rows), len(slopes)) == (3, 2)
    for seed, *printed in map(str.split, rows):
        assert [f"{rebuilt(report, slope, int(seed)):.3f}" for slope in slopes] == printed


def test_a_notebook_shows_the_result_and_folds_the_rest():
    shown, scores, recipe = compare([LeakyReLU(), GELU()], **SMALL)._repr_html_().split("<details")
    assert "95% interval" in shown
    assert scores.count("<tr>") == 3
    assert "Alpaydin" in recipe


def test_one_rule_is_compared_with_nothing():
    study = compare([GELU()], **SMALL)
    assert study.differences == ()
    assert "only one rule" in str(study)


@pytest.mark.parametrize("language", languages())
def test_a_custom_name_stays_text(language):
    set_language(language)
    rule = custom_rule("<b>{seeds}", np.tanh, lambda x: 1 - np.tanh(x) ** 2)
    study = compare([GELU(), rule, LeakyReLU()], **SMALL, learning_rate=1e300)
    assert "<b>{seeds}" in str(study)
    assert "<b>" not in study._repr_html_()
