import pytest

from harness.rules.examples import find_examples
from harness.syntax.markdown import Block, code_blocks


def test_fences_of_every_form() -> None:
    text = "\n".join(
        [
            *("```Python title=a.py", "a = 1", "```"),
            *("1. Then:", "   ~~~ts", "   b();", "   ~~~"),
            *("> ```", "> c", "> ```", ""),
            *("<details>", "````md", "```", "````"),
            *("```rust,ignore", "d"),
        ]
    )
    assert code_blocks(text) == [
        Block("python", "a = 1\n", 2, info="title=a.py"),
        Block("ts", "b();\n", 6),
        Block("", "c\n", 9),
        Block("md", "```\n", 14),
        Block("rust", "d", 17, info=",ignore"),
    ]


def marks(text: str) -> list[tuple[bool, str, str, int]]:
    return [(each.correct, each.section, each.explanation, each.line) for each in find_examples(text, "criteria.md")]


@pytest.mark.parametrize(
    ("lead", "correct"),
    [
        ("### 2.1 ❌ INCORRECT: Sending", False),
        ("###### incorrect: Sending", False),
        ("## Anti-Patterns\n### Sending", False),
        ("## Anti-Patterns\n### ✅ Sending", True),
        ("## Sending\n**Wrong:**", False),
        ("## Sending\n❌", False),
        ("## Sending\n**Before (deprecated):**", False),
        ("## ❌ Sending\n**Fix:**", True),
        ("## Sending\nNever forget that mail is slow.", True),
        ("## 3. CORRECT: Sending", True),
    ],
)
def test_marks_in_headings_and_lead_ins(lead: str, correct: bool) -> None:
    [example] = find_examples(f"{lead}\n```python\nsend()\n```", "criteria.md")
    assert (example.correct, example.section) == (correct, "Sending")


def test_comments_split_a_block_into_examples() -> None:
    text = """## ❌ Sending
```python
# WRONG - no subject
send(to)

# wrong: twice
send(to, subject)
send(to, subject)  # WRONG
# CORRECT - once
send(to, subject)
```"""
    assert marks(text) == [
        (False, "Sending", "no subject", 3),
        (False, "Sending", "twice", 6),
        (True, "Sending", "once", 9),
    ]


def test_a_wrong_block_without_marks_is_split_by_its_paragraphs() -> None:
    text = "## Imports\n### ❌ MUST NOT\n```ts\n// CommonJS\nrequire('a');\n\n// Old name\nimport b from 'b';\n```"
    assert marks(text) == [(False, "Imports", "CommonJS", 4), (False, "Imports", "Old name", 7)]


def test_code_without_a_mark_is_correct_but_unmarked() -> None:
    [example] = find_examples("## Reference\n```yaml\na: 1\n```", "criteria.md")
    assert (example.correct, example.marked, example.language) == (True, False, None)


@pytest.mark.parametrize(("wrong", "right"), [("Bad Example", "Good Example"), ("The Problem", "The Solution")])
def test_a_heading_that_only_marks_leaves_the_title_to_its_parent(wrong: str, right: str) -> None:
    text = f"## [HIGH] Sending\n### {wrong}\n```py\n# BAD\na()\n```\n### {right}\n```py\n# GOOD\nb()\n```\n"
    assert [each.section for each in find_examples(text, "criteria.md")] == ["[HIGH] Sending"] * 2
