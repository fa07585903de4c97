"""`--check-cmd`: a user's own command as the checker."""

import shlex
import shutil
import subprocess
import sys

import pytest

from harness.errors import NoVerdict
from harness.sdk import command
from harness.sdk.interfaces import CodeBlock
from tests.support.outside import required

RUST = 'Here it is:\n\n```rust\nfn main() {\n    let text = String::new();\n    println!("{}", text.size());\n}\n```\n'
GO = "```go\npackage main\n\nfunc main() { shop.Invented() }\n```\nRun it:\n```bash\nInvented\n```\n"
SEARCH = """
    import pathlib, sys
    lines = pathlib.Path(sys.argv[1]).read_text().split("\\n")
    found = [number for number, line in enumerate(lines, 1) if "Invented" in line]
    for number in found:
        print(f"{sys.argv[1]}:{number}:15: undefined: shop.Invented")
    sys.exit(bool(found))
"""


def python(script: str) -> str:
    return f"{shlex.quote(sys.executable)} {script} {{file}}"


def mock(harness, reply: str, language: str) -> None:
    harness.write("search.py", SEARCH)
    harness.skill("shop", [{"name": "a", "prompt": "Go.", "mock_response": reply}], language=language)


def api(result: dict) -> list[tuple]:
    return [(each["line"], each["severity"], each["message"]) for each in result["findings"] if each["kind"] == "api"]


def test_rustc_errors_are_on_their_lines_of_the_reply(harness, tmp_path):
    required(shutil.which("rustc"), "rustc")
    root = subprocess.run(["rustc", "--print", "sysroot"], capture_output=True, text=True, check=True).stdout.strip()
    mock(harness, RUST, "rust")
    rustc = f"{root}/bin/rustc --emit=metadata --out-dir {tmp_path} {{file}}"

    (result,) = harness.json("shop", "--mock", "--check-cmd", rustc)["results"]

    ((line, severity, message),) = api(result)
    assert (line, severity, result["passed"], result["api_checked"]) == (6, "error", False, True)
    assert "no method named `size`" in message


@pytest.mark.parametrize(
    ("printed", "status", "expected"),
    [
        ("FILE:2:5: error: no such name\nFILE:2:5: note: declared here", 1, [(11, "error", "no such name")]),
        ("FILE:2: warning: old name", 0, [(11, "warning", "old name")]),
        ("./answer.go:1:1: undefined: x", 1, [(10, "error", "undefined: x")]),
        ("FILE:1:1: could be shorter", 0, [(10, "warning", "could be shorter")]),
        ("FILE(2,5): error CS1061: no member", 1, [(11, "error", "CS1061: no member")]),
        ("\x1b[96mFILE\x1b[0m:2:5 - \x1b[91merror\x1b[0m TS2339: no member", 2, [(11, "error", "TS2339: no member")]),
        ("warning: unused\n  --> FILE:2:15\n   |", 0, [(11, "warning", "unused")]),
        ('  File "FILE", line 2\n    b(\n     ^\nSyntaxError: open', 1, [(11, "error", "SyntaxError: open")]),
        ("FILE:99: error: at the end", 1, [(11, "error", "at the end")]),
        ("other.go:1:1: no", 3, [(None, "error", "the check command ended with exit status 3: other.go:1:1: no")]),
        ("", 1, [(None, "error", "the check command ended with exit status 1")]),
        ("all is well", 0, []),
    ],
)
def test_usual_forms_of_output(printed, status, expected):
    script = f"import sys; print({printed!r}.replace('FILE', sys.argv[1])); sys.exit({status})"
    findings = command.CheckCommand(python(f"-c {shlex.quote(script)}")).check((CodeBlock("a\nb\n", "go", 10),))
    assert [(each.line, each.severity, each.message) for each in findings] == expected


def test_a_language_without_a_parser_is_checked_and_other_blocks_are_not(harness):
    mock(harness, GO, "go")
    (result,) = harness.json("shop", "--mock", "--check-cmd", python("search.py"))["results"]
    assert (api(result), result["passed"]) == ([(4, "error", "undefined: shop.Invented")], False)


def test_neither_the_code_nor_its_tag_reaches_the_shell(harness):
    tag = "go;touch${IFS}ran"
    mock(harness, f'```{tag}\nx := "$(touch ran)"; \'; touch ran; {{file}}\n```', tag)
    (result,) = harness.json("shop", "--mock", "--check-cmd", 'cat "{file}" {file}')["results"]
    assert (result["api_checked"], (harness.root / "ran").exists()) == (True, False)


def test_a_command_that_cannot_start_gives_no_verdict(harness):
    mock(harness, RUST, "rust")
    ran = harness("shop", "--mock", "--check-cmd", "no-such-compiler {file}")
    assert ran.status == 3
    assert "--check-cmd could not be started" in ran.stdout


def test_a_command_is_stopped_at_the_time_limit(monkeypatch):
    monkeypatch.setattr(command, "CHECKER_SECONDS", 0.1)
    with pytest.raises(NoVerdict, match="ran past its limit of time"):
        command.CheckCommand("sleep 60 # {file}").check((CodeBlock("a", "go"),))


def test_findings_are_capped():
    script = "import sys; [print(f'{sys.argv[1]}:1: error: {n} is bad') for n in range(500)]"
    findings = command.CheckCommand(python(f"-c {shlex.quote(script)}")).check((CodeBlock("a", "go"),))
    assert len(findings) == command.MAX_COMMAND_FINDINGS


def test_it_comes_only_from_the_command_line_and_needs_the_placeholder(harness):
    scenario = {"name": "a", "prompt": "Go.", "mock_response": RUST}
    harness.skill("shop", [scenario], check_cmd="touch ran {file}")
    harness("shop", "--mock")
    assert "needs {file}" in harness("shop", "--mock", "--check-cmd", "touch ran").stderr
    harness.write("harness.toml", 'check_cmd = "touch ran {file}"')
    assert "`check_cmd` is refused" in harness("shop", "--mock").stderr
    assert not (harness.root / "ran").exists()


def test_check_takes_files_in_any_language(harness):
    mock(harness, GO, "go")
    harness.write("scenarios/shop/acceptance-criteria.md", "### Correct\n```go\nshop.Order()\n```\n")
    harness.write(
        "src/$(touch ran).go", "package main\nfunc main() { shop.Invented() }\nInvented() // harness: ignore\n"
    )
    harness.write("src/notes.txt", "Invented")

    (result,) = harness.json("check", "shop", "src", "--check-cmd", python("search.py"))["results"]

    assert api(result) == [(2, "error", "undefined: shop.Invented")]
    assert not (harness.root / "ran").exists()


def test_lint_checks_the_blocks_of_a_skill_without_tests(harness):
    harness.write("search.py", SEARCH)
    harness.skill("shop", body=GO)
    (result,) = harness.json("lint", "shop", "--check-cmd", python("search.py"))["results"]
    assert [line for line, *_ in api(result)] == [8]


def test_ralph_feeds_back_what_the_command_said(harness, model):
    mock(harness, GO, "go")
    model.script = lambda asked: GO.replace("Invented", "Order") if "undefined: shop.Invented" in asked.text else GO
    (result,) = harness.json("shop", "--ralph", *model.flags, "--check-cmd", python("search.py"))["results"]
    assert (result["passed"], len(model.requests)) == (True, 2)
