"""harness init, with no model."""

import json
import re

import pytest
import yaml

from tests.support.bare_skill import SKILL, write_skill
from tests.support.git import commit, git

SUITE = "scenarios/parcels/scenarios.yaml"
CRITERIA = "scenarios/parcels/acceptance-criteria.md"


def scenarios(harness, path=SUITE):
    return {each["name"]: each for each in yaml.safe_load((harness.root / path).read_text("utf-8"))["scenarios"]}


def verdicts(harness, answers):
    """Whether each answer passes the drafted scenario that it is listed under."""
    drafted = scenarios(harness)
    cases = [drafted[name] | {"name": str(at), "mock_response": text} for at, (name, text) in enumerate(answers)]
    harness.write(SUITE, json.dumps({"scenarios": cases}))
    return [result["passed"] for result in harness.json("parcels", "--mock")["results"]]


def test_it_drafts_from_the_skill_and_what_it_links(harness):
    write_skill(harness)
    ran = harness("init", "parcels")
    assert ran.stdout.splitlines()[:2] == [
        f"created {CRITERIA}: 4 ✅ examples, 1 ❌ example (1 enforced)",
        f"created {SUITE}: 3 scenarios from the skill's examples, 3 trigger cases",
    ]
    assert all(words in ran.stdout for words in ("Read first", "flatter its lift", "harness install parcels"))
    drafted = scenarios(harness)
    sending = drafted["send_a_parcel_with_a_label"]
    assert sending["mock_response"].startswith("from parcels import Courier, Label\n")
    assert sending["expected_patterns"] == ["send_parcel", "Label"]
    assert "send_parcel" not in sending["prompt"]
    assert "`courier` (of class `Courier`)" in sending["prompt"]
    assert "def undo_order(number: str) -> float" in drafted["cancel_a_shipment_and_ask_for_a"]["prompt"]
    assert {each["prompt"]: each["should_trigger"] for each in drafted.values() if "should_trigger" in each} == {
        "I work with Parcels. I need help sending a parcel.": True,
        "I work with Parcels. I need help tracking a shipment.": True,
        "I need help sending email.": False,
    }
    assert harness.json("parcels", "--mock")["avg_score"] == 100
    assert harness.json("lint", "parcels")["results"][0]["findings"] == []


def test_other_right_answers_pass_and_junk_fails(harness):
    write_skill(harness)
    harness("init", "parcels")
    drafted = {name: each for name, each in scenarios(harness).items() if "should_trigger" not in each}
    renamed = "import parcels\n\ntag = parcels.Label(text='Glass')\nprint(post.send_parcel(crate, label=tag))"
    junk = [
        (name, answer)
        for name, each in drafted.items()
        for answer in (
            "I cannot help with that.",
            each["prompt"],
            "def main():\n    pass  # TODO",
            f"names = {' '.join(each['expected_patterns'])!r}",
            *(other["mock_response"] for other in drafted.values() if other is not each),
        )
    ]
    unmended = ("fix_track_a_shipment", re.search(r"(?s)```.*```", drafted["fix_track_a_shipment"]["prompt"])[0])
    answers = [("send_a_parcel_with_a_label", renamed), unmended, *junk]
    assert verdicts(harness, answers) == [True] + [False] * (len(answers) - 1)


def test_with_no_install_line_it_names_the_imported_package(harness):
    write_skill(harness)
    said = harness("init", "parcels").stdout
    assert "a wrong import will pass" in said
    assert '`config: {packages: ["parcels"]}`' in said


def test_a_prompt_leaves_out_what_is_about_the_page(harness):
    first = "```python\nimport parcels as pc\npc.connect()\n```\nSee [more](references/more.md).\n"
    harness.skill("parcels", body=first)
    code = "```python\npc.weigh_parcel(box)\npc.print_label(box, paper_size=4)\n```"
    page = f"# More\n## Error #2: Weigh a parcel (see top.md)\nDo it all by:\n{code}\n"
    harness.write(".github/skills/parcels/references/more.md", page)
    harness("init", "parcels", "--no-api")
    drafted = scenarios(harness)["weigh_a_parcel"]
    assert drafted["mock_response"].startswith("import parcels as pc\n")
    assert not re.search(r"#2|top\.md|all by|given:.*`pc`", drafted["prompt"])


def test_a_skill_saved_on_windows_gives_the_same_drafts(harness):
    write_skill(harness)
    write_skill(harness, "windows")
    for file in (harness.root / "skills/windows").rglob("*.md"):
        file.write_bytes(b"\xef\xbb\xbf" + file.read_bytes().replace(b"\n", b"\r\n"))
    harness("init", "--all")
    assert scenarios(harness, "scenarios/windows/scenarios.yaml") == scenarios(harness)


def test_a_rule_that_the_skills_own_code_breaks_only_warns(harness):
    pair = (
        "## Hosts\n❌ Wrong separator\n```python\nconnect(host='a:1')\n```\n✅\n```python\nconnect(host='a;1')\n```\n"
    )
    harness.skill(
        "parcels", body=f"{pair}## Use\n```python\nconnect(host='a;2')\n```\n```python\nconnect(host='a:1')\n```"
    )
    harness("init", "parcels")
    found = harness.json("lint", "parcels")["results"][0]["findings"]
    assert {each["severity"] for each in found if each["rule"] != "placeholder"} == {"warning"}


