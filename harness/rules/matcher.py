"""Runs a `Match` on one piece of code. One key finds the candidates, and the others test each."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, lru_cache
from itertools import accumulate, count
from typing import Any

from msgspec.structs import replace

from harness.records.checks import Pattern
from harness.rules import literals, slots
from harness.rules.language import Match, Names
from harness.rules.library import Library
from harness.rules.targets import is_meant
from harness.rules.traits import TRAITS, Surroundings
from harness.rules.words import both_forms, fits, wildcards
from harness.syntax.facts import Argument, Context, Mark, Value
from harness.syntax.patterns import Haystack, find, make_pattern
from harness.syntax.shapes import Code, Span, family_of, pattern_spans, query_spans, syntax_spans, word_spans
from harness.syntax.source import Source

Site = tuple[Value, int]
"""A value, and the offset at which to report it."""
_NOWHERE = Context()


class Matcher(Surroundings):
    def __init__(self, code: Code, library: Library, path: str = "") -> None:
        super().__init__(code.facts, library, family_of(code), path)
        self.code = code
        self._found: dict[Match, list[Site]] = {}
        self._indexes: dict[tuple[str, Match], Any] = {}

    def find(self, match: Match) -> list[Site]:
        if (found := self._found.get(match)) is None:
            select, tests = _plan(match, False)
            found = list(select(self, match))
            for test, operand in tests:
                found = found and [site for site in found if test(self, operand, site[0], match)]
            if match.times:
                counts: defaultdict[Value | None, Iterator[int]] = defaultdict(lambda: count(1))
                found = sorted(found, key=lambda site: site[1])
                found = [site for site in found if next(counts[site[0].context.function]) >= int(match.times)]
            self._found[match] = found
        return found

    def holds(self, match: Match, value: Value) -> bool:
        return all(test(self, operand, value, match) for test, operand in _plan(match, True)[1])

    def index(self, name: str, match: Match, make: Callable[[list[Site]], Any]) -> Any:
        """Something made once from all the sites of a match, so that no relation takes quadratic time."""
        if (name, match) not in self._indexes:
            self._indexes[name, match] = make(self.find(match))
        return self._indexes[name, match]

    @cached_property
    def in_order(self) -> list[Value]:
        return sorted(self.facts.values, key=lambda value: value.at)


def _arguments(matcher: Matcher, match: Match) -> Iterator[Site]:
    for key in match.arg:
        if key != "*" and not key.isdigit():
            given = [each for each in matcher.facts.keyed.get(key, ()) if _is_of(matcher, match, each)]
            if match.of is None:
                # An example may show an argument on its own, where it reads as a variable.
                loose = (value for value in matcher.facts.values if value.label == key and not value.passed)
                yield from ((value, value.at) for value in loose if not value.members and not value.marks)
        else:
            holders = (value for value, _ in matcher.find(match.of or Match(call=("*",))))
            given = [each for holder in holders for each in _given(holder, match) if key in ("*", _key(each))]
        for each in given:
            value = literals.unwrapped(each.value.origin) if match.hardcoded else each.value.origin
            yield value, value.at if match.hardcoded else each.at


def _given(holder: Value, match: Match) -> Iterable[Argument]:
    return slots.nested(holder) if match.nested else holder.arguments


def _key(argument: Argument) -> str:
    return str(argument.key + 1) if isinstance(argument.key, int) else argument.key


def _is_of(matcher: Matcher, match: Match, argument: Argument) -> bool:
    if match.of is None:
        return True
    owner = slots.owner_of(argument) if isinstance(argument.key, str) or match.nested else argument.holder
    return owner is not None and (match.nested or slots.is_direct(argument)) and matcher.holds(match.of, owner)


def _imports(matcher: Matcher, match: Match) -> Iterator[Site]:
    """The statements, and then the uses that spell out or resolve to the same path."""
    for each in matcher.facts.imports:
        if _is_imported(match, each.module, each.name) and match.style in ("", each.style):
            marks: tuple[Mark, ...] = ("type only",) if each.type_only else ()
            yield Value("import", each.name, each.at, _NOWHERE, path=f"{each.module}.{each.name}", marks=marks), each.at
    if not match.style and (match.names or "." in match.import_[0]):
        values = _named(matcher, match.names) if match.names else matcher.facts.of_kind("call", "type")
        values = [value for value in values if "." in value.path]
        yield from ((value, value.at) for value in values if _has_path(match, value))


def _is_imported(match: Match, module: str, name: str) -> bool:
    if match.names:
        return fits(name, match.names) and fits(module, match.import_)
    return fits(module, match.import_) or f"{module}.{name}" in match.import_


def _has_path(match: Match, value: Value) -> bool:
    module, _, name = value.path.rpartition(".")
    return bool(module) and name == value.name and _is_imported(match, module, name if match.names else "")


def _named(matcher: Matcher, names: Names) -> list[Value]:
    named, forms = matcher.facts.named, _forms(names)
    keys = [name for name in named if fits(name, forms)] if wildcards(forms) else forms
    return [value for key in keys for value in named.get(key, ())]


@lru_cache(maxsize=4096)
def _forms(names: Names) -> Names:
    return tuple(dict.fromkeys(form for name in names for form in both_forms(name.rpartition(".")[2])))


def _uses(matcher: Matcher, match: Match) -> Iterator[Site]:
    names = match.call or match.member or match.type or match.use
    yield from ((value, value.at) for value in _named(matcher, names))
    # `reply.get("key")` reads the same entry as `reply["key"]`.
    for call in matcher.facts.calls("get") if match.member else ():
        for key in slots.positional(call)[:1]:
            if key.kind == "string" and key.name in names:
                yield replace(call, kind="member", name=key.name, marks=(*call.marks, "tested")), call.at


def _of_kind(*kinds: Any) -> Callable[[Matcher, Match], Iterator[Site]]:
    return lambda matcher, _: ((value, value.at) for value in matcher.facts.of_kind(*kinds))


def _shapes(matcher: Matcher, match: Match) -> Iterator[Site]:
    """A shape that is also a call or a definition stands for that fact, so that conditions can follow it."""
    for start, end in _spans(match, matcher.code):
        first = bisect_left(matcher.in_order, start, key=lambda value: value.at)
        within = [value for value in matcher.in_order[first : first + 64] if value.at < end]
        fact = next((value for value in within if value.end == end), None)
        near = matcher.in_order[min(first, len(matcher.in_order) - 1)].context if matcher.in_order else _NOWHERE
        yield fact or Value("other", "", start, near, end=end), start


def _spans(match: Match, code: Code) -> Iterator[Span]:
    if match.pattern:
        return pattern_spans(make_pattern(match.pattern, match.pattern_is or None), code)
    if match.syntax:
        return syntax_spans(match.syntax, code)
    return query_spans(match.query, code) if match.query else word_spans(match.words, code)


def _branches(matcher: Matcher, match: Match) -> Iterable[Site]:
    return dict.fromkeys(site for branch in match.any for site in matcher.find(branch))


def _everything(matcher: Matcher, _: Match) -> Iterator[Site]:
    return ((value, value.at) for value in matcher.facts.values if not (value.passed and slots.is_piece(value)))


Selector = Callable[[Matcher, Match], Iterable[Site]]
_SELECTORS: dict[str, Selector] = {
    "arg": _arguments,
    "hardcoded": _of_kind("string"),
    "import_": _imports,
    **dict.fromkeys(("call", "member", "type", "use"), _uses),
    **{key: _of_kind(key.rstrip("_")) for key in ("function", "class_", "catch")},
    **dict.fromkeys(("syntax", "query", "pattern", "words"), _shapes),
    "any": _branches,
}
_EXACT_SELECTORS = (_arguments, _imports, _shapes, _branches)
"""Their candidates need no test of the same key."""


def _is_named(value: Value, names: Names) -> bool:
    """A dotted name must be the end of the value's path, or of the chain that leads to it."""
    if not fits(value.name, _forms(names)):
        return False
    dotted = [name for name in names if "." in name] if "." in "".join(names) else []
    if not dotted or fits(value.name, _forms(tuple(name for name in names if "." not in name))):
        return True
    written = ".".join(reversed([link.name or link.path for link in value.chain()]))
    endings = tuple(f"*.{name}" for name in dotted)
    return fits(f".{value.path}", endings) or fits(f".{written}", endings)


