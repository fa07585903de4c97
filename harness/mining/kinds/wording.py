"""The last resort, for what the facts do not record: keywords, operators, annotations, the names of settings."""

import re
from collections.abc import Iterator
from difflib import SequenceMatcher

from harness.mining.mistake import Mistake
from harness.mining.phrases import WORDS
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast
from harness.rules.language import Match
from harness.rules.shapes import TOKEN
from harness.syntax.patterns import Haystack
from harness.syntax.source import Source

_SETTING_LINE = r"""(?m)^(?:\w+(?:=|: )[\w.-]+|"[\w./@-]+")$"""
_SETTING = r"[A-Z][A-Z\d]*(?:_[A-Z\d]+)+"
_OWN = "…"
"""Stands for a variable, a number or a sample text."""
_LITERALS = frozenset({"true", "false", "none", "null", "undefined"})
_OPERATORS = frozenset({"and", "or", "not", "is", "in", "&&", "||", "==", "!="})


def stated_pattern(text: str, force: str = "") -> Draft:
    return Draft("pattern", f"matches the pattern `{text}`", Match(pattern=text).where(pattern_is=force))


def bare_settings(mistake: Mistake) -> Iterator[Proposal]:
    """An example that is no code at all, only lines such as `sslmode=disable`, is its own pattern."""
    for line in re.findall(_SETTING_LINE, mistake.example.code) if not mistake.facts.of_kind("call") else ():
        yield Proposal(stated_pattern(line, "literal"), is_guess=True)


def one_word(contrast: Contrast) -> Iterator[Proposal]:
    """Two examples that are the same but for one word, or else an annotation that only the ❌ one has."""
    if not contrast.is_beside or not contrast.is_plain:
        return
    mistake = contrast.mistake
    ours, theirs = _tokens(mistake.source), _tokens(contrast.source)
    annotations = {word for word in ours if word.startswith("@")} - {*theirs, "@Override", "@"}
    changed = [at for at, word in enumerate(ours) if word != theirs[at]] if len(ours) == len(theirs) else []
    if len(annotations) == 1 and not annotations & {f"@{name}" for name in mistake.facts.named}:
        yield from contrast.weighed(Proposal(_wording(*annotations), is_guess=True), True, *annotations)
    elif len(changed) == 1 and (draft := _telling(mistake, ours, changed[0])):
        yield from contrast.weighed(Proposal(draft, (theirs[changed[0]],), is_guess=True), True, ours[changed[0]])


def missing_modifier(contrast: Contrast) -> Iterator[Proposal]:
    """A keyword such as `readonly` that the twin adds, and the author names."""
    ours, theirs = _tokens(contrast.mistake.source)[:200], _tokens(contrast.source)[:200]
    for change, at, _, start, end in SequenceMatcher(None, ours, theirs, autojunk=False).get_opcodes():
        word, before = theirs[start] if change == "insert" and end == start + 1 else "", ours[at - 1 : at]
        if word in WORDS["modifiers"] and contrast.mistake.mentions(word) and WORDS["modifiers"].issuperset(before):
            # A field has a value after its name, where a method has brackets.
            regex = rf"\b{' '.join(before)} (?!{word}\b|const\b)[\w<>,.?\[\] ]+ \w+ =(?!>)"
            draft = Draft("wording", f"has a `{' '.join(before)}` field without `{word}`", Match(pattern=regex))
            doubt = "the field may have to change"
            yield from [Proposal(draft, (word,), doubt=doubt, is_guess=True)] if before else []


def _wording(*words: str) -> Draft:
    return Draft("wording", f"has `{' '.join(words)}`", Match(words=" ".join(words)))


def _telling(mistake: Mistake, tokens: list[str], at: int) -> Draft | None:
    """The word, with what stands beside or around it if it is too common to be wrong by itself."""
    word = tokens[at]
    if word.lower() in _LITERALS:
        is_a_setting = at > 1 and tokens[at - 1] == "=" and tokens[at - 2].isidentifier()
        return _wording(*tokens[at - 2 : at + 1]) if is_a_setting else None
    if word in _OPERATORS:
        calls = (Match(call=(call.name,)) for call in mistake.calls)
        drafts = (_wording(word).given(f"inside `{call.call[0]}()`", inside=call) for call in calls)
        return next(filter(mistake.shows, drafts), _wording(word) if word in ("==", "!=") else None)
    if tokens[at + 1 : at + 2] == ["."] and tokens[at + 2 :]:
        owner = (
            word if word != _OWN else next((each.name for each in mistake.facts.of_kind("name") if each.members), "")
        )
        return _wording(owner, ".", tokens[at + 2]) if mistake.mentions(owner) else None
    words = tokens[at : at + 1 + (word in WORDS["keywords"])]
    # A method is wrong only on its own kind of object, which words alone cannot tell.
    is_a_method = any(call.receiver for call in mistake.facts.calls(word))
    is_telling = all(map(str.isidentifier, words)) and words[-1] not in WORDS["keywords"] and not is_a_method
    return _wording(*words) if is_telling else None


def _tokens(source: Source) -> list[str]:
    facts = source.facts
    own = {value.label for value in facts.values} | {value.name for value in facts.of_kind("name", "parameter")}
    own = {name for name in own if not name[:1].isupper()} - {"this", "self"} | facts.defined
    tokens = []
    for token in re.findall(TOKEN, Haystack(source.text, source.comments).code):
        if re.fullmatch(f"[\"']{_SETTING}.", token):
            tokens.append(token[1:-1])
        else:
            tokens.append(_OWN if token in own or token[0] in "\"'" or token[0].isdigit() else token)
    return tokens
