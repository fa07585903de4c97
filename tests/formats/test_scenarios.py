"""Finding and reading scenarios.yaml."""

import json

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import UnreadableFile
from harness.io.data import parse_yaml, read_json
from tests.support.samples import CRITERIA, ONE_MISTAKE, rules, scenario

SUITE = "scenarios/parcels/scenarios.yaml"
HEAD = "scenarios:\n  - name: send\n    prompt: Send.\n    mock_response: x = f(404, on, 1.10, null)\n"


@pytest.mark.parametrize(
    "home", [".github/skills", ".github/plugins/post/skills", "skills", ".claude/skills", ".agents/skills"]
)
def test_criteria_are_found_in_the_skills_references(harness, home):
    harness.write(f"{home}/parcels/SKILL.md", "# Parcels")
    harness.write(f"{home}/parcels/references/acceptance-criteria.md", CRITERIA)
    harness.write(f"tests/{SUITE}", json.dumps({"scenarios": [scenario(ONE_MISTAKE)]}))
    (finding,) = harness.json("parcels", "--mock")["results"][0]["findings"]
    assert finding["criterion"]["file"] == f"{home}/parcels/references/acceptance-criteria.md"


def test_links_and_neighbours_change_nothing(harness):
    harness.skill("parcels", [scenario()], CRITERIA)
    (harness.root / ".claude").mkdir()
    (harness.root / ".claude/skills").symlink_to("../.github/skills")
    (harness.root / "scenarios/loop").symlink_to("..")
    (harness.root / "scenarios/dangling").symlink_to("nowhere")
    for path in ("_shared/scenarios.yaml", "parcels/vally/eval.yaml", "README.md"):
        harness.write(f"scenarios/{path}", "not: [a suite")
    assert [(s["skill_name"], s["scenarios"]) for s in harness.json("--list")["skills"]] == [("parcels", 1)]


def test_a_suite_without_criteria_says_so(harness):
    harness.skill("parcels", [scenario()])
    ran = harness("parcels", "--mock")
    assert ran.status == 0
    assert "No acceptance criteria were found: judged on syntax and patterns only." in ran.stdout


def test_a_suite_without_a_skill_runs_only_with_mocks(harness):
    harness.write(SUITE, HEAD)
    assert harness("parcels", "--mock").status == 0
    error = harness.json("parcels", "--driver-cmd", "echo x")["results"][0]["error"]
    assert error == "no SKILL.md was found for `parcels`, so its suite runs only with --mock"


def test_scalars_are_text_and_a_lone_string_is_one_pattern(harness):
    harness.write(
        SUITE, HEAD + "    expected_patterns: [404, on, 1.10, null]\n    forbidden_patterns: fox\n    tags: 7\n"
    )
    assert harness.json("parcels", "--mock", "--filter", "7")["results"][0]["findings"] == []


def test_crlf_a_bom_and_an_ascii_locale_change_nothing(harness):
    text = HEAD.replace("x =", "é =") + "    forbidden_patterns: [é]\n"
    harness.write(SUITE, "").write_bytes(b"\xef\xbb\xbf\r\n" + text.replace("\n", "\r\n").encode())
    report = harness.json("parcels", "--mock", LC_ALL="C", PYTHONCOERCECLOCALE="0", PYTHONUTF8="0")
    assert rules(report["results"][0]) == [("error", "forbidden:é")]