def _is_used(value: Value, names: Names) -> bool:
    is_a_used_import = value.kind == "import" and bool(value.passed or value.members)
    return (is_a_used_import or value.kind in ("call", "member", "type", "name")) and _is_named(value, names)


def _is_type(matcher: Matcher, names: Names, value: Value, _: Match) -> bool:
    """However it is used: constructed, declared, extended or called on."""
    is_used = value.kind in ("call", "type", "name") or (value.kind == "member" and bool(value.members))
    return is_used and _is_named(value, names) and value.name not in matcher.facts.defined


def _is_argument(matcher: Matcher, keys: Names, value: Value, match: Match) -> bool:
    return any(fits(_key(each), keys) and _is_of(matcher, match, each) for each in slots.places_of(value))


def _has(matcher: Matcher, wanted: Match, value: Value, _: Match) -> bool:
    given = [(_key(each), each.value.origin) for each in _given(value, wanted)] + list(slots.settings(value).items())
    rest = replace(wanted, arg=(), nested=False)
    return any(fits(key, wanted.arg or ("*",)) and matcher.holds(rest, each) for key, each in given)


def _is_excused(matcher: Matcher, excuse: Match, value: Value) -> bool:
    """A call with a spread may have any argument."""
    return matcher.holds(excuse, value) or (excuse.has is not None and value.kind == "call" and slots.is_open(value))


