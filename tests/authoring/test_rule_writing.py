"""`harness rules --write`. Whole runs go through the real SDK; single replies through a command."""

import json
import re
import signal

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harness.authoring.rule_writing.prompts import instructions
from harness.authoring.rule_writing.replies import ProposedRule, UnusableReply, read_reply
from harness.authoring.rule_writing.vetting import Vetter
from harness.formats.selection import open_repository
from harness.io.skills import shareable_files
from harness.mining.loader import read_criteria
from harness.records.plans import Selection
from harness.rules.examples import find_examples
from harness.rules.language import Match
from harness.rules.written import entry_text, fault_in, read_rules
from harness.syntax.markdown import code_blocks
from tests.support.asking import eventually
from tests.support.scripted_model import Reply

# No rule is mined from either pair.
CRITERIA = """\
# Jobs

## Commit before you close

Whatever is committed later is lost without a word.

### ❌ Too late
```python
store.finish()
store.commit(job)
```
### ✅ Still open
```python
spare.finish()
store.commit(job)
```

## Greetings

### ❌ Impolite
```python
say(b)
say(a)
```
### ✅ Polite
```python
say(a)
say(b)
```
"""
RULES = "scenarios/jobs/rules.yaml"
RULE = {
    "severity": "error",
    "message": "commits after it has finished",
    "find": {"call": "commit", "after": "finish"},
    "wrong": ["db.finish()\ndb.commit(row)", "def save(log):\n    log.finish()\n    log.commit()"],
    "right": ["db.commit(row)\ndb.finish()", "old.finish()\nnew.commit(row)"],
}
EASY = ["print(1)", "print(2)"]
DECLINE = "decline: only a person can tell"


def reply(**changes) -> str:
    return f"Here it is.\n\n```yaml\n{yaml.safe_dump(RULE | changes, sort_keys=False)}```\n"


def is_about_commits(asked) -> bool:
    return "store.commit(job)" in asked.prompt


def by_example(first, second=DECLINE):
    return lambda asked: first if is_about_commits(asked) else second


@pytest.fixture
def jobs(harness):
    harness.skill("jobs", criteria=CRITERIA)
    return harness


@pytest.fixture
def always(jobs):
    """Runs --write with a command that gives these replies about the first example, and declines the other."""

    def run(*replies: str, flags=()):
        for number in range(4):
            jobs.write(f"reply{number}", replies[min(number, len(replies) - 1)])
        jobs.write("asked", "")
        command = (
            f'grep -q "store.commit" "$HARNESS_PROMPT_FILE" || {{ echo {DECLINE}; exit; }}; '
            'cat "reply$(grep -c "^From the criteria" asked)"; cat "$HARNESS_PROMPT_FILE" >> asked'
        )
        return jobs.json("rules", "jobs", "--write", "--driver-cmd", command, *flags)["examples"][0]

    return run


def saved(harness) -> list[dict]:
    file = harness.root / RULES
    return (yaml.safe_load(file.read_bytes()) if file.exists() else None) or []


def test_a_rule_is_saved_with_its_programs_and_then_judges_with_no_model(jobs, model):
    model.script = by_example(reply())
    ran = jobs("rules", "jobs", "--write", *model.flags)
    [entry] = saved(jobs)
    assert ran.status == 0
    assert ran.stdout.split("\n") == [
        "scenarios/jobs/acceptance-criteria.md:9 Too late",
        f"    error {entry['id']}: the code commits after it has finished",
        "scenarios/jobs/acceptance-criteria.md:22 Impolite",
        "    declined: only a person can tell",
        "",
        "1 written, 1 declined; requests: 2",
        f"Next: review {RULES}",
        "",
    ]
    assert (entry["example"], entry["by"], entry["find"]) == ("Too late", "model", RULE["find"])
    assert [code.strip() for code in entry["wrong"] + entry["right"]] == RULE["wrong"] + RULE["right"]
    asked = next(filter(is_about_commits, model.requests))
    assert "lost without a word" in asked.prompt and "✅ Still open" in asked.prompt and "say(a)" not in asked.prompt
    assert instructions().strip() in asked.system and not asked.tools

    jobs.write("app.py", "def end(queue):\n    queue.finish()\n    queue.commit(1)\n")
    assert [each["rule"] for each in jobs.json("check", "jobs", "app.py")["results"][0]["findings"]] == [entry["id"]]
    assert RULES not in jobs("lint", "jobs").stdout
    assert "Nothing was asked" in jobs("rules", "jobs", "--write", *model.flags).stdout
    assert len(model.requests) == 2


