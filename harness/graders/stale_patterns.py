"""A scenario's patterns that ask for a name which the SDK lacks. Neither a score nor feedback may rest on them."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from harness.graders.api import programs_of_reply
from harness.graders.documents import skill_code
from harness.graders.staleness import correct_code, lacked, stale_cause
from harness.records.checks import CodeCheck, Pattern
from harness.records.findings import ApiName, Finding
from harness.rules.criteria import Criteria
from harness.sdk.interfaces import CodeBlock, CodeBlocks
from harness.sdk.occurrences import occurs_in
from harness.sdk.service import SkillApi
from harness.syntax.languages import language_named
from harness.syntax.patterns import Haystack, find
from harness.syntax.source import parse

_COMPOUND = r"(?<![\\\w])(?:[A-Za-z]+(?:_[A-Za-z]\w*)+|[A-Za-z][a-z]+(?:[A-Z][a-z]\w*)+)"


class StalePatterns:
    """A pattern is judged by the author's own code that holds it: the mock, the ✅ examples, or the skill's blocks."""

    def __init__(self, criteria: Criteria | None, mock: str | None, api: SkillApi) -> None:
        self._criteria, self._mock, self._api = criteria, mock, api

    def removed(self, check: CodeCheck, reply: str) -> tuple[CodeCheck, list[Finding]]:
        """The check without those that would cost this reply, and a notice for each."""
        missing = (pattern for pattern in check.wanted if not _holds(reply, pattern))
        causes = {pattern: cause for pattern in missing if (cause := self._lacked_by(pattern, reply))}
        present = (pattern for pattern in check.forbidden if _holds(reply, pattern))
        causes |= {pattern: cause for pattern in present if (cause := self._stale_rule_behind(pattern))}
        notices = [
            Finding(
                severity="info",
                rule=f"stale:{pattern.text}",
                message=f"the pattern {pattern.text} is stale, so it is not enforced: {cause.message}",
                kind="pattern",
            )
            for pattern, cause in causes.items()
        ]
        kept = {
            name: tuple(pattern for pattern in getattr(check, name) if pattern not in causes)
            for name in ("expected", "required", "forbidden")
        }
        return replace(check, **kept), notices

    def doubted(self, findings: Sequence[Finding], check: CodeCheck, prompt: str) -> list[Finding]:
        """Marks a missing pattern whose name stands neither in the SDK nor anywhere else: nobody asks for it."""
        patterns = {f"{word}:{pattern.text}": pattern for pattern in check.wanted for word in ("expected", "required")}
        return [self._doubted(f, patterns[f.rule], prompt) if f.rule in patterns else f for f in findings]

    def _doubted(self, finding: Finding, pattern: Pattern, prompt: str) -> Finding:
        sdks = [sdk for sdk in self._api.fetched() if sdk.packages]
        if not sdks or "|" in pattern.text or any(_holds(_text(each), pattern) for each in self._authors_code()):
            return finding
        for name in re.findall(_COMPOUND, pattern.text):
            if name not in prompt and not name.isupper() and not any(occurs_in(sdk.folder, name) for sdk in sdks):
                package = sdks[0].packages[0]
                api = ApiName(name=name, mistake="unseen", package=package.name, version=package.version or "")
                message = f"{finding.message} (`{name}` occurs nowhere in {package.name} {package.version})"
                return replace(finding, message=message, suggestion=None, right_names=(), api=api)
        return finding

    def _lacked_by(self, pattern: Pattern, reply: str) -> Finding | None:
        """The error that stands wherever the pattern does."""
        holding = next((program for program in self._authors_code() if _holds(_text(program), pattern)), None)
        if (program := holding or self._as_code(pattern, reply)) is None:
            return None
        findings = lacked(self._api.check(program).findings)
        causes = [f for f in findings if f.api and f.api.name.rpartition(".")[2] in pattern.text]
        return causes[0] if causes and not _holds(_without(program, causes), pattern) else None

    def _authors_code(self) -> Iterator[CodeBlocks]:
        yield from programs_of_reply(self._mock, self._criteria, self._api) if self._mock else ()
        yield from correct_code(self._criteria).programs if self._criteria else ()
        for code in skill_code(self._api.needs.skill).values() if self._api.needs.skill else ():
            yield from code.programs

    def _as_code(self, pattern: Pattern, reply: str) -> CodeBlocks | None:
        """The reply's program, with the pattern as its last statement."""
        code = pattern.text.replace("\\", "").removesuffix("(")
        for program in programs_of_reply(reply, self._criteria, self._api) if re.search(r"\w[. ]\w", code) else ():
            last, language = program[-1], language_named(program[-1].language)
            for statement in (code, f"{code};", f"{code}();"):
                if language and not parse(statement, language).error:
                    return (*program, CodeBlock(statement, last.language, last.line + last.text.count("\n") + 1))
        return None

    def _stale_rule_behind(self, pattern: Pattern) -> Finding | None:
        """A forbidden pattern that only a stale rule's ❌ example holds forbids the form that works."""
        if not (criteria := self._criteria):
            return None
        holding = [example for example in criteria.examples if _holds(example.code, pattern)]
        causes = {r.example: stale_cause(r, criteria, self._api) for r in criteria.rules if r.example in holding}
        return causes[holding[0]] if holding and all(map(causes.get, holding)) else None


def _holds(text: str, pattern: Pattern) -> bool:
    return find(pattern, Haystack(text)) is not None


def _text(program: CodeBlocks) -> str:
    return "\n".join(block.text for block in program)


def _without(program: CodeBlocks, errors: Sequence[Finding]) -> str:
    """Its text without the names that the SDK lacks. An imported one is reported once, however often it is used."""
    lines = {block.line + at: line for block in program for at, line in enumerate(block.text.split("\n"))}
    for finding in errors:
        assert finding.api
        is_everywhere = finding.api.mistake in ("name", "module") and not finding.api.is_elsewhere
        for number in lines if is_everywhere else lines.keys() & {finding.line}:
            lines[number] = re.sub(rf"(?<!\w){re.escape(finding.api.name)}(?!\w)", "_", lines[number])
    return "\n".join(lines.values())
