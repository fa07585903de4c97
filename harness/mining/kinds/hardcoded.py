"""Secrets, endpoints and ids written into the code. The rule is about any such literal, not the one shown."""

import re
from collections.abc import Iterator
from typing import Any

from msgspec.structs import replace

from harness.mining.mistake import Mistake
from harness.mining.proposals import ArgSlot, Draft, Proposal
from harness.mining.twins import Contrast, own_twin
from harness.rules.language import Match, either, is_
from harness.rules.literals import PLACEHOLDER, destinations, environment_variable, form_of, is_secret, is_secret_name
from harness.rules.slots import is_piece, owner_of
from harness.rules.words import last_word
from harness.syntax.facts import Argument, Value


def hardcoded(mistake: Mistake) -> Iterator[Proposal]:
    if not mistake.says("hardcoded.source") or mistake.says("hardcoded.enum"):
        return
    literals = _literals(mistake)
    telling = [value for value in literals if form_of(value) != "string" or is_secret(value)]
    if mistake.says("hardcoded.literal") and all(form_of(value) == "url" for value in telling):
        telling += _blamed(mistake, [value for value in literals if form_of(value) == "string"], alone=not telling)
    for value in telling:
        proposal = _proposal(mistake, value, mistake.says("hardcoded.secret"))
        is_any_text = proposal.draft.find.hardcoded == "string" and (mistake.is_advice or own_twin(mistake))
        yield replace(proposal, doubt="the text is no secret" if is_any_text else "")


def written_in(contrast: Contrast) -> Iterator[Proposal]:
    """A secret or an address as a literal, where the twin looks it up or does without."""
    looked_up = {place.wrong: environment_variable(place.right) for place in contrast.places}
    for value in _literals(contrast.mistake):
        name = looked_up.get(value, "")
        is_a_setting = name and (form_of(value) != "string" or last_word(name) == "key" or is_secret_name(name))
        if (is_a_setting or is_secret(value)) and (contrast.is_terse or not value.name.startswith("<")):
            yield replace(_proposal(contrast.mistake, value, among_secrets=True), is_guess=True)


def domain_of(text: str) -> str:
    """The host of a URL without its first label, which names one resource among many."""
    host = re.match(r"[a-z]+://([^/:?\s]+)", text)
    labels = host[1].split(".") if host else []
    return ".".join(labels[1:]) if len(labels) > 2 else ""


def under(domain: str) -> str:
    """A regex for the URLs of a domain."""
    return rf"^[a-z]+://[^/:?\s]+\.{re.escape(domain)}(?![\w.-])"


def _literals(mistake: Mistake) -> list[Value]:
    return [value for value in mistake.facts.of_kind("string") if value.name.strip(". ") and not is_piece(value)]


def _blamed(mistake: Mistake, plain: list[Value], alone: bool) -> list[Value]:
    """Among literals that look like any other string, those that the author must mean."""
    keyed = [(value, _key_of(value)) for value in plain]
    named = [each for each, key in keyed if mistake.mentions(key) or last_word(key) == "key" or "hardcod" in each.name]
    with_digits = [each for each in plain if re.search(r"\d{7}", each.name) and not mistake.says("hardcoded.secret")]
    flagged = [each for each in plain if mistake.flags(each.at)]
    return named or ((flagged or with_digits or plain[-1:]) if alone else [])


def _key_of(value: Value) -> str:
    for place in destinations(value):
        if isinstance(place.key, str):
            return place.key
        return place.holder.name if len(place.holder.arguments) == 1 else ""
    return value.label


def _proposal(mistake: Mistake, value: Value, among_secrets: bool) -> Proposal:
    form, noun = form_of(value), last_word(_key_of(value))
    form = "secret" if form == "string" and (noun == "key" or (among_secrets and noun != "id")) else form
    slot = next((slot for each in destinations(value) if (slot := _slot(mistake, each, form))), None)
    if slot is None and value.label and (form == "string" or (form == "secret" and not is_secret(value))):
        slot = ArgSlot(key=value.label)
    excuses = (is_("dummy"),) if re.search(PLACEHOLDER, value.name) else (is_("dummy"), is_("placeholder"))
    site = ".".join(domain_of(value.name).split(".")[-3:]) if form == "url" else ""
    narrower = (_draft(form, slot, "", False, excuses),) if slot else ()
    is_telling = form != "string" and (form != "url" or bool(site))
    return Proposal(_draft(form, slot, site, is_telling, excuses), mistake.right_names(), narrower)


def _draft(form: Any, slot: ArgSlot | None, site: str, anywhere: bool, excuses: tuple[Match, ...]) -> Draft:
    """`anywhere` adds the literals outside the slot whose form or use shows what they are."""
    branches, places = [], []
    if slot:
        branches.append(slot.find.where(hardcoded=form))
        places.append(f"in {slot}")
    if anywhere or not slot:
        branches.append(Match(hardcoded=form, matches=under(site) if site else ""))
        places += [f"under `{site}`"] if site else []
        places += ["wherever a key, token or password goes"] if form == "secret" else []
    noun = "URL" if form == "url" else form.replace("-", " ")
    description = f"has a literal {noun} {' or '.join(places)}".strip()
    return Draft("hardcoded", description, either(*branches).where(unless=excuses))


def _slot(mistake: Mistake, argument: Argument, form: str) -> ArgSlot | None:
    owner = owner_of(argument)
    if owner is None or owner.kind != "call":
        return ArgSlot(key=argument.key) if isinstance(argument.key, str) else None
    if form in ("url", "connection-string") and argument.holder is owner:
        return ArgSlot(mistake.target(owner), direct=True)
    return ArgSlot(mistake.target(owner), argument.key)
