"""One result and its findings, as blocks."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.records.findings import Finding, Outcome
from harness.records.results import Result
from harness.reporters import wording
from harness.reporters.blocks import Block, Code, Span, Tone, item

SEVERITY_TONES: dict[str, Tone] = {"error": "bad", "warning": "warn", "info": "dim"}
_EXPECTED = "expected:"
_CONTEXT_LINES = 2
_SUGGESTION_LINES = 8
_LINE_WIDTH = 240


def result_blocks(result: Result, verbose: bool) -> Iterator[Block]:
    split = f" ({result.split})" if result.split else ""
    status = wording.status_of(result)
    yield item(status, " ", Span(result.scenario, "name"), Span(f"{split}  score {wording.score(result.score)}", "dim"))
    for fact in facts(result):
        yield item(Span(fact, "dim"), depth=1)
    if verbose:
        yield from (_outcome(outcome) for outcome in result.outcomes if outcome.passed)
        if result.tool_calls:
            yield item(Span("tools: " + " → ".join(call.tool for call in result.tool_calls), "dim"), depth=1)
        if result.matched_correct:
            yield item(Span("follows: " + "; ".join(dict.fromkeys(result.matched_correct)), "dim"), depth=1)
    findings = result.findings if verbose else _folded(result.findings)
    for finding in findings:
        if verbose or not result.passed:
            yield from finding_blocks(finding, result, verbose, depth=1)
        elif finding.severity != "info":
            yield _headline(finding, result, depth=1)


def facts(result: Result) -> Iterator[str]:
    for number, run in enumerate(result.runs, 1):
        if run.iterations:
            yield f"repeat {number} {wording.rounds(run)}" if result.repeats else wording.rounds(run)
    if result.spread:
        yield wording.repeats(result, result.spread)
    if result.without_skill:
        yield f"without the skill: score {wording.score(result.without_skill.score)}"
    if result.trigger:
        yield wording.triggering(result.trigger)
    elif result.outcomes:
        yield wording.outcomes(result.outcomes)


def finding_blocks(finding: Finding, result: Result, verbose: bool, depth: int = 0) -> Iterator[Block]:
    yield _headline(finding, result, depth)
    if verbose and (excerpt := _excerpt(finding, result, depth)):
        yield excerpt
    if finding.criterion:
        yield item(Span("criteria: ", "dim"), Span(wording.line_of(finding.criterion)), depth=depth + 1)
    if finding.suggestion:
        yield from suggestion_blocks(finding.suggestion, finding.kind == "criteria", verbose, depth + 1)


def suggestion_blocks(suggestion: str, is_code: bool, verbose: bool, depth: int) -> Iterator[Block]:
    lines = suggestion.strip("\n").split("\n")
    label = Span("write instead:" if is_code else "fix:", "dim")
    if len(lines) == 1:
        yield item(label, " ", Span(lines[0], "name" if is_code else "plain"), depth=depth)
        return
    if not verbose and len(lines) > _SUGGESTION_LINES + 1:
        lines[_SUGGESTION_LINES:] = [f"… {len(lines) - _SUGGESTION_LINES} more lines with --verbose"]
    yield item(label, depth=depth)
    yield Code("\n".join(lines), depth)


def _folded(findings: Sequence[Finding]) -> Sequence[Finding]:
    """The error of an off-task answer names the missing patterns, in place of a warning for each."""
    if not any(finding.rule == "off-task" for finding in findings):
        return findings
    missing = ", ".join(f.rule.removeprefix(_EXPECTED) for f in findings if f.rule.startswith(_EXPECTED))
    kept = (finding for finding in findings if not finding.rule.startswith(_EXPECTED))
    return [replace(f, message=f"{f.message}: {missing}") if f.rule == "off-task" else f for f in kept]


def _headline(finding: Finding, result: Result, depth: int) -> Block:
    tone = SEVERITY_TONES[finding.severity]
    marks = f"{finding.severity}, model-judged" if finding.model_judged else finding.severity
    place, rule = Span(wording.place(finding, result), "name"), Span(finding.rule, tone)
    return item(place, " ", rule, ": ", finding.message, " ", Span(f"[{marks}]", tone), depth=depth)


def _outcome(outcome: Outcome) -> Block:
    asides = "; ".join(filter(None, (outcome.evidence, wording.JUDGED_BY[outcome.judged_by])))
    return item(Span("met: ", "good"), outcome.label, Span(f" ({asides})" if asides else "", "dim"), depth=1)


def _excerpt(finding: Finding, result: Result, depth: int) -> Code | None:
    if not finding.line or not result.answer or finding.file not in (None, result.file):
        return None
    first = max(1, finding.line - _CONTEXT_LINES)
    last = finding.line + _CONTEXT_LINES
    lines = result.answer.removesuffix("\n").split("\n", last)[first - 1 : last]
    text = "\n".join(line if len(line) <= _LINE_WIDTH else line[:_LINE_WIDTH] + "…" for line in lines)
    # Numbered as the finding's place is: a mock answer by its lines in the suite.
    shift = finding.source.line - finding.line if finding.source and finding.source.line > finding.line else 0
    return Code(text, depth, first + shift, finding.line + shift) if lines else None
