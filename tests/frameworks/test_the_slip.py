"""Lesson 07's misplaced flag, in PyTorch itself."""

import pytest

from actlib.teaching.sources import find

torch = pytest.importorskip("torch")


def test_a_flag_in_the_slopes_place_leaves_no_activation():
    inputs = torch.tensor([-2.0, -0.3, 0, 5])
    outputs = torch.nn.LeakyReLU(True)(inputs.clone())
    assert torch.equal(outputs, inputs)
    assert outputs[0] == find("shape_is_not_training").questions["the_slip"].value
    assert torch.nn.ReLU(True).inplace
