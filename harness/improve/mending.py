"""Mends the code blocks of a skill that use a name which the SDK lacks. The SDK, not a score, verifies each."""

import re
from collections.abc import Callable
from textwrap import indent

from msgspec import Struct

from harness.errors import NoVerdict, RunStopped
from harness.graders.documents import ExampleCode, as_code, example_at, taught_examples
from harness.improve.replies import Rejected, revised_skill
from harness.io.strings import fenced
from harness.records.findings import Finding
from harness.rules.examples import Example
from harness.sdk.service import SkillApi
from harness.syntax.markdown import code_blocks
from harness.syntax.replies.reasoning import without_reasoning

ATTEMPTS_PER_BLOCK = 2
INSTRUCTIONS = """\
You keep SKILL.md, a document that an AI agent reads before it works, in step with the SDK that it teaches. You are \
shown that file or one of its references, and one code block in it that uses names which the SDK lacks. Rewrite that \
block so that it does the same with the SDK as it is. Change as little as you can, and do not drop or comment out \
what the block shows.

Reply with the whole rewritten block, in one code fence."""

_HIDES_NAMES = r"(?i)harness:\s*ignore|\b(?:get|has)attr\(|\bas any\b|\bexcept\b.*Error"


class Mended(Struct, frozen=True):
    text: str
    blocks: int
    left: tuple[str, ...]
    """For each block that is still stale, where it is and why."""
    errors: tuple[str, ...]


class BlockChecker(Struct, frozen=True):
    """Checks one Markdown file. `context` is SKILL.md, where the file is a reference that goes on from it."""

    api: SkillApi
    context: str = ""

    def code(self, examples: list[Example]) -> ExampleCode:
        return ExampleCode(examples, taught_examples(self.context, "SKILL.md"))


def api_errors(text: str, checker: BlockChecker) -> list[Finding]:
    findings = checker.code(taught_examples(text, "SKILL.md")).findings(checker.api) if checker.api.is_on else []
    return [finding for finding in findings if finding.severity == "error"]


def stale_blocks(text: str, checker: BlockChecker) -> dict[int, list[Finding]]:
    """By the block's place among those that the skill teaches."""
    examples, blocks = taught_examples(text, "SKILL.md"), dict[int, list[Finding]]()
    for finding in api_errors(text, checker):
        if example := example_at(examples, finding.line or 0):
            blocks.setdefault(examples.index(example), []).append(finding)
    return blocks


def mend(text: str, checker: BlockChecker, ask: Callable[[str], str]) -> Mended:
    """From the top, since mending one block may show the faults of those that go on from it."""
    at_first, reasons, errors = stale_blocks(text, checker), dict[int, str](), []
    mended: set[int] = set()
    while todo := sorted(stale_blocks(text, checker).keys() - reasons.keys() - mended):
        try:
            text = _mend_block(text, todo[0], checker, ask)
            mended.add(todo[0])
        except Rejected as error:
            reasons[todo[0]] = f"the rewrite was rejected: {error}"
        except NoVerdict as error:
            errors.append(f"the proposer gave no reply: {error}")
            reasons[todo[0]] = errors[-1]
            if isinstance(error, RunStopped):
                break
    examples, stale = taught_examples(text, "SKILL.md"), stale_blocks(text, checker)
    left = (f"line {examples[at].line}: {reasons.get(at, findings[0].message)}" for at, findings in stale.items())
    return Mended(text, len((mended | at_first.keys()) - stale.keys()), tuple(left), tuple(errors))


def _mend_block(text: str, position: int, checker: BlockChecker, ask: Callable[[str], str]) -> str:
    block = taught_examples(text, "SKILL.md")[position]
    faults = (f"- {f.message}. {f.suggestion or ''}".rstrip() for f in stale_blocks(text, checker)[position])
    prompt = f"<skill_md>\n{text.strip()}\n</skill_md>\n\nThe stale block:\n{fenced(block.code)}\n\n" + "\n".join(
        faults
    )
    for attempt in range(1, ATTEMPTS_PER_BLOCK + 1):
        try:
            candidate = _with_reply(text, block, position, ask(prompt))
            _verify(text, candidate, position, checker)
        except Rejected as error:
            if attempt == ATTEMPTS_PER_BLOCK:
                raise
            prompt += f"\n\nYour last rewrite was rejected: {error}"
        else:
            break
    return candidate


def _with_reply(text: str, block: Example, position: int, reply: str) -> str:
    """Only the block changes, even where the reply edits or repeats the whole file."""
    try:
        rewritten = [each.code for each in taught_examples(revised_skill(reply, text), "SKILL.md")[position:]]
    except Rejected:
        rewritten = [each.code for each in code_blocks(without_reasoning(reply))]
    if not rewritten:
        raise Rejected("the reply holds no code block")
    lines, old = text.split("\n"), block.code.rstrip("\n").split("\n")
    start = block.line - 1
    # A block in a list or a quotation stands behind a margin.
    margin = next((lines[start + at].removesuffix(line) for at, line in enumerate(old) if line.strip()), "")
    lines[start : start + len(old)] = indent(rewritten[0].rstrip("\n"), margin, lambda _: bool(margin)).split("\n")
    return "\n".join(lines)


def _verify(text: str, candidate: str, position: int, checker: BlockChecker) -> None:
    before, after = taught_examples(text, "SKILL.md"), taught_examples(candidate, "SKILL.md")
    if len(after) != len(before) or len(code_blocks(candidate)) != len(code_blocks(text)):
        raise Rejected("it must stay one block of correct code")
    old, new = before[position], after[position]
    if not as_code(new):
        raise Rejected("it does not parse")
    if 2 * _size(new) < _size(old):
        raise Rejected("it drops over half of what the block shows")
    if len(re.findall(_HIDES_NAMES, new.code)) > len(re.findall(_HIDES_NAMES, old.code)):
        raise Rejected("it hides the name from the check, rather than mending it")
    program = checker.code(after[: position + 1])
    if any(result.skipped for result in program.check(checker.api)[-1:]):
        raise Rejected("it could not be checked against the SDK")
    faults = [
        f
        for f in program.findings(checker.api)
        if (f.line or 0) >= new.line and f.api and f.api.mistake != "deprecated"
    ]
    if faults:
        raise Rejected("; ".join(dict.fromkeys(f"{f.message}. {f.suggestion or ''}".rstrip() for f in faults)))


def _size(example: Example) -> int:
    """In words of code, comments left out."""
    source = as_code(example)
    assert source
    words = re.finditer(r"\w+", source.text)
    return sum(not any(start <= word.start() < end for start, end in source.comments) for word in words)
