import json

import pytest

from tests.support.judging import JUDGE, fenced, listed, marks, messages, says, verdicts, with_judge
from tests.support.scripted_model import calls, in_turns

EVAL = {"id": 1, "prompt": "Brew some tea.", "expectations": ["Boils water", "Steeps"]}
SKILL = "---\nname: tea\ndescription: Brewing tea.\n---\nSteep for three minutes.\n"


def tea(harness, *evals, path="skills/tea/evals/evals.json", **head):
    harness.write("skills/tea/SKILL.md", SKILL)
    harness.write(path, json.dumps({**head, "evals": evals or [EVAL]}, indent=1))


def found(harness, *arguments):
    return [(suite["skill_name"], suite["scenarios"]) for suite in harness.json("list", *arguments)["skills"]]


def judged(harness, reply):
    return harness("tea", "--driver-cmd", says("Boil it."), "--critic-cmd", says(reply), "--output", "json")


@pytest.mark.parametrize(
    ("folder", "suites", "cases"),
    [
        ("ai-skill-eval", 1, 2),
        ("mapbox-agent-skills", 16, 51),
        ("mapbox-agent-skills-moved", 1, 3),
        ("marketingskills", 6, 48),
        ("sentry-for-ai", 1, 5),
        ("xcode-disk-cleanup", 2, 24),
    ],
)
def test_the_corpus_is_listed(harness, corpus, folder, suites, cases):
    counts = [count for _, count in found(harness, "--root", corpus / folder)]
    assert (len(counts), sum(counts)) == (suites, cases)


def test_mapbox_scores_points_and_passes_on_the_mean(harness, corpus, model):
    """The three evals of each skill earn all points, a third of them, and the given share."""
    root = corpus / "mapbox-agent-skills"
    skills = ("mapbox-token-security", "mapbox-cartography")
    points, expectations = {}, []
    for skill, last in zip(skills, (2, 0), strict=True):
        evals = json.loads((root / "skills" / skill / "evals/evals.json").read_text())["evals"]
        points |= dict(zip((each["prompt"] for each in evals), (3, 1, last), strict=True))
        expectations += [text for each in evals for text in each["expectations"]]

    def judge(asked):
        score, count = points[fenced(asked.user, "task")], len(listed(asked, "expectations"))
        return {"expectations": [{"index": i, "score": score} for i in range(count, 0, -1)], "totalScore": 999}

    model.script = with_judge(lambda _: "An answer.", judge)
    ran = harness(*skills, "--root", root, "--dialect", "mapbox", *model.flags, *JUDGE, "--output", "json")
    wrong, right = ran.json["skills"]
    assert verdicts(right) == {"1": (True, 100), "2": (False, 33.3), "3": (True, 66.7)}
    assert [(s["status"], round(s["avg_score"], 1)) for s in (right, wrong)] == [("passed", 66.7), ("failed", 44.4)]
    assert ran.status == 1
    under_test = [asked for asked in model.requests if asked.model == "scripted"]
    assert len(under_test) == 6
    assert all("Mapbox" in asked.system and not asked.tools for asked in under_test)
    assert not [text for text in expectations for asked in under_test if text in asked.text]


@pytest.mark.parametrize(
    ("folder", "suite", "wrong", "score"),
    [
        ("marketingskills", "pricing", "1", 85.7),
        ("xcode-disk-cleanup", "evals/evals.json", "low-space-audit", 75),
    ],
)
def test_skill_creator_scores_the_pass_rate(harness, corpus, model, folder, suite, wrong, score):
    def agent(asked):
        return "Wrong." if "figure out pricing" in asked.prompt or "My Mac is low" in asked.prompt else "Right."

    def judge(asked):
        return marks(fenced(asked.user, "response") == "Right.", *(True for _ in listed(asked, "expectations")[1:]))

    model.script = with_judge(agent, judge)
    ran = harness(suite, "--root", corpus / folder, *model.flags, *JUDGE, "--output", "json")
    results = verdicts(ran.json)
    assert (ran.status, results.pop(wrong), set(results.values())) == (1, (False, score), {(True, 100)})


