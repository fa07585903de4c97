"""An argument with the wrong value, as the twin shows it or as the author's words point at it."""

import re
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from typing import Any

from msgspec.structs import replace

from harness.mining.kinds.hardcoded import domain_of, under
from harness.mining.mistake import Mistake
from harness.mining.phrases import PATTERNS
from harness.mining.proposals import ArgSlot, Draft, Proposal
from harness.mining.twins import Contrast, Place, own_twin, selector_of
from harness.rules.language import Match, is_
from harness.rules.literals import TEXTS, environment_variable, form_of, is_secret, is_spliced_sql, kind_of, number_in
from harness.rules.slots import count_of, is_direct, owner_of, positional
from harness.rules.traits import is_everyday
from harness.rules.words import is_distinctive, listed, squashed, words_of
from harness.syntax.facts import Argument, Value


def valued(slot: ArgSlot, what: str, **keys: Any) -> Draft:
    return Draft("value", f"has {what}" if slot == ArgSlot() else f"sets {slot} to {what}", slot.find.where(**keys))


def exactly(slot: ArgSlot, text: str) -> Draft:
    return valued(slot, f"`{text}`", text=(text,))


def of_kind(slot: ArgSlot, kind: str) -> Draft:
    words = "null" if kind == "none" else f"{'an' if kind[0] in 'aeio' else 'a'} {kind.replace('-', ' ')}"
    return valued(slot, words, is_=(kind,))


SPLICED_SQL = valued(ArgSlot(), "SQL with a value spliced in", is_=("spliced-sql",), unless=(is_("in-test"),))


def spliced(contrast: Contrast) -> Iterator[Proposal]:
    """A value inside the text, where the twin passes it beside the text."""
    yield Proposal(SPLICED_SQL, ("parameters",), is_guess=True, is_evident=True)
    for call, right in contrast.calls:
        ours, theirs = positional(call), positional(right)
        is_moved_out = ours and len(right.arguments) > len(call.arguments) and theirs and theirs[0].kind == "string"
        if is_moved_out and ours[0].kind == "template" and not is_spliced_sql(ours[0]):
            draft = valued(ArgSlot(contrast.mistake.target(call), 0), "text with a value spliced in", is_=("template",))
            yield from contrast.weighed(Proposal(draft, is_guess=True), not contrast.dropped)


def other_value(contrast: Contrast) -> Iterator[Proposal]:
    """Another kind of value, or one that is no sample: a switch, a constant, a class, or nearly the right text."""
    for place in contrast.places:
        wrong, right, ours, theirs = place.wrong, place.right, kind_of(place.wrong), kind_of(place.right)
        new = {*nameable(positional(wrong))} - {*nameable(positional(right))}
        if ours == theirs == "list-of-strings" and len(new) == 1:
            yield from contrast.weighed(_proposal(place, [exactly(place.slot, *new)]), not contrast.dropped)
        is_made = not theirs and right.kind == "call" and right.name in contrast.added and contrast.is_close
        is_other_kind = ours != theirs and (theirs or is_made) and (wrong.kind != right.kind or ours != "list")
        if not ours or ("function" in (ours, theirs) and not contrast.is_minimal):
            continue
        if is_other_kind and ours not in ("instance", "constant"):
            kind = "list" if wrong.kind == "list" != right.kind else ours
            proposal = _proposal(place, [of_kind(slot, kind) for slot in _slots(place)])
            is_plain = theirs and not contrast.mistake.is_tip
            yield from contrast.plainly(proposal, str(place.slot.key)) if is_plain else contrast.weighed(proposal, True)
        elif wrong.name == right.name or (theirs == "instance" and wrong.name in contrast.mistake.correct.named):
            continue
        elif wrong.kind == "string" == right.kind and squashed(wrong.name) == squashed(right.name) != "":
            yield _proposal(place, [exactly(slot, wrong.name) for slot in _slots(place)])
        elif ours == "boolean" or (ours in ("constant", "instance") and (is_other_kind or ours == theirs)):
            yield from _this_value(contrast, place, contrast.is_beside or not contrast.dropped)


