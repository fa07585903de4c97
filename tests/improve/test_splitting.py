from hypothesis import given
from hypothesis import strategies as st

from harness.graders import scoring
from harness.improve.splitting import split
from harness.records.cases import Case
from harness.records.findings import Finding, Grade
from harness.records.flatten import flatten_verdict


def survey(mistakes):
    """Each scenario's mistakes are the letters of a string."""
    grades = ([Grade(findings=tuple(Finding(severity="error", rule=r, message=r) for r in each))] for each in mistakes)
    return {str(n): flatten_verdict("skill", str(n), scoring.score_by_points(grade)) for n, grade in enumerate(grades)}


def cases(marks):
    return {str(n): Case(name=str(n), prompt=str(n), split=mark) for n, mark in enumerate(marks)}


@given(st.integers())
def test_each_mistake_lands_on_both_sides(seed):
    mistakes = [*"aabbcc", "", "", "", ""]
    parts = split(cases([None] * 10), 0.5, seed, survey(mistakes))
    for side in (parts.train, parts.held_out):
        assert sorted(mistakes[int(label)] for label in side) == ["", "", "a", "b", "c"]


def test_the_only_failing_scenario_is_trained_on():
    assert "0" in split(cases([None] * 10), 0.5, 0, survey(["a", *[""] * 9])).train


@given(st.lists(st.tuples(st.sampled_from([None, None, "train", "test"]), st.text("abc", max_size=2))), st.floats(0, 1))
def test_marks_hold_and_the_survey_changes_no_size(scenarios, share):
    marked = cases([mark for mark, _ in scenarios])
    parts = split(marked, share, 0, survey([mistakes for _, mistakes in scenarios]))
    assert len(parts.held_out) == len(split(marked, share, 0).held_out)
    assert sorted(parts.train + parts.held_out) == sorted(marked)
    assert all(marked[label].split != "test" for label in parts.train)
    assert all(marked[label].split != "train" for label in parts.held_out)
