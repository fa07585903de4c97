"""The Ralph loop: when it stops, which round it reports, and what the model is told."""

import pytest

from tests.support.samples import BROKEN, CRITERIA, ONE_MISTAKE, RIGHT, TWO_MISTAKES, rules, scenario

THREE_MISTAKES = TWO_MISTAKES + "courier.follow(1)\n"
FOUR_MISTAKES = THREE_MISTAKES + "legacy()\n"

# mock answers, flags → stop reason, each round's score, the best round, whether the scenario passes
STOPS = {
    "perfect at once": ([RIGHT], [], "perfect_score", [100], 1, True),
    "repaired": ([TWO_MISTAKES, ONE_MISTAKE, RIGHT], [], "perfect_score", [30, 65, 100], 3, True),
    "a warning is not perfect": ([RIGHT.replace("box", "bag")], [], "quality_threshold_met", [95], 1, True),
    "the threshold needs a pass": ([RIGHT + "legacy()\n", RIGHT], [], "perfect_score", [80, 100], 2, True),
    "regression": ([ONE_MISTAKE, TWO_MISTAKES, RIGHT], [], "score_regression", [65, 30], 1, False),
    "the last mock repeats": ([ONE_MISTAKE], [], "no_improvement", [65, 65], 1, False),
    "out of rounds": (
        [TWO_MISTAKES, ONE_MISTAKE],
        ["--max-iterations", 2],
        "max_iterations_reached",
        [30, 65],
        2,
        False,
    ),
    "gains below zero count": ([FOUR_MISTAKES, THREE_MISTAKES, RIGHT], [], "perfect_score", [0, 0, 100], 3, True),
    "parsing comes before score": ([BROKEN, FOUR_MISTAKES, BROKEN], [], "score_regression", [0, 0, 0], 2, False),
}


@pytest.mark.parametrize(("mocks", "flags", "reason", "scores", "best", "passed"), STOPS.values(), ids=STOPS)
def test_stops(harness, mocks, flags, reason, scores, best, passed):
    case = scenario(mocks, expected_patterns=["Courier", "box"], forbidden_patterns=["legacy"])
    harness.skill("parcels", [case], CRITERIA)
    ran = harness("parcels", "--mock", "--ralph", "--output", "json", *flags)
    result = ran.json["results"][0]
    assert (result["stop_reason"], [each["score"] for each in result["iterations"]]) == (reason, scores)
    assert (result["best_iteration"], result["score"], result["first_score"]) == (best, scores[best - 1], scores[0])
    assert (result["passed"], ran.status) == (passed, int(not passed))


def test_a_passing_answer_below_the_threshold_never_converged(harness):
    harness.skill("parcels", [scenario(expected_patterns=["Courier", "absent"])])
    result = harness.json("parcels", "--mock", "--ralph", "--threshold", 99)["results"][0]
    assert (result["passed"], result["score"]) == (False, 95)
    assert rules(result) == [("error", "not-converged"), ("warning", "expected:absent")]


def test_a_round_without_an_answer_is_an_error(harness):
    harness.skill("parcels", [scenario([ONE_MISTAKE, ""])], CRITERIA)
    ran = harness("parcels", "--mock", "--ralph", "--output", "json")
    result = ran.json["results"][0]
    assert (ran.status, result["score"], result["first_score"]) == (3, None, 65)
    assert result["error"] == "round 2: this case's mock answer (`mock_response`) is empty"


def test_a_plain_run_takes_the_first_mock(harness):
    harness.skill("parcels", [scenario([ONE_MISTAKE, RIGHT])], CRITERIA)
    assert harness.json("parcels", "--mock")["avg_score"] == 65


def test_a_model_repairs_its_answer_and_never_sees_the_tests(harness, model):
    harness.skill("parcels", [scenario("# the mock answer\n" + RIGHT)], body="# Parcels\n\nThe guide's own words.")
    harness.write(".github/skills/parcels/references/more.md", "The reference's own words.")
    harness.write(".github/skills/parcels/references/Acceptance-Criteria.md", CRITERIA)
    model.script = lambda asked: f"```python\n{RIGHT if 'endpoint=' in asked.user else ONE_MISTAKE}```"
    ran = harness("parcels", "--ralph", "--threshold", 80, "--output", "json", *model.flags)
    result = ran.json["results"][0]
    assert (ran.status, ran.json["mode"], result["stop_reason"]) == (0, "copilot", "perfect_score")
    first, second = model.requests
    assert "The guide's own words." in first.system
    assert "The reference's own words." in first.system
    assert ONE_MISTAKE in second.user
    assert f"Error at line 4: {result['iterations'][0]['findings'][0]['message']}" in second.user
    for secret in ("INCORRECT", "follow(", "parcels.models", "the mock answer"):
        assert secret not in first.text + second.text
