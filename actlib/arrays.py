"""What every rule does with its input, so that the formulas can be about mathematics."""

import math
from collections.abc import Callable, Sized
from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.floating[Any]]

# Blocks of this many values keep a formula's temporary arrays in the processor's cache.
BLOCK_SIZE = 16_000


def plain_array(x: Any) -> NDArray[Any]:
    """A NumPy array of the values in x, which may be a framework's tensor, or a list of them."""
    if isinstance(x, np.ma.MaskedArray) and np.ma.is_masked(x):
        raise ValueError(
            "the input has masked entries, which hold no number; "
            "leave them out with .compressed(), or replace them with .filled(np.nan)"
        )
    if isinstance(x, list | tuple) and not all(map(np.isscalar, {type(v): v for v in x}.values())):
        x = [plain_array(part) for part in x]
    elif hasattr(x, "detach"):  # PyTorch, which cannot hand a bfloat16 to NumPy
        x = x.detach().cpu()
        if x.is_floating_point() and x.itemsize <= 2 and str(x.dtype) != "torch.float16":
            x = x.float()
    array = np.asarray(x)
    if array.dtype.kind == "V" and np.can_cast(array.dtype, np.float32):  # JAX's bfloat16
        return array.astype(np.float32)
    return array


def as_floats(x: ArrayLike) -> Floats:
    """Return x as an array of real numbers. A float type is kept; the rest become float64."""
    array = plain_array(x)
    kind = array.dtype.kind
    if kind == "f" and array.itemsize <= 8:
        return array
    if kind in "biu" or (kind == "O" and all(isinstance(v, Real | Decimal) for v in array.flat)):
        return array.astype(np.float64)
    found = {"c": "complex numbers", "U": "text", "S": "text", "O": "non-numeric objects"}
    raise TypeError(
        "the input must be real numbers (integers, float16, float32 or float64), "
        f"not {found.get(kind, array.dtype)}"
    )


def how_many(x: object) -> int:
    """Count the inputs without making an array of them, which a huge range would not survive."""
    if hasattr(x, "shape"):
        return int(math.prod(x.shape))
    return len(x) if isinstance(x, Sized) else 1


def evaluate(formula: Callable[[Floats], tuple[Floats, ...]], x: Floats) -> tuple[Floats, ...]:
    """Run a formula in float64, and give each of its results the shape and float type of x."""
    flat = x.reshape(-1)
    # Rounding to 0 or to infinity is the right answer at the ends of a float type's range.
    with np.errstate(all="ignore"):
        if flat.size <= 2 * BLOCK_SIZE:  # too few blocks to repay copying them together
            parts = formula(flat.astype(np.float64, copy=False))
            return tuple(part.astype(x.dtype, copy=False).reshape(x.shape)[()] for part in parts)
        results: list[Floats] = []
        for start in range(0, flat.size, BLOCK_SIZE):
            block = slice(start, start + BLOCK_SIZE)
            parts = formula(flat[block].astype(np.float64, copy=False))
            results = results or [np.empty_like(flat) for _ in parts]
            for result, part in zip(results, parts, strict=True):
                result[block] = part
    return tuple(result.reshape(x.shape)[()] for result in results)
