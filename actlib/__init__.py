"""Do Leaky ReLU and GELU pass negatives the same way? Start reading at rules.py and gates.py."""

from actlib.custom import custom_rule
from actlib.identification import identify, identify_table
from actlib.rules import GELU, LeakyReLU, gelu, leaky_relu
from actlib.study import compare
from actlib.tables import value_table

__all__ = [
    "GELU",
    "LeakyReLU",
    "compare",
    "custom_rule",
    "gelu",
    "identify",
    "identify_table",
    "leaky_relu",
    "value_table",
]