def test_a_rule_is_repaired_from_its_failures(jobs, model):
    replies = iter(["I would rather not use YAML.", reply(find={"call": "commit"}), reply()])
    model.script = lambda asked: next(replies) if is_about_commits(asked) else DECLINE
    assert jobs.json("rules", "jobs", "--write", *model.flags)["requests"] == 4
    _, second, third = (each.prompt for each in model.requests if is_about_commits(each))
    assert "1. the reply is not one YAML mapping" in second
    assert "fires on right code: the ✅ example at line 14, at `store.commit(job)`" in third
    assert [entry["find"] for entry in saved(jobs)] == [RULE["find"]]


def test_an_error_keeps_the_other_rules_and_a_second_run_asks_for_the_rest(jobs, model):
    model.script = by_example(reply(), Reply("", finish_reason="content_filter"))
    ran = jobs("rules", "jobs", "--write", *model.flags, "--output", "json")
    assert (ran.status, [each["status"] for each in ran.json["examples"]]) == (3, ["written", "errored"])
    model.script = lambda _: DECLINE
    again = jobs.json("rules", "jobs", "--write", *model.flags)
    assert (again["requests"], [each["line"] for each in again["examples"]], len(saved(jobs))) == (1, [22], 1)


def test_max_requests_stops_it(jobs, model):
    model.script = by_example(reply())
    ran = jobs("rules", "jobs", "--write", *model.flags, "--max-requests", 1, "--jobs", 1)
    assert (ran.status, len(model.requests), len(saved(jobs))) == (3, 1, 1)
    assert "Stopped: --max-requests 1 was reached\n" in ran.stdout


def test_requests_go_at_once_and_an_interruption_keeps_what_was_accepted(jobs, model):
    model.script = lambda asked: Reply(hang=True) if is_about_commits(asked) else reply(**GREETING)
    with jobs.start("rules", "jobs", "--write", *model.flags) as process:
        eventually(lambda: saved(jobs))
        process.send_signal(signal.SIGINT)
        _, stderr = process.communicate(timeout=60)
    assert (process.returncode, [entry["example"] for entry in saved(jobs)]) == (130, ["Impolite"])
    assert f"the rules accepted so far are in {RULES}" in stderr and "Traceback" not in stderr


GREETING = {
    "find": {"syntax": {"pattern": "say(b)", "inside": {"kind": "expression_statement", "nthChild": 1}}},
    "wrong": ["say(b)\nsay(c)", "say(b)\nsay(d)"],
    "right": ["say(c)\nsay(b)", "say(d)\nsay(b)"],
}

