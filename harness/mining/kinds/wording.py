"""Mistakes of the languages themselves: the ready rules of phrases.yaml, keywords, operators and settings."""

import re
import sys
from collections.abc import Iterator
from functools import cache

from harness.io.data import DataFile
from harness.mining.mistake import Mistake, plain
from harness.mining.phrases import STOCK, WORDS, ready_rules
from harness.mining.proposals import Draft, Proposal
from harness.mining.twins import Contrast, own_twin
from harness.rules.language import Match
from harness.rules.notation import read_match
from harness.rules.words import EVERYDAY
from harness.syntax.patterns import Haystack
from harness.syntax.shapes import TOKEN
from harness.syntax.source import Source

_USUAL_DOUBT = "right code may have a reason to"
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
        yield Proposal(stated_pattern(line, "literal"), is_guess=True, is_evident=True)


def one_word(contrast: Contrast) -> Iterator[Proposal]:
    """Two examples that are the same but for one word."""
    if not contrast.is_beside or not contrast.is_plain or contrast.overlap < 0.3:
        return
    mistake = contrast.mistake
    ours, theirs = _tokens(mistake.source), _tokens(contrast.source)
    changed = [at for at, word in enumerate(ours) if word != theirs[at]] if len(ours) == len(theirs) else []
    if len(changed) == 1 and (draft := _telling(mistake, ours, changed[0])):
        yield from contrast.weighed(Proposal(draft, (theirs[changed[0]],), is_guess=True), True, ours[changed[0]])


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
        owner = word if word != _OWN else next((x.name for x in mistake.facts.of_kind("name") if x.members), "")
        is_telling = mistake.mentions(owner) or word in sys.stdlib_module_names
        return _wording(owner, ".", tokens[at + 2]) if is_telling else None
    # An exception is wrong only around the same call.
    for handler in (each for each in mistake.facts.of_kind("catch") if word in [x.value.name for x in each.arguments]):
        for call in [call for call in mistake.calls if call.context.guard is handler.receiver][-1:]:
            find = Match(catch=(word,), receiver=Match(contains=mistake.target(call).find))
            return Draft("no-handler", f"catches `{word}` from {mistake.target(call)}", find)
    words = tokens[at : at + 1 + (word in WORDS["keywords"])]
    # A method is wrong only on its own kind of object, which words alone cannot tell.
    uses = mistake.facts.named.get(word, ())
    is_a_method = any((each.receiver and each.kind == "call") or each.kind == "type" for each in uses)
    is_telling = all(map(str.isidentifier, words)) and words[-1] not in WORDS["keywords"] | EVERYDAY and not is_a_method
    return _wording(*words) if is_telling else None


def _tokens(source: Source) -> list[str]:
    facts = source.facts
    own = {value.label for value in facts.values} | {value.name for value in facts.of_kind("name", "parameter")}
    shared = {"this", "self", *sys.stdlib_module_names & {*facts.named}}
    own = {name for name in own if not name[:1].isupper()} - shared | facts.defined
    tokens = []
    for token in re.findall(TOKEN, Haystack(source.text, source.comments).code):
        if re.fullmatch(f"[\"']{_SETTING}.", token):
            tokens.append(token[1:-1])
        else:
            tokens.append(_OWN if token in own or token[0] in "\"'" or token[0].isdigit() else token)
    return tokens


def stock(mistake: Mistake) -> Iterator[Proposal]:
    """The ready rules that say how sure they are."""
    return _ready(mistake, only_sure=True)


def well_known(mistake: Mistake) -> list[Proposal]:
    """Any ready rule. Where the author does not write English, the twin decides alone."""
    if mistake.is_terse and re.search(r"[^\W\x00-\xff]{2}", mistake.text) and own_twin(mistake):
        found = (each for each in _ready(mistake, needs_words=False) if not mistake.correct.breakers(each.draft.find))
        return [Proposal(each.draft, doubt=_USUAL_DOUBT) for each in found][:1]
    return list(_ready(mistake))


def _ready(mistake: Mistake, only_sure: bool = False, needs_words: bool = True) -> Iterator[Proposal]:
    """Those that fire on the example and not on its twin. With a twin to check, the words around both count."""
    twin, example = own_twin(mistake), mistake.example
    words = plain(f"{mistake.text} {example.background} {twin.example.explanation}" if twin else mistake.text)
    for group, message, phrases in ready_rules(example.family, only_sure):
        if not needs_words or any(map(words.__contains__, phrases)):
            proposal = _proposal(group, message)
            draft = proposal.draft
            if mistake.shows(draft) and not (twin and mistake.correct.matcher(twin.source).find(draft.find)):
                yield proposal


@cache
def _proposal(group: str, message: str) -> Proposal:
    row = STOCK[group][message]
    find = read_match(DataFile("phrases.yaml", row, None), row["find"], ("find",))
    doubt = "" if "evident" in row else row.get("doubt", _USUAL_DOUBT)
    return Proposal(Draft(row.get("kind", "wording"), message, find), doubt=doubt, is_evident="evident" in row)
