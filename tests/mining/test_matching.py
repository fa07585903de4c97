from pathlib import Path

import pytest

from harness.errors import UnreadableFile
from harness.mining.cache import CriteriaFiles
from harness.mining.loader import read_criteria
from harness.records.findings import Finding, Location
from tests.support.criteria import grade

TEXT = """# Mail
## Sending
### ✅ CORRECT: One message
```python
from acme.mail import Mailer

mailer = Mailer(host)
mailer.send_message(body=text)
```
### ❌ INCORRECT: Wrong parameter name
{directive}
```python
# WRONG - the parameter is body, not content
mailer.send_message(content=text)
```
"""
PLAIN = TEXT.format(directive="")
RULE = read_criteria(PLAIN, "criteria.md").rules[0].id
WRONG = "é = out.send_message(content=a)\nout.send_message(content=b)\n"


def with_directive(*directives: str):
    return read_criteria(
        TEXT.format(directive=" ".join(f"<!-- harness: {each} -->" for each in directives)), "criteria.md"
    )


def test_a_finding_says_where_why_and_what_to_write_once() -> None:
    result = grade(read_criteria(PLAIN, "criteria.md"), "python", WRONG)
    assert result.findings == (
        Finding(
            severity="error",
            rule=RULE,
            message="Wrong parameter name: the parameter is body, not content "
            "(the code sets `content` of `send_message()`)",
            line=1,
            column=22,
            also_on=(2,),
            suggestion="mailer.send_message(body=text)",
            criterion=Location("criteria.md", 13),
            kind="criteria",
            wrong_example="# WRONG - the parameter is body, not content\nmailer.send_message(content=text)\n",
            right_names=("body",),
        ),
    )
    assert (result.matched_incorrect, result.matched_correct) == (("Wrong parameter name",), ())


def test_a_correct_example_counts_when_all_its_facts_occur() -> None:
    criteria = read_criteria(PLAIN, "criteria.md")
    whole = "from acme.mail import Mailer as M\nM(h).send_message(body=b)"
    assert grade(criteria, "python", whole).matched_correct == ("One message",)
    assert grade(criteria, "python", "out.send_message(body=b)").matched_correct == ()


def test_rules_judge_only_their_own_language() -> None:
    assert grade(read_criteria(PLAIN, "criteria.md"), "csharp", "o.send_message(content: a);").findings == ()


def test_a_mistake_shown_twice_counts_once() -> None:
    assert len(grade(read_criteria(PLAIN + PLAIN, "criteria.md"), "python", WRONG).findings) == 1


def test_ids_come_from_the_rule_and_not_from_its_place_or_wording() -> None:
    moved = "Intro.\n\n" + PLAIN.replace("the parameter is body, not content", "use body instead of content")
    assert [rule.id for rule in read_criteria(moved, "other.md").rules] == [RULE]


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace("```python", "```Python").replace("❌ INCORRECT", "Incorrect").replace("WRONG", "Wrong"),
        PLAIN.replace("```", "~~~"),
        PLAIN.replace("\n\n```python\n# WRONG", "\n- Such as:\n  ```python\n  # WRONG").replace(
            "\nmailer.send_message(content=text)\n```", "\n  mailer.send_message(content=text)\n  ```"
        ),
    ],
    ids=["crlf and bom", "letter case", "tildes", "in a list"],
)
def test_the_way_a_file_is_saved_changes_nothing(tmp_path: Path, saved: str) -> None:
    path = tmp_path / "acceptance criteria.md"
    path.write_bytes(saved.encode())
    criteria = CriteriaFiles(path.parent, path.name).criteria
    assert [(rule.id, rule.example.line) for rule in criteria.rules] == [(RULE, 13)]


@pytest.mark.parametrize(
    ("code", "lines"),
    [
        ("o.send_message(content=a)  # harness: ignore\no.send_message(content=b)", [2]),
        (f"# harness: ignore[other, {RULE}]\no.send_message(content=a)", []),
        ("o.send_message(content=a)  # harness: ignore[other]", [1]),
        ("o.send_message(content=a)\n# harness: ignore-file", []),
        ("o.send_message(content='# harness: ignore')", [1]),
    ],
)
def test_ignore_comments_hold_only_where_they_are_honoured(code: str, lines: list[int]) -> None:
    criteria = read_criteria(PLAIN, "criteria.md")
    assert [each.line for each in grade(criteria, "python", code, honour_ignores=True).findings] == lines
    assert len(grade(criteria, "python", code).findings) == 1


def test_an_author_can_switch_a_rule_off_or_demote_it() -> None:
    off = with_directive("off")
    assert (off.rules, [each.switched_off for each in off.unenforced]) == ((), [True])
    result = grade(with_directive("Warning"), "python", WRONG)
    assert ([each.severity for each in result.findings], result.matched_incorrect) == (["warning"], ())


@pytest.mark.parametrize(
    "directive",
    [
        "forbid content=",
        r"forbid-regex \bcont\w+ ?=",
        'query ((keyword_argument name: (identifier) @key) (#eq? @key "content"))',
    ],
)
def test_a_stated_rule_takes_the_place_of_the_mined_one(directive: str) -> None:
    criteria = with_directive(directive)
    assert [rule.by for rule in criteria.rules] == ["person"]
    [finding] = grade(criteria, "python", "# content=1\né = anything(content=2)").findings
    assert (finding.severity, finding.line, finding.column) == ("error", 2, 14)


def test_a_stated_rule_is_validated_like_any_other() -> None:
    assert [rule.why_warning for rule in with_directive("forbid send_message").rules] == [
        "the ✅ example at line 5 does the same"
    ]
    assert [rule.severity for rule in with_directive("forbid send_message", "error").rules] == ["error"]
    assert [each.reason for each in with_directive("forbid absent").unenforced] == [
        "the rule stated for it does not match the example itself"
    ]


@pytest.mark.parametrize(
    ("directive", "message"),
    [
        ("of", "criteria.md:11: `harness: of` is not understood; write off, error, warning, forbid PATTERN"),
        ("forbid", "criteria.md:11: a pattern is empty"),
        ("forbid-regex (", r"criteria.md:11: '\(' is not a valid regex"),
        ("query (call)", "criteria.md:11: the query captures nothing"),
        ("query (no_such_node) @x", "criteria.md:11: the query is not valid for python"),
    ],
)
def test_a_bad_directive_is_refused_with_its_line(directive: str, message: str) -> None:
    with pytest.raises(UnreadableFile, match=message):
        with_directive(directive)


def test_a_directive_that_precedes_no_wrong_example_is_refused() -> None:
    with pytest.raises(UnreadableFile, match=r"criteria.md:16: `harness: off` applies to nothing; put it between"):
        read_criteria(PLAIN + "<!-- harness: off -->", "criteria.md")


def test_where_most_examples_are_beyond_the_miner_only_plain_mistakes_are_errors() -> None:
    pair = "## {0}\n### ✅ Correct\n```python\n{1}\n```\n### ❌ {0}\n```python\n{2}\n```\n"
    guessed = pair.format("Bad", "acme.send_mail(a, 1)", "acme.send_mail(a)")
    gone = pair.format("post_mail was removed", "acme.give_mail(a)", "acme.post_mail(a)")
    unclear = "".join(pair.format(f"Design {n}", f"step{n}(a)", f"step{n}(b)") for n in range(8))
    severities = [
        [rule.severity for rule in read_criteria(x, "c.md").rules] for x in (guessed, guessed + gone + unclear)
    ]
    assert severities == [["error"], ["warning", "error"]]
