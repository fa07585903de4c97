"""ai-skill-eval's stand-in for a judge: an expectation is met where the reply repeats its names and paths."""

import re

from harness.records.findings import Outcome

_HITS_NEEDED = {1: 1, 2: 1, 3: 2, 4: 3}
_SPAN = re.compile(r"`([^`]+)`")
_WORD = re.compile(r"[\w./-]+", re.ASCII)
_FILE_NAME = re.compile(r"(?<![\w-])[\w-]+\.(?:sh|bash|tsx?|bats|json|md|mjs|cjs|ya?ml)\b", re.ASCII)
_COMMAND = re.compile(r"\b(?:shellcheck|shfmt|vitest|bats|(?:npm|yarn|pnpm) test|jq|yamllint|tsc)\b")
_NEGATION = re.compile(r"\b(?:not|no|never|without|avoids?|cannot)\b|n['\u2019]t\b")


def keyword_outcome(expectation: str, reply: str) -> Outcome:
    """A lower bound: what keywords cannot show is not met. It has no weight, so it is never part of a score."""
    text = expectation.lower()
    keywords = keywords_of(text)
    passed = False
    if not keywords:
        evidence = "not checked: it holds no keyword"
    elif _NEGATION.search(text, 0, max(map(text.index, keywords))):
        evidence = "not checked: keywords cannot show a negative"
    else:
        hits = [keyword for keyword in keywords if keyword in reply.lower()]
        passed = len(hits) >= _HITS_NEEDED[len(keywords)]
        evidence = f"found {len(hits)} of the keywords {', '.join(keywords)}"
    return Outcome(
        label=expectation, passed=passed, score=float(passed), weight=0, evidence=evidence, judged_by="keywords"
    )


def keywords_of(expectation: str) -> list[str]:
    text = expectation.lower()
    words = (word.rstrip(".") for word in _WORD.findall(text))
    paths = [word for word in words if "/" in word[1:-1]]
    found = (*_SPAN.findall(text), *paths, *_FILE_NAME.findall(text), *_COMMAND.findall(text))
    return list(dict.fromkeys(keyword for keyword in found if keyword.strip()))[: len(_HITS_NEEDED)]