def only_value(contrast: Contrast) -> Iterator[Proposal]:
    """Failing all else, plain text and numbers. Of several, those given by name are less likely to be samples."""
    differing = [p for p in contrast.places if p.wrong.kind in (*TEXTS, "number") and p.wrong.name != p.right.name]
    differing = [place for place in differing if place.wrong.kind != "template" and " " not in place.wrong.name]
    if contrast.mistake.is_tip:
        differing = [place for place in differing if contrast.mistake.mentions(place.wrong.name)]
    mentions = contrast.mistake.mentions
    mentioned = [place for place in differing if mentions(str(place.slot.key)) or mentions(place.wrong.name)]
    named = [place for place in differing if isinstance(place.slot.key, str) and place.right.kind == place.wrong.kind]
    named = named if contrast.is_terse or not contrast.dropped else []
    chosen = mentioned or named or ([] if contrast.added else differing)
    for place in chosen[:3]:
        yield from _this_value(contrast, place, len(chosen) == 1 and not contrast.dropped)


def _this_value(contrast: Contrast, place: Place, is_sure: bool) -> Iterator[Proposal]:
    proposal = _proposal(place, [exactly(slot, place.wrong.name) for slot in _slots(place)])
    plain = (value.name for value in (place.wrong, place.right) if not is_distinctive(value.name))
    return contrast.weighed(proposal, is_sure, str(place.slot.key), *plain)


def _slots(place: Place) -> list[ArgSlot]:
    """The widest first. By position, it may be wrong in only one overload."""
    counts = [count_of(each.holder) for each in place.wrong.passed[:1] if isinstance(place.slot.key, int)]
    return [place.slot, *(replace(place.slot, count=count) for count in counts)]


def _proposal(place: Place, drafts: list[Draft]) -> Proposal:
    return Proposal(drafts[0], tuple(nameable([place.right])), tuple(drafts[1:]), is_guess=True)


def nameable(values: list[Value]) -> list[str]:
    return [each.name for each in values if each.kind in ("string", "member", "call") and len(each.name) < 40]


_TEXT = ("text",)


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
        owner, key = self.owner, self.key
        if owner is None or owner.kind not in ("call", "member"):
            return [ArgSlot(None, None if isinstance(key, int) else key)]
        target = self.mistake.target(owner)
        if key == "==":
            return [ArgSlot(target.on_anything(), key), ArgSlot(target, key)]
        if isinstance(key, int):
            selector = selector_of(owner, key)
            return [ArgSlot(target, key, count, selector=selector) for count in (None, count_of(owner))]
        own = ArgSlot(target, key, direct=self.is_direct)
        return [ArgSlot(None, key), own] if is_distinctive(key or "") else [own]

    @cached_property
    def rights(self) -> list[Value]:
        slot, correct = self.slots[-1], self.mistake.correct
        wider = ArgSlot(slot.target if isinstance(slot.key, int) else None, slot.key)
        return [] if slot.key is None else correct.found(slot.find) or correct.found(wider.find)

    def proposal(self, make: Callable[[ArgSlot], Draft], doubt: str = "", where: str = "") -> Proposal:
        """`where` is `anywhere` or `here`, for more or fewer places than usual."""
        slots = {"anywhere": [ArgSlot(), *self.slots], "here": self.slots[-1:]}.get(where, self.slots)
        first, *narrower = map(make, slots)
        rights = sorted(nameable(self.rights), key=lambda name: name[:5] != self.value.name[:5])
        names = self.mistake.right_names() or tuple(dict.fromkeys(rights))[:3]
        return Proposal(first, names, tuple(narrower), doubt, is_guess=not self.is_flagged)

    def being(self, what: str, doubt: str = "", where: str = "", **keys: Any) -> Proposal:
        return self.proposal(partial(valued, what=what, **keys), doubt, where)

    def exactly(self, text: str, doubt: str = "", where: str = "") -> Proposal:
        return self.proposal(partial(exactly, text=text), doubt, where)


def spliced_query(mistake: Mistake) -> Iterator[Proposal]:
    if mistake.says("values.injection"):
        yield Proposal(SPLICED_SQL, ("parameters",), is_evident=True)


