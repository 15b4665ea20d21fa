"""The images that a study trains on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from actlib.arrays import Floats

Labels = NDArray[np.intp]


@cache
def digits() -> tuple[Floats, Labels]:
    """8×8 handwritten digits by E. Alpaydin and C. Kaynak (UCI), with pixels scaled to 0–1."""
    from sklearn.datasets import load_digits  # takes a second, so only on request

    images, labels = load_digits(return_X_y=True)
    return images / 16, labels
