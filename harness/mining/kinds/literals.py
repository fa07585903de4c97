"""Mines the rules in `values.py`: which value of a ❌ example is wrong, and what is wrong with it."""

import re
from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from harness.mining.kinds.hardcoded import domain_of, form_of, is_secret
from harness.mining.kinds.values import (
    TEXTS,
    WrongValue,
    environment_variable,
    is_older,
    kind_of,
    number_in,
    shape_of,
)
from harness.mining.mistake import Mistake, is_everyday
from harness.rules.criteria import Proposal
from harness.rules.slots import ArgSlot, count_of, is_direct, owner_of, positional, selector_of
from harness.rules.words import EVERYDAY, is_distinctive, listed, squashed, words_of
from harness.syntax.facts import Argument, Value

_ABOUT_KINDS = (
    "enum|string|list|object|dict|array|instance|type|must be|constant|wrap|none |null|empty|batch|order|without"
    "|required"
)
_ABOUT_VALUES = "invalid|wrong|legacy|old |deprecated|format|must|should"
_NEVER_RIGHT = "exist|deprecated|invalid|removed|renamed|is not|should be|must be|insecure|obsolete|no such"
_TOO_MUCH = "too |unrealistic|expensive|milliseconds|large|exceed|long "
_MISSING_PART = r"(?im)(?:missing|include):? +(<[\w-]+|[A-Za-z][\w ]{1,20}?(?==|$))"
_NAMEABLE = ("string", "member", "call")


class LiteralUse:
    """One value of a ❌ example, beside what the ✅ examples have in its place."""

    def __init__(self, mistake: Mistake, value: Value, argument: Argument | None) -> None:
        self.mistake, self.value = mistake, value
        label = value.label if value.label in mistake.correct.keyed else None
        self.key = argument.key if argument else label
        self.owner = owner_of(argument) if argument else None
        self.is_direct = argument is not None and is_direct(argument)
        self.is_flagged = mistake.singles_out(argument) if argument else mistake.flags(value.at)
        self.is_on_flagged_line = mistake.flags(argument.at if argument else value.at)
        is_quoted = len(value.name) > 2 and any(sign + value.name in mistake.text for sign in "\"'`.")
        self.is_named = is_quoted or (isinstance(self.key, str) and mistake.mentions(self.key))

    @cached_property
    def slots(self) -> list[ArgSlot]:
        """The widest first."""
        owner = self.owner
        target = self.mistake.target(owner) if owner is not None and owner.kind in ("call", "member") else None
        if self.key == "==" and target is not None:
            return [ArgSlot(replace(target, owners=frozenset()), "=="), ArgSlot(target, "==")]
        if isinstance(self.key, int):
            return (
                [
                    ArgSlot(target, self.key, count, selector=selector_of(owner) * (self.key == 1))
                    for count in (None, count_of(owner))
                ]
                if owner and target
                else [ArgSlot()]
            )
        if target is None:
            return [ArgSlot(None, self.key)]
        own = ArgSlot(target, self.key, direct=self.is_direct)
        return [ArgSlot(None, self.key), own] if is_distinctive(self.key or "") else [own]

    @cached_property
    def rights(self) -> list[Value]:
        slot = self.slots[-1]
        wider = ArgSlot(slot.target, slot.key) if isinstance(slot.key, int) else ArgSlot(None, slot.key)
        if slot.key is not None:
            for each in (slot, wider):
                sources = self.mistake.correct.sources_with(each.subject)
                if found := [value for source in sources for value, _ in each.find(source.facts)]:
                    return found
        return []

    def proposal(
        self, test: str, *operands: str, doubt: str = "", anywhere: bool = False, only_here: bool = False
    ) -> Proposal:
        widest_first = [ArgSlot(), *self.slots] if anywhere else self.slots
        slots = self.slots[-1:] if only_here else widest_first
        first, *narrower = [WrongValue(slot, test, operands) for slot in slots]
        rights = [each.name for each in self.rights if each.kind in _NAMEABLE and len(each.name) < 40]
        rights.sort(key=lambda name: name[:5] != self.value.name[:5])
        names = self.mistake.right_names() or tuple(dict.fromkeys(rights))[:3]
        return Proposal(first, names, tuple(narrower), doubt, is_guess=not self.is_flagged)


