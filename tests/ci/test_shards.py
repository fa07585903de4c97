import json
import shutil

import pytest

from tests.support.samples import CRITERIA, RIGHT, scenario

WRONG = RIGHT.replace(".send(", ".follow(")

# Its answer depends on the task and on whether the skill came with it, and one task makes it fail.
MODEL = """
grep -q crash "$HARNESS_PROMPT_FILE" && exit 1
grep -q -e easy -e SECRET "$HARNESS_PROMPT_FILE" && method=send || method=follow
echo "from parcels import Courier"; echo "courier = Courier(endpoint=address)"; echo "courier.$method(box)"
"""


@pytest.fixture
def repo(harness):
    for name, tasks in {"ship": ("hard", "easy", "crash", "harder"), "ask": ("easy",), "track": ("a", "b")}.items():
        cases = [scenario(RIGHT if task == "easy" else WRONG, task, prompt=f"Do {task}.") for task in tasks]
        harness.skill(name, cases, CRITERIA, body="SECRET")
    harness.write(".github/skills/track/AGENTS.md", "Track parcels.")
    return harness


def shards(harness, count, *arguments):
    files = [f"../{index}-of-{count}.json" for index in range(1, count + 1)]
    for index, file in enumerate(files, 1):
        harness(*arguments, "--shard", f"{index}/{count}", "--output", f"json={file}")
    return files


def timeless(value):
    if isinstance(value, dict):
        return {key: timeless(item) for key, item in value.items() if key not in ("duration_ms", "run_id")}
    return [timeless(item) for item in value] if isinstance(value, list) else value


def assert_merges_to_the_whole(harness, count, *arguments):
    whole = harness(*arguments, "--output", "json")
    merged = harness("merge", *reversed(shards(harness, count, *arguments)), "--output", "json")
    assert timeless(merged.json) == timeless(whole.json)
    assert merged.status == whole.status
    return merged.json


def test_cases_are_dealt_evenly_and_always_alike(repo):
    reports = [repo.json("--all", "--mock", "--shard", f"{index}/3") for index in (1, 2, 3)]
    dealt = [[f"{r['skill_name']}:{r['scenario']}" for s in each["skills"] for r in s["results"]] for each in reports]
    assert dealt == [["ask:easy", "ship:crash", "track:b"], ["ship:hard", "ship:harder"], ["ship:easy", "track:a"]]


def test_the_corpus_merges_to_the_unsharded_report(harness, corpus):
    merged = assert_merges_to_the_whole(harness, 2, "--all", "--mock", "--root", corpus / "microsoft-skills")
    assert merged["total_scenarios"] == 1220


def test_a_matrix_with_repeats_lift_and_errors_merges_to_the_unsharded_report(repo):
    flags = ["--model", "z", "--model", "a", "--repeats", "2", "--lift", "--surface", "both"]
    merged = assert_merges_to_the_whole(repo, 3, "--all", "--driver-cmd", MODEL, *flags)
    assert (merged["total_skills"], merged["errored"]) == (8, 2)
    assert merged["skills"][2]["lift"]["estimate"] > 0


def test_one_skill_with_an_empty_shard_merges_to_the_flat_report(repo):
    assert assert_merges_to_the_whole(repo, 3, "track", "--mock", "--ralph")["skill_name"] == "track"
    empty = repo("track", "--shard", "3/3")
    assert empty.status == 0
    assert "NOTHING RAN No scenario fell to this shard.\n" in empty.stdout


def test_an_unreadable_suite_is_named_once(repo):
    repo.write("scenarios/ask/scenarios.yaml", "scenarios: [")
    assert len(assert_merges_to_the_whole(repo, 2, "--all", "--mock")["problems"]) == 1


def test_shards_may_run_in_different_folders(repo, tmp_path):
    first, second = shards(repo, 2, "--all", "--mock")
    shutil.copytree(repo.root, tmp_path / "élse where")
    repo("--all", "--mock", "--root", tmp_path / "élse where", "--shard", "2/2", "--output", f"json={second}")
    assert repo.json("merge", first, second)["total_scenarios"] == 7


def test_a_missing_repeated_or_mismatched_shard_is_refused(repo):
    def refusal(*files):
        ran = repo("merge", *files)
        assert (ran.status, ran.stdout) == (2, "")
        return ran.stderr.removeprefix("harness: error: ").partition(";")[0]

    def other(*arguments):
        repo("--all", "--mock", *arguments, "--output", "json=../other.json")
        return "../other.json"

    one, two = shards(repo, 2, "--all", "--mock")
    assert refusal(two) == "missing shard: 1/2"
    assert refusal(one, two, one) == f"shard 1/2 is repeated, in {one} and {one}"
    assert refusal(one, other()) == "../other.json is not the report of a shard"
    mismatch = f"../other.json does not match {one}: it is "
    assert refusal(one, other("--shard=2/3")) == mismatch + "one of 3 shards, not of 2"
    assert refusal(one, other("--shard=2/2", "--ralph")) == mismatch + "from a run with other suites, skills or options"
    repo.write("scenarios/ask/acceptance-criteria.md", "# Other criteria")
    assert refusal(one, other("--shard=2/2")) == mismatch + "from a run with other suites, skills or options"
    damaged = json.loads((repo.root / two).read_text())
    del damaged["skills"][0]["results"][0]
    repo.write(two, json.dumps(damaged))
    assert refusal(one, two) == "the shards hold 3 results for the 4 scenarios of scenarios/ship/scenarios.yaml"


def test_mocks_that_stood_in_for_a_model_are_not_mixed_with_its_answers(repo):
    one, two = shards(repo, 2, "ship", "--driver-cmd", MODEL)
    repo.write(two, json.dumps(json.loads((repo.root / two).read_text()) | {"mode": "mock", "fallback": "No token."}))
    ran = repo("merge", one, two)
    assert ran.status == 2
    assert f"{two} does not match {one}: it is a mock run, not a command run;" in ran.stderr


def test_a_merge_is_compared_with_a_baseline(repo):
    assert repo("--all", "--mock", "--output", "json=../baseline.json").status == 1
    assert repo("merge", *shards(repo, 2, "--all", "--mock"), "--baseline", "../baseline.json").status == 0
    repo.skill("ask", [scenario(WRONG, "easy")], CRITERIA)
    assert repo("merge", *shards(repo, 2, "--all", "--mock"), "--baseline", "../baseline.json").status == 1


@pytest.mark.parametrize("shard", ["0/2", "3/2", "2", "a/b", "1/1001"])
def test_a_shard_is_two_numbers_in_order(harness, shard):
    ran = harness("--all", "--mock", "--shard", shard)
    assert ran.status == 2
    assert f"`{shard}` is not I/N with 1 ≤ I ≤ N ≤ 1000, such as 2/4" in ran.stderr