ALIASES = "a0: &a0 [x, x, x, x, x, x, x, x]\n" + "".join(
    f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 8)}]\n" for n in range(1, 12)
)
UNREADABLE = {
    "misspelt key": (
        HEAD + "    forbiden_patterns: [x]\n",
        ":5: unknown key `forbiden_patterns`; did you mean `forbidden_patterns`?",
    ),
    "camel case": (
        HEAD + "    expectedPatterns: [x]\n",
        ":5: unknown key `expectedPatterns`; did you mean `expected_patterns`?",
    ),
    "shortened key": (HEAD + "    forbidden: [x]\n", ":5: unknown key `forbidden`; did you mean `forbidden_patterns`?"),
    "misplaced key": (
        HEAD + "forbidden_patterns: [x]\n",
        ":5: `forbidden_patterns` is not read here; `forbidden_patterns` belongs in each scenario",
    ),
    "repeated key": (HEAD + "    prompt: Again.\n", ":5: the key `prompt` is repeated"),
    "no prompt": ("scenarios:\n  - name: send\n", ":2: `scenarios`: object missing required field `prompt`"),
    "wrong type": (HEAD + "config:\n  max_tokens: lots\n", ":6: `max_tokens`: expected `int | null`, got `str`"),
    "no scenarios": ("scenarios: []\n", ":1: `scenarios`: expected `array` of length >= 1"),
    "empty": ("", ":1: must hold `scenarios:` with a list under it"),
    "not YAML": (HEAD + "  oops: [\n", ":5: is not valid YAML: "),
    "unquoted colon": (HEAD + "    expected_patterns:\n      - model: x\n", ":6: a pattern is text, "),
    "unquoted hash": (HEAD + "    forbidden_patterns:\n      - # TODO\n", ":6: a pattern is empty"),
    "bad regex": (HEAD + "    expected_patterns: [{regex: '('}]\n", ":5: '(' is not a valid regex: "),
    "misspelt language": (HEAD + "language: pyhton\n", ":5: unknown language `pyhton`; did you mean `python`?"),
    "language with a version": (HEAD + "language: C# 12\n", ":5: unknown language `C# 12`; did you mean `C#`?"),
    "anchor in a pattern": (HEAD + "    forbidden_patterns: [&mut self]\n", ":5: YAML reads `&mut` as an anchor"),
    "merged empty pattern": (HEAD + "    <<: {forbidden_patterns: [~]}\n", ":2: a pattern is empty"),
    "too deep": ("a: " + "[" * 101 + "]" * 101, ":1: is nested deeper than the limit of 100"),
    "far too deep": ("- " * 200_000, ":1: is nested deeper than the limit of 100"),
    "alias expansion": (ALIASES, ":1: expands past the limit of 1,000,000 values"),
    "too large": ("#" * (8 * 2**20 + 1), ": is larger than the limit of 8 MiB"),
    "UTF-16": ("a: b".encode("utf-16"), ":1: is not UTF-8 text; save it as UTF-8"),
}


@pytest.mark.parametrize(("content", "message"), UNREADABLE.values(), ids=UNREADABLE)
def test_an_unreadable_suite_is_named_and_the_rest_run(harness, content, message):
    harness.skill("other", [scenario()])
    path = harness.write(SUITE, "")
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    ran = harness("--all", "--mock", "--output", "json")
    assert (ran.status, ran.json["passed_scenarios"]) == (2, 1)
    assert f"{SUITE}{message}" in ran.json["problems"][0]
    assert f"{SUITE}{message}" in ran.stderr


def test_an_unrelated_key_is_a_notice(harness):
    harness.write(SUITE, HEAD + "    owner: post room\n")
    ran = harness("parcels", "--mock")
    assert ran.status == 0
    assert f"{SUITE}:5: unknown key `owner` is ignored" in ran.stderr


def test_what_matches_nothing_shows_what_exists(harness):
    harness.skill("parcels", [scenario(tags=["Basic"]), scenario(name="track_box")])
    unknown_skill, unknown_filter = harness("parcel", "--mock"), harness("parcels", "--mock", "--filter", "zzz")
    assert (unknown_skill.status, unknown_filter.status) == (2, 2)
    assert "Did you mean `parcels`? Found: parcels." in unknown_skill.stderr
    assert "no scenario name or tag matches `zzz`. Found: Basic, send, track_box." in unknown_filter.stderr
    for text, name in (("basic", "send"), ("TRACK", "track_box")):
        assert [r["scenario"] for r in harness.json("parcels", "--mock", "--filter", text)["results"]] == [name]


DATA = st.recursive(
    st.none() | st.booleans() | st.integers() | st.text(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=10,
)


@given(DATA)
def test_yaml_reads_back_what_was_written(data):
    assert parse_yaml(yaml.safe_dump(data), "file").data == data


@given(DATA, st.sampled_from([None, 2, "\t"]), st.booleans())
def test_json_reads_back_what_was_written(tmp_path_factory, data, indent, ensure_ascii):
    path = tmp_path_factory.getbasetemp() / "data.json"
    path.write_text(json.dumps(data, indent=indent, ensure_ascii=ensure_ascii), encoding="utf-8")
    assert read_json(path).data == data


@given(st.lists(st.sampled_from([*"[]{}:,-?&*!|>'\"#\n \t%@`", "a", "<<", "!!int ", "0x", "\x07", "é"])).map("".join))
def test_any_text_is_data_or_a_message_that_names_the_file(text):
    try:
        assert parse_yaml(text, "file").line() >= 1
    except UnreadableFile as error:
        assert str(error).startswith("file")