def old_version(mistake: Mistake) -> Iterator[Proposal]:
    """`Tls1_1` is older than `Tls1_2`, and so is `Tls1_0`."""
    for use in _literal_uses(mistake) if mistake.says("values.too_old") else ():
        start, digit = use.value.name[:-1], use.value.name[-1:]
        newer = [each.name for each in use.rights if each.name[:-1] == start and digit < each.name[-1:] <= "9"]
        if newer and digit.isdigit():
            older = tuple(f"{start}{number}" for number in range(int(min(newer)[-1])))
            yield use.being(f"a version before `{min(newer)}`", text=older)


def incomplete_text(mistake: Mistake) -> Iterator[Proposal]:
    """A connection string or a piece of markup without a part that the author names."""
    texts = [value.name for value in mistake.facts.of_kind(*TEXTS) if "=" in value.name or "<" in value.name]
    marker = re.search(r"<\w+>|[A-Za-z]+=", max(texts, key=len, default=""))
    for part in re.findall(PATTERNS["missing_part"], mistake.text)[:3] if marker else ():
        written = part.lower() if part.startswith("<") else f"{part.lower()}="
        is_shown = any(written in each.name.lower() for kind in TEXTS for each in mistake.correct.of_kind(kind))
        if marker and (is_shown or (part in mistake.spelled and is_distinctive(part))):
            yield Proposal(_lacking(ArgSlot(), marker[0], part), (part,))
            return


def wrong_values(mistake: Mistake) -> Iterator[Proposal]:
    """Tries the values that the author points at most plainly first."""
    uses = [use for use in _literal_uses(mistake) if not _has_unknown_key(use)]
    if len(uses) > 1 and all(use.key is None and not use.value.label for use in uses):
        return  # A bare list of strings is left to `wording.bare_settings`.
    literals = sum(use.value.kind in TEXTS for use in uses)
    groups = [[use for use in uses if use.is_flagged], list(filter(_is_near_miss, uses))]
    groups += [[use for use in uses if use.is_named], [use for use in uses if use.is_on_flagged_line], uses]
    # Advice is seldom about a value, so there the author must point at it.
    for group in groups[:1] if mistake.is_tip and not mistake.says("values.inline") else groups:
        proposals = [each for use in group for each in _wrong_kind(use)]
        if proposals := proposals or [each for use in group for each in _wrong_literal(use, literals)]:
            yield from proposals if group is not uses or len({use.key for use in uses}) == 1 else proposals[:1]
            return


def constant_doubt(mistake: Mistake) -> str:
    return "" if mistake.says("values.never_right") else "the constant may be right in other code"


def _literal_uses(mistake: Mistake) -> list[LiteralUse]:
    uses, holders = [], ("call", "object", "member", "name", "parameter")
    for value in mistake.facts.values:
        places = [each for each in value.passed if each.holder.kind in holders and each.key != "children"]
        if places := [each for each in places if each.holder.kind != "call" or not is_everyday(each.holder)]:
            uses.append(LiteralUse(mistake, value, places[0]))
        elif not value.passed and value.kind in (*TEXTS, "list") and not (value.context.function and not value.label):
            uses.append(LiteralUse(mistake, value, None))
    # What a function of the language or a sample is given says nothing, unless the author points at it.
    vague = [use for use in uses if use.owner and (mistake.is_standard(use.owner) or is_everyday(use.owner))]
    vague = [use for use in vague if not (use.is_flagged or use.key == "className" or use.value.name in mistake.text)]
    return [use for use in uses if use not in vague and not (use.owner and mistake.is_sample(use.owner))]


def _has_unknown_key(use: LiteralUse) -> bool:
    """Where no ✅ example has the key, the key is at fault rather than its value, unless the author quotes that."""
    is_new = isinstance(use.key, str) and use.key != "==" and use.key not in use.mistake.correct.keyed
    is_quoted = use.value.kind == "boolean" or (bool(use.value.name) and use.value.name in use.mistake.text)
    return is_new and not is_quoted and use.owner is not None and bool(use.mistake.correct.values(use.owner.name))


