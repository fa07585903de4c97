"""Custom providers, configs that cover several skills, and prompts that are templates of YAML."""

import json

import pytest

from tests.support.judging import verdicts

CONFIG = """
    providers: [file://provider.js]
    prompts: ["{{prompt}}"]
    tests:
      - {description: hot, vars: {skill_path: tea/SKILL.md, prompt: Brew}, assert: [{type: contains, value: BOIL}]}
      - {description: hot, vars: {skill_path: jam/SKILL.md, prompt: Set}, assert: [{type: contains, value: PECTIN}]}
      - {description: polite, vars: {prompt: Hello}, assert: [{type: contains, value: Hello}]}
"""


@pytest.fixture
def kitchen(harness):
    harness.skill("tea", body="BOIL")
    harness.skill("jam", body="PECTIN")
    harness.write("evals/promptfooconfig.yaml", CONFIG)
    return harness


def test_a_command_stands_in_for_a_custom_provider_and_gets_each_skill(kitchen):
    tea, jam = (kitchen.json(name, "--driver-cmd", "cat") for name in ("tea", "jam"))
    assert verdicts(tea) == {"hot": (True, 100), "polite": (True, 100)}
    assert verdicts(jam) == {"hot (2)": (True, 100), "polite": (True, 100)}
    assert tea["notes"][0].startswith("--driver-cmd stood in for the provider `file://provider.js`")
    assert "--driver-cmd or --base-url can stand in" in kitchen.json("tea", "--mock")["results"][0]["error"]


def test_each_test_runs_once_also_in_shards(kitchen):
    assert kitchen.json("--all", "--driver-cmd", "cat")["total_scenarios"] == 3
    for index in (1, 2):
        kitchen("--all", "--driver-cmd", "cat", "--shard", f"{index}/2", "--output", f"json={index}.out")
    merged = kitchen.json("merge", "1.out", "2.out")
    assert [(skill["skill_name"], skill["passed"]) for skill in merged["skills"]] == [("jam", 2), ("tea", 1)]


def test_an_endpoint_stands_in_at_temperature_0(kitchen, model):
    kitchen("tea", *model.flags)
    assert {(asked.body["temperature"], "BOIL" in asked.system) for asked in model.requests} == {(0, True)}


@pytest.mark.parametrize(
    ("name", "template"),
    [
        (
            "chat.yaml",
            '{% set who = "cook" %}\n- role: system\n  content: A {{ who }}\n- role: user\n  content: "{{ n }}"',
        ),
        ("chat.yaml", "# A chat\n- role: system\n  content: A cook\n- role: user\n  content: {{ n }}"),
        (
            "chat.json",
            '[{"role": "system", "content": "A cook"}, {"role": "user", "content": {{ n | string | dump }}}]',
        ),
    ],
)
def test_a_prompt_is_parsed_after_rendering(harness, name, template):
    test = {"vars": {"n": 7}, "assert": [{"type": "equals", "value": "A cook\n\n7"}]}
    harness.write(name, template)
    harness.write("promptfooconfig.json", json.dumps({"prompts": [f"file://{name}"], "tests": [test]}))
    assert verdicts(harness.json("promptfooconfig.json", "--driver-cmd", "cat")) == {"test 1": (True, 100)}