def test_a_language_with_no_parser_gets_patterns(harness):
    code = "func runPool(jobs <-chan Job) {\n\tvar wg sync.WaitGroup\n\twg.Go(work)\n\tpool.DrainAll(jobs)\n}"
    harness.skill("parcels", body=f"## Worker pool\n\nDrain all jobs before you return.\n\n```go\n{code}\n```\n")
    assert harness.json("init", "parcels")["scenarios"] == 1
    assert scenarios(harness)["worker_pool"]["expected_patterns"] == ["runPool", "DrainAll"]
    assert harness("parcels", "--mock").status == 0


@pytest.mark.parametrize("language", ["python", "typescript", "csharp", "java", "rust"])
def test_a_new_skill_runs_at_once_but_fails_lint(harness, language):
    assert len(harness.json("init", "fresh", "--language", language)["created"]) == 3
    assert harness.json("fresh", "--mock")["avg_score"] == 100
    ran = harness("lint", "fresh", "--output", "json")
    assert (ran.status, [each["rule"] for each in ran.json["results"][0]["findings"]]) == (1, ["placeholder"] * 3)


def test_a_placeholder_is_known_by_its_content(harness):
    harness("init", "fresh")
    files = [*(harness.root / "scenarios/fresh").iterdir(), harness.root / ".github/skills/fresh/SKILL.md"]
    for file in files:
        file.write_text(re.sub("Replace this sample", "Mine", file.read_text("utf-8")), "utf-8")
    assert harness("lint").status == 1
    for file in files:
        file.write_text(re.sub("hello|Say what", "hi there", file.read_text("utf-8")), "utf-8")
    assert harness("lint").status == 0


def test_it_adds_only_what_is_missing(harness):
    harness.skill("parcels", body="```ts\nsend();\n```")
    harness.write("tests/scenarios/README.md", "")
    created = harness.json("init", "parcels")["created"]
    assert created == [f"tests/scenarios/parcels/{name}" for name in ("acceptance-criteria.md", "scenarios.yaml")]
    assert harness.json("parcels", "--mock")["results"][0]["language"] == "typescript"
    assert "`parcels` already has criteria and scenarios; nothing was changed" in harness("init", "parcels").stderr
    assert "`../out` cannot name a skill" in harness("init", "../out").stderr


def test_the_authors_own_criteria_stay_and_vet_the_drafts(harness):
    write_skill(harness)
    own = "### ❌ No labels\n<!-- harness: forbid Label( -->\n```python\nLabel(text=words)\n```\n"
    harness.write(CRITERIA, own)
    assert harness.json("init", "parcels")["created"] == [SUITE]
    assert (harness.root / CRITERIA).read_text("utf-8") == own
    assert "send_a_parcel_with_a_label" not in scenarios(harness)


def test_all_goes_past_a_bad_skill_and_leaves_no_placeholder(harness):
    write_skill(harness)
    harness.skill("prose")
    harness.skill("tested")
    harness.write(
        ".github/skills/tested/evals/evals.json", '{"evals": [{"id": 1, "prompt": "a", "assertions": ["b"]}]}'
    )
    harness.write("skills/broken/SKILL.md", "").write_bytes(b"\xff\xfe")
    ran = harness("init", "--all")
    assert ran.status == 2
    assert "broken/SKILL.md:1: is not UTF-8" in ran.stderr
    assert "Drafted tests for 2 of 3 skills with no suite." in ran.stdout
    assert sorted(each.name for each in (harness.root / "scenarios").iterdir()) == ["parcels", "prose"]
    assert harness("lint", "parcels", "prose").status == harness("parcels", "prose", "--mock").status == 0


@pytest.mark.parametrize("flags", [(), ("parcels", "--all"), ("parcels", "--model", "m"), ("--workflow", "--draft")])
def test_bad_usage_writes_nothing(harness, flags):
    write_skill(harness)
    assert harness("init", *flags).status == 2
    assert sorted(each.name for each in harness.root.iterdir()) == [".git", "skills"]


def test_the_workflows_commands_fail_on_a_wrong_edit_of_the_skill(harness):
    write_skill(harness)
    assert harness.json("init", "parcels", "--workflow")["created"][-1] == ".github/workflows/skills.yml"
    text = (harness.root / ".github/workflows/skills.yml").read_text("utf-8")
    steps = yaml.safe_load(text)["jobs"]["skills"]["steps"]
    commands = [step["run"].split()[1:] for step in steps if step.get("run", "").startswith("harness ")]
    commit(harness.root)
    git(harness.root, "switch", "--create", "edit")
    harness.write("skills/parcels/SKILL.md", f"{SKILL}\nMore words.\n")
    assert [harness(*command).status for command in commands] == [0, 0]
    harness.write("skills/parcels/SKILL.md", f"{SKILL}\n```python\ncourier.follow_parcel(number)\n```\n")
    assert [harness(*command).status for command in commands] == [1, 0]
    assert "exists, and was left as it is" in harness("init", "--workflow").stdout
