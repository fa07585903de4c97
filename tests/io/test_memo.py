"""The cache of scenarios, rules and verdicts makes runs faster, and never changes what they say."""

import os
import re
import shutil
from pathlib import Path

import msgspec
import pytest

from harness.io import memo
from harness.mining.cache import CriteriaFiles
from tests.support.command_line import PROJECT
from tests.support.criteria import criteria_text

RIGHT = "import acme\nclient = acme.Client()\nclient.send_message(body='hello')"
WRONG = RIGHT.replace("send_message", "post_note")
CRITERIA = criteria_text("python", RIGHT, "Using `post_note`", WRONG)
SCENARIOS = [
    {"name": "right", "prompt": "Send it.", "mock_response": RIGHT},
    {"name": "mended", "prompt": "Send it.", "mock_response": [WRONG, RIGHT]},
]
RUN = ("acme", "--mock")
ENTRIES = 3  # Of one run: its scenarios, its rules and its verdicts.


@pytest.fixture
def cache(harness, tmp_path):
    harness.skill("acme", SCENARIOS, CRITERIA)
    harness.env["HARNESS_CACHE_DIR"] = str(tmp_path / "cache")
    return tmp_path / "cache"


def entries(cache: Path) -> list[Path]:
    return sorted(cache.glob("results/*/*"))


def said(harness, *arguments, **environment):
    ran = harness(*arguments, "--output", "json", **environment)
    return ran.status, ran.stderr, re.sub(r'"duration_ms": [\d.]+', "", ran.stdout)


def said_afresh(harness, *arguments):
    return said(harness, *arguments, HARNESS_CACHE_DIR=os.devnull)


def computes(harness, *arguments, module="harness.graders.code", **environment):
    """Only a run that judges code has need of the module that does so."""
    return f"import '{module}'" in harness(*arguments, PYTHONVERBOSE="1", **environment).stderr


@pytest.mark.parametrize("command", [RUN, (*RUN, "--ralph"), (*RUN, "--repeats", "2"), ("lint",)], ids=" ".join)
def test_a_second_run_says_the_same_without_judging_again(harness, cache, command):
    assert said(harness, *command) == said(harness, *command)
    assert not computes(harness, *command)


def test_rules_are_not_mined_again_for_other_code(harness, cache):
    harness(*RUN)
    harness.write("app.py", WRONG)
    assert not computes(harness, "check", "acme", "app.py", module="harness.mining.loader")
    assert said(harness, "check", "acme", "app.py") == said_afresh(harness, "check", "acme", "app.py")


def test_the_rules_of_real_skills_come_back_whole(corpus):
    for path in sorted(corpus.glob("*/**/acceptance-criteria.md"))[::12]:
        mined, recalled = (CriteriaFiles(path.parent, path.name).criteria for _ in range(2))
        assert mined is not recalled and mined.rules == recalled.rules
        assert msgspec.json.encode(mined, order="sorted") == msgspec.json.encode(recalled, order="sorted")


EDITS = {
    "scenarios/acme/acceptance-criteria.md": CRITERIA.replace("post_note", "post_memo"),
    "scenarios/acme/scenarios.yaml": msgspec.json.encode({"scenarios": SCENARIOS[:1]}).decode(),
    "scenarios/acme/rules.yaml": "rules:\n- id: no-client\n  message: makes a client\n  find: {call: Client}\n",
    ".github/skills/acme/SKILL.md": f"# acme\n```python\n{WRONG}\n```\n",
    ".github/skills/acme/references/sending.md": f"# Sending\n```python\n{WRONG}\n```\n",
    "harness.lock": '{"version": 1, "skills": {}}',
}


@pytest.mark.parametrize("file", EDITS)
def test_an_edit_to_anything_that_a_verdict_depends_on_counts(harness, cache, file):
    before = said(harness, *RUN)
    harness.write(file, EDITS[file])
    assert before != said(harness, *RUN) == said_afresh(harness, *RUN)


