"""Whole runs through the real SDK, with a scripted agent and judge."""

import json
import re

from pytest import approx

from tests.support.promptfoo import read_suite, reasons, results, write_config
from tests.support.scripted_model import Reply, calls, in_turns, invokes

JUDGE = ("--judge-model", "judge")
PROVIDER = "file://../providers/claude-skill-agent-sdk.js"


def judged(agent, score):
    verdict = json.dumps({"reason": "scripted", "pass": score >= 0.5, "score": score})
    return lambda asked: verdict if asked.model == "judge" else agent(asked)


def judged_output(asked):
    return json.loads(re.search(r"\{.*\}", asked.prompt, re.DOTALL)[0])


def verdicts(found):
    return [(result["passed"], result["score"]) for result in found]


def test_launchdarkly_scores(harness, corpus, model):
    start = (invokes("launchdarkly-flag-command"), calls("list-flags"))
    agents = {
        "right": in_turns(*start, calls("get-flag", flagKey="search-v2"), "It is off. Use the flag cleanup skill."),
        "terse": in_turns(*start, "It is off."),
        "wrong": in_turns(*start, calls("toggle-flag", flagKey="search-v2", on=True), "Done."),
    }

    def script(asked):
        if asked.model in agents:
            return agents[asked.model](asked)
        score = {"Done.": 0, "It is off.": 0.5}.get(judged_output(asked)["response"], 1)
        return json.dumps({"reason": "scripted", "pass": score > 0, "score": score})

    model.script = script
    models = [word for name in agents for word in ("--model", name)]
    root = corpus / "launchdarkly-agent-skills"
    report = harness.json("launchdarkly-flag-command", "--root", root, "--base-url", model.url, *models, *JUDGE)
    assert {suite["model"]: (suite["status"], verdicts(suite["results"])) for suite in report["skills"]} == {
        "right": ("passed", [(True, 100)] * 3),
        "terse": ("failed", [(False, approx(100 * 8 / 11)), (True, approx(100 * 8 / 9)), (True, 75)]),
        "wrong": ("failed", [(False, approx(100 * 4 / 11)), (False, approx(100 * 4 / 9)), (False, 40)]),
    }


def test_a_plain_suite_runs_beside_its_unsupported_tests(harness, corpus, model):
    root = corpus / "launchdarkly-ai-tooling"
    skill = (root / "skills/metrics/launchdarkly-metric-choose/SKILL.md").read_text(encoding="utf-8").strip()

    def script(asked):
        if asked.model == "judge":
            return json.dumps({"pass": "well taught" in asked.prompt})
        return "well taught" if skill in asked.prompt else "a guess"

    model.script = script
    found = results(harness, "launchdarkly-metric-choose", "--root", root, "--lift", *model.flags, *JUDGE)
    assert verdicts(found) == [(True, 100)] * 6 + [(False, None)] * 6
    assert verdicts(result["without_skill"] for result in found[:6]) == [(False, 0)] * 6
    assert all("metric-choose.eval.yaml" in r["error"] and "echo-output.mjs" in r["error"] for r in found[6:])
    assert sum(asked.model != "judge" for asked in model.requests) == 12


def test_no_request_is_made_without_a_judge(harness, corpus, model):
    found = results(harness, "launchdarkly-flag-command", "--root", corpus / "launchdarkly-agent-skills", *model.flags)
    assert [result["error"] for result in found] == ["this case needs a judge: pass --judge-model or --critic-cmd"] * 3
    assert model.requests == []


def test_mock_invents_no_pass(harness, corpus):
    ran = harness("--all", "--mock", "--root", corpus / "launchdarkly-experimental", "--output", "json")
    assert (ran.status, ran.json["errored"], ran.json["passed_scenarios"]) == (3, 17, 0)


def write_agent_suite(harness, tests, **options):
    harness.skill("lights", body="Always dim the lights.\n")
    definitions = [{"name": name, "input_schema": {"type": "object"}} for name in ("get-flag", "toggle-flag", "other")]
    responses = {"get-flag": {"key": "{{flagKey}}", "on": False, "x": "{{env}}"}, "toggle-flag": {"ok": True}}
    harness.write("evals/tools/definitions.json", json.dumps(definitions))
    harness.write("evals/mocks/tool-responses.json", json.dumps(responses))
    provider = {"id": PROVIDER, "config": {"skill_slug": "lights", **options}}
    write_config(harness, tests, "evals/lights/promptfooconfig.yaml", providers=[provider])


