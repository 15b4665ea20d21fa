"""How far a mean over seeds can be trusted."""

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import stdtrit

from actlib.arrays import Floats, as_floats
from actlib.study.data import HELD_OUT_IMAGES

ONE_IMAGE = 1 / HELD_OUT_IMAGES  # accuracy moves in steps of this size


def mean_and_interval(differences: ArrayLike, comparisons: int = 1) -> tuple[float, float, float]:
    """The mean of paired differences in accuracy, and the ends of its 95% Student's t interval.

    Several comparisons share the 5% risk of a miss equally (Bonferroni), so each interval widens.
    """
    values = as_floats(differences)
    seeds = values.size
    if values.ndim != 1 or seeds < 2:
        raise ValueError("an interval needs a list of differences, from at least 2 seeds")
    # Equal differences do not prove that there is no spread. They get the least that a study
    # can show, which is one seed off by one image.
    spread = values.std(ddof=1) if has_spread(values) else ONE_IMAGE / np.sqrt(seeds)
    margin = float(stdtrit(seeds - 1, 1 - 0.025 / comparisons) * spread / np.sqrt(seeds))
    mean = float(values.mean())
    return mean, mean - margin, mean + margin


def has_spread(differences: Floats) -> bool:
    return bool(np.ptp(differences) > 1e-12)  # subtraction leaves equal steps a last digit apart
