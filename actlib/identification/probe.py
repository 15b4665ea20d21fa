"""Call a function that we know nothing about, and find out what kind of input it takes."""

import copy
import sys
import warnings
from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from actlib.arrays import Floats, as_floats
from actlib.language import _

Box = Callable[..., Any]

# A function must answer from −CORE to CORE. Further out, math.exp is allowed to overflow.
CORE = 10
MAX_CHANNELS = 2048


def probe(function: Box, xs: Floats) -> tuple[Floats, Floats]:
    """The inputs that the function answered, and its outputs there."""
    failures: dict[str, str] = {}
    for kind, call in ways_to_call(function):
        try:
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                inputs, first = call(xs)
                first = copy.copy(first)  # the function may write into the same array again
                second = call(xs)[1]
        except Exception as error:
            where = getattr(error, "__notes__", [kind])[-1] if kind == "float" else kind
            failures.setdefault(f"{type(error).__name__}: {error}".splitlines()[0], where)
            continue
        outputs = checked(first, inputs)
        if not np.array_equal(outputs, checked(second, inputs), equal_nan=True):
            raise ValueError(
                _(
                    "The function is random: the same input gave different outputs. "
                    "If it is a PyTorch module, call `eval()` on it first."
                )
            )
        return inputs.ravel(), outputs.ravel()
    line = _("With the input `{input}` the function raised `{error}`.")
    raise ValueError("\n".join(line.format(input=at, error=e) for e, at in failures.items()))


def ways_to_call(function: Any) -> list[tuple[str, Box]]:
    # A caller who has not imported a framework cannot have passed one of its objects.
    torch, jax, keras = map(sys.modules.get, ("torch", "jax", "keras"))

    def arrays(kind: str, convert: Box, *dtypes: str, channels: int = 0) -> list[tuple[str, Box]]:
        if channels > MAX_CHANNELS:
            raise ValueError(f"a layer may have {MAX_CHANNELS} channels at most, not {channels}")
        call = partial(all_at_once, function, convert, channels)
        return [(f"{kind}[{dtype}]", partial(call, dtype)) for dtype in dtypes]

    if keras and isinstance(function, keras.Layer):
        if not function.built and type(function).build is not keras.Layer.build:
            function = function.from_config(function.get_config())  # a call would build weights
        width = 0
        match function.get_build_config():  # a built PReLU or model insists on its input's width
            case {"input_shape": [_, int(n)]} if function.input_spec or hasattr(function, "layers"):
                width = n
        return arrays("numpy.ndarray", np.asarray, "float32", channels=width)
    if torch and isinstance(function, torch.nn.Module):
        function = copy.deepcopy(function).cpu()  # a call can update a module's statistics
        width = function.num_parameters if isinstance(function, torch.nn.PReLU) else 0
        return arrays("torch.Tensor", torch.from_numpy, "float32", "float64", channels=width)
    return [
        *arrays("numpy.ndarray", np.asarray, "float64", "float32"),
        ("float", partial(one_at_a_time, function)),
        *(arrays("torch.Tensor", torch.from_numpy, "float32", "float64") if torch else []),
        *(arrays("jax.Array", jax.numpy.asarray, "float32") if jax else []),
    ]


def all_at_once(
    function: Box, convert: Box, channels: int, dtype: str, xs: Floats
) -> tuple[Floats, Any]:
    if channels:  # each channel may have its own slope, so each gets every input
        xs = np.repeat(xs[:, None], channels, axis=1)
    # astype copies, so that an in-place function cannot change our inputs.
    return xs, without_tensor(function(convert(xs.astype(dtype))))


def one_at_a_time(function: Box, xs: Floats) -> tuple[Floats, Any]:
    inputs, outputs = [], []
    for x in xs.tolist():
        try:
            outputs.append(without_tensor(function(x)))
            inputs.append(x)
        except Exception as error:
            if not (isinstance(error, OverflowError) and abs(x) > CORE):
                error.add_note(f"{x:g}")
                raise
    return np.array(inputs), outputs


def without_tensor(output: Any) -> Any:
    return output.detach().cpu().double().numpy() if hasattr(output, "detach") else output


def checked(output: Any, inputs: Floats) -> Floats:
    try:
        outputs = as_floats(output)
    except (TypeError, ValueError) as error:
        raise ValueError(_("The function must return one real number for each input.")) from error
    if outputs.shape != inputs.shape:
        raise ValueError(
            _(
                "The function returned the wrong shape: `{returned}` for inputs of shape `{given}`."
            ).format(returned=outputs.shape, given=inputs.shape)
        )
    return outputs.astype(np.float64)
