"""From a call or member of a ❌ example to the target of a rule: on which objects the author means it."""

import re

from harness.mining.correct_examples import CorrectExamples
from harness.mining.phrases import WORDS
from harness.mining.proposals import Target
from harness.rules.language import Match
from harness.rules.targets import builder_of, kinds_of, plain_kind
from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive, squashed, words_of
from harness.syntax.facts import Value

_STATIC = (VOCABULARY["standard"] | EVERYDAY) - {"str", "list", "dict", "set", "items", "values", "keys"}
_VAGUE = EVERYDAY | VOCABULARY["standard"] | VOCABULARY["of_any_object"]


def target_of(value: Value, correct: CorrectExamples, strict: bool, is_standard: bool) -> Target:
    # In `useMyStore`, "My" stands for any name that the reader chooses.
    name = re.sub(r"(?<=[a-z])(?:My|Your)(?=[A-Z])", "*", value.name)
    is_anyones = name != value.name or is_standard or correct.library.disowns(value)
    find = Match(call=(name,)) if value.kind == "call" else Match(member=(name,))
    find = find.where(owner="" if is_anyones else "library", is_=("element",) if "element" in value.marks else ())
    target, receiver = Target(value.name, find), value.receiver
    if receiver is None and value.name.islower() and not is_distinctive(value.name) and "decorator" not in value.marks:
        return target.where(is_=("undefined" if is_standard else "free",))
    if receiver is None or (is_standard and (receiver.kind == "call" or receiver.name not in _STATIC)):
        return target
    if receiver.kind == "name" and receiver.name in correct.aliases:
        return Target(value.name, find.where(on=(correct.aliases[receiver.name], receiver.name)), receiver.name)
    is_plainly_named = receiver.kind == "import" and value.name[:1].isupper()
    if is_plainly_named or ("indexed" in receiver.marks and is_distinctive(value.name)):
        return target
    return _on_its_kind(target, value, receiver, correct, strict)


def _on_its_kind(target: Target, value: Value, receiver: Value, correct: CorrectExamples, strict: bool) -> Target:
    """A plain word such as `get`, or a method of a named group, is only meant on that kind of object."""
    is_sample = _is_a_sample(receiver)
    is_static = receiver.name[:1].isupper() and receiver.kind != "call" and not is_sample
    in_group = receiver.kind == "member" and value.kind == "call" and receiver.name != "Value" and not is_sample
    is_bound = strict or in_group or is_static
    is_telling = is_distinctive(value.name) or (is_sample and value.kind == "call" and value.name not in _VAGUE)
    if (not is_bound or (is_sample and receiver.name[:1].isupper())) and is_telling:
        return target.where(owner="") if is_sample and receiver.kind != "member" else target
    variable = receiver.name if receiver.kind == "name" else ""
    is_undefined = bool(variable) and not is_static and not any(map(_class_of, correct.held_in(variable)))
    others = {each.receiver.name for each in correct.values(value.name) if each.receiver}
    is_only_one = others <= {variable} or (len(others) == 1 and not strict)
    is_nameless = len(variable) < 4 and not (strict and others and correct.held_in(variable))
    is_way_unknown = receiver.kind == "call" and not is_bound and not correct.has(receiver.name)
    is_unknown = is_sample or is_way_unknown or (is_undefined and (is_only_one or is_nameless))
    owner = target.find.owner and ("unknown" if is_unknown else "library" if is_bound else "likely")
    owners = _owners(receiver, correct) | {variable} & VOCABULARY["any_object"]
    find = target.find.where(on=tuple(sorted(owners)), owner=owner)
    return Target(value.name, find, "" if is_sample else _owner_name(receiver, correct))


def _class_of(value: Value) -> str:
    """By its type, its constructor or its static factory."""
    maker = value.receiver if value.receiver is not None and value.receiver.kind in ("name", "import") else value
    names = (value.type.rpartition(".")[2], maker.name, value.name if value.path else "")
    return next((name for name in names if name[:1].isupper()), "")


def _is_a_sample(receiver: Value) -> bool:
    """`db.user` is a sample table, whereas `client.users` is a part of an API."""
    name = receiver.name.lower()
    may_be_plural = receiver.kind != "member" or receiver.name[:1].isupper()
    is_a_table = (name.removesuffix("s") if may_be_plural else name) in WORDS["tables"]
    return (receiver.kind != "import" and is_a_table) or words_of(receiver.name)[:1] in (("my",), ("your",))


def _owners(receiver: Value, correct: CorrectExamples) -> set[str]:
    if receiver.name in ("_", "__"):
        return {"builder"}  # The example is one step of a chain.
    kinds = kinds_of(receiver)
    if receiver.kind == "name":
        kinds = {plain_kind(receiver.name) or squashed(receiver.name)} | correct.kinds_called(receiver.name)
    elif receiver.kind == "item" and receiver.receiver is not None and receiver.receiver.kind == "name":
        kinds |= {f"{kind}item" for kind in correct.kinds_called(receiver.receiver.name)}
    elif receiver.kind == "call" and not receiver.name.startswith("build"):
        kinds = {kind for kind in kinds if kind.endswith("builder")} or kinds
    kinds = kinds - VOCABULARY["any_object"] - {"build"} or kinds
    return {kind for kind in kinds if not any(other in kind for other in kinds - {kind})}


def _owner_name(receiver: Value, correct: CorrectExamples) -> str:
    """As the author would write it: its class, the call that made it, or else its own name."""
    if receiver.kind == "name":
        return next(filter(None, map(_class_of, correct.held_in(receiver.name))), receiver.name.strip("_"))
    maker = receiver.receiver
    if receiver.kind == "item" and maker is not None and not receiver.type:
        return f"{maker.name}()[…]" if maker.kind == "call" else f"{maker.name}[…]"
    if receiver.kind != "call":
        return receiver.type.rpartition(".")[2] or receiver.name
    if any(kind.endswith("builder") for kind in kinds_of(receiver)) and (builder := builder_of(receiver)):
        return builder
    is_in_a_module = maker is not None and (maker.kind == "import" or maker.name in correct.library.undefined)
    module = f"{maker.name}." if maker and maker.name and is_in_a_module else ""
    return _class_of(receiver) or f"{module}{receiver.name}()"
