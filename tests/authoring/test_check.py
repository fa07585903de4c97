"""harness check."""

import pytest
import yaml

from tests.support.command_line import PROJECT
from tests.support.samples import BROKEN, CRITERIA, ONE_MISTAKE, RIGHT


@pytest.fixture(autouse=True)
def skill(harness):
    harness.skill("parcels", criteria=CRITERIA)


def verdicts(report: dict) -> list[tuple]:
    return [(r["file"], r["passed"], [f["line"] for f in r["findings"]]) for r in report["results"]]


def test_files_and_folders(harness):
    files = {"my src/a.py": RIGHT, "my src/b/c.PY": ONE_MISTAKE, "my src/notes.md": "x", "my src/.venv/d.py": BROKEN}
    for name, text in (files | {"my src/__init__.py": "", "e.py": BROKEN}).items():
        harness.write(name, text)
    ran = harness("check", "parcels", "my src", "e.py", "--output", "json")
    assert ran.status == 1
    assert verdicts(ran.json) == [
        ("my src/__init__.py", True, []),
        ("my src/a.py", True, []),
        ("my src/b/c.PY", False, [3]),
        ("e.py", False, [4]),
    ]


def test_many_files_keep_their_order(harness):
    for number in range(100):
        harness.write(f"src/{number:03}.py", ONE_MISTAKE if number % 3 else RIGHT)
    assert [passed for _, passed, _ in verdicts(harness.json("check", "parcels", "src"))] == [
        number % 3 == 0 for number in range(100)
    ]


@pytest.mark.parametrize("arguments", [[], ["-"], ["-", "--language", "py"]])
def test_standard_input(harness, arguments):
    ran = harness("check", "parcels", *arguments, stdin="\ufeff" + ONE_MISTAKE.replace("\n", "\r\n"))
    assert ran.status == 1
    assert ran.stdout.startswith("<stdin>:3:")


def test_an_ignore_comment_works_in_a_file_but_not_in_an_answer(harness):
    rule = harness.json("rules", "parcels")["rules"][1]["id"]
    code = ONE_MISTAKE.replace("address)", f"address)  # harness: ignore[{rule}]")
    assert harness("check", "parcels", stdin=code).status == 0
    harness.skill("parcels", [{"name": "send", "prompt": "Send.", "mock_response": code}])
    assert harness("parcels", "--mock").status == 1


def test_what_cannot_be_checked_never_passes(harness):
    harness.write("main.go", "package main")
    harness.write("good.py", RIGHT)
    harness.write("empty/notes.md", "")
    ran = harness("check", "parcels", "main.go", "missing.py", "good.py", "--output", "json")
    assert (ran.status, verdicts(ran.json)) == (2, [("good.py", True, [])])
    assert ran.json["problems"][0].startswith("main.go: is in no language that is judged (")
    assert ran.json["problems"][1] == "missing.py: cannot be read: No such file or directory"
    assert (
        "there are no files to check in the languages of the criteria (python)"
        in harness("check", "parcels", "empty").stderr
    )
    assert "standard input is empty" in harness("check", "parcels").stderr


def test_the_pre_commit_hook_runs(harness):
    hook = yaml.safe_load((PROJECT / ".pre-commit-hooks.yaml").read_text())[0]
    harness.write("a.py", ONE_MISTAKE)
    assert harness(*hook["entry"].split()[1:], "parcels", "a.py").status == 1


def test_a_file_counts_once_and_a_dangling_link_in_a_folder_not_at_all(harness):
    harness.skill("parcels", criteria=CRITERIA)
    harness.write("src/a.py", RIGHT)
    (harness.root / "src/gone.py").symlink_to("nowhere")
    report = harness.json("check", "parcels", "src", "./src/a.py")
    assert (report["total_scenarios"], report["problems"]) == (1, [])


@pytest.mark.parametrize(
    ("name", "text", "status"),
    [
        ("bin/tool", "#!/usr/bin/env python3\nprint(1)\n", 0),
        ("bin/tool", "#!/usr/bin/env -S python3.12 -u\r\nprint(1\r\n", 1),
        ("bin/tool", "#!/usr/bin/python3\n", 0),
        ("bin/tool", "#!/usr/bin/env node\nconsole.log(1);\n", 0),
        ("tool.py", "#!/usr/bin/env python3\n", 0),
        ("app.wsgi", "print(1)\n", 0),
        ("bin/tool", "#!/bin/sh\necho 1\n", 2),
    ],
)
def test_a_script_that_pre_commit_passes_is_judged_in_its_language(harness, name, text, status):
    harness.skill("demo", criteria="# Demo\n\n## ✅ Correct\n\n```python\nprint(1)\n```\n")
    harness.write(name, text)
    assert harness("check", "demo", name).status == status
