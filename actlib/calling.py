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
# The inputs that were answered, and a row of outputs for each: one output for each channel.
Answers = tuple[Floats, Floats]

# A function must answer from −CORE to CORE. Further out, math.exp is allowed to overflow.
CORE = 10
MAX_CHANNELS = 2048


class BadOutput(Exception):
    """The call went through, but did not give one real number for each input."""


def call(function: Box, xs: Floats) -> Answers:
    """The function's answers, from the first way of calling it that works."""
    failures: dict[str, str] = {}  # one line for each cause, however many ways met it
    for kind, way in ways_to_call(function):
        try:
            with warnings.catch_warnings(action="ignore"), np.errstate(all="ignore"):
                return way(xs)
        except BadOutput as error:
            failures.setdefault(str(error), str(error))
        except Exception as error:
            cause = f"{type(error).__name__}: {error}".splitlines()[0]
            where = getattr(error, "__notes__", [kind])[-1] if kind == "float" else kind
            line = _("With the input `{input}` the function raised `{error}`.")
            failures.setdefault(cause, line.format(input=where, error=cause))
    raise ValueError("\n".join([*failures.values(), ask_for_one_activation()]))


def ask_for_one_activation() -> str:
    return _("Pass one activation, which gives one output for each input, not a whole model.")


def ways_to_call(function: Any) -> list[tuple[str, Callable[[Floats], Answers]]]:
    # A caller who has not imported a framework cannot have passed one of its objects.
    torch: Any = sys.modules.get("torch")
    jax: Any = sys.modules.get("jax")
    width = channels(function)

    def arrays(kind: str, convert: Box, *dtypes: str) -> list[tuple[str, Box]]:
        way = partial(all_at_once, function, convert, width)
        return [(f"{kind}[{dtype}]", partial(way, dtype)) for dtype in dtypes]

    def tensor(xs: Floats, dtype: str) -> Any:
        return torch.tensor(xs, dtype=getattr(torch, dtype))

    if is_a(function, "keras", "Layer"):
        if not function.built and type(function).build is not sys.modules["keras"].Layer.build:
            function = function.from_config(function.get_config())  # a call would build weights
        return arrays("numpy.ndarray", np.array, "float32")
    if is_a(function, "torch.nn", "Module"):
        weights = [weight for weight in function.parameters() if weight.is_floating_point()]
        if any(weight.ndim > 1 for weight in weights):
            line = _("`{name}` holds a matrix of weights.").format(name=type(function).__name__)
            raise ValueError(f"{line} {ask_for_one_activation()}")
        function = copy.deepcopy(function).cpu()  # a call can update a module's statistics
        own_type = [str(weight.dtype).removeprefix("torch.") for weight in weights[:1]]
        return arrays("torch.Tensor", tensor, *own_type, "float64", "float32")
    every_type = ("float64", "float32", "float16", "bfloat16")
    return [
        *arrays("numpy.ndarray", np.array, "float64", "float32"),
        ("float", partial(one_at_a_time, function)),
        *(arrays("torch.Tensor", tensor, *every_type) if torch else []),
        *(arrays("jax.Array", jax.numpy.array, *every_type[1:]) if jax else []),
    ]


def is_a(thing: object, module: str, name: str) -> bool:
    return module in sys.modules and isinstance(thing, getattr(sys.modules[module], name))


def channels(function: Any) -> int:
    """The width of input on which a layer insists, or 0 if it takes a flat array."""
    width = 0
    if is_a(function, "torch.nn", "PReLU"):
        width = function.num_parameters
    elif is_a(function, "keras", "Layer") and function.built:
        match function.get_build_config():
            case {"input_shape": [_, int(n)]} if function.input_spec or hasattr(function, "layers"):
                width = n
    if width > MAX_CHANNELS:
        raise ValueError(f"a layer may have {MAX_CHANNELS} channels at most, not {width}")
    return width


def all_at_once(function: Box, convert: Box, width: int, dtype: str, xs: Floats) -> Answers:
    # Each channel may have its own slope, so each gets every input.
    inputs = np.repeat(xs[:, None], width, axis=1) if width else xs
    # convert copies, so that an in-place function cannot change our inputs.
    outputs = checked(function(convert(inputs, dtype)), inputs.shape)
    return xs, outputs if width else outputs[:, None]


def one_at_a_time(function: Box, xs: Floats) -> Answers:
    inputs, outputs = [], []
    for x in xs.tolist():
        try:
            output = function(x)
        except Exception as error:
            if isinstance(error, OverflowError) and abs(x) > CORE:
                continue
            error.add_note(f"{x:g}")
            raise
        inputs.append(x)
        outputs.append(output if type(output) is float else checked(output, (), (1,)).item())
    return np.array(inputs), np.array(outputs)[:, None]


def checked(output: Any, *shapes: tuple[int, ...]) -> Floats:
    """The output in a new float64 array, since the function may write into its own again."""
    try:
        outputs = as_floats(output)
    except (TypeError, ValueError) as error:
        raise BadOutput(_("The function must return one real number for each input.")) from error
    if outputs.shape not in shapes:
        raise BadOutput(
            _(
                "The function returned the wrong shape: `{returned}` for inputs of shape `{given}`."
            ).format(returned=outputs.shape, given=shapes[0])
        )
    return outputs.astype(np.float64)