def _has_text(value: Value, texts: Names) -> bool:
    return any(each.name in texts for each in (slots.positional(value) if value.kind == "list" else [value]))


def _matches(value: Value, regex: str) -> bool:
    return find(Pattern(regex, literal=False, regex=True), Haystack(value.name)) is not None


def _counts(number: int, wanted: str) -> bool:
    least, _, most = wanted.rstrip("+").partition("-")
    return int(least) <= number and (wanted.endswith("+") or number <= int(most or least))


def _is_inside(matcher: Matcher, outer: Match, value: Value, _: Match) -> bool:
    def reaches(sites: list[Site]) -> tuple[list[int], list[int]]:
        ordered = sorted((min(at, each.at), each.end) for each, at in sites)
        return [start for start, _ in ordered], list(accumulate((end for _, end in ordered), max))

    starts, furthest = matcher.index("spans", outer, reaches)
    before = bisect_left(starts, value.at)
    return before > 0 and bool(furthest[before - 1] > value.at)


def _contains(matcher: Matcher, inner: Match, value: Value, _: Match) -> bool:
    places = matcher.index("places", inner, lambda sites: sorted(at for _, at in sites))
    return bisect_right(places, value.at) < bisect_left(places, value.end)


def _is_after(matcher: Matcher, earlier: Match, value: Value, _: Match) -> bool:
    """On the same object, or on one that it gave out, in the same function."""

    def firsts(sites: list[Site]) -> dict[tuple[Value | None, Value | None], int]:
        ordered = sorted((each for each, _ in sites), key=lambda each: -each.at)
        return {(owner, each.context.function): each.at for each in ordered for owner in objects_behind(each)}

    first: int = matcher.index("firsts", earlier, firsts).get((value.receiver, value.context.function), value.at)
    return first < value.at


def objects_behind(call: Value) -> list[Value | None]:
    """Its receiver, and the object that gave that out."""
    receiver = call.receiver
    is_given_out = receiver is not None and receiver.kind == "call" and receiver.receiver is not None
    return [receiver, receiver.receiver] if receiver and is_given_out else [receiver]


def _is_near(matcher: Matcher, other: Match, value: Value, _: Match) -> bool:
    functions = matcher.index("functions", other, lambda sites: {each.context.function for each, _ in sites})
    return value.context.function in functions


def _has_shape(matcher: Matcher, _: str, value: Value, match: Match) -> bool:
    shape = Match(**{key: each for key, each in match.items() if _SELECTORS.get(key.removesuffix("_is")) is _shapes})
    ends = matcher.index("ends", shape, lambda sites: {edge for each, at in sites for edge in (-at, each.end)})
    return value.end in ends if value.end else -value.at in ends or value.at + len(value.name) in ends


