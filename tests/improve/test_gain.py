import pytest
from msgspec.structs import replace

from harness.improve.gain import held_out_check, judge_check, training_change
from tests.support.results import combined, errored, scored


def measured(*scenarios):
    """Each scenario is a list of scores, with None for an error."""
    failed = errored("skill", "case", "no answer")
    return {
        str(n): combined([failed if s is None else replace(failed, score=s, error=None) for s in scores])
        for n, scores in enumerate(scenarios)
    }


def test_erroring_on_its_worst_answers_does_not_help_a_candidate():
    assert training_change(measured([0, 100, 100]), measured([None, 100, 100])) == 0


def test_errors_of_the_old_text_are_not_zeros():
    assert training_change(measured([None, 60], [80, 80], [None, None]), measured([60, 60], [80, 80], [90, 90])) == 0


def test_a_candidate_scored_on_half_of_the_scenarios_is_not_compared():
    assert training_change(measured([0], [0]), measured([100], [None])) is None


def test_a_text_that_makes_the_model_dodge_the_task_gains_nothing():
    flawed, dodging = {"a": scored(30)}, {"a": scored(75, rules=["off-task"])}
    assert training_change(flawed, dodging) == -30
    assert held_out_check(flawed, dodging).worse == 1


BAD, GOOD, LOST = [60] * 6, [100] * 6, [None] * 6


@pytest.mark.parametrize(
    ("after", "verdict", "reason"),
    [
        ([GOOD, GOOD, BAD, BAD, BAD], "gain", "the new text does better on scenarios that the proposer never saw"),
        ([GOOD, BAD, BAD, BAD, BAD], "no_reliable_gain", "the held-out gain rests on too few of the scenarios"),
        ([BAD] * 5, "no_reliable_gain", "on the held-out scenarios the difference is within the noise"),
        ([[0] * 6] * 5, "no_reliable_gain", "the new text does worse on the held-out scenarios"),
        ([GOOD] * 4 + [LOST], "incomplete", "too many held-out answers errored to compare the two texts"),
        ([LOST] * 5, "incomplete", "too many held-out answers errored to compare the two texts"),
    ],
)
def test_verdicts(after, verdict, reason):
    before = measured(*[BAD] * 5)
    assert judge_check(held_out_check(before, measured(*after)), before) == (verdict, reason)
