import json
from textwrap import dedent, indent

import pytest

from tests.support.judging import JUDGE, marks, messages, says, verdicts, with_judge
from tests.support.scripted_model import Reply, calls, in_turns, invokes

SUITE = "scenarios/flags/scenarios.yaml"
TOOLS = """
    tools: &tools
      - name: get-flag
        input_schema:
          properties: {key: {type: string}, depth: {type: integer, enum: [1, 2]}}
          additionalProperties: true
        response: {key: "{{key}}", enabled: false, version: 3}
      - {name: set-flag, response: saved}
      - {name: drop-flag, responses: [gone]}
"""


def flags(harness, scenarios: str):
    harness.skill("flags")
    harness.write(SUITE, "scenarios:\n" + dedent(scenarios).lstrip("\n"))


def test_trajectories(harness, model):
    get = ("get-flag", {"key": "404"})
    put = ("set-flag", {"key": "404", "on": True, "share": 0.5, "rule": {"tags": ["a", 2], "note": "x"}})
    runs = {
        "right": [get, put, get],
        "unverified": [get, put],
        "careless": [("set-flag", put[1] | {"on": 1}), ("drop-flag", {})],
    }
    first = """
    trajectory: &trajectory
      called: get-flag
      not_called: [drop-flag]
      arguments:
        set-flag: {key: 404, on: true, share: 0.50, rule: {tags: [a, 2]}}
      order: [set-flag, get-flag]
    """
    others = (f"- {{name: {n}, prompt: Be {n}., tools: *tools, trajectory: *trajectory}}\n" for n in list(runs)[1:])
    flags(harness, "- name: right\n  prompt: Be right." + indent(dedent(TOOLS + first), "  ") + "".join(others))

    def agent(asked):
        run = next(run for name, run in runs.items() if f"Be {name}." in asked.prompt)
        return in_turns(*(Reply(tool_calls=[call]) for call in run), "Done.")(asked)

    model.script = agent
    report = harness.json("flags", *model.flags)
    assert verdicts(report) == {"right": (True, 100), "unverified": (False, 75), "careless": (False, 0)}
    assert messages(report["results"][1]) == [
        "not met: set-flag is called before get-flag (no call of get-flag follows the first call of set-flag)"
    ]
    assert json.loads(report["results"][0]["tool_calls"][0]["result"]) == {"key": "404", "enabled": False, "version": 3}
    offered = {tool["function"]["name"]: tool["function"]["parameters"] for tool in model.requests[0].body["tools"]}
    assert sorted(offered) == ["drop-flag", "get-flag", "set-flag"]
    assert offered["get-flag"]["properties"]["depth"] == {"type": "integer", "enum": [1, 2]}


def test_fixtures_triggers_rubrics_and_patterns_in_one_suite(harness, model):
    flags(
        harness,
        """
        - name: migrate
          prompt: Migrate the config.
          fixture: fixtures/old app
          files: [{path: flags.toml, contains: 404, excludes: on}]
          should_not_exist: flags.ini
          trajectory: {order: [[read_file, write_file], [write_file, delete_file]]}
          rubric: Keeps every flag
          split: test
        - {name: summary, prompt: Migrate and tell., fixture: fixtures/old app, forbidden_patterns: sorry}
        - {name: endless, prompt: Dither., files: [{path: flags.toml}], max_turns: 2}
        - {name: chosen, prompt: Add a flag., should_trigger: true, runs_per_query: 2}
        """,
    )
    harness.write("scenarios/flags/fixtures/old app/flags.ini", "code=404")
    migration = in_turns(
        calls("read_file", path="flags.ini"),
        calls("write_file", path="flags.toml", content="code = 404"),
        calls("delete_file", path="flags.ini"),
        "I moved it, sorry for the wait.",
    )
    scripts = {"Migrate": migration, "Dither": in_turns(calls("list_directory")), "Add": in_turns(invokes("flags"))}
    model.script = with_judge(
        lambda asked: next(script for word, script in scripts.items() if word in asked.prompt)(asked),
        lambda _: marks(True),
    )
    report = harness.json("flags", *model.flags, *JUDGE)
    assert {name: passed for name, (passed, _) in verdicts(report).items()} == {
        "migrate": True,
        "summary": False,
        "endless": False,
        "chosen": True,
    }
    migrate, summary, endless, chosen = report["results"]
    assert (migrate["score"], migrate["split"], len(migrate["outcomes"])) == (100, "test", 7)
    assert [finding["kind"] for finding in summary["findings"]] == ["pattern"]
    assert messages(endless) == ["not met: flags.toml exists (there is no such file)"]
    assert "The agent was stopped at its limit of turns, and is judged on what it did until then." in endless["notes"]
    assert chosen["trigger"]["triggers"] == 2


