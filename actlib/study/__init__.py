"""Train small networks that differ only in their rule. Start reading at training.py."""

from actlib.study.data import digits
from actlib.study.interval import mean_and_interval
from actlib.study.report import Study
from actlib.study.training import compare

__all__ = ["Study", "compare", "digits", "mean_and_interval"]