def _wrong_kind(use: LiteralUse) -> Iterator[Proposal]:
    """A string for an enum, one value for a list, and so on."""
    mistake, value = use.mistake, use.value
    kind, rights = kind_of(value), {kind_of(each) for each in use.rights}
    if kind == "object" and mistake.says("values.inline"):
        yield use.being("an object made anew each time", is_=("object", "inline"))
    elif kind == "instance":
        is_blamed = (use.is_on_flagged_line or mistake.mentions(value.name)) and rights == {kind}
        if (is_blamed or mistake.says("values.order")) and all(each.name != value.name for each in use.rights):
            yield use.exactly(value.name)
    elif value.kind == "name" and not kind and use.is_on_flagged_line and use.is_named and rights == {"string"}:
        yield use.being(f"the bare name `{value.name}`", use=(value.name,), unless=(Match(call=("*",)),))
    elif kind not in ("", "constant", *rights) and _is_kind_blamed(use, kind, is_known=bool(rights - {""})):
        is_any_list = value.kind == "list" and not mistake.says("values.list_content")
        yield use.proposal(partial(of_kind, kind="list" if is_any_list else kind))


def _is_kind_blamed(use: LiteralUse, kind: str, is_known: bool) -> bool:
    """It takes plainer words where the kind of the ✅ values cannot be told."""
    mistake = use.mistake
    if use.key is None or not mistake.says("values.kind"):
        return is_known and use.is_named and "" not in map(kind_of, use.rights) and not mistake.remarks
    if kind == "string" and not is_known and form_of(use.value) != "string":
        return False  # What a ✅ example looks up in the place of an address is a string as well.
    nouns = ("none ", "null") if kind == "none" else (kind.split("-")[-1].removesuffix("s"),)
    is_said = any(map(mistake.has_words, nouns)) or mistake.says("values.any_kind")
    if is_said or (use.is_named and mistake.says("values.must_be")):
        return bool(use.rights) or use.is_flagged
    return is_known and (use.is_named or use.is_flagged or mistake.says("values.other_kind") or kind == "none")


def _is_near_miss(use: LiteralUse) -> bool:
    """`fast-search` for `fastSearch`."""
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
    telling = [word for word in words_of(environment_variable(value)) if len(word) > 6 and mistake.has_words(word[:6])]
    if telling and is_blamed and use.rights:
        named = Match(matches="(?i)" + "_?".join(telling[-1]))
        what = f"an environment variable with `{telling[-1]}` in its name"
        yield use.being(what, any=(named.where(member=("*",)), Match(has=named)))
    if environment_variable(value) or any(each.name == value.name for each in use.rights if value.name):
        return
    if value.kind == "number" and (is_blamed or use.is_on_flagged_line):
        yield from _wrong_number(use)
    elif value.kind == "list" and use.is_flagged:
        yield from (use.exactly(each.name) for each in positional(value) if each.kind == "string")
    elif value.kind == "boolean" and is_blamed:
        yield use.exactly(value.name)
    elif kind_of(value) == "constant":
        is_the_odd_one = len(use.rights) > 2 and len({each.name for each in use.rights}) == 1
        if is_blamed or is_the_odd_one or mistake.mentions(value.name) or mistake.says("values.exists"):
            yield use.exactly(value.name, constant_doubt(mistake), "here")
    elif value.kind in TEXTS and value.name.strip(". "):
        is_alone = among == 1 and mistake.says("values.wrong") and not mistake.says("values.other_matter")
        yield from _wrong_text(use, is_blamed or _is_near_miss(use) or (is_alone and not isinstance(use.key, int)))


def _wrong_number(use: LiteralUse) -> Iterator[Proposal]:
    wrong = number_in(use.value.name)
    most = max((number_in(each.name) for each in use.rights if each.kind == "number"), default=0)
    if wrong > most and use.mistake.says("values.too_much"):
        least = f"{max(wrong / 3, min(wrong, most * 2), 1):.0f}"
        yield use.being(f"{least} or more", "the example does not say where the limit lies", at_least=least)
    elif right := {each.name for each in use.rights if each.kind == "number" and each.name in use.mistake.text}:
        keys = {"is_": ("number",), "unless": (Match(text=tuple(sorted(right))),)}
        yield use.being(f"something other than {listed(right)}", "others may be right as well", "", **keys)
    elif isinstance(use.key, str):
        yield use.exactly(use.value.name, "the number may be right in other code")