def test_a_rubric_adds_to_the_checks_of_code_or_stands_alone(harness):
    flags(
        harness,
        """
        - {name: prose, prompt: Explain., rubric: [Is brief, Is kind], mock_response: It's a switch.}
        - {name: code, prompt: Write., rubric: [Is brief, Is kind], language: python, mock_response: x = f()}
        - {name: broken, prompt: Write., rubric: [Is brief, Is kind], language: python, mock_response: x = (}
        """,
    )
    report = harness.json("flags", "--mock", "--critic-cmd", says(marks(True, False)))
    assert verdicts(report) == {"prose": (False, 50), "code": (False, 80), "broken": (False, 0)}


def test_a_mock_answer_passes_no_check_of_files_or_tools(harness):
    flags(
        harness,
        """
        - {name: files, prompt: Go., should_not_exist: x, mock_response: Done.}
        - {name: tools, prompt: Go., tools: [{name: a, response: ok}], trajectory: {not_called: a}, mock_response: Ok.}
        """,
    )
    assert [result["error"] for result in harness.json("flags", "--mock")["results"]] == [
        "this case checks the agent's files, and a mock answer changes none; run it on a model",
        "this case checks the agent's tool calls, and a mock answer makes none; run it on a model",
    ]


TOOL = "tools: [{name: get-flag, response: ok}]\n  "


@pytest.mark.parametrize(
    ("keys", "error"),
    [
        ("should_triger: true", "4: unknown key `should_triger`; did you mean `should_trigger`?"),
        ("should_trigger: maybe", "4: `should_trigger`: expected `bool | null`, got `str`"),
        ("rubric:", "4: `rubric` is empty; give it a value or remove it"),
        ("should_trigger: true\n  rubric: Is kind", "5: a scenario with `should_trigger` does not carry out its task"),
        ("runs_per_query: 2", "4: `runs_per_query` needs `should_trigger`; for others, pass --repeats"),
        ("fixture: gone", "4: the fixture `gone` was not found: scenarios/flags/gone is no folder"),
        ("fixture: .", "4: the fixture `.` is a hidden folder or holds the suite"),
        ("files:\n  - {path: a, lacks: b}", "5: `files`: object contains unknown field `lacks`"),
        ("files:\n  - {path: ../a}", "5: the path `../a` must be relative, and must stay inside its folder"),
        ("tools: [{name: a}]", "4: the tool `a` needs either `response` or `responses`"),
        ("tools: [{name: a, response: b}, {name: a, response: c}]", "4: there is already a tool named `a`"),
        (TOOL, "2: this scenario has nothing to check"),
        (TOOL + "trajectory: {}", "5: `trajectory` checks nothing; it takes called, not_called, arguments, order"),
        (TOOL + "trajectory: {never: get-flag}", "5: `trajectory`: object contains unknown field `never`"),
        (TOOL + "trajectory: {order: [get-flag]}", "5: `order` is a list of two or more tools"),
        (TOOL + "trajectory: {not_called: get_flag}", "5: no tool matches `get_flag` in this scenario. Did you mean"),
    ],
)
def test_a_check_that_could_not_work_makes_the_suite_unreadable(harness, keys, error):
    flags(harness, f"- name: one\n  prompt: Go.\n  {keys}\n")
    ran = harness("flags", "--mock", "--output", "json")
    assert ran.status == 2
    assert f"{SUITE}:{error}" in ran.stderr
