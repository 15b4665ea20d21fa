"""The images that a study trains on, and the questions that it can ask about them."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from actlib.arrays import Floats

Labels = NDArray[np.intp]
Digits = tuple[Floats, Labels]  # the images, and the digit that each one shows

PIXELS, DARKEST = 64, 16
TRAINING_IMAGES, HELD_OUT_IMAGES = 1437, 360

# Each task's number of classes. An image's class is its digit modulo that number.
CLASSES = {"digits": 10, "odd_or_even": 2}


@cache
def digits() -> Digits:
    """8×8 handwritten digits by E. Alpaydin and C. Kaynak (UCI), with pixels scaled to 0–1."""
    from sklearn.datasets import load_digits  # takes a second, so only on request

    images, labels = load_digits(return_X_y=True)
    return images / DARKEST, labels