def _wrong_text(use: LiteralUse, is_blamed: bool) -> Iterator[Proposal]:
    text, mistake, domain = use.value.name, use.mistake, domain_of(use.value.name)
    rights = [each.name for each in use.rights if each.kind in TEXTS]
    wanted = re.search(PATTERNS["wanted_part"], mistake.text)
    shapes = {_shape_of(right) for right in rights}
    is_about_shape = mistake.says("values.shape") and not mistake.says("values.unknown") and len(text) < 20
    if is_blamed and not domain and use.value.kind == "template" and {each.kind for each in use.rights} == {"string"}:
        yield use.being("text with a value spliced in", is_=("template",))
    elif use.key in ("className", "class"):
        # Where the twin does without the element, or adds to its classes, none of them is wrong.
        twin, words = own_twin(mistake), set(text.split()) - {word for right in rights for word in right.split()}
        is_beside_the_point = twin and ((twin.added | twin.dropped) - {use.key} or mistake.says("names.omitted"))
        for word in sorted(words) if not is_beside_the_point else ():
            regex = rf"(?<!\S){re.escape(word)}(?!\S)"
            yield use.being(f"text with the word `{word}`", where="anywhere", is_=_TEXT, matches=regex)
    elif domain and "?" not in text and any("?" in each and domain in each for each in rights):
        yield use.proposal(partial(_lacking, marker=domain, part="?"))
    elif (path := re.search(PATTERNS["wrong_path"], mistake.text)) and path[1] in text:
        part = f"{path[1].rstrip('/')}/"
        yield use.being(f"text that has `{part}`", where="anywhere", is_=_TEXT, matches=re.escape(part))
    elif domain and mistake.says("values.address") and not mistake.says("values.in_address"):
        yield use.being(f"a URL under `{domain}`", where="anywhere", is_=_TEXT, matches=under(domain))
    elif wanted and wanted[1] not in text and any(wanted[1] in right for right in rights):
        yield use.proposal(partial(_lacking, marker="", part=wanted[1]))
    elif not is_blamed:
        return
    elif start := _required_start(use, rights):
        starts = (Match(matches=f"^{re.escape(start)}"),)
        yield use.being(f"text that does not start with `{start}`", is_=("literal", "string"), unless=starts)
    elif is_about_shape and len(shapes) == 1 and _shape_of(text) not in shapes:
        yield use.being(f"text shaped like `{text}`", is_=("literal", "string"), matches=f"^{_shape_of(text)}$")
    elif len(text) <= 60 and (rights or not is_secret(use.value)) and (" " not in text or use.is_flagged):
        yield use.exactly(text, where="anywhere" if _is_near_miss(use) else "")


def _lacking(slot: ArgSlot, marker: str, part: str) -> Draft:
    what = f"text that has `{marker}` and lacks `{part}`" if marker else f"text that lacks `{part}`"
    has_it = Match(matches="(?i)" + " ?".join(map(re.escape, re.findall(r"[A-Z]?[^A-Z ]+|[A-Z]", part))))
    return valued(slot, what, is_=_TEXT, matches=marker and f"(?i){re.escape(marker)}", unless=(has_it, is_("open")))


def _shape_of(text: str) -> str:
    """A regex for text with letters and digits in the same places."""
    shapes = {True: "[A-Za-z]+", False: "[0-9.]+"}
    return re.sub(r"[A-Za-z]+|[\d.]+|(.)", lambda part: re.escape(part[1] or "") or shapes[part[0].isalpha()], text)


def _required_start(use: LiteralUse, rights: list[str]) -> str:
    """A scheme or a sign that all the ✅ values start with, and that the author spells out."""
    start = re.match(r"[a-z]+:|\W", rights[0]) if rights else None
    if start is None or not all(right.startswith(start[0]) for right in rights):
        return ""
    is_spelled = re.search(rf"(?<!\w){re.escape(start[0])}(?:\W|$)", use.mistake.text)
    return start[0] if is_spelled and not use.value.name.startswith(start[0]) else ""
