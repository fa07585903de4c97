"""Each key and trait of the rule language, on the cases in language.yaml."""

import re
from pathlib import Path

import msgspec
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import UnreadableFile
from harness.mining.loader import read_criteria
from harness.mining.overrides import program_source
from harness.rules.criteria import Criteria
from harness.rules.language import Match
from harness.rules.matching import breaches
from harness.rules.notation import item_lines, plain_data
from harness.rules.traits import TRAITS
from harness.rules.written import entry_text, read_rules
from harness.syntax.shapes import family_named
from tests.support.command_line import PROJECT

CASES = yaml.safe_load(Path(__file__).with_name("language.yaml").read_text(encoding="utf-8"))
KEYS = [name.rstrip("_").replace("_", "-") for name in Match.__struct_fields__]


def criteria_with(rules: str) -> Criteria:
    return read_criteria("# Rules\n", "criteria.md", read_rules(rules, "rules.yaml"))


@pytest.mark.parametrize("case", CASES, ids=[case["rule"] for case in CASES])
def test_a_rule_fires_on_the_marked_lines_only_and_so_does_its_printed_form(case: dict) -> None:
    criteria = criteria_with(f"- {{language: {case['in']}, {case['rule']}}}")
    lines = case["code"].split("\n")
    source = program_source(case["code"].replace(" <<", ""), family_named(case["in"]))
    found = [line for _, (line, _) in breaches(criteria, source, honour_ignores=True)]
    assert found == [number for number, line in enumerate(lines, 1) if line.endswith(" <<")] != []
    assert criteria_with(entry_text(criteria.rules[0])).rules[0].find == criteria.rules[0].find
    assert msgspec.msgpack.decode(msgspec.msgpack.encode(criteria), type=Criteria).rules == criteria.rules


def test_the_docs_name_every_key_and_trait() -> None:
    documented = set(
        re.findall(r"[\w-]+", " ".join(re.findall("`(.*?)`", (PROJECT / "docs/reference.md").read_text("utf-8"))))
    )
    assert [word for word in (*KEYS, *TRAITS) if word not in documented] == []


@given(st.lists(st.text(), min_size=1, max_size=3), st.text().filter(str.strip))
def test_any_text_survives_being_printed(texts: list[str], program: str) -> None:
    find = Match(call=("send",), has=Match(text=tuple(texts)))
    [entry] = read_rules("\n".join(item_lines({"find": plain_data(find), "wrong": [program]})), "rules.yaml")
    assert (entry.find, entry.programs[0].code) == (find, program)


@given(
    st.recursive(
        st.sampled_from(["a", "*", "1", "0", "2+", "(", "", None, "secret", "true"]),
        lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=3),
        max_leaves=6,
    )
)
def test_any_mixture_of_keys_runs_or_is_refused(find: object) -> None:
    try:
        criteria = criteria_with(yaml.safe_dump([{"language": "python", "find": find}]))
    except UnreadableFile as error:
        assert str(error).startswith("rules.yaml:")
    else:
        list(breaches(criteria, program_source("import a\na.a(1, a='a')", "python"), honour_ignores=False))


@pytest.mark.parametrize(
    ("rules", "message"),
    [
        ("find: x", "rules.yaml:1: expected a list of rules"),
        ("- find: [a\n", "is not valid YAML"),
        ("- find: a\n- fnd: a", "rules.yaml:2: unknown key `fnd`; did you mean `find`?"),
        ("- find:\n    use: a\n    insde: b", "rules.yaml:3: unknown key `insde`; did you mean `inside`?"),
        (
            "- find: a\n  if:\n  - is: new\n  - is: awated",
            "rules.yaml:4: unknown trait `awated`; did you mean `awaited`",
        ),
        ("- find: {call: a, is: [new, '']}", "unknown trait ``"),
        ("- {find: a, '': b}", "unknown key ``"),
        ("- find: {pattern: a, words: b}", "one mapping takes one shape; put `words` under `if`"),
        ("- severity: error", "rules.yaml:1: a rule needs `find`"),
        ("- {find: a, severity: fatal}", "unknown `severity` `fatal`; write one of error, warning, off"),
        ("- {find: a, language: pyton}", "unknown language `pyton`; did you mean `python`?"),
        ("- {find: a}", "say which `language` this rule judges"),
        ("- find: {}", "would match anything"),
        ("- find: {call: }", "`call` needs text here"),
        ("- find: {call: a, args: many}", "`args` must be a count"),
        ("- find: {arg: 0}", "arguments are counted from 1"),
        ("- find: {names: a}", "`names` needs `import` beside it"),
        ("- find: {matches: '('}", "is not a valid regex"),
        ("- {language: go, find: {call: a}}", "`call` needs facts, which go code does not give"),
        ("- {language: go, find: {syntax: {kind: nope}}}", "the ast-grep rule is not valid for go: Kind `nope`"),
        ("- {language: go, find: {syntax: {patern: a}}}", "unknown field `patern`"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_the_cause(rules: str, message: str) -> None:
    with pytest.raises(UnreadableFile, match=re.escape(message)):
        criteria_with(rules)
