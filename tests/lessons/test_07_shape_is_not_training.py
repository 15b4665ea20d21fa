"""Claims 12 and 13, and what lesson 07 says in words."""

import numpy as np
import pytest
from scipy import stats
from sklearn.datasets import load_digits
from sklearn.linear_model import LogisticRegression

from actlib import GELU, LeakyReLU, compare
from actlib.study.network import Networks
from actlib.teaching.sources import find
from tests import reference
from tests.course import names_after

SOURCE = find("shape_is_not_training")
QUESTIONS = SOURCE.questions
LEAKY = LeakyReLU(0.1)


@pytest.fixture(scope="module")
def ran():
    return names_after(SOURCE.topic)


def test_claim_12_shape_promises_nothing_about_training():
    assert 0 < abs(reference.gelu_derivative(-10)) < 1e-20
    networks = Networks(LEAKY, (3, 4, 2), [np.random.default_rng(0)])
    networks.weights[1][:] = 0
    _, gradients = networks.gradients(-np.ones((1, 1, 3)), np.array([[0]]))
    assert set(gradients[0].flat) == {QUESTIONS["stuck"].value} == {0}
    failed = compare([LEAKY, GELU()], seeds=2, epochs=1, learning_rate=100)
    assert failed.accuracy.max() < 0.3


def test_claim_13_only_the_second_task_can_tell_a_bend_from_none(ran):
    assert ran.controls.rules == ran.parity.rules == (LEAKY, GELU(), LeakyReLU(0), LeakyReLU(1))
    assert [each.winner for each in ran.controls.differences] == [None, None, None]
    assert [each.winner for each in ran.parity.differences] == [None, None, LEAKY]
    assert abs(ran.controls.differences[2].mean) < 0.005
    assert QUESTIONS["with_the_slip"].judge("About as well.").state == "right"


def test_one_weighted_sum_reads_the_digits_but_struggles_with_parity():
    images, digit = load_digits(return_X_y=True)
    train, held_out = np.split(np.random.default_rng(0).permutation(len(digit)), [1437])

    def score(labels):
        model = LogisticRegression(max_iter=1000).fit(images[train] / 16, labels[train])
        return model.score(images[held_out] / 16, labels[held_out])

    assert score(digit % 2) < 0.94 < 0.95 < score(digit)


def test_the_loss_stalls_only_without_a_bend(ran):
    loss = ran.parity.loss.mean(axis=1)
    *bent, straight = loss[:, -1] / loss[:, 4]
    assert max(bent) < 0.5 < 0.9 < straight


def test_each_rule_wins_several_seeds_and_the_named_ones_mislead(ran):
    leaky, gelu = ran.study.accuracy
    assert min((gelu > leaky).sum(), (gelu < leaky).sum()) >= 3
    assert QUESTIONS["who_wins"].judge("Each rule wins several.").state == "right"
    gelus, leakys = (int(SOURCE.results[f"np.argmax(differences {sign} 0)"]) for sign in "><")
    assert gelu[gelus] > leaky[gelus]
    assert gelu[leakys] < leaky[leakys]


def test_the_interval_by_hand_is_the_paired_t_interval_and_the_reports(ran):
    expected = stats.ttest_rel(*ran.study.accuracy[::-1]).confidence_interval()
    reported = ran.study.differences[0]
    assert (ran.low, ran.high) == pytest.approx(expected)
    assert (reported.low, reported.high) == pytest.approx(expected)
    assert ran.low < 0 < ran.differences.mean() < ran.high < 0.01
    assert round((ran.high - ran.low) / 2 / ran.error) == 2


def test_the_setting_matters_far_more_than_the_rule(ran):
    shallow, deep = ran.study.differences[0], ran.deep_study.differences[0]
    assert (shallow.winner, deep.winner) == (None, None)
    assert ran.deep["learning_rate"] < ran.shallow["learning_rate"]
    assert deep.high - deep.low > 3 * (shallow.high - shallow.low)
    drop = ran.study.accuracy.mean() - ran.deep_study.accuracy.mean()
    assert drop > 10 * max(abs(shallow.mean), abs(deep.mean))
