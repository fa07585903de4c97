"""One result and its findings, as blocks."""

from collections.abc import Iterator

from harness.records.findings import Finding, Outcome
from harness.records.results import Result
from harness.reporters import wording
from harness.reporters.blocks import Block, Code, Span, Tone, item
from harness.reporters.tally import told

SEVERITY_TONES: dict[str, Tone] = {"error": "bad", "warning": "warn", "info": "dim"}
_CONTEXT_LINES = 2
_SUGGESTION_LINES = 3
_LINE_WIDTH = 240


def result_blocks(result: Result, verbose: bool, with_answer: bool = False) -> Iterator[Block]:
    split = f" ({result.split})" if result.split else ""
    status = wording.STATUS[wording.status_of(result)]
    yield item(status, " ", Span(result.scenario, "name"), Span(f"{split}  score {wording.score(result.score)}", "dim"))
    for fact in facts(result):
        yield item(Span(fact, "dim"), depth=1)
    if verbose:
        yield from (_outcome(outcome) for outcome in result.outcomes if outcome.passed)
        if result.tool_calls:
            calls = (f"{call.tool} (failed)" if call.failed else call.tool for call in result.tool_calls)
            yield item(Span("tools: " + " → ".join(calls), "dim"), depth=1)
        if result.matched_correct:
            yield item(Span("follows: " + "; ".join(dict.fromkeys(result.matched_correct)), "dim"), depth=1)
    for finding in result.findings if verbose else told(result.findings):
        if verbose or not result.passed:
            yield from finding_blocks(finding, result, verbose, depth=1)
        elif finding.severity != "info":
            yield headline(finding, place=wording.place(finding, result), depth=1)
    if with_answer and result.answer:
        yield item(Span("answer:", "dim"), depth=1)
        yield Code(result.answer.removesuffix("\n"), depth=1, first_line=1)


def facts(result: Result) -> Iterator[str]:
    for number, run in enumerate(result.runs, 1):
        if run.iterations:
            yield f"repeat {number} {wording.rounds(run)}" if result.repeats else wording.rounds(run)
    if result.repeats:
        spread = result.spread
        interval = f"; 95% interval of the mean {wording.bounds(spread)}" if spread and spread.low is not None else ""
        yield f"repeats: {wording.repeats(result)}{interval}"
    if result.without_skill:
        has_rounds = any(run.iterations for run in result.runs)
        against = f", against a first try of {wording.score(result.first_try)} with it" if has_rounds else ""
        yield f"without the skill: score {wording.score(result.without_skill.score)}{against}"
    if result.trigger:
        yield wording.triggering(result.trigger)
    elif result.outcomes:
        yield wording.outcomes(result.outcomes)


def finding_blocks(
    finding: Finding, result: Result, verbose: bool, depth: int = 0, with_advice: bool = True
) -> Iterator[Block]:
    yield headline(finding, place=wording.place(finding, result), depth=depth)
    if verbose and (excerpt := _excerpt(finding, result, depth)):
        yield excerpt
    if with_advice:
        yield from advice_blocks(finding, verbose, depth + 1)


def headline(finding: Finding, prefix: str = "", place: str = "", depth: int = 0) -> Block:
    """`place: severity: message [rule]`. The id comes last, for ignore comments and baselines."""
    severity = prefix + finding.severity + (", model-judged" if finding.model_judged else "")
    lead = [Span(place, "name"), Span(": ")] if place else []
    label, rule = Span(severity, SEVERITY_TONES[finding.severity]), Span(f" [{finding.rule}]", "dim")
    also = Span(f" ({wording.also_on(finding)})" if place and finding.also_on else "", "dim")
    return item(*lead, label, ": ", finding.message, also, rule, depth=depth)


def advice_blocks(finding: Finding, verbose: bool, depth: int) -> Iterator[Block]:
    criterion = wording.line_of(finding.criterion) if finding.criterion else ""
    if not finding.suggestion:
        yield from [item(Span(f"criteria: {criterion}", "dim"), depth=depth)] if criterion else []
        return
    is_code = finding.kind == "criteria"
    lines = finding.suggestion.strip("\n").split("\n")
    if is_code and not verbose:
        lines = _telling_lines(lines, finding)
    label = Span(("write instead" if is_code else "fix") + (f" ({criterion}):" if criterion else ":"), "dim")
    if len(lines) == 1:
        yield item(label, " ", Span(lines[0], "name" if is_code else "plain"), depth=depth)
    else:
        yield item(label, depth=depth)
        yield Code("\n".join(lines), depth)


def _telling_lines(lines: list[str], finding: Finding) -> list[str]:
    """A few lines of a long ✅ example, from where it first differs from the ❌ one."""
    if len(lines) <= _SUGGESTION_LINES + 1:
        return lines
    wrong = {line.strip() for line in (finding.wrong_example or "").split("\n")}
    differing = [index for index, line in enumerate(lines) if line.strip() and line.strip() not in wrong]
    naming = [index for index in differing if any(name in lines[index] for name in finding.right_names)]
    start = min(next(iter(naming or differing), 0), len(lines) - _SUGGESTION_LINES)
    kept = lines[start : start + _SUGGESTION_LINES]
    return kept if start + _SUGGESTION_LINES == len(lines) else [*kept[:-1], f"{kept[-1]} …"]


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
