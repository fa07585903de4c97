"""The last resort, for what the facts do not record: keywords, field annotations, the names of settings."""

import re
from collections.abc import Iterator
from itertools import islice

from harness.mining.contrast.twins import Contrast
from harness.rules.criteria import Proposal, RuleCheck
from harness.syntax.patterns import Haystack
from harness.syntax.source import Source

_TOKEN = r""""(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'|@?\w+|\S"""
_SETTING = r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+"
_MOST_SITES = 200
_OWN = "…"
"""Stands for a variable, a number or a sample text."""
_LITERALS = frozenset({"true", "false", "none", "null", "undefined"})
_IN_ANY_CODE = frozenset({"return", "if", "for", "while", "await", "async", "new", "const", "let", "public", "private"})


class Wording(RuleCheck, frozen=True):
    kind = "wording"
    words: tuple[str, ...]

    def sites(self, source: Source) -> Iterator[int]:
        if all(word in source.text for word in self.words):
            found = list(re.finditer(_TOKEN, Haystack(source.text, source.comments).code))
            words = [token[0].strip("\"'") if re.fullmatch(f".{_SETTING}.", token[0]) else token[0] for token in found]
            starts = (at for at in range(len(words)) if tuple(words[at : at + len(self.words)]) == self.words)
            yield from (source.at_character(found[at].start()) for at in islice(starts, _MOST_SITES))

    def describe(self) -> str:
        return f"has `{' '.join(self.words)}`"


def one_word(contrast: Contrast) -> Iterator[Proposal]:
    """Two examples that are the same but for one word, or else an annotation that only the ❌ one has."""
    if not contrast.is_beside or not contrast.is_plain:
        return
    ours, theirs = _tokens(contrast.mistake.source), _tokens(contrast.source)
    annotations = {word for word in ours if word.startswith("@")} - {*theirs, "@Override", "@"}
    if len(annotations) == 1 and not annotations & {f"@{name}" for name in contrast.mistake.facts.named}:
        yield from contrast.weighed(Proposal(Wording(tuple(annotations)), is_guess=True), True, *annotations)
    elif len(ours) == len(theirs):
        changed = [at for at, word in enumerate(ours) if word != theirs[at]]
        words = _telling(ours, changed[0]) if len(changed) == 1 else ()
        # A method is wrong only on its own kind of object, which words alone cannot tell.
        if words and not any(call.receiver for call in contrast.mistake.facts.calls(words[0])):
            proposal = Proposal(Wording(words), (theirs[changed[0]],), is_guess=True)
            yield from contrast.weighed(proposal, True, words[0])


def _telling(tokens: list[str], at: int) -> tuple[str, ...]:
    """The word, with the name that it is assigned to or that follows it if it is too common to be wrong by itself."""
    if tokens[at].lower() in _LITERALS:
        is_a_setting = at > 1 and tokens[at - 1] == "=" and tokens[at - 2].isidentifier()
        return tuple(tokens[at - 2 : at + 1]) if is_a_setting else ()
    words = tokens[at : at + 1 + (tokens[at] in _IN_ANY_CODE)]
    return tuple(words) if all(map(str.isidentifier, words)) and words[-1] not in _IN_ANY_CODE else ()


def _tokens(source: Source) -> list[str]:
    facts = source.facts
    own = {value.label for value in facts.values} | {value.name for value in facts.of_kind("name", "parameter")}
    own = {name for name in own if not name[:1].isupper()} | facts.defined
    tokens = []
    for token in re.findall(_TOKEN, Haystack(source.text, source.comments).code):
        if re.fullmatch(f"[\"']{_SETTING}.", token):
            tokens.append(token[1:-1])
        else:
            tokens.append(_OWN if token in own or token[0] in "\"'" or token[0].isdigit() else token)
    return tokens
