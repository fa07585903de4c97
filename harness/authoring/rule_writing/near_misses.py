"""Whether a rule has earned its error. Right programs that are far from the wrong ones would pass any rule."""

import re
from difflib import SequenceMatcher

from harness.mining.overrides import fires_on
from harness.rules.criteria import Criteria, Rule
from harness.rules.language import Match, Names, either
from harness.rules.words import EVERYDAY
from harness.syntax.patterns import Haystack
from harness.syntax.shapes import TOKEN, Code

_NAMING_KEYS = ("call", "member", "type", "use", "function", "class_", "catch", "import_", "arg")
_ALIKE = 0.6


def has_near_miss(rule: Rule, criteria: Criteria, wrong: list[Code], right: list[Code]) -> bool:
    """A right program must have what the rule looks for, so that only the rule's conditions let it off."""
    if anchor := _anchor(rule.find):
        return any(fires_on(criteria, anchor, each) for each in right)
    words = set(re.findall(r"(?<![$\w])[A-Za-z_]\w*", _shape_text(rule.find)))
    return any(_is_near(words, _tokens(bad), _tokens(good)) for bad in wrong for good in right)


def is_banned_by_the_author(rule: Rule, section: str) -> bool:
    """A rule against a name as such can have no near miss. The author's own words must then name it."""
    prose = re.sub(r"(?ms)^\s*(```|~~~).*?^\s*\1", "", section) + rule.example.explanation
    names = [name.rpartition(".")[2] for name in _bare_names(rule.find)]
    return any(re.search(rf"(?<!\w){re.escape(name)}(?!\w)", prose) for name in names) and EVERYDAY.isdisjoint(names)


def _bare_names(find: Match) -> Names:
    keys = dict(find.items())
    is_bare = keys.keys() <= {*_NAMING_KEYS, "names", "of", "on", "owner"}
    return next((keys[key] for key in ("names", *_NAMING_KEYS) if key in keys), ()) if is_bare else ()


def _anchor(find: Match) -> Match | None:
    """The names that it starts from, without any condition. A shape has none."""
    if find.of and (call := _anchor(find.of)):
        return call
    for key, names in find.items():
        if key in _NAMING_KEYS and "*" not in names:
            return Match(**{key: names})
    anchors = [anchor for branch in find.any if (anchor := _anchor(branch))]
    return either(*anchors) if anchors else None


def _shape_text(find: Match) -> str:
    return " ".join([find.syntax, find.query, find.pattern, find.words, *map(_shape_text, find.any)])


def _is_near(words: set[str], wrong: list[str], right: list[str]) -> bool:
    """It has all but one of the rule's words that the wrong program has; if there are none, it reads much alike."""
    if wanted := words.intersection(wrong):
        return len(wanted.intersection(right)) >= max(1, len(wanted) - 1)
    return SequenceMatcher(None, wrong, right, autojunk=False).ratio() >= _ALIKE


def _tokens(code: Code) -> list[str]:
    return re.findall(TOKEN, Haystack(code.text, code.comments).code)
