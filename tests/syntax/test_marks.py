"""Which code of a Markdown file is wrong, as people really mark it."""

import random

import pytest

from harness.rules.examples import find_examples
from tests.support.command_line import Harness

BLOCK = "\n```python\nsend()\n```\n"
SIGNS = {(True, True): "✅", (False, True): "❌", (True, False): "-", (False, False): "?"}


def verdicts(text: str) -> str:
    """`□` stands for a block."""
    return "".join(SIGNS[each.correct, each.marked] for each in find_examples(text.replace("□", BLOCK), "a.md"))


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        *[(f"### {sign} shell=True□", "❌") for sign in ("✖️", "🔴", ":x:", ":x: Bad:", "🚫", "❎", "Don't:")],
        *[(f"### {sign} a list□", "✅") for sign in ("✔️", "🟢", ":white_check_mark:", "Do:")],
        ("### Using a shell ❌□", "❌"),
        ("### Using a shell (wrong)□", "❌"),
        ("Using a shell ❌□", "❌"),
        ("Some words on it.\n**Incorrect:**□", "❌"),
        ("**Incorrect:**\n\nIt leaks.□", "❌"),
        ("Don't do this:□Do this instead:□", "❌✅"),
        ("Instead of:□Use:□", "❌✅"),
        ("This won't work:□This is OK:□", "❌✅"),
        ("<details>\n<summary>❌ A shell</summary>\n□\n</details>\n□", "❌-"),
        ("<details><summary><b>Bad example</b></summary>\n□", "❌"),
        ("<Bad>□</Bad>\n\n<Good>□</Good>", "❌✅"),
        ("```python example-bad\nsend()\n```□", "❌-"),
        ("- ❌ A shell:\n  ```python\n  send()\n  ```\n- ✅ A list:\n  ```python\n  send()\n  ```", "❌✅"),
        ("□❌ This leaks.\n□✅ This does not.", "❌✅"),
        ("□❌", "❌"),
        ("**❌ Incorrect:**□□or□**✅ Correct:**□□", "❌❌❌✅✅"),
        ("**Problem:**□**Solution:**□", "❌✅"),
        ("### Before□### After□", "❌✅"),
        ("### Don't use a shell□### ✅ Use a list□", "❌✅"),
        ("## Common mistakes\n### A shell□", "❌"),
    ],
)
def test_marks_that_cover_a_block(text: str, expected: str) -> None:
    assert verdicts(text) == expected


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("## Avoid reflows\n**This is OK:**□**Incorrect:**□", "✅❌"),
        ("## Avoid slow commands\n**Incorrect:**□**Note:** blocking is fine here:□", "❌-"),
        ("## Avoid slow commands\n### Setting up□", "-"),
        ("### ❌ A shell□**Note:** a list is safe:□", "❌-"),
        ("### ❌ A shell□Use a list instead:□And test it:□", "❌✅✅"),
        ("## Common mistakes\n### A shell\nWrong:□Correct:□To test it:□", "❌✅-"),
        ("**Incorrect:**□Now set up the client:□", "❌-"),
        ("**Incorrect:**□\n```text\nTraceback\n```", "❌-"),
        ("- ✅ Use lists\n- ❌ Never a shell\n□", "-"),
        ("## Use a pool to avoid reconnecting□", "-"),
        ("## Bad Request errors□", "-"),
        ("---\ntitle: Wrong turns\nimpact: high\n---□", "-"),
    ],
)
def test_marks_that_do_not_reach_a_block(text: str, expected: str) -> None:
    assert verdicts(text) == expected


@pytest.mark.parametrize(
    "text",
    [
        "## Avoid reflows□",
        "## Do not block the loop\nHand it to a thread:□",
        "## Good vs bad□",
        "### 🔴 Critical: pooling□",
        "### ⚠️ A shell□",
        "### 🔴 Step 1: a failing test□",
        "## Fix common mistakes□",
        "## Common mistakes\n### Leaks\nAlways close it:□",
        "# Anti-patterns\n## Setting up□",
        "□❌ Don't forget to close it.",
        "### ✅ A list\n```python\nsend(a)  # ❌ not b\n```",
    ],
)
def test_an_unclear_mark_is_neither(text: str) -> None:
    assert verdicts(text) == "?"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("# ✖️ a shell\nrun(a)\n# ✔️ a list\nrun([a])", "❌✅"),
        ("# A shell ❌\nrun(a)", "❌"),
        ("# Avoid: a shell\nrun(a)\n# OK\nrun([a])", "❌✅"),
        ("# Before\nrun(a)\n# After\nrun([a])", "❌✅"),
        ("# Before: log in\nlog_in()\nrun(a)", "-"),
        ("run(a)  # ❌", "❌"),
        ("run(a)  # Bad\nrun([a])  # Good", "❌✅"),
        ("def go():\n    run(a)  # ❌\n    run([a])  # ✅", "❌✅"),
        ("def go():\n    # BAD: a shell\n    run(a)", "❌"),
        ("# ❌ Wrong\n# run(a)\n\nrun([a])", "-"),
        ("# Never share the key\nrun([a])", "-"),
    ],
)
def test_marks_in_comments(code: str, expected: str) -> None:
    assert verdicts(f"```python\n{code}\n```") == expected


def test_lint_counts_and_names_an_unclear_block(harness: Harness) -> None:
    criteria = (
        "## Running\n### ✅ A list\n```python\nsubprocess.run([a])\n```\n"
        "### ✖️ subprocess.call hides failures\n```python\nsubprocess.call([a])\n```\n"
        "## Avoid shells\n```python\nos.system(a)\n```\n"
    )
    harness.skill("run", [{"name": "a", "prompt": "Run ls.", "expected_patterns": ["ls"]}], criteria)
    assert "1 of 2 ❌ examples enforced" in harness("lint", "run").stdout
    findings = [
        each for result in harness("lint", "run", "--output", "json").json["results"] for each in result["findings"]
    ]
    assert [each["line"] for each in findings if each["rule"] == "unclear-mark"] == [12]


def test_no_block_is_lost_whatever_stands_around_it() -> None:
    parts = ["□", "□", "\n## ❌ A\n", "\n# Avoid b\n", "\n**Note:** c\n", "\n- ✅ d\n- e\n\n", "\n❌\n", "\n</Bad>\n"]
    chance = random.Random(1)
    for _ in range(300):
        text = "".join(chance.choices(parts, k=8))
        assert len(verdicts(text)) == text.count("□")
        assert verdicts(text.replace("□", BLOCK).replace("\n", "\r\n")) == verdicts(text)