def _literal_uses(mistake: Mistake) -> list[LiteralUse]:
    uses = []
    for value in mistake.facts.values:
        holders = ("call", "object", "member", "name", "parameter")
        places = [each for each in value.passed if each.holder.kind in holders and each.key != "children"]
        if places := [each for each in places if each.holder.kind != "call" or not is_everyday(each.holder)]:
            uses.append(LiteralUse(mistake, value, places[0]))
        elif not value.passed and value.kind in (*TEXTS, "list") and not (value.context.function and not value.label):
            uses.append(LiteralUse(mistake, value, None))
    return uses


def spliced_query(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("injection|concatenat|interpolat|parameteri"):
        yield Proposal(WrongValue(ArgSlot(), "SQL with a value spliced in"), ("parameters",))


def old_version(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("minimum|at least|weak|insecure|or later|or higher"):
        for use in _literal_uses(mistake):
            if newer := [each.name for each in use.rights if is_older(use.value, each.name)]:
                yield use.proposal("a version before `{}`", min(newer))


def incomplete_text(mistake: Mistake) -> Iterator[Proposal]:
    """A connection string or a piece of markup without a part that the author names."""
    texts = [value for value in mistake.facts.of_kind(*TEXTS) if "=" in value.name or "<" in value.name]
    if texts:
        for part in re.findall(_MISSING_PART, mistake.text)[:3]:
            written = part.lower() if part.startswith("<") else f"{part.lower()}="
            is_shown = any(written in each.name.lower() for kind in TEXTS for each in mistake.correct.of_kind(kind))
            marker = re.search(r"<\w+>|[A-Za-z]+=", max((value.name for value in texts), key=len))
            if marker and (is_shown or (part in mistake.spelled and is_distinctive(part))):
                yield Proposal(WrongValue(ArgSlot(), "text that has `{}` and lacks `{}`", (marker[0], part)), (part,))
                return


def wrong_values(mistake: Mistake) -> Iterator[Proposal]:
    """Tries the values that the author points at most plainly first."""
    uses = [use for use in _literal_uses(mistake) if not _has_unknown_key(use)]
    if len(uses) > 1 and all(use.key is None and not use.value.label for use in uses):
        return  # A bare list of strings is left to `stated.bare_settings`.
    literals = sum(use.value.kind in TEXTS for use in uses)
    groups = (
        [use for use in uses if use.is_flagged],
        [use for use in uses if _is_near_miss(use)],
        [use for use in uses if use.is_named],
        [use for use in uses if use.is_on_flagged_line],
        uses,
    )
    for group in groups:
        proposals = [each for use in group for each in _wrong_kind(use)]
        proposals = proposals or [each for use in group for each in _wrong_literal(use, literals)]
        if proposals:
            yield from proposals if group is not uses or len({use.key for use in uses}) == 1 else proposals[:1]
            return


def _has_unknown_key(use: LiteralUse) -> bool:
    """Where no ✅ example has the key, the key is at fault rather than its value, unless the author quotes that."""
    is_new = isinstance(use.key, str) and use.key != "==" and use.key not in use.mistake.correct.keyed
    is_quoted = use.value.kind == "boolean" or (bool(use.value.name) and use.value.name in use.mistake.text)
    return is_new and not is_quoted and use.owner is not None and bool(use.mistake.correct.values(use.owner.name))


def _wrong_kind(use: LiteralUse) -> Iterator[Proposal]:
    """A string for an enum, one value for a list, and so on."""
    mistake, value = use.mistake, use.value
    kind, rights = kind_of(value), {kind_of(each) for each in use.rights}
    if kind == "an object" and mistake.says("inline"):
        yield use.proposal("an object made anew each time")
    elif kind == "an instance":
        is_blamed = use.is_on_flagged_line or mistake.mentions(value.name) or mistake.says("order")
        if (
            is_blamed
            and (rights == {kind} or mistake.says("order"))
            and all(each.name != value.name for each in use.rights)
        ):
            yield use.proposal("`{}`", value.name)
    elif not kind:
        is_unquoted = use.is_on_flagged_line and use.is_named and rights == {"a string"}
        is_blamed = is_unquoted or (value.name in EVERYDAY and mistake.says(f"{value.name} instead"))
        if value.kind in ("name", "import") and is_blamed and use.rights:
            yield use.proposal("the bare name `{}`", value.name)
    elif kind != "a constant" and kind not in rights and _is_kind_blamed(use, kind, is_known=bool(rights - {""})):
        is_any_list = value.kind == "list" and not mistake.says("string|dict|empty|at least|without")
        yield use.proposal("{}", "a list" if is_any_list else kind)


def _is_kind_blamed(use: LiteralUse, kind: str, is_known: bool) -> bool:
    """It takes plainer words where the kind of the ✅ values cannot be told."""
    says = use.mistake.says
    if use.key is None or not says(_ABOUT_KINDS):
        return is_known and use.is_named and "" not in map(kind_of, use.rights) and not use.mistake.remarks
    noun = "none |null" if kind == "null" else kind.split()[-1].removesuffix("s")
    if noun == "string" and not is_known and form_of(use.value) != "string":
        return False  # What a ✅ example looks up in the place of an address is a string as well.
    if says(f"{noun}|enum|batch") or (use.is_named and says("must be")):
        return bool(use.rights) or use.is_flagged
    return is_known and (use.is_named or use.is_flagged or says("instance|without|instead of") or kind == "null")


def _is_near_miss(use: LiteralUse) -> bool:
    """`prebuilt-audio-search` for `prebuilt-audioSearch`."""
    if use.value.kind != "string" or not is_distinctive(use.value.name):
        return False
    rights = use.rights or (use.mistake.correct.of_kind("string")[:500] if use.key is None else [])
    letters = squashed(use.value.name).removesuffix("s")
    names = {each.name for each in rights if squashed(each.name).removesuffix("s") == letters}
    return bool(names) and use.value.name not in names


def _wrong_literal(use: LiteralUse, among: int) -> Iterator[Proposal]:
    """The right kind of value, but not one that the ✅ examples use."""
    value, mistake = use.value, use.mistake
    is_blamed = use.is_flagged or use.is_named
    if variable := environment_variable(value):
        telling = [word for word in words_of(variable) if len(word) > 6 and mistake.says(word[:6])]
        if is_blamed and use.rights:
            for word in telling[-1:]:
                yield use.proposal("an environment variable with `{}` in its name", word)
    elif any(each.name == value.name for each in use.rights if value.name):
        return
    elif value.kind == "number" and (is_blamed or use.is_on_flagged_line):
        yield from _wrong_number(use)
    elif value.kind == "list" and use.is_flagged:
        yield from (use.proposal("`{}`", each.name) for each in positional(value) if each.kind == "string")
    elif value.kind == "boolean" and is_blamed:
        yield use.proposal("`{}`", value.name)
    elif kind_of(value) == "a constant":
        is_the_odd_one = len(use.rights) > 2 and len({each.name for each in use.rights}) == 1
        if is_blamed or is_the_odd_one or mistake.mentions(value.name) or mistake.says("exist"):
            yield use.proposal("`{}`", value.name, doubt=constant_doubt(mistake), only_here=True)
    elif value.kind in TEXTS and value.name.strip(". "):
        is_alone = among == 1 and mistake.says(_ABOUT_VALUES) and not mistake.says("missing|method|exist|instead")
        yield from _wrong_text(use, is_blamed or _is_near_miss(use) or (is_alone and not isinstance(use.key, int)))


def constant_doubt(mistake: Mistake) -> str:
    return "" if mistake.says(_NEVER_RIGHT) else "the constant may be right in other code"


def _wrong_number(use: LiteralUse) -> Iterator[Proposal]:
    wrong = number_in(use.value.name)
    most = max((number_in(each.name) for each in use.rights if each.kind == "number"), default=0)
    if wrong > most and use.mistake.says(_TOO_MUCH):
        least = max(wrong / 3, min(wrong, most * 2), 1)
        yield use.proposal("{} or more", f"{least:.0f}", doubt="the example does not say where the limit lies")
    elif right := [each.name for each in use.rights if each.kind == "number" and each.name in use.mistake.text]:
        yield use.proposal("something other than {}", listed(frozenset(right)), doubt="others may be right as well")
    elif "." in use.value.name and use.rights and all(each.name.isdigit() for each in use.rights):
        yield use.proposal("a number with a fraction", only_here=True)
    elif isinstance(use.key, str):
        yield use.proposal("`{}`", use.value.name, doubt="the number may be right in other code")


def _wrong_text(use: LiteralUse, is_blamed: bool) -> Iterator[Proposal]:
    text, mistake = use.value.name, use.mistake
    rights = [each.name for each in use.rights if each.kind in TEXTS]
    wanted = re.search(r"(?:should|must) (?:include|contain) (\w+)", mistake.text, re.IGNORECASE)
    shapes = {shape_of(right) for right in rights}
    is_about_shape = mistake.says("format|unit|suffix") and not mistake.says("unknown")
    part = re.search(r"(?:with|includes?) (/[\w/]+)", mistake.text)
    if use.key in ("className", "class"):
        words = set(text.split()) - {word for right in rights for word in right.split()}
        yield from (use.proposal("text with the word `{}`", word, anywhere=True) for word in sorted(words))
    elif part and part[1] in text:
        yield use.proposal("text that has `{}`", f"{part[1].rstrip('/')}/", anywhere=True)
    elif domain_of(text) and "?" not in text and _is_queried(domain_of(text), mistake):
        yield use.proposal("text that has `{}` and lacks `{}`", domain_of(text), "?")
    elif domain_of(text) and mistake.says("endpoint|url|scope|domain") and not mistake.says("token|path|permission"):
        yield use.proposal("a URL under `{}`", domain_of(text), anywhere=True)
    elif shouted := [word for word in text.split() if len(word) > 4 and word.isupper() and word in mistake.spelled]:
        yield use.proposal("text with the word `{}`", shouted[0])
    elif wanted and wanted[1] not in text and any(wanted[1] in right for right in rights):
        yield use.proposal("text that lacks `{}`", wanted[1])
    elif not is_blamed:
        return
    elif start := _required_start(use, rights):
        yield use.proposal("text that does not start with `{}`", start)
    elif is_about_shape and len(text) < 20 and len(shapes) == 1 and shape_of(text) not in shapes:
        yield use.proposal("text shaped like `{}`", text)
    elif len(text) <= 60 and (rights or not is_secret(use.value)) and (" " not in text or use.is_flagged):
        yield use.proposal("`{}`", text, anywhere=_is_near_miss(use))
        allowed = re.findall(r'"([^"\s]+)"', mistake.example.explanation.partition("must be")[2])
        if allowed and use.key is not None:
            others = listed(frozenset([*allowed, *rights]))
            yield use.proposal("something other than {}", others, doubt="the example shows only one wrong value")


def _is_queried(domain: str, mistake: Mistake) -> bool:
    """Whether something is said to be missing, and ✅ URLs of this domain have a query."""
    urls = [each.name for kind in TEXTS for each in mistake.correct.of_kind(kind)[:2000] if domain in each.name]
    return mistake.says("missing") and any("?" in url for url in urls)


def _required_start(use: LiteralUse, rights: list[str]) -> str:
    """A scheme or a sign that all the ✅ values start with, and that the author spells out."""
    start = re.match(r"[a-z]+:|\W", rights[0]) if rights else None
    if start is None or not all(right.startswith(start[0]) for right in rights):
        return ""
    is_spelled = re.search(rf"(?<!\w){re.escape(start[0])}(?:\W|$)", use.mistake.text)
    return start[0] if is_spelled and not use.value.name.startswith(start[0]) else ""