def test_an_eval_with_input_files_gets_them_as_its_project(harness, model):
    tea(harness, EVAL | {"files": ["evals/files/menu.txt"]})
    harness.write("skills/tea/evals/files/menu.txt", "oolong")
    agent = in_turns(
        calls("search_files", pattern="o"), calls("write_file", path="order.txt", content="one pot"), "Ordered."
    )
    model.script = with_judge(agent, lambda _: marks(True, True))
    assert harness("tea", *model.flags, *JUDGE).status == 0
    assert model.requests[1].tool_results == ["evals/files/menu.txt:1: oolong"]
    files = json.loads(fenced(model.requests[-1].user, "files"))
    assert files == {"evals/files/menu.txt": "oolong", "order.txt": "one pot"}


def test_what_cannot_be_run_is_an_error_before_any_request(harness, tmp_path):
    secret, key = (
        f"{cause}, so it must not reach a model" for cause in ("may hold secrets", "holds a suite or its answers")
    )
    errors = {
        "../../../outside.txt": "lies outside the repository",
        "link.txt": "lies outside the repository",
        "gone.txt": "was not found",
        ".env": secret,
        "../../.npmrc": secret,
        "../../deploy/id_rsa": secret,
        "evals": key,
        "evals/evals.json": key,
        "evals/expected.md": key,
        "../../scenarios/jam/acceptance-criteria.md": key,
    }
    odd = [{"prompt": "Hi."}, {"expectations": ["Greets"]}, {"prompt": "Hi!", "assertions": [{"weight": 1}]}]
    tea(harness, *(EVAL | {"id": name, "files": [name]} for name in errors), *odd)
    for name in errors.keys() - {"link.txt", "gone.txt", "evals", "evals/evals.json"}:
        harness.write(f"skills/tea/{name}", "private")
    (harness.root / "skills/tea/link.txt").symlink_to(tmp_path / "outside.txt")
    command = f"touch {tmp_path}/asked"
    ran = harness("tea", "--driver-cmd", command, "--critic-cmd", command, "--output", "json")
    assert [result["error"].split(": ", 1)[1] for result in ran.json["results"]] == [
        *(f"the input file `{name}` {cause}" for name, cause in errors.items()),
        "this eval has nothing to check; add `expectations`",
        "this eval has no `prompt` or `query`",
        'an expectation is a sentence, or an object with `text` or `type`, not {"weight": 1}',
    ]
    assert ran.json["results"][0]["error"].startswith("skills/tea/evals/evals.json:3: ")
    assert (ran.status, (tmp_path / "asked").exists()) == (3, False)


@pytest.mark.parametrize(
    ("flags", "error"),
    [
        (["--mock"], "this case has no mock answer (`mock_response`), so only a model can answer it"),
        (["--driver-cmd", "echo Boils water, steeps"], "this case needs a judge: pass --judge-model or --critic-cmd"),
    ],
)
def test_no_pass_is_invented(harness, flags, error):
    tea(harness)
    ran = harness("tea", *flags, "--output", "json")
    assert (ran.status, ran.json["avg_score"], ran.json["results"][0]["error"]) == (3, None, error)


def test_runs_under_different_pass_rules_are_not_compared_in_silence(harness):
    tea(harness)
    harness.write("old.out", judged(harness, marks(True, True)).stdout)
    points = says({"expectations": [{"score": 3}, {"score": 3}]})
    report = harness.json(
        "tea", "--driver-cmd", "cat", "--critic-cmd", points, "--dialect", "mapbox", "--baseline", "old.out"
    )
    assert any("the same --dialect" in note for note in report["comparison"]["notes"])


def test_a_missing_index_is_an_error_rather_than_no_points(harness):
    tea(harness, dialect="mapbox")
    (result,) = judged(harness, {"expectations": [{"index": 1, "score": 3}]}).json["results"]
    assert result["error"].endswith("it rules on 1 of 2 statements")


@pytest.mark.parametrize(
    ("entry", "head", "path", "beside", "rule"),
    [
        (EVAL, {}, "skills/tea/evals", None, "skill-creator's rule"),
        (EVAL | {"split": "test"}, {}, "skills/tea/evals", None, "Mapbox's rule (the file has `split`"),
        (EVAL, {}, "evals/tea", None, "skill-creator's rule"),
        (EVAL, {}, "evals/tea", "harness.toml", "Mapbox's rule (the setting names it"),
        (EVAL, {"dialect": "skill-creator"}, "evals/tea", "harness.toml", "skill-creator's rule"),
        (EVAL, {}, "skills/tea/evals", "evals/baseline.json", "skill-creator's rule"),
        (EVAL, {}, "skills/tea/evals", "skills/tea/AGENTS.md", "skill-creator's rule"),
        ({"prompt": "Hi", "assertions": ["Greets"]}, {}, "evals/tea", None, "skill-creator's rule"),
        (EVAL, {"dialect": "skill-creator"}, "evals/tea", None, "skill-creator's rule"),
        (EVAL | {"should_trigger": True}, {}, "evals/tea", None, "ai-skill-eval's rule"),
    ],
)
def test_the_report_says_which_rule_applies(harness, entry, head, path, beside, rule):
    tea(harness, entry, path=f"{path}/evals.json", **head)
    if beside:
        harness.write(beside, 'dialect = "mapbox"' if beside == "harness.toml" else '{"bySkill": {}}')
    (note,) = harness.json("tea", "--mock")["notes"]
    assert note.startswith(rule)


