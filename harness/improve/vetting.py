"""The reasons for which a candidate is rejected before any answer is paid for."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from harness.authoring.lint.skill_code import skill_code_findings
from harness.improve.mending import BlockChecker, api_errors
from harness.improve.replies import Rejected
from harness.io.frontmatter import front_matter_problems
from harness.records.cases import Case
from harness.rules.criteria import Criteria
from harness.run.prompts import estimate_tokens
from harness.sdk.service import SkillApi

_LEAST_GROWTH_TOKENS = 1000
_PASTED_WORDS = 8
_FEWEST_PASTED_WORDS = 4
_FEWEST_DELETED_WORDS = 30


def default_token_budget(original: str) -> int:
    tokens = estimate_tokens(original)
    return tokens + max(tokens // 4, _LEAST_GROWTH_TOKENS)


class Vetting(Struct, frozen=True, kw_only=True):
    """Checks a candidate for new faults only, since the skill may have some already."""

    original: str
    folder_name: str
    token_budget: int
    criteria: Sequence[Criteria]
    api: SkillApi | None = None
    training: Sequence[Case]
    held_out: Sequence[Case]
    """A rejection goes to the proposer, so it never quotes these."""

    def check(self, candidate: str) -> None:
        if (tokens := estimate_tokens(candidate)) > max(self.token_budget, estimate_tokens(self.original)):
            raise Rejected(f"SKILL.md would have about {tokens} tokens, over its budget of {self.token_budget}")
        if re.search(r"[\x00-\x08\x0b\x0e-\x1f\x7f]", "".join(set(candidate) - set(self.original))):
            raise Rejected("it holds control characters")
        if problems := self._front_matter_problems(candidate) - self._front_matter_problems(self.original):
            raise Rejected(f"it breaks the front matter: {'; '.join(problems)}")
        if problems := self._code_problems(candidate) - self._code_problems(self.original):
            raise Rejected("; ".join(problems))
        added = self._added_runs(candidate)
        if pasted := _pasted(self.training, added):
            raise Rejected(f'it pastes in the text of a scenario ("{pasted}"); state the general rule instead')
        if _pasted(self.held_out, added):
            raise Rejected("it pastes in the text of a scenario; state the general rule instead")

    def _front_matter_problems(self, text: str) -> Counter[str]:
        return Counter(message for _, message in front_matter_problems(text, self.folder_name, "SKILL.md"))

    def _code_problems(self, text: str) -> Counter[str]:
        findings = [finding for each in self.criteria for finding in skill_code_findings(each, text, "SKILL.md")]
        findings += api_errors(text, BlockChecker(self.api)) if self.api else []
        return Counter(finding.message for finding in findings if finding.severity == "error")

    def _added_runs(self, candidate: str) -> set[str]:
        lengths = range(_FEWEST_PASTED_WORDS, _PASTED_WORDS + 1)
        old, new = _words(self.original), _words(candidate)
        return {run for n in lengths for run in set(_runs(new, n)).difference(_runs(old, n))}


def check_is_small(current: str, candidate: str) -> None:
    """No suite covers all of a skill, so its score would not show what a shortened copy has lost."""
    lost = (Counter(current.split()) - Counter(candidate.split())).total()
    if lost > max(len(current.split()) // 4, _FEWEST_DELETED_WORDS):
        raise Rejected("it removes or rewrites over a quarter of SKILL.md; make a small edit")


def _pasted(cases: Sequence[Case], added: set[str]) -> str | None:
    prompts = (_words(case.prompt) for case in cases)
    runs = (run for words in prompts for run in _runs(words, min(len(words), _PASTED_WORDS)))
    return next((run for run in runs if run in added), None)


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text.lower())


def _runs(words: Sequence[str], length: int) -> Iterator[str]:
    return (" ".join(words[start : start + length]) for start in range(len(words) - length + 1))
