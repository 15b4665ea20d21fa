"""Train small networks that differ only in their rule. Start reading at comparison.py."""

from actlib.study.comparison import compare
from actlib.study.data import digits
from actlib.study.interval import mean_and_interval
from actlib.study.report import Study

__all__ = ["Study", "compare", "digits", "mean_and_interval"]
