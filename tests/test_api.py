"""The public classes."""

import asyncio

import pytest

from harness import (
    AcceptanceCriteriaLoader,
    CodeEvaluator,
    FeedbackBuilder,
    HarnessError,
    RalphLoopController,
    SkillEvaluationRunner,
    create_ralph_config,
)
from tests.support.samples import CRITERIA, ONE_MISTAKE, RIGHT, scenario


@pytest.fixture(autouse=True)
def in_repository(harness, monkeypatch):
    harness.skill("parcels", [scenario([ONE_MISTAKE, RIGHT]), scenario(name="fine")], CRITERIA)
    monkeypatch.chdir(harness.root / "scenarios")


def evaluator() -> CodeEvaluator:
    return CodeEvaluator(AcceptanceCriteriaLoader().load("parcels"))


def test_evaluate():
    result = evaluator().evaluate(ONE_MISTAKE, "mine")
    (finding,) = result.findings
    assert (result.skill_name, result.scenario, result.passed, result.score) == ("parcels", "mine", False, 65)
    assert (finding.line, finding.criterion.file) == (3, "scenarios/parcels/acceptance-criteria.md")
    assert "Courier(url=address)" in CRITERIA.split("\n")[finding.criterion.line - 1]
    assert "endpoint=" in finding.suggestion


def test_a_snippet_is_no_work_only_where_a_task_asks_for_more():
    evaluate, imports = evaluator().evaluate, "from parcels import Courier"
    assert evaluate(imports).score == 100
    assert evaluate(imports, prompt="Send a box.").score == evaluate(imports, expected_patterns=["Courier"]).score == 0
    assert evaluate("def send():\n    pass  # TODO").score == 0


def test_empty_code_has_no_score():
    result = evaluator().evaluate(" \n")
    assert (result.passed, result.score, result.error) == (False, None, "there is no code to judge")


def test_feedback_puts_the_worst_first():
    result = evaluator().evaluate(ONE_MISTAKE, expected_patterns=["Courier", "track"])
    first, second = FeedbackBuilder().build_feedback(result).split("\n\n2. ")
    assert first.startswith("1. Error at line 3: ")
    assert "You wrote: courier = Courier(url=address)" in first
    assert "endpoint=" in first
    assert second == "Warning: expected pattern is missing: track\n   Fix: Use `track`"


def test_the_controller_loops_around_any_function():
    prompts = []

    def generate(prompt: str) -> str:
        prompts.append(prompt)
        return RIGHT if "endpoint=" in prompt else ONE_MISTAKE

    result = RalphLoopController(evaluator(), generate, create_ralph_config(max_iterations=3)).run("Send a box.")
    assert (result.stop_reason, [each.score for each in result.iterations]) == ("perfect_score", [65, 100])
    assert ONE_MISTAKE in prompts[1]


def test_the_runner_works_in_a_script_and_in_an_event_loop():
    def both() -> tuple:
        runner = SkillEvaluationRunner(use_mock=True)
        plain, looped = runner.run("parcels"), runner.run_with_loop("parcels", config=create_ralph_config())
        return plain.total_scenarios, plain.passed, looped.passed, runner.run("parcels", "fine").total_scenarios

    async def in_a_loop() -> tuple:
        return both()

    assert both() == asyncio.run(in_a_loop()) == (2, 1, 2, 1)


def test_mistakes_raise_one_family_of_errors():
    with pytest.raises(HarnessError, match=r"Did you mean `parcels`\?"):
        AcceptanceCriteriaLoader().load("parcel")
    with pytest.raises(HarnessError, match="max_iterations is 0; it must be at least 1"):
        create_ralph_config(max_iterations=0)


def test_slips_in_calling_give_no_false_pass(harness):
    harness.skill("parcels", [scenario()], CRITERIA)
    judge = CodeEvaluator(AcceptanceCriteriaLoader(harness.root).load("parcels"))
    with pytest.raises(HarnessError, match="unknown language `pyhton`; did you mean `python`"):
        judge.evaluate("x = (", language="pyhton")
    with pytest.raises(HarnessError, match="repeats is 0; it must be at least 1"):
        SkillEvaluationRunner(harness.root, use_mock=True, repeats=0)
    assert RalphLoopController(judge, lambda _: None).run("Send.").error == "there is no code to judge"
    assert SkillEvaluationRunner(harness.root, use_mock=True).run_all("parcels").total_scenarios == 1
