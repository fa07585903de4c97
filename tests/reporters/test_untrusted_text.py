import json
import re
import unicodedata
from xml.etree import ElementTree

import msgspec
import pytest
from hypothesis import example, given
from hypothesis import strategies as st
from markdown_it import MarkdownIt

from harness.cli.output import say
from harness.reporters import github
from harness.reporters.settings import Settings
from harness.reporters.table import FORMATS, render
from tests.reporters.samples import HOSTILE, holding

VERBOSE = Settings(verbose=True)
PIECES = [
    *"`|\\*_[]()<>!#:&~-+=. \n\t\r\x1b\u202e\ud800",
    "```",
    "::",
    "##[",
    "1.",
    "a",
    "b c",
    "http://a.b",
    "@a",
    "<b>",
]
awkward = st.lists(st.sampled_from(PIECES), min_size=1, max_size=12).map("".join).filter(str.strip)


def assert_inert(text: str) -> None:
    assert {c for c in set(text) if unicodedata.category(c) in ("Cc", "Cs", "Zl") or c == "\u202e"} <= {"\n", "\t"}
    assert "##[" not in text
    assert not [line for line in text.splitlines() if line.lstrip().startswith("::")]


@pytest.mark.parametrize("name", FORMATS)
def test_no_format_acts_on_a_terminal_or_a_log(name: str) -> None:
    text = render(name, holding(HOSTILE), VERBOSE)
    assert "boom" in text
    assert_inert(text)


def test_a_notice_is_text(capsys: pytest.CaptureFixture[str]) -> None:
    say("a\x1b[2J\u202e\ud800 [red]b[/]\n::error::c ##[error]d")
    assert capsys.readouterr().err == "harness: a\\x1b[2J\\u202e\\ud800 [red]b[/]\n:\\:error::c ##\\[error]d\n"


def test_json_gives_the_text_back_to_a_strict_parser() -> None:
    document = msgspec.json.decode(render("json", holding(HOSTILE), VERBOSE))
    assert document["skills"][0]["results"][0]["answer"] == HOSTILE.replace("\ud800", "\ufffd")


def test_junit_gives_the_text_back_with_controls_spelt_out() -> None:
    error = ElementTree.fromstring(render("junit", holding(HOSTILE), VERBOSE)).find(".//error")
    spelt = r"\x1b[31m\x9b\x07\x00\r\u202e\u2028\ud800\uffff"
    assert error.get("message") == error.text == re.sub("\x1b.*\uffff", lambda _: spelt, HOSTILE)


def test_sarif_holds_no_link_or_placeholder() -> None:
    run = json.loads(render("sarif", holding("[a](http://b.invalid) {0}"), VERBOSE))["runs"][0]
    assert run["results"][0]["message"]["text"].startswith("\\[a\\](http://b.invalid) {{0}}\n")


def test_each_annotation_is_one_command() -> None:
    lines = github.annotations(holding(HOSTILE), VERBOSE).splitlines()
    assert len(lines) == len(github.annotations(holding("plain"), VERBOSE).splitlines())
    for line in lines:
        assert re.fullmatch(r"::(error|warning|notice) ((file|line|col|title)=[^:,]+,?)+::.+", line)
        assert_inert(line[2:])


def _structure(text: str) -> list[str]:
    tokens = (
        MarkdownIt("commonmark").enable(["table", "strikethrough"]).parse(render("markdown", holding(text), VERBOSE))
    )
    inline = [child for token in tokens for child in token.children or ()]
    assert not [each for each in inline if each.type == "text" and re.search(r"://|www\.|@[a-z]", each.content)]
    return [each.type for each in (*tokens, *inline) if each.type not in ("text", "code_inline", "fence")]


@given(awkward)
@example(HOSTILE)
def test_markdown_has_the_same_structure_whatever_the_text(text: str) -> None:
    assert _structure(text) == _structure("plain")


@given(awkward)
def test_any_text_stays_inert_and_parses(text: str) -> None:
    report = holding(text)
    rendered = {name: render(name, report, VERBOSE) for name in FORMATS if name != "html"}
    assert ElementTree.fromstring(rendered["junit"]).get("failures") == "3"
    assert len(json.loads(rendered["sarif"])["runs"][0]["results"]) == 2
    for each in rendered.values():
        assert_inert(each)


def test_an_answer_stays_text_through_the_command_line(harness) -> None:
    scenario = {"name": "[red]a|b\x1b[2J", "prompt": "Go.", "mock_response": "::error::boom ##[error]\nx = (\n"}
    harness.skill("shop", [scenario | {"language": "python"}])
    ran = harness("shop", "--mock", "--verbose")
    assert "  FAIL [red]a|b\\x1b[2J  score 0\n" in ran.stdout
    assert "| ::error::boom ##\\[error]\n" in ran.stdout
    assert_inert(ran.stdout + ran.stderr)