def test_an_edit_counts_though_it_keeps_the_size_and_the_time(harness, cache):
    before, file = said(harness, *RUN), harness.root / "scenarios/acme/acceptance-criteria.md"
    status = file.stat()
    file.write_text(CRITERIA.replace("post_note", "post_memo"), encoding="utf-8")
    os.utime(file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert said(harness, *RUN) != before


@pytest.mark.parametrize(
    "flags", [["--ralph"], ["--no-api"], ["--only", "right"], ["--check-cmd", "true {file}"]], ids=str
)
def test_an_option_counts(harness, cache, flags):
    assert said(harness, *RUN) != said(harness, *RUN, *flags) == said_afresh(harness, *RUN, *flags)


def test_a_check_command_runs_every_time(harness, cache, tmp_path):
    for _ in range(2):
        harness(*RUN, "--check-cmd", f"cp {{file}} {tmp_path / 'ran'}")
        assert (tmp_path / "ran").exists()
        (tmp_path / "ran").unlink()


@pytest.mark.parametrize("changed", ["harness/graders/scoring.py", "pyyaml-99.0.dist-info"])
def test_new_code_or_a_new_library_judges_again(harness, cache, tmp_path, changed):
    shutil.copytree(PROJECT / "harness", tmp_path / "installed/harness")
    harness.env["PYTHONPATH"] = str(tmp_path / "installed")
    assert [computes(harness, *RUN) for _ in range(2)] == [True, False]
    (tmp_path / "installed" / changed).touch()
    assert computes(harness, *RUN)


def replace_with(make):
    return lambda entry, _: (entry.unlink(), make(entry))


DAMAGES = {
    "cut short": lambda entry, _: entry.write_bytes(entry.read_bytes()[:-9]),
    "empty": lambda entry, _: entry.write_bytes(b""),
    "other words": lambda entry, _: entry.write_bytes(entry.read_bytes().replace(b"post_note", b"post_memo")),
    "another entry": lambda entry, other: entry.write_bytes(other),
    "a folder": replace_with(Path.mkdir),
    "a pipe": replace_with(os.mkfifo),
}


@pytest.mark.parametrize("damage", DAMAGES)
def test_a_damaged_cache_changes_nothing(harness, cache, damage):
    before, whole = said(harness, *RUN), entries(cache)
    for entry, other in zip(whole, [each.read_bytes() for each in reversed(whole)], strict=True):
        DAMAGES[damage](entry, other)
    assert len(whole) == ENTRIES and said(harness, *RUN) == before
    assert computes(harness, *RUN) == (damage == "a folder")


def test_a_cache_that_cannot_be_written_changes_nothing(harness, cache):
    cache.write_text("a file, where a folder is wanted")
    unwritten = said(harness, *RUN)
    cache.unlink()
    cache.mkdir(mode=0o500)
    assert unwritten == said(harness, *RUN) == said_afresh(harness, *RUN)


def test_a_full_disk_changes_nothing(harness, cache):
    import resource

    expected, limits = said_afresh(harness, *RUN), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (100, limits[1]))
    try:
        when_full = said(harness, *RUN, PYTHONDONTWRITEBYTECODE="1")
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert [entry.stat().st_size for entry in entries(cache)] == [100] * ENTRIES
    assert expected == when_full == said(harness, *RUN)


def test_runs_may_share_it(harness, cache):
    runs = [harness.start(*RUN, "--output", "json") for _ in range(4)]
    reports = {re.sub(r'"duration_ms": [\d.]+', "", run.communicate()[0]) for run in runs}
    assert reports == {said(harness, *RUN)[2]} == {said_afresh(harness, *RUN)[2]}


@pytest.mark.parametrize("place", ["repo/.cache", "link"])
def test_a_cache_in_the_repository_is_neither_read_nor_written(harness, cache, tmp_path, place):
    harness(*RUN)
    planted = shutil.copytree(cache, harness.root / ".cache")
    (tmp_path / "link").symlink_to(planted)
    assert computes(harness, *RUN, HARNESS_CACHE_DIR=str(tmp_path / place))
    harness(*RUN, "--ralph", HARNESS_CACHE_DIR=str(tmp_path / place))
    assert len(entries(planted)) == ENTRIES


def test_no_secret_is_kept_and_no_other_user_may_read_the_rest(harness, cache):
    secret = "sk-0123456789abcdef"
    harness.skill("acme", [SCENARIOS[0] | {"mock_response": RIGHT.replace("hello", secret)}], CRITERIA)
    harness(*RUN, OPENAI_API_KEY=secret)
    assert [secret.encode() in entry.read_bytes() for entry in entries(cache)] == [False]
    assert (cache / "results").stat().st_mode & 0o077 == 0


def test_an_error_is_not_kept(harness, cache):
    harness.skill("acme", [*SCENARIOS, {"name": "no mock", "prompt": "Send it."}], CRITERIA)
    assert [computes(harness, *RUN) for _ in range(2)] == [True, True]


def test_it_is_bounded_and_keeps_what_is_in_use(tmp_path, monkeypatch):
    monkeypatch.setenv("HARNESS_CACHE_DIR", str(tmp_path / "cache"))
    monkeypatch.setattr(memo, "_SHELVES", 2)
    monkeypatch.setattr(memo, "_SHELF_BYTES", 100_000)
    computed = []
    for number in range(100):
        for key, size in (("in use", 5_000), (number, 5_000), ("too large", 100_000)):
            memo.memoized(tmp_path / "repo", key, str, lambda key=key, size=size: computed.append(key) or "x" * size)
    assert (computed.count("in use"), computed.count("too large")) == (1, 100)
    assert 100_000 < sum(entry.stat().st_size for entry in entries(tmp_path / "cache")) <= 200_000
