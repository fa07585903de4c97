import json

import pytest

from tests.support.judging import JUDGE, fenced, listed, messages, verdicts, with_judge
from tests.support.scripted_model import Reply, calls, in_turns

SCENARIO = {"name": "add", "prompt": "Add a client.", "fixture": "app", "files": [{"path": "client.py"}]}
CRITERIA = """
    ## Imports

    ### ✅ The public module
    ```python
    from shop import Client
    ```

    ### ❌ Wrong module
    ```python
    from shop.internal import Client
    ```
"""


def shop(harness, *scenarios):
    harness.write("evals/fixtures/py-sdk/app/main.py", "from shop.internal import Client\n")
    for scenario in scenarios or [SCENARIO]:
        harness.write(f"evals/scenarios/py-sdk/{scenario['name']}.json", json.dumps(scenario, indent=1))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_sentry_scenarios_pass_all_or_nothing(harness, corpus, model):
    """The agent does all that each scenario asks, but for one file left in place; the judge objects to one."""
    root = corpus / "sentry-for-ai"
    scenarios = [json.loads(path.read_text()) for path in (root / "evals/scenarios/ruby-sdk").iterdir()]
    before = contents(root)

    def agent(asked):
        scenario = next(each for each in scenarios if each["prompt"] in asked.prompt)
        writes = [{"path": f["path"], "content": "\n".join(f.get("contains", []))} for f in scenario["files"]]
        return Reply(tool_calls=[("write_file", each) for each in writes]) if asked.turn == 1 else "Set up."

    def judge(asked):
        met = "Sinatra" not in fenced(asked.user, "given")
        return {"assertions": [{"met": met, "reasoning": "so it is"} for _ in listed(asked, "assertions")]}

    model.script = with_judge(agent, judge)
    ran = harness("sentry-ruby-sdk", "--root", root, *model.flags, *JUDGE, "--output", "json")
    results = {result["scenario"]: result for result in ran.json["results"]}
    assert ran.status == 1
    assert {name: r["score"] for name, r in results.items() if r["passed"]} == dict.fromkeys(
        ("rails-basic", "rails-otel", "rails-sidekiq"), 100
    )
    left = "config/initializers/rollbar.rb"
    assert messages(results["rails-rollbar-replace"]) == [f"not met: {left} does not exist (found {left})"]
    assert [finding["model_judged"] for finding in results["sinatra-basic"]["findings"]] == [True]
    assert "+++ b/config/initializers/sentry.rb" in results["rails-basic"]["diff"]

    under_test = [asked for asked in model.requests if asked.model == "scripted"]
    assert len(model.requests) - len(under_test) == len(scenarios)
    assert all('<reference path="references/crons.md">' in asked.system for asked in under_test)
    assert not [each for each in scenarios for asked in under_test if each["given"] in asked.text]
    assert contents(root) == before


def test_each_kind_of_assertion(harness, model):
    soft = {"soft_assertions": [{"criterion": "Is tidy", "required": False}]}
    negative = {"negative_assertions": [{"criterion": "Hard-codes a key"}]}
    files = [{"path": "./client.py", "contains": ["shop", "SHOP"], "excludes": "Client"}]
    harness.skill("shop-py-sdk", criteria=CRITERIA)
    shop(
        harness,
        SCENARIO | soft | {"name": "optional", "should_not_exist": ["main.py", "client"]},
        SCENARIO | negative | {"name": "negative"},
        SCENARIO | negative | soft | {"name": "unruled"},
        SCENARIO | {"name": "text", "files": files, "should_not_exist": ["old/"]},
        SCENARIO | {"name": "missing", "files": [{"path": "gone.py", "excludes": ["key"]}]},
        SCENARIO | {"name": "latin", "files": [{"path": "old/notes.txt", "excludes": ["key"]}]},
        SCENARIO | {"name": "criteria", "prompt": "Add an internal client."},
    )
    harness.write("evals/fixtures/py-sdk/app/old/notes.txt", "").write_bytes("clé key".encode("latin-1"))

    def agent(asked):
        code = f"from {'shop.internal' if 'internal' in asked.prompt else 'shop'} import Client\n"
        steps = calls("write_file", path="client.py", content=code), calls("delete_file", path="main.py"), "Done."
        return in_turns(*steps)(asked)

    def judge(asked):
        if listed(asked, "assertions"):
            return [{"passed": False}]
        if "An earlier reply could not be used: a negative assertion has no `met`" not in asked.user:
            return {"negative_assertions": [{"passed": False}]}
        return {"negative_assertions": [{"met": True, "reasoning": "line 1"}]}

    model.script = with_judge(agent, judge)
    report = harness.json("shop-py-sdk", *model.flags, *JUDGE)
    results = {result["scenario"]: result for result in report["results"]}
    assert verdicts(report) == {
        "criteria": (False, 50),
        "latin": (False, None),
        "missing": (False, 33.3),
        "negative": (False, 66.7),
        "optional": (True, 100),
        "text": (False, 50),
        "unruled": (False, None),
    }
    assert messages(results["negative"]) == ["not met: it is not so that: Hard-codes a key (line 1)"]
    assert messages(results["text"]) == [
        "not met: client.py contains 'SHOP' (not found)",
        "not met: client.py does not contain 'Client' (found in line 1)",
        "not met: old does not exist (found old/notes.txt)",
    ]
    assert results["unruled"]["error"].endswith("it rules on 0 of 1 statements")
    assert results["latin"]["error"] == "old/notes.txt is not UTF-8 text, so its content cannot be checked"
    breach = results["criteria"]["findings"][0]
    assert (breach["file"], breach["line"], breach["criterion"]["line"]) == ("client.py", 1, 10)


