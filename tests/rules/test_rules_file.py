"""rules.yaml and `harness rules`, through the command line."""

import pytest

from tests.support.command_line import Harness

CRITERIA = """
# Mail
## Sending
### ✅ One message
```python
from acme.mail import Mailer
mailer = Mailer(host)
mailer.send_message(body=text)
```
### ❌ Wrong parameter name
```python
mailer.send_message(content=text)
```
### ❌ Hardcoded password
```python
mailer = Mailer(host, password="hunter2hunter2")
```
"""
GO = "# Go\n## Reading\n### ✅ io\n```go\nb, err := io.ReadAll(r)\n```\n### ❌ ioutil is deprecated\n```go\nb, err := ioutil.ReadAll(r)\n```\n"  # noqa: E501
RULES = "scenarios/mail/rules.yaml"
CODE = "from acme.mail import Mailer\nm = Mailer(h, password='x9')\nm.send_message(content=a)\nm.send_fax(a)\n"


@pytest.fixture
def mail(harness: Harness) -> Harness:
    harness.skill("mail", criteria=CRITERIA)
    harness.write("src/app.py", CODE)
    return harness


def findings(harness: Harness, *arguments: str) -> list[dict]:
    return [finding for result in harness.json(*arguments)["results"] for finding in result["findings"]]


def checked(harness: Harness) -> list[tuple[str, int]]:
    return [(each["severity"], each["line"]) for each in findings(harness, "check", "mail", "src")]


def linted(harness: Harness) -> list[tuple[str, str, int]]:
    found = findings(harness, "lint", "mail")
    return [(each["severity"], each["rule"], each["line"]) for each in found if each["file"] == RULES]


def test_what_is_printed_can_be_pasted_and_gives_the_same_findings(mail: Harness) -> None:
    before = findings(mail, "check", "mail", "src")
    mail.write(RULES, mail("rules", "mail", "-v").stdout)
    assert [each["by"] for each in mail.json("rules", "mail")["rules"]] == ["person", "person"]
    assert findings(mail, "check", "mail", "src") == before != []
    assert linted(mail) == []


@pytest.mark.parametrize(
    ("rules", "expected"),
    [
        ("# Nothing yet.\n", [("error", 2), ("error", 3)]),
        ("- find: {call: send_fax}", [("error", 2), ("error", 3), ("error", 4)]),
        (
            "- {example: Wrong parameter name, find: {call: send_fax}, severity: warning}",
            [("error", 2), ("warning", 4)],
        ),
        ("- {example: wrong parameter name, off: true}", [("error", 2)]),
        ("- {example: 13, severity: warning}", [("error", 3), ("warning", 2)]),
        ("- {example: Wrong parameter name, find: {call: send_message}}", [("error", 2), ("warning", 3)]),
    ],
    ids=["empty", "adds", "replaces", "switches off", "demotes, by line", "broken by a correct example"],
)
def test_it_adds_replaces_and_adjusts_rules(mail: Harness, rules: str, expected: list) -> None:
    mail.write(RULES, rules)
    assert checked(mail) == expected


def test_a_rule_is_switched_off_by_its_id(mail: Harness) -> None:
    mail.write(RULES, f"- {{id: {mail.json('rules', 'mail')['rules'][0]['id']}, off: true}}\n- {{id: gone, off: true}}")
    assert (checked(mail), linted(mail)) == ([("error", 2)], [("error", "dead-rule", 2)])


def test_lint_notices_when_the_example_changes_but_not_when_it_moves(mail: Harness) -> None:
    mail.write(RULES, "- {example: Wrong parameter name, find: {arg: content}}")
    [advice] = [each["message"] for each in findings(mail, "lint", "mail") if each["rule"] == "no-digest"]
    mail.write(RULES, f"- {{example: Wrong parameter name, {advice.split('`')[1]}, find: {{arg: content}}}}")
    mail.skill("mail", criteria="Intro.\n" + CRITERIA.replace("Wrong parameter name", "Not content"))
    assert linted(mail) == []
    mail.skill("mail", criteria=CRITERIA.replace("content=text", "content=text, to=a"))
    assert linted(mail) == [("warning", "changed-example", 1)]
    mail.skill("mail", criteria=CRITERIA.replace("content=text", "text=text"))
    assert sorted(linted(mail)) == [("error", "dead-rule", 1), ("warning", "changed-example", 1)]
    mail.skill("mail", criteria=CRITERIA.replace("content=text", "content=a").replace("Wrong parameter", "Other"))
    assert linted(mail) == [("error", "changed-example", 1)]