def _catches(handler: Value, names: Names) -> bool:
    caught = [each.value.name for each in handler.arguments] or [""]
    return handler.kind == "catch" and any(fits(name, names) for name in caught)


Test = Callable[[Matcher, Any, Value, Match], object]


def _related(others: Callable[[Value], Iterable[Value | None]]) -> Test:
    return lambda matcher, match, value, _: any(each and matcher.holds(match, each) for each in others(value))


def _plain(test: Callable[[Value, Any], object]) -> Test:
    return lambda matcher, operand, value, match: test(value, operand)


def _owned(matcher: Matcher, _: object, value: Value, match: Match) -> bool:
    return is_meant(match, value, matcher.library, matcher.facts)


_TESTS: dict[str, Test] = {
    "arg": _is_argument,
    "hardcoded": lambda _, form, value, match: literals.is_hardcoded(value, form, in_its_place=bool(match.arg)),
    "import_": lambda _, __, value, match: _has_path(match, value),
    "call": _plain(lambda value, names: value.kind == "call" and _is_named(value, names)),
    "member": _plain(lambda value, names: value.kind == "member" and _is_named(value, names)),
    "type": _is_type,
    "use": _plain(_is_used),
    "function": _plain(lambda value, names: value.kind == "function" and fits(value.name, names)),
    "class_": _plain(lambda value, names: value.kind == "class" and fits(value.name, names)),
    "catch": _plain(_catches),
    **dict.fromkeys(("syntax", "query", "pattern", "words"), _has_shape),
    "on": _owned,
    "owner": lambda matcher, _, value, match: match.on or _owned(matcher, _, value, match),
    "language": lambda matcher, names, *_: isinstance(matcher.code, Source) and matcher.code.language.name in names,
    "is_": lambda matcher, traits, value, _: all(TRAITS[trait](value, matcher) for trait in traits),
    "text": _plain(_has_text),
    "matches": _plain(_matches),
    "at_least": _plain(lambda value, least: value.kind == "number" and literals.number_in(value.name) >= float(least)),
    "args": _plain(lambda value, wanted: "open" not in value.marks and _counts(slots.count_of(value), wanted)),
    "positional": _plain(lambda value, wanted: _counts(len(slots.positional(value)), wanted)),
    "type_args": _plain(lambda value, names: any(fits(name, names) for name in value.type_arguments)),
    "typed": _plain(lambda value, names: value.type and fits(value.type.rpartition(".")[2], names)),
    "extends": _plain(lambda value, names: any(fits(base.name, names) for base in slots.bases_of(value))),
    "with_": _plain(lambda value, names: {*map(str.lower, names)} <= {*map(str.lower, slots.all_within(value))}),
    "lacks": lambda _, keys, value, match: slots.lacks(value, keys, may_be_options=not match.positional),
    "has": _has,
    "receiver": _related(lambda value: [value.receiver, value.receiver and value.receiver.origin]),
    "from_": _related(lambda value: list(value.chain())[1:]),
    "then": _related(slots.uses_of),
    "given_to": _related(lambda value: (slots.owner_of(each) for each in slots.places_of(value))),
    "role": _related(slots.roles_of),
    "inside": _is_inside,
    "contains": _contains,
    "after": _is_after,
    "near": _is_near,
    "file": lambda matcher, match, *_: matcher.find(match),
    "any": lambda matcher, matches, value, _: any(matcher.holds(each, value) for each in matches),
    "if_": lambda matcher, matches, value, _: all(matcher.holds(each, value) for each in matches),
    "unless": lambda matcher, matches, value, _: not any(_is_excused(matcher, each, value) for each in matches),
}
"""Keys without a row only qualify another key."""


@lru_cache(maxsize=4096)
def _plan(match: Match, as_condition: bool) -> tuple[Selector, list[tuple[Test, Any]]]:
    items = match.items()
    chosen = next((key for key, _ in items if key in _SELECTORS), "")
    select = _SELECTORS.get(chosen, _everything)
    done = chosen if select in _EXACT_SELECTORS and not as_condition else ""
    return select, [(_TESTS[key], operand) for key, operand in items if key in _TESTS and key != done]