@pytest.mark.parametrize(
    ("path", "head"),
    [
        ("skills/tea/evals/evals.json", {"skill_name": "coffee"}),
        ("skills/tea/Evals/Evals.JSON", {}),
        ("skills/tea/evals.json", {}),
        ("skills/tea/tests/evals/evals.json", {}),
        ("evals/tea/evals.json", {}),
        ("tests/tea/evals/evals.json", {}),
        ("my evals/evals.json", {"skill_name": "tea"}),
    ],
)
def test_a_suite_finds_its_skill(harness, path, head):
    harness.skill("coffee")
    tea(harness, path=path, **head)
    assert found(harness) == [("tea", 1)]


def test_stray_json_is_no_suite(harness):
    tea(harness)
    harness.skill("coffee")
    harness.write("web/locales/evals.json", '{"title": "Evals"}')
    harness.write("bots/evals.json", '{"evals": [{"prompt": "Hi"}]}')
    harness.write("bots/broken/evals.json", "{")
    harness.write("skills/tea/evals/trigger-run.json", '[{"query": "Hi", "should_trigger": true, "pass": true}]')
    harness.write("evals/scenarios/tea/settings.json", '{"retries": 2}')
    assert found(harness) == [("tea", 1)]


@pytest.mark.parametrize(
    "content",
    [
        "\ufeff" + json.dumps({"evals": [EVAL]}, indent="\t").replace("\n", "\r\n"),
        json.dumps([{"task": "Brew.", "assertions": [{"id": 1, "text": "Boils water"}, {"description": "Steeps"}]}]),
        json.dumps({"version": 2, "cases": [{"query": "Thé?", "expected_behavior": EVAL["expectations"]}]}),
        json.dumps({"evals": [EVAL | {"files": None, "expected_outcome": "Tea", "id": "a"}]}),
    ],
    ids=["Windows", "bare list", "other names", "extra keys"],
)
def test_harmless_variation_changes_no_verdict(harness, content):
    tea(harness)
    (harness.root / "skills/tea/evals/evals.json").write_bytes(content.encode())
    (result,) = judged(harness, marks(True, False)).json["results"]
    assert (result["score"], messages(result)) == (50, ["not met: Steeps (absent)"])


def test_an_eval_without_expectations_is_judged_against_its_expected_output(harness):
    tea(harness, {"id": 1, "prompt": "Brew.", "expected_output": "A pot of tea", "timeout": 5})
    ran = judged(harness, marks(False))
    assert messages(ran.json["results"][0]) == ["not met: A pot of tea (absent)"]
    assert "skills/tea/evals/evals.json: these keys are ignored: `timeout`" in ran.stderr


@pytest.mark.parametrize(
    ("content", "error"),
    [
        ('{"evals": [\n{"prompt": "Hi",}]}', ":2: is not valid JSON"),
        ('{"skill_name": "tea", "evals": []}', ":1: holds no evals"),
        ('{"evals": [\n"Hi"]}', ":2: expected `object`, got `str`"),
        ('{"evals": [{"prompt": "Hi",\n"should_trigger": "maybe"}]}', ":2: `should_trigger`: expected `bool | null`"),
        ('{"evals": [{"prompt": "Hi",\n"expectaitons": []}]}', ":2: unknown key `expectaitons`; did you mean"),
        ('{"evals": [{"prompt": "Hi"}],\n"dialect": "x"}', ":2: `dialect` is mapbox or skill-creator, not `x`"),
    ],
)
def test_a_broken_file_is_named_with_its_line(harness, content, error):
    tea(harness)
    harness.write("skills/tea/evals/evals.json", content)
    ran = harness("tea", "--mock", "--output", "json")
    assert ran.status == 2
    assert f"evals.json{error}" in ran.stderr