def test_lint_runs_the_programs_of_a_rule(mail: Harness) -> None:
    mail.write(
        RULES,
        """
        - id: no-fax
          by: model
          find: {call: send_fax}
          wrong:
            - m.send_fax(a)
            - m.fax(a)
          right:
            - m.send_fax(b)
            - m.send_message(body=b)
        """,
    )
    assert linted(mail) == [("error", "rule-test", 6), ("error", "rule-test", 8)]
    assert "no-fax misses this wrong program" in mail("rules", "mail").stderr


def test_a_bad_file_stops_the_skill_with_its_line(mail: Harness) -> None:
    mail.write(RULES, "- find: a\n  unles: b")
    ran = mail("check", "mail", "src")
    assert (ran.status, f"{RULES}:2: unknown key `unles`" in ran.stderr) == (2, True)


def test_two_different_rules_never_share_an_id(mail: Harness) -> None:
    java = "## Java\n### ✅ a\n```java\nm.put(b);\n```\n### ❌ Empty catch\n```java\ntry { m.put(b); } catch (Exception e) {}\n```\n"  # noqa: E501
    python = "### ❌ Empty catch\n```python\ntry:\n    m.put(b)\nexcept Exception:\n    pass\n```\n"
    mail.write(RULES, "- {id: mine, language: java, find: a}\n- {id: mine, language: java, find: b}")
    ids = []
    for criteria in (CRITERIA + python + java, java + CRITERIA + python):
        mail.skill("mail", criteria=criteria)
        rules = {str(each["rule"] | {"id": ""}): each["id"] for each in mail.json("rules", "mail")["rules"]}
        ids.append(rules)
        assert len({*rules.values()}) == len(rules) > 5
    assert ids[0] == ids[1]


def test_against_shows_what_each_rule_would_flag(mail: Harness) -> None:
    mail.write("src/fine.py", "print(1)")
    mail.write("src/test_app.py", "Mailer(h, password='dummy')")
    report = mail.json("rules", "mail", "--against", "src")
    assert [[(hit["file"], hit["line"]) for hit in each["hits"]] for each in report["rules"]] == [
        [("src/app.py", 3)],
        [("src/app.py", 2)],
    ]
    assert report["against"] == {"files": 3, "failed": 1, "flagged": 1}
    assert "src/app.py:3: m.send_message(content=a)" in mail("rules", "mail", "--against", "src").stdout
    assert "nowhere does not exist" in mail("rules", "mail", "--against", "nowhere").stderr


def test_written_rules_judge_answers_and_files_in_a_language_that_is_not_mined(harness: Harness) -> None:
    program = "package main\n\nfunc read(r io.Reader) {\n\tb, _ := %s.ReadAll(r)\n\tuse(b)\n}\n"
    answers = [f"Here:\n```go\n{program % 'ioutil'}```", program % "ioutil", f"```go\n{program % 'io'}```"]
    scenarios = [{"name": f"s{n}", "prompt": "Read it.", "mock_response": each} for n, each in enumerate(answers)]
    harness.skill("go", scenarios, GO)
    harness.write("scenarios/go/rules.yaml", "- {example: ioutil is deprecated, find: {syntax: 'ioutil.ReadAll($$$)'}}")
    harness.write("src/main.go", program % "ioutil")
    results = harness.json("go", "--mock")["results"]
    assert [(each["passed"], [finding["line"] for finding in each["findings"]]) for each in results] == [
        (False, [6]),
        (False, [4]),
        (True, []),
    ]
    assert [each["line"] for each in findings(harness, "check", "go", "src")] == [4]


def test_a_rule_that_the_skills_own_code_breaks_only_warns_unless_the_author_is_plain(harness: Harness) -> None:
    criteria = "## A\n### ✅ Correct\n```python\nacme.send_mail(a)\n```\n### ❌ %s\n```python\nacme.post_mail(a)\n```\n"
    severities = []
    for heading, taught in (("Incorrect", "send"), ("Incorrect", "post"), ("post_mail was removed", "post")):
        harness.skill("mail", criteria=criteria % heading, body="See [more](references/more.md).")
        harness.write(".github/skills/mail/references/more.md", f"```python\nacme.{taught}_mail(b)\n```\n")
        severities += [each["severity"] for each in harness.json("rules", "mail")["rules"]]
    assert severities == ["error", "warning", "error"]


@pytest.mark.parametrize("example", ["²", "9" * 5000], ids=["superscript", "endless"])
def test_digits_that_are_no_line_name_no_example(mail: Harness, example: str) -> None:
    mail.write(RULES, f"- {{example: '{example}', off: true}}")
    assert "rules.yaml:1" in mail("lint", "mail").stdout
