import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.stats.intervals import mean_estimate, paired_estimate, verdict
from tests.benchmarks.simulation import KINDS, coverage, lift_rates, lumpy, smooth


def bounds(interval):
    return interval.estimate, interval.low, interval.high


def test_scores_that_all_differ_get_students_interval():
    # From a table: t is 12.706 for one degree of freedom, and 2.776 for four.
    assert bounds(mean_estimate([[49, 51]])) == pytest.approx((50, 37.294, 62.706), abs=0.001)
    assert bounds(paired_estimate([10, 20, 30, 40, 50])) == pytest.approx((30, 10.368, 49.632), abs=0.001)


def test_equal_scores_are_not_certainty():
    assert bounds(mean_estimate([[100] * 5])) == pytest.approx((100, 54.9, 100), abs=0.1)
    assert bounds(paired_estimate([0] * 22)) == pytest.approx((0, -12.7, 12.7), abs=0.1)


def test_one_score_has_no_interval():
    assert bounds(mean_estimate([[80], [60]])) == (70, None, None)
    assert bounds(paired_estimate([80])) == (80, None, None)
    assert bounds(paired_estimate([])) == (None, None, None)


VERDICTS = {
    "one flip in 22": ([100] + [0] * 21, "inconclusive"),
    "no difference": ([0] * 8, "inconclusive"),
    "8 fixed alike": ([35] * 8, "helps"),
    "8 lose a warning": ([5] * 8, "helps"),
    "8 broken alike": ([-35] * 8, "hurts"),
    "5 fixed alike": ([100] * 5, "helps"),
    "4 are too few": ([100] * 4, "inconclusive"),
    "3 are too few, however close": ([34, 35, 36], "inconclusive"),
    "half of 12 fixed": ([35] * 6 + [0] * 6, "helps"),
    "as many broken as fixed": ([35, -35] * 6, "inconclusive"),
    "rounding is no difference": ([1e-14] * 8, "inconclusive"),
}


@pytest.mark.parametrize(("differences", "expected"), VERDICTS.values(), ids=VERDICTS)
def test_verdicts(differences, expected):
    assert verdict(paired_estimate(differences)) == expected


@given(st.lists(st.lists(st.integers(0, 100), min_size=2, max_size=6), min_size=2, max_size=30))
def test_intervals_hold_their_estimate_and_stay_in_range(groups):
    mean, differences = mean_estimate(groups), [group[0] - group[1] for group in groups]
    assert 0 <= mean.low <= mean.estimate <= mean.high <= 100
    assert mean.low < mean.high
    one, other = paired_estimate(differences), paired_estimate([-each for each in differences])
    assert -100 <= one.low <= one.estimate <= one.high <= 100
    assert (one.low, one.high) == pytest.approx((-other.high, -other.low))


@pytest.mark.parametrize("scores", KINDS.values(), ids=KINDS)
def test_simulated_verdicts_and_intervals_are_wrong_about_once_in_20(scores):
    for size in ((5, 1), (5, 5), (8, 5)):
        wrong, covered = lift_rates(scores, *size, gain=0, runs=1000)
        assert wrong <= 0.065
        assert covered >= 0.93
    assert 0.92 <= coverage(scores, 1, 5, runs=1000) <= 0.995
    assert 0.93 <= coverage(scores, 8, 5, runs=500) <= 0.99


@pytest.mark.parametrize("scores", [smooth, lumpy])
def test_a_simulated_gain_of_20_is_found(scores):
    assert lift_rates(scores, scenarios=8, repeats=5, gain=20, runs=1000)[0] >= 0.8