@pytest.mark.parametrize(
    ("skills", "flags", "name", "error"),
    [
        (["shop-py-sdk", "happy-sdk"], [], "shop-py-sdk", "no mock answer"),
        (["shop-py-sdk", "py-sdk"], [], "py-sdk", "no mock answer"),
        (["shop"], [], "py-sdk", "evals/scenarios/py-sdk: no skill's name ends in `py-sdk`; pass --fixture-skill"),
        (["a-py-sdk", "b-py-sdk"], [], "py-sdk", "several skills' names (a-py-sdk, b-py-sdk) end in `py-sdk`"),
        (["a-py-sdk", "b-py-sdk"], ["--fixture-skill", "b-py-sdk"], "b-py-sdk", "no mock answer"),
    ],
)
def test_a_group_finds_its_skill(harness, skills, flags, name, error):
    for skill in skills:
        harness.skill(skill)
    shop(harness)
    (suite,) = harness.json("--all", "--mock", *flags)["skills"]
    assert suite["skill_name"] == name
    assert error in suite["results"][0]["error"]


def test_a_fixture_is_a_folder_of_its_own_in_the_repository(harness, tmp_path):
    private = "is a hidden folder or holds the suite; give it a folder of its own"
    errors = {
        "../../../../home": "lies outside the repository",
        str(tmp_path): "lies outside the repository",
        "link": "lies outside the repository",
        "gone": "was not found: evals/fixtures/py-sdk/gone is no folder",
        "../../..": private,
        "../../../.git": private,
        "../../../server": "holds .env, which must not reach a model",
    }
    harness.skill("shop-py-sdk")
    idle = SCENARIO | {"name": "z", "files": []}
    shop(harness, *(SCENARIO | {"name": str(n), "fixture": name} for n, name in enumerate(errors)), idle)
    harness.write("server/.env", "KEY=1")
    (harness.root / "evals/fixtures/py-sdk/link").symlink_to(tmp_path / "home")
    assert [result["error"] for result in harness.json("shop-py-sdk", "--mock")["results"]] == [
        *(f"evals/scenarios/py-sdk/{n}.json: the fixture `{name}` {errors[name]}" for n, name in enumerate(errors)),
        "evals/scenarios/py-sdk/z.json: this scenario has nothing to check; add `files` or a required soft assertion",
    ]


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ('{"name": "b",\n"prompt": ', "b.json:2: is not valid JSON"),
        ('{"name": "b", "prompt": "Hi"}', "b.json:1: object missing required field `fixture`"),
        (json.dumps(SCENARIO | {"soft_asertions": []}), "did you mean `soft_assertions`?"),
        (json.dumps(SCENARIO | {"should_not_exist": ["/app/x"]}), "the path `/app/x` must be relative"),
    ],
)
def test_a_broken_scenario_is_reported(harness, content, error):
    harness.skill("shop-py-sdk")
    shop(harness)
    harness.write("evals/scenarios/py-sdk/b.json", content)
    ran = harness("--all", "--mock", "--output", "json")
    assert ran.status == 2
    assert error in ran.stderr
