import pytest

from harness.records.answers import Usage
from tests.support.results import combined, repeated, scored


def test_the_mean_of_the_scored_with_the_worst_ones_details():
    runs = [scored(100, usage=Usage(1, 10, 1)), scored(None), scored(30, answer="worst", usage=Usage(1, 10, 2))]
    result = combined([*runs, scored(65)])
    assert (result.score, result.passed, result.answer, result.error) == (65, False, "worst", None)
    assert (result.usage, len(result.repeats), len(result.errored_runs)) == (Usage(2, 20, 3), 4, 1)
    assert (result.spread.n, result.spread.sd, result.spread.unstable) == (3, 35, True)


def test_chances_of_passing():
    spread = repeated([100, 100, 100, 0, 0]).spread
    assert spread.pass_at_k == pytest.approx({1: 0.6, 2: 0.9, 3: 1, 4: 1, 5: 1})
    assert spread.pass_hat_k == pytest.approx({1: 0.6, 2: 0.3, 3: 0.1, 4: 0, 5: 0})


def test_a_deviation_of_5_is_still_stable():
    assert not repeated([90, 95, 100]).spread.unstable


def test_with_nothing_scored_it_is_an_error():
    result = repeated([None, None])
    assert (result.score, result.passed, result.error, result.spread) == (None, False, "timed out", None)


def test_one_scored_repeat_has_no_interval():
    result = repeated([None, 100])
    assert (result.passed, result.spread.sd, result.spread.low) == (True, None, None)


def test_a_suite_that_is_judged_by_its_mean_passes_a_case_by_its_mean():
    runs = [scored(100), scored(95), scored(40)]
    assert [combined(runs, mark).passed for mark in (None, 50, 80)] == [False, True, False]
    assert combined(runs, 50).findings == ()
