import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from scipy import stats

from actlib.study import mean_and_interval


@given(st.lists(st.integers(-9, 9), min_size=2, max_size=40), st.integers(1, 5))
def test_it_is_students_interval_whenever_the_differences_differ(images, comparisons):
    assume(len(set(images)) > 1)
    differences = np.array(images) / 360
    expected = stats.ttest_1samp(differences, 0).confidence_interval(1 - 0.05 / comparisons)
    assert mean_and_interval(differences, comparisons) == pytest.approx(
        (differences.mean(), *expected)
    )


@given(st.lists(st.integers(300, 350), min_size=2, max_size=20), st.integers(-9, 9))
def test_equal_differences_are_no_surer_than_nearly_equal_ones(right, lead):
    equal = (np.array(right) + lead) / 360 - np.array(right) / 360
    one_off = np.eye(len(right))[0] / 360
    _, low, high = mean_and_interval(equal)
    assert high - low == pytest.approx(np.ptp(stats.ttest_1samp(one_off, 0).confidence_interval()))


@pytest.mark.parametrize("differences", [[], [0.1], 0.1, [[0.1, 0.2], [0.3, 0.4]]])
def test_it_needs_one_list_of_two_or_more(differences):
    with pytest.raises(ValueError, match="at least 2 seeds"):
        mean_and_interval(differences)