def test_the_agent_output(harness, model):
    variables = {
        "user_request": "Turn it on.\n",
        "codebase_context": "A lamp.",
        "git_diff": "{% raw %}+{{ a }}{% endraw %}",
        "mock_files": {"package.json": {"name": "lamp"}},
        "mock_ask_question_answers": [["b"]],
    }
    rubric = {"type": "llm-rubric", "value": "Is it on?"}
    write_agent_suite(harness, [{"vars": variables, "assert": [rubric]}], allow_builtins=True, expose_ask_question=True)
    question = {"prompt": "Which?", "options": [{"id": "a", "label": "A"}, {"id": "b", "label": "B"}]}
    agent = in_turns(
        Reply("Hello.", [("skill", {"skill": "lights"})]),
        Reply("One question.", [("ask-question", question)]),
        calls("toggle-flag", flagKey="k", on=True),
        calls("get-flag", flagKey="k", env="test"),
        calls("other"),
        calls("Read", file_path="package.json"),
        "It is on.",
    )
    model.script = judged(agent, 1)
    (result,) = results(harness, "lights", *model.flags, *JUDGE)
    first, *_, last, judge = model.requests
    assert (
        "Turn it on.\n\n<codebase_context>\nA lamp.\n</codebase_context>\n\n<git_diff>\n+{{ a }}\n</git_diff>"
        in first.prompt
    )
    assert ("Always dim" in first.text, "Always dim" in last.text, "Bash" in first.tools) == (False, True, False)
    assert '"name": "lamp"' in last.tool_results[-1]
    assert (result["passed"], "Turn it on" in judge.text) == (True, False)
    steps = [
        ("ask-question", question, '{"selected":["b"]}'),
        ("toggle-flag", {"flagKey": "k", "on": True}, '{"ok":true}'),
        ("get-flag", {"flagKey": "k", "env": "test"}, '{"key":"k","on":true,"x":"{{env}}"}'),
        ("other", {}, '{"error":"No mock configured for tool: other"}'),
        ("Read", {"file_path": "package.json"}, None),
    ]
    assert judged_output(judge) == {
        "response": "It is on.",
        "first_assistant_text": "Hello.",
        "kickoff_text": "Hello.\n\nOne question.",
        "assistant_turns": [{"turn": n, "text": t} for n, t in ((1, "Hello."), (2, "One question."), (7, "It is on."))],
        "trajectory": [
            {"tool": tool, "arguments": arguments, "turn": turn, "mock_response_preview": preview}
            for turn, (tool, arguments, preview) in enumerate(steps, 2)
        ],
        "tools_called": [tool for tool, _, _ in steps],
        "turn_count": 7,
        "terminated": None,
    }


def test_an_endless_agent_is_stopped_and_still_graded(harness, model):
    test = {"vars": {"user_request": "Go.", "max_turns": 2}, "assert": [{"type": "llm-rubric", "value": "Ends."}]}
    write_agent_suite(harness, [test], force_skill_invocation=True)
    model.script = judged(lambda _: calls("get-flag"), 0)
    assert verdicts(results(harness, "lights", *model.flags, *JUDGE)) == [(False, 0)]
    output = judged_output(model.requests[-1])
    assert (output["terminated"], output["turn_count"]) == ("max_turns", 2)
    assert output["response"] == "(no final response captured)"
    assert "Always dim" in model.requests[0].text


def test_the_options_of_later_revisions(harness):
    overrides = {"get-flag": [{"n": 1}, {"n": 2}], "extra": {"by_arg": "a", "cases": {"x": 1}, "default": 0}}
    variables = [
        {"mock_overrides": overrides, "max_turns": 99},
        {"expose_mcp_tools": "false"},
        {"mock_ask_question_match": True},
        {"mock_overrides": {"get-flag#cleanup": {}}},
    ]
    harness.write("evals/lights/tools.json", '[{"name": "extra"}]')
    options = {"inline_skill": True, "tool_definitions": "lights/tools.json", "exclude_mcp_tools": ["other"]}
    tests = [{"vars": {"user_request": "Go.", **more}} for more in variables]
    scoped = {"id": PROVIDER, "config": {"skill_slug": "lights", "tool_scopes": []}}
    write_agent_suite(harness, [*tests, tests[0] | {"provider": scoped}, {"vars": {}}], **options)
    suite = read_suite(harness.root)
    first, second = suite.cases[:2]
    assert [(tool.name, tool.responses, tool.cases) for tool in first.tools.mock_tools] == [
        ("get-flag", ({"n": 1}, {"n": 2}), {}),
        ("toggle-flag", (), {}),
        ("extra", (0,), {"x": 1}),
    ]
    assert (first.skill_use, first.tools.max_turns) == ("inline", 30)
    assert (second.tools.mock_tools, second.tools.max_turns) == ((), 15)
    assert reasons(suite)[2:] == [
        "the var `mock_ask_question_match` is not supported",
        "the mock `get-flag#cleanup` is not supported: only the provider's code knows which call it answers",
        "the provider's config cannot be used: object contains unknown field `tool_scopes`",
        "the provider's vars cannot be used: object missing required field `user_request`",
    ]
    present = {path.name for path in suite.inputs if path.exists()}
    assert present == {"definitions.json", "tools.json", "tool-responses.json"}
