"""Run the real frameworks and record what their Leaky ReLU and GELU do by default.

python -m tools.record_frameworks [LIBRARY ...]

Rows of libraries that are not named stay as they are, so each can be recorded in its own
environment.
"""

import argparse
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import actlib
from actlib.calling import Box

RECORD = Path(__file__).parents[1] / "notebooks/source/06_same_name_different_rule/frameworks.json"
SLOPE = 0.1  # passed to every Leaky ReLU whose gradient is measured, so that they can be compared

Row = dict[str, Any]
# For each public spelling: the function with its defaults, and the one to differentiate.
Calls = dict[str, tuple[Box, Box]]


def measure(calls: Calls, gradient: Callable[[Box], Any] | None, **labels: str) -> list[Row]:
    rows = []
    for call, (default, differentiated) in calls.items():
        found = actlib.identify(default)
        if len(found.matches) != 1:
            raise SystemExit(f"{call} was not identified:\n{found}")
        (setting,) = vars(found.nearest).values()
        # Seven digits are what a float32 gradient holds.
        at_zero = float(f"{float(gradient(differentiated)):.7g}") if gradient else None
        rule = type(found.nearest).__name__
        rows.append(
            labels | {"call": call, "rule": rule, "setting": setting, "gradient_at_zero": at_zero}
        )
    return rows


def torch_gradient(function: Box) -> Any:
    import torch

    x = torch.zeros(1, requires_grad=True)
    return torch.autograd.grad(function(x).sum(), x)[0][0]


def jax_gradient(function: Box) -> Any:
    import jax

    return jax.grad(lambda x: function(x).sum())(jax.numpy.zeros(1))[0]


def tensorflow_gradient(function: Box) -> Any:
    import tensorflow as tf

    x = tf.zeros(1)
    with tf.GradientTape() as tape:
        tape.watch(x)
        y = function(x)
    return tape.gradient(y, x)[0]


def functions(prefix: str, module: Any, slope_name: str = "negative_slope") -> Calls:
    sloped = partial(module.leaky_relu, **{slope_name: SLOPE})
    return {
        f"{prefix}.leaky_relu": (module.leaky_relu, sloped),
        f"{prefix}.gelu": (module.gelu, module.gelu),
    }


def record_torch() -> list[Row]:
    import torch

    calls = functions("torch.nn.functional", torch.nn.functional)
    calls["torch.nn.LeakyReLU()"] = (torch.nn.LeakyReLU(), torch.nn.LeakyReLU(SLOPE))
    calls["torch.nn.GELU()"] = (torch.nn.GELU(), torch.nn.GELU())
    version = torch.__version__.partition("+")[0]
    return measure(calls, torch_gradient, library="PyTorch", version=version)


def record_jax() -> list[Row]:
    import jax

    return measure(
        functions("jax.nn", jax.nn), jax_gradient, library="JAX", version=jax.__version__
    )


def record_tensorflow() -> list[Row]:
    import tensorflow as tf

    calls = functions("tf.nn", tf.nn, slope_name="alpha")
    return measure(calls, tensorflow_gradient, library="TensorFlow", version=tf.__version__)


def record_keras() -> list[Row]:
    import keras

    calls = functions("keras.activations", keras.activations) | functions("keras.ops", keras.ops)
    calls["keras.layers.LeakyReLU()"] = (keras.layers.LeakyReLU(), keras.layers.LeakyReLU(SLOPE))
    backend = keras.backend.backend()
    gradients = {"tensorflow": tensorflow_gradient, "jax": jax_gradient, "torch": torch_gradient}
    return measure(
        calls, gradients.get(backend), library="Keras", version=keras.__version__, backend=backend
    )


def record_onnxruntime() -> list[Row]:
    import onnx.parser
    import onnxruntime

    def operator(name: str) -> tuple[Box, Box]:
        # Gelu arrived in operator set 20.
        model = onnx.parser.parse_model(
            '<ir_version: 9, opset_import: ["" : 20]>'
            f"graph (float[N] x) => (float[N] y) {{ y = {name}(x) }}"
        )
        runtime = onnxruntime.InferenceSession(
            model.SerializeToString(), providers=["CPUExecutionProvider"]
        )

        def run(x: Any) -> Any:
            return runtime.run(None, {"x": x})[0]

        return run, run

    calls = {name: operator(name) for name in ("LeakyRelu", "Gelu")}
    return measure(calls, None, library="ONNX Runtime", version=onnxruntime.__version__)


RECORDERS = {
    "torch": record_torch,
    "jax": record_jax,
    "tensorflow": record_tensorflow,
    "keras": record_keras,
    "onnxruntime": record_onnxruntime,
}


def merged(old: list[Row], new: list[Row]) -> list[Row]:
    """The record with each newly measured library's rows in the place of its old ones."""
    libraries = dict.fromkeys(row["library"] for row in old + new)
    measured = {row["library"] for row in new}
    rows = new + [row for row in old if row["library"] not in measured]
    return [row for library in libraries for row in rows if row["library"] == library]


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("libraries", nargs="*", help=f"{', '.join(RECORDERS)} (default: all)")
    parser.add_argument("--record", type=Path, default=RECORD, help="the JSON file to update")
    options = parser.parse_args(arguments)
    names = dict.fromkeys(options.libraries or RECORDERS)
    if unknown := [name for name in names if name not in RECORDERS]:
        parser.error(f"unknown library {unknown[0]!r}; choose from {', '.join(RECORDERS)}")
    old = json.loads(options.record.read_text("utf-8")) if options.record.exists() else []
    try:
        new = [row for name in names for row in RECORDERS[name]()]
    except ModuleNotFoundError as error:
        raise SystemExit(f"{error}. Install it, or name only the libraries you have.") from error
    options.record.write_text(json.dumps(merged(old, new), indent=2) + "\n", "utf-8")


if __name__ == "__main__":
    main()