FAULTS = {
    "misses a wrong program": ({"wrong": [*RULE["wrong"], "db.commit()"]}, "does not fire on wrong program 3"),
    "flags its right program": ({"right": [*EASY, "a.finish()\na.commit()"]}, "a right program of the model's"),
    "flags a ✅ example": ({"find": {"call": "commit"}, "right": EASY}, "the ✅ example at line 14"),
    "misses its example": (
        {"find": {"call": "commit", "on": ["db", "log"], "after": "finish"}},
        "does not fire on the ❌ example",
    ),
    "copies the example": ({"wrong": [RULE["wrong"][0], "store.finish()\nstore.commit(job)"]}, "is a copy"),
    "repeats a program": ({"wrong": [RULE["wrong"][0]] * 2}, "at least 2 different `wrong`"),
    "has no right program": ({"right": []}, "at least 2 different `right`"),
    "broken program": ({"right": [*EASY, "def f(:"]}, "right program 3 is not valid"),
    "too many programs": ({"right": [f"f({n})" for n in range(7)]}, "more than 6 programs"),
    "long program": ({"right": [*EASY, "f()\n" * 800]}, "at most 3000 characters"),
    "long rule": ({"unless": [{"on": f"a_long_name_{n}"} for n in range(40)]}, "600 is the most"),
    "unknown key": ({"find": {"cal": "commit"}}, "did you mean `call`?"),
    "bad shape": ({"find": {"syntax": {"kind": "nothing"}}}, "the ast-grep rule is not valid"),
    "switches off": ({"off": True}, "unknown key `off`"),
    "severity off": ({"severity": "off"}, "`error` or `warning`"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_faulty_rule_is_not_kept(jobs, always, fault):
    changes, words = FAULTS[fault]
    outcome = always(reply(**changes))
    assert (outcome["status"], saved(jobs)) == ("rejected", [])
    assert words in outcome["detail"]
    assert (jobs.root / "asked").read_text().count(words) >= 3


SAME_OBJECT = "cursor.finish()\ncursor.commit(1)\n"


@pytest.mark.parametrize("place", ["skill", "reference", "mock", "project"])
def test_a_rule_may_fire_on_no_right_code_at_hand(jobs, always, place):
    block = f"```python\n{SAME_OBJECT}```\n"
    if place == "mock":
        jobs.skill("jobs", [{"name": "ends", "prompt": "End it", "mock_response": SAME_OBJECT}])
    files = {"skill": ".github/skills/jobs/SKILL.md", "reference": ".github/skills/jobs/references/more.md"}
    if place in files:
        jobs.write(files[place], f"---\nname: jobs\ndescription: Jobs.\n---\n{block}")
    jobs.write("app/main.py", SAME_OBJECT)
    outcome = always(reply(), flags=("--against", "app") if place == "project" else ())
    named = {"skill": "SKILL.md:6", "reference": "references/more.md:6", "mock": "`ends`", "project": "app/main.py"}
    assert outcome["status"] == "rejected"
    assert f"{named[place]}, at `cursor.commit(1)`" in outcome["detail"]


def test_a_projects_file_that_cannot_be_read_is_named_and_passed_over(jobs):
    jobs.write("reply", reply())
    jobs.write("app/main.py", "").write_bytes(b"caf\xe9 = 1")
    ran = jobs("rules", "jobs", "--write", "--against", "app", "--driver-cmd", "cat reply")
    assert (ran.status, len(saved(jobs))) == (0, 1)
    assert re.search("app/main.py.*; rules are not tried on it", ran.stderr)


def test_a_guess_of_the_miners_gives_way_to_the_models_rule(jobs, always):
    jobs.skill("jobs", criteria=CRITERIA.replace("spare.finish()\nstore.commit(job)", "Unit(a, b).go()"))
    assert {rule["by"] for rule in jobs.json("rules", "jobs")["rules"] if rule["id"]} == {"miner"}
    outcome = always(reply())
    assert [rule["id"] for rule in jobs.json("rules", "jobs")["rules"] if rule["id"]] == [outcome["id"]]


def test_rules_beside_criteria_in_the_skills_folder_are_kept_from_an_agent(harness):
    harness.skill("jobs")
    for file in ("references/acceptance-criteria.md", "references/rules.yaml", "assets/rules.yaml"):
        harness.write(f".github/skills/jobs/{file}", "")
    skill = open_repository(Selection(root=str(harness.root))).skills["jobs"]
    assert [file.as_posix() for file in shareable_files(skill)] == ["SKILL.md", "assets/rules.yaml"]


def test_criteria_alone_are_enough_and_an_endless_reply_is_no_rule(harness):
    harness.write("scenarios/jobs/acceptance-criteria.md", CRITERIA.replace("\n", "\r\n"))
    report = harness.json("rules", "jobs", "--write", "--driver-cmd", "yes")
    assert ([each["status"] for each in report["examples"]], saved(harness)) == (["errored"] * 2, [])


def test_dropping_a_right_program_gains_nothing(always):
    assert always(reply(right=[*RULE["right"], SAME_OBJECT]), reply())["status"] == "rejected"


def test_an_error_takes_a_near_miss(jobs, always):
    outcome = always(reply(right=EASY))
    assert (outcome["severity"], saved(jobs)[0]["severity"]) == ("warning", "warning")
    assert outcome["detail"].endswith("(a warning: no near miss tests it)")
    assert (jobs.root / "asked").read_text().count("no right program is a near miss") == 1
    (jobs.root / RULES).unlink()
    assert always(reply(right=EASY), reply())["severity"] == "error"


def vetted(prose: str, example: str, tag: str = "python", **changes):
    text = f"## ❌ No\n{prose}\n```{tag}\n{example}\n```\n"
    criteria = read_criteria(text, "criteria.md")
    proposed = read_reply(reply(**changes), criteria.examples[0])
    return Vetter(criteria, []).vet(proposed, text, [])


@pytest.mark.parametrize(
    ("find", "prose", "right", "severity"),
    [
        ({"call": "fetch_rows"}, "Use a cache.", EASY, "warning"),
        ({"call": "fetch_rows"}, "Use a cache.", ["# fetch_rows()\nf()", "f('fetch_rows')"], "warning"),
        ({"call": "fetch_rows"}, "`fetch_rows` is gone.", EASY, "error"),
        ({"syntax": "fetch_rows($$$)"}, "Use a cache.", EASY, "warning"),
        ({"syntax": "fetch_rows($A)"}, "Use a cache.", [*EASY, "fetch_rows(a, b)"], "error"),
    ],
)
def test_a_bare_name_is_an_error_only_where_the_author_bans_it(find, prose, right, severity):
    wrong = ["fetch_rows(1)", "fetch_rows(2)"]
    assert vetted(prose, "fetch_rows(0)", find=find, wrong=wrong, right=right).rule.severity == severity


def test_an_example_that_lacks_its_context_gives_a_warning():
    outcome = vetted("", "store.commit(job)", **{"example-lacks": "the call of finish"})
    assert (outcome.rule.severity, outcome.failures) == ("warning", [])


def test_any_of_the_names_under_on_is_enough():
    wrong = ["client = httpx.Client()\nclient.post(url)", "session.post(url)"]
    outcome = vetted("", "session.post(a)", find={"call": "post", "on": ["client", "session"]}, wrong=wrong)
    assert outcome.rule is not None


def test_a_language_that_is_not_mined_gets_a_rule():
    wrong = [f"func f() {{\n\tfor {{\n\t\tdefer {name}.Close()\n\t}}\n}}" for name in "abc"]
    find = {"syntax": {"kind": "defer_statement", "inside": {"kind": "for_statement", "stopBy": "end"}}}
    right = ["func f() {\n\tdefer a.Close()\n}", "func f() {\n\tfor {\n\t\ta.Close()\n\t}\n}"]
    outcome = vetted("", wrong[0], "go", find=find, wrong=wrong[1:], right=right)
    assert (outcome.rule.family, outcome.rule.severity, outcome.failures) == ("go", "error", [])


def test_a_runaway_rule_is_stopped():
    slow = {"kind": "string"}
    for relation in ["follows", "precedes"] * 2:
        slow = {relation: slow | {"stopBy": "end"}}
    find = {
        "call": "commit",
        "after": "finish",
        "unless": [{"on": "rare", "syntax": slow | {"kind": "expression_statement"}}],
    }
    outcome = vetted("", SAME_OBJECT, find=find)
    assert (outcome.rule, outcome.failures) == (None, ["the rule ran past its limit of 3 s; write a simpler one"])


def test_a_reply_is_never_run_and_stays_within_its_entry(jobs, always):
    program = "import pathlib\npathlib.Path('ran').touch()\ndb.finish()\ndb.commit()"
    message = "commits\n- {id: x, off: true}\x1b[2J"
    changes = {"wrong": [*RULE["wrong"], program], "message": message, "example": "Impolite", "by": "person"}
    assert always("!!python/object/apply:os.system ['touch ran']", reply(**changes))["status"] == "written"
    [entry] = saved(jobs)
    assert (entry["example"], entry["by"], entry["message"]) == ("Too late", "model", "commits - {id: x, off: true}[2J")
    assert not (jobs.root / "ran").exists()


MINE = "# Mine.\n- {language: python, find: eval}   # Keep this.\n"


@pytest.mark.parametrize(
    "text",
    [MINE, MINE.strip(), "\ufeff" + MINE.replace("\n", "\r\n"), "rules:\n" + MINE.replace("- {", "  - {"), "# None.\n"],
    ids=["plain", "no last newline", "BOM and CRLF", "under a key", "only a comment"],
)
def test_what_a_person_wrote_stays_byte_for_byte(jobs, always, text):
    (jobs.root / RULES).write_bytes(text.encode())
    outcome = always(reply())
    after = (jobs.root / RULES).read_bytes()
    assert after.startswith(text.encode())
    assert after.count(b"\r\n") in (0, after.count(b"\n"))
    assert outcome["id"] in jobs("rules", "jobs").stdout


def test_a_file_that_cannot_be_added_to_is_refused_before_any_request(jobs):
    jobs.write(RULES, "[{language: python, find: eval}]")
    ran = jobs("rules", "jobs", "--write", "--driver-cmd", "touch asked")
    assert (ran.status, (jobs.root / "asked").exists()) == (2, False)
    assert f"{RULES}: cannot be added to" in ran.stderr


def test_an_edit_during_the_run_is_kept(jobs):
    jobs.write("reply", reply())
    jobs("rules", "jobs", "--write", "--jobs", 1, "--driver-cmd", f"echo '# Mine.' >> {RULES}; cat reply")
    assert ((jobs.root / RULES).read_text().count("# Mine."), len(saved(jobs))) == (5, 1)


def test_an_edited_rule_of_the_models_is_left_alone_even_when_its_example_changes(jobs, always):
    always(reply())
    edited = (jobs.root / RULES).read_text().replace("severity: error", "severity: warning  # Too strict.")
    jobs.write(RULES, edited)
    jobs.skill("jobs", criteria=CRITERIA.replace("(job)", "(task)"))
    assert jobs.json("rules", "jobs", "--write", "--driver-cmd", "false")["requests"] == 0
    assert (jobs.root / RULES).read_text() == edited


@pytest.mark.parametrize(
    ("comment", "entry"),
    [
        ("<!-- harness: off -->\n", ""),
        ("<!-- harness: forbid store.nothing -->\n", ""),
        ("", "- {example: Too late, off: true}"),
        ("", "- {example: Too late, severity: warning}"),
        ("", "- {example: Too late, find: {call: commit, after: finish}}"),
    ],
)
def test_an_example_that_its_author_has_spoken_of_is_not_asked_about(jobs, always, comment, entry):
    jobs.skill("jobs", criteria=CRITERIA.replace("Too late\n", f"Too late\n{comment}"))
    jobs.write(RULES, entry)
    assert always(reply())["section"] == "Impolite"


def test_a_guess_is_asked_about_and_a_sure_rule_is_not(harness):
    criteria = (
        "## Data\n### ❌ No cache\n```ts\nconst rows = loadRows(url);\nshow(rows);\n```\n"
        "### ✅ Cached\n```ts\nconst { data } = useQuery(key, load);\nrender(data, theme);\n```\n"
        "## Names\n### ❌ `get_rows` does not exist\n```python\nclient.get_rows()\n```\n"
        "### ✅ Right\n```python\nclient.list_rows()\n```\n"
    )
    harness.skill("jobs", criteria=criteria)
    assert [rule.is_guess for rule in read_criteria(criteria, "c.md").rules] == [True, False]
    report = harness.json("rules", "jobs", "--write", "--driver-cmd", f"echo {DECLINE}")
    assert [each["section"] for each in report["examples"]] == ["No cache"]


def test_it_needs_a_model_and_a_model_needs_it(jobs):
    assert "only with --write" in jobs("rules", "jobs", "--model", "any").stderr
    ran = jobs("rules", "jobs", "--write")
    assert (ran.status, (jobs.root / RULES).exists()) == (2, False)


def test_the_instructions_teach_the_language_as_it_is():
    whole, more = (block.code for block in code_blocks(instructions()))
    criteria = read_criteria("## ❌ No\n```python\nsubprocess.call(f'ls {a}', shell=True)\n```\n", "criteria.md")
    outcome = Vetter(criteria, []).vet(read_reply(whole, criteria.examples[0]), "", [])
    assert (outcome.rule.severity, outcome.failures) == ("error", [])
    assert [fault_in(entry.find, "typescript") for entry in read_rules(more, "more")] == [""] * 7
    traits = re.findall(r"`([a-z-]+)`", instructions().partition("Traits:")[2].partition("Operators")[0])
    assert read_rules(json.dumps([{"find": {"is": traits}}]), "traits")[0].find.is_ == tuple(traits)
    keys = {name.rstrip("_").replace("_", "-") for name in Match.__struct_fields__}
    of_the_miner = {"owner", "variable", "group", "words", "query", "language"}
    assert keys - set(re.findall(r"`([a-z-]+)[`:]", instructions())) <= of_the_miner


@given(st.text(), st.text(min_size=1), st.sampled_from(["message", "find", "instead", "if", "wrong", "severity"]))
def test_any_reply_is_refused_or_gives_one_entry_that_reads_back(text, code, key):
    [example] = find_examples("## ❌ No\n```python\nf()\n```\n", "criteria.md")
    for each in (text, reply(**{key: text}), reply(right=[*EASY, code])):
        try:
            proposed = read_reply(each, example)
        except UnusableReply:
            continue
        if isinstance(proposed, ProposedRule):
            [entry] = read_rules(entry_text(proposed.rule) + "\n", "rules.yaml")
            assert (entry.find, entry.by) == (proposed.rule.find, "model")
            assert [each.code for each in entry.programs] == [each.code for each in proposed.rule.programs]
