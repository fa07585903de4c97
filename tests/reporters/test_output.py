import json
import re
from xml.etree import ElementTree

import pytest


@pytest.mark.parametrize(
    "flags",
    [
        "--output json=out/a.json --output junit=b.xml",
        "--output json --output-file out/a.json --output junit --output-file b.xml",
        "--output json --output junit --output-file out/a.json --output-file b.xml",
        "--output-file out/a.json --output json --output junit=b.xml",
    ],
)
def test_several_formats_go_to_their_files_and_none_to_standard_output(shop, flags: str) -> None:
    ran = shop("shop", "--mock", *flags.split())
    assert (ran.status, ran.stdout) == (1, "")
    assert sorted(ran.stderr.splitlines()) == ["harness: wrote b.xml", "harness: wrote out/a.json"]
    assert json.loads((shop.root / "out/a.json").read_text())["failed"] == 1
    assert ElementTree.parse(shop.root / "b.xml").getroot().get("failures") == "1"


def test_the_format_without_a_file_goes_to_standard_output(shop) -> None:
    ran = shop("shop", "--mock", "--output", "text", "--output", "json", "--output-file", "a.json")
    assert ran.stdout.count("FAILED 2 scenarios: 1 passed, 1 failed, 0 errored; score 90") == 1
    assert json.loads((shop.root / "a.json").read_text())["passed"] == 1


@pytest.mark.parametrize("name", ["-", "/dev/stdout"])
def test_standard_output_by_name(shop, name: str) -> None:
    assert shop("shop", "--mock", "--output", f"json={name}").json["failed"] == 1


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--output json=scenarios", "scenarios: cannot be written: it is a folder"),
        ("--output-file scenarios/shop/scenarios.yaml/a/b", "scenarios.yaml is not a folder"),
        ("--output json --output junit", "json and junit would both go to standard output; pass --output junit=FILE"),
        ("--output json=a --output html=./a", "/a; pass --output html=FILE"),
        (
            "--output-file a --output-file b",
            "each --output-file needs an --output of its own; or pass --output FORMAT=FILE",
        ),
        (
            "--output-file a --output json --output text",
            "put `--output-file a` right after the --output that it is for",
        ),
        ("--output xml", "`xml` is not one of text, json, markdown, junit, sarif, html"),
        ("--output json=", "`json=` names no file"),
    ],
)
def test_a_bad_destination_is_refused_before_any_request(shop, flags: str, message: str) -> None:
    ran = shop("shop", "--driver-cmd", f"touch '{shop.root}/asked'; echo 'total = 3'", *flags.split())
    assert (ran.status, ran.stdout) == (2, "")
    assert ran.stderr.endswith(message + "\n")
    assert not (shop.root / "asked").exists()


def test_a_file_that_fails_late_costs_no_other_format(shop) -> None:
    command = f"mkdir -p '{shop.root}/a.xml'; echo 'total = 3'"
    ran = shop("shop", "--driver-cmd", command, "--output", "junit=a.xml", "--output", "json")
    assert (ran.status, ran.json["total_scenarios"]) == (2, 2)
    assert ran.stderr.endswith("harness: error: a.xml: cannot be written: Is a directory\n")


def test_a_command_with_an_output_of_its_own_honours_files(shop) -> None:
    ran = shop("list", "--output", "json=suites.json", "--output", "text")
    assert json.loads((shop.root / "suites.json").read_text())["skills"][0]["scenarios"] == 2
    assert ran.stdout.startswith("shop")


def test_a_pipe_gets_plain_text_without_importing_rich(shop) -> None:
    ran = shop("shop", "--mock", "--verbose", PYTHONPROFILEIMPORTTIME="1")
    assert "> 12 | total = eval(sys.argv[1])\n" in ran.stdout
    assert "\x1b" not in ran.stdout
    imported = re.findall(r"\| +(\S+)$", ran.stderr, re.MULTILINE)
    assert "harness.reporters.outline" in imported
    assert "rich" not in imported
