"""Reads an acceptance-criteria.md into examples and rules."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from msgspec.structs import replace

from harness.errors import HarnessError, UnreadableFile
from harness.io.text import read_text
from harness.mining.directives import Instructions, read_instructions
from harness.mining.miner import mine
from harness.mining.mistake import Mistake, read_wrong_example
from harness.rules.correct_examples import CorrectExamples
from harness.rules.criteria import Criteria, Rule, Unenforced
from harness.rules.examples import Example, find_examples
from harness.syntax.source import Source, parse_example

_LONGEST_MINED = 1000
"""In facts, which comes to some hundreds of lines. Mining compares an example's facts with one another."""


def load_criteria(path: Path, shown_as: str) -> Criteria:
    """`shown_as` is the path to name in findings and errors."""
    return read_criteria(read_text(path), shown_as)


def read_criteria(text: str, shown_as: str) -> Criteria:
    examples = _with_languages(find_examples(text, shown_as))
    sources = [(example, source) for example in examples if (source := _source(example, shown_as))]
    correct = {
        family: CorrectExamples(
            [(each, source) for each, source in sources if each.correct and source.language.family == family]
        )
        for family in sorted({source.language.family for _, source in sources})
    }
    by_line = {example.line: source for example, source in sources}
    rules: list[Rule] = []
    unenforced: list[Unenforced] = []
    for example in examples:
        instructions = read_instructions(example, shown_as)
        if not example.correct:
            source = by_line.get(example.line)
            outcome = _rules(example, instructions, source, correct[source.language.family] if source else None)
            if isinstance(outcome, Unenforced):
                unenforced.append(outcome)
            else:
                rules += outcome
    languages = Counter(source.language.name for _, source in sources)
    return Criteria(
        file=shown_as,
        languages=tuple(name for name, _ in languages.most_common()),
        examples=tuple(examples),
        rules=tuple(rules),
        unenforced=tuple(unenforced),
        signatures=tuple(signature for each in correct.values() for signature in each.signatures()),
    )


def example_source(example: Example) -> Source | None:
    """The example as the miner reads it. It may be a fragment, so its syntax errors mean nothing."""
    if example.language is None:
        return None
    return (
        parse_example(example.code, example.language)
        if example.correct
        else read_wrong_example(example, example.language)
    )


def _with_languages(examples: list[Example]) -> list[Example]:
    """A marked block with no tag is in the file's usual language, if it parses so and calls or imports something."""
    usual = Counter(example.language for example in examples if example.language).most_common(1)

    def completed(example: Example) -> Example:
        if example.tag or not example.marked or not usual:
            return example
        with suppress(HarnessError):
            source = parse_example(example.code, usual[0][0])
            if not source.error and (source.facts.imports or source.facts.of_kind("call")):
                return replace(example, language=source.language)
        return example

    return [completed(example) for example in examples]


def _source(example: Example, shown_as: str) -> Source | None:
    try:
        return example_source(example)
    except HarnessError as error:
        raise UnreadableFile(shown_as, f"in this example, {error}", example.line) from None


def _rules(
    example: Example, instructions: Instructions, source: Source | None, correct: CorrectExamples | None
) -> list[Rule] | Unenforced:
    if instructions.off:
        return Unenforced(example, "switched off by the author", switched_off=True)
    if example.is_unclear:
        return Unenforced(example, "its mark is unclear")
    if source is None or correct is None:
        return Unenforced(example, "its code block is not tagged with a language that can be parsed")
    if len(source.facts.values) > _LONGEST_MINED and not instructions.stated:
        return Unenforced(example, "it is too long to tell which part is the mistake")
    mistake = Mistake(example, source, correct)
    rules = instructions.stated_rules(mistake) if instructions.stated else mine(mistake)
    if not rules and instructions.stated:
        return Unenforced(example, "the rule stated for it does not match the example itself")
    if not rules and (repeat := correct.repeating(source.facts)):
        reason = f"the ✅ example at line {repeat.line} has the same imports, calls and argument names"
        return Unenforced(example, reason, contradicted_by=repeat)
    if not rules:
        return Unenforced(example, "its heading and comments point at no difference from the ✅ examples")
    return [instructions.applied_to(rule) for rule in rules]
