"""The limits that no other test shows. Those that would take long to reach are lowered."""

import re
from contextlib import closing

import pytest

from harness import AcceptanceCriteriaLoader, CodeEvaluator, limits
from harness.drivers.agent.workspace import agent_workspace
from harness.drivers.table import open_driver
from harness.errors import NoVerdict
from harness.formats.selection import select
from harness.io.memo import MAX_CACHE_BYTES
from harness.records.cases import Toolset
from harness.records.plans import DriverOptions, Selection
from tests.support.asking import failure, request
from tests.support.command_line import PROJECT
from tests.support.promptfoo import write_config
from tests.support.samples import CRITERIA, RIGHT


@pytest.fixture
def evaluator(harness) -> CodeEvaluator:
    harness.skill("parcels", criteria=CRITERIA)
    return CodeEvaluator(AcceptanceCriteriaLoader(harness.root).load("parcels"))


def test_a_huge_report_is_refused_unread(harness):
    with (harness.root / "huge.json").open("wb") as file:
        file.truncate(limits.MAX_REPORT_BYTES + 1)
    ran = harness("compare", "huge.json", "huge.json")
    assert (ran.status, ran.stderr) == (2, "harness: error: huge.json: is larger than the limit of 512 MiB\n")


def test_the_api_refuses_a_long_reply(evaluator):
    longest = f"```python\n{RIGHT}```\n".ljust(limits.MAX_REPLY_CHARACTERS, "x")
    assert evaluator.evaluate(longest).score == 100
    assert evaluator.evaluate(longest + "x").error == "the reply is longer than the limit of 2,097,152 characters"


def test_a_huge_response_is_no_answer(harness, model, monkeypatch):
    monkeypatch.setenv("HOME", harness.env["HOME"])
    monkeypatch.setattr("harness.drivers.copilot.wire.MAX_RESPONSE_BYTES", 10_000)
    model.script = lambda _: "word " * 2_000
    with closing(open_driver(DriverOptions(base_url=model.url))) as driver:
        assert failure(driver, request()).startswith("the reply is longer than the limit")


def test_a_slow_parse_is_stopped(evaluator, monkeypatch):
    monkeypatch.setattr("harness.syntax.source.PARSE_SECONDS", 0.2)
    assert evaluator.evaluate("```ts\n" + "/* " * 80_000).error == "parsing the code ran past its limit of 0.2 s"


def test_a_project_of_too_many_files_is_refused():
    toolset = Toolset(files={f"{number}.txt": "" for number in range(limits.MAX_PROJECT_FILES + 1)})
    with (
        pytest.raises(NoVerdict, match="limited to 5,000 files"),
        agent_workspace(request(tools=toolset), allow_shell=False),
    ):
        pass


@pytest.mark.parametrize(
    ("name", "message"),
    [("SUITE_TEMPLATE_SECONDS", "ran past the limit of 0 s in all"), ("MAX_SUITE_CHARACTERS", "the limit of 0 MiB")],
)
def test_a_suites_templates_share_a_budget(harness, monkeypatch, name, message):
    monkeypatch.setattr(f"harness.formats.promptfoo.templates.{name}", 0)
    write_config(harness, [{"vars": {"out": "hi"}}], prompts=["{{ out | upper }}"])
    (problem,) = select(Selection(root=str(harness.root))).problems
    assert problem.endswith(message)


def test_the_manual_gives_the_value_of_each_limit():
    page = (PROJECT / "docs/reference.md").read_text(encoding="utf-8")
    table = page.partition("|What|Limit|")[2].partition("\n\n")[0]
    units = {"": 1, "KiB": 2**10, "MiB": 2**20, "GiB": 2**30}
    stated = [int(n.replace(",", "")) * units[unit] for n, unit in re.findall(r"(\d[\d,]*) ?([KMG]iB)?", table)]
    values = [value for name, value in vars(limits).items() if name.isupper()]
    assert sorted(stated) == sorted([*values, MAX_CACHE_BYTES])
