import pytest

from tests.support.promptfoo import CONFIG, write_config

TESTS = [{"vars": {"out": "hi"}, "assert": [{"type": "contains", "value": "hi"}]}]


def listed(harness, *arguments):
    return [(s["skill_name"], s["suite"], s["scenarios"]) for s in harness.json("list", *arguments)["skills"]]


@pytest.mark.parametrize(
    ("folder", "expected", "unsupported"),
    [
        (
            "launchdarkly-agent-skills",
            [("aiconfig-create", 4), ("launchdarkly-flag-command", 3), ("launchdarkly-flag-create", 3)],
            0,
        ),
        ("launchdarkly-experimental", [("onboardingV2", count) for count in (12, 1, 3, 1)], 0),
        (
            "launchdarkly-ai-tooling",
            [(f"launchdarkly-metric-{name}", n) for name, n in (("choose", 12), ("create", 14), ("instrument", 12))],
            19,
        ),
        ("lookagain", [("again", 8), ("tidy", 3)], 11),
    ],
)
def test_every_suite_and_case_of_the_corpus_is_listed(harness, corpus, folder, expected, unsupported):
    ran = harness("list", "--root", corpus / folder, "--output", "json")
    suites = ran.json["skills"]
    assert (ran.status, ran.stderr) == (0, "")
    assert [(suite["skill_name"], suite["scenarios"]) for suite in suites] == expected
    assert all(suite["has_skill"] and suite["format"] == "promptfoo" for suite in suites)
    assert sum(case["unsupported"] is not None for suite in suites for case in suite["cases"]) == unsupported


def test_other_yaml_is_no_suite(harness):
    write_config(harness, TESTS, "checks/any name.YML")
    write_config(harness, TESTS, ".github/workflows/ci.yaml")
    write_config(harness, TESTS, "skills/a/vally/eval.yaml")
    harness.write("evals/shared/defaults.yaml", "prompts: []\nproviders: []\ndefaultTest:\n  assert: []\n")
    harness.write("evals/more-tests.yaml", "- vars: {a: b}\n  assert: []\n")
    harness.write("evals/promptfooconfig.yaml", "description: see the other folders\n")
    harness.write("deploy.yaml", "providers: [aws]\ntests: [smoke]\n")
    assert listed(harness) == [("checks", "checks/any name.YML", 1)]


def test_a_suite_finds_its_skill(harness):
    for name in ("by-prompt", "by-var", "by-folder", "by-file", "around"):
        harness.skill(name)
    write_config(harness, TESTS, "a/promptfooconfig.yaml", prompts=["file://../.github/skills/by-prompt/SKILL.md"])
    write_config(harness, [{"vars": {"skill_path": "by-var/SKILL.md"}}], "b/promptfooconfig.yaml")
    write_config(harness, TESTS, "evals/by-folder/promptfooconfig.yaml")
    write_config(harness, TESTS, "evals/by-file.eval.yaml")
    write_config(harness, TESTS, ".github/skills/around/evals/promptfooconfig.yaml")
    write_config(harness, [{"vars": {"s": f"{name}/SKILL.md"}} for name in ("around", "by-var")], "mixed/evals/x.yaml")
    names = [name for name, _, _ in listed(harness)]
    assert names == ["around", "around", "by-file", "by-folder", "by-prompt", "by-var", "by-var"]


def test_a_config_saved_on_windows_or_as_json_is_the_same(harness):
    write_config(harness, TESTS, "évals ü/suite.yaml")
    file = harness.root / "évals ü/suite.yaml"
    file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    harness.write("j/promptfooconfig.json", '{\n\t"prompts": ["hi"],\n\t"tests": [{"vars": {}}, {"vars": {}}]\n}')
    assert listed(harness) == [("j", "j/promptfooconfig.json", 2), ("évals ü", "évals ü/suite.yaml", 1)]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prompts: [a]\ntests:\n  - asserts: []\n", ":3: unknown key `asserts`; did you mean `assert`?"),
        (
            "prompts: [a]\ntests:\n  - assert:\n    - {type: equals, weight: -1}\n",
            ":4: `weight`: expected `float` >= 0.0",
        ),
        ("prompts: [a]\ntests: [\n", ":3: is not valid YAML"),
        ("prompts: [a]\ndefaultTest: file://gone.yaml\n", ": `file://gone.yaml` matches no file"),
    ],
    ids=["misspelt key", "bad value", "bad YAML", "missing defaults"],
)
def test_a_broken_config_is_named_and_the_others_are_listed(harness, text, message):
    harness.write(CONFIG, text)
    write_config(harness, TESTS, "other/promptfooconfig.yaml")
    ran = harness("list")
    assert ran.status == 2
    assert f"promptfooconfig.yaml{message}" in ran.stderr
    assert "other/promptfooconfig.yaml" in ran.stdout


def test_a_repository_without_promptfoo_loads_no_reader(harness):
    harness.skill("a", [{"name": "one", "prompt": "Go."}])
    harness.write("mkdocs.yml", "site_name: a\n")
    imports = harness("list", PYTHONVERBOSE="1").stderr
    assert "import 'harness.formats.promptfoo.suite'" in imports
    assert "import 'harness.formats.promptfoo.config'" not in imports
