"""Attributes that the SDK's classes and modules lack, or have deprecated."""

import ast
import datetime
import enum
import io
import re
from pathlib import Path

from harness.records.findings import Finding
from harness.rules.words import words_of
from harness.sdk.findings import nearest_name, outline
from harness.sdk.python.hooks import Outcome, outcome_of
from harness.sdk.python.index import Definition, SdkIndex, members_of
from harness.sdk.python.inquiry import Inquiry
from harness.sdk.python.modules import missing_name
from harness.sdk.python.programs import end_of
from harness.sdk.python.symbols import last_name

_LOST = r"^[^\[]*\b(Unknown|Any)\b"
_EVERYDAY_TYPES = (str, bytes, int, float, list, dict, set, datetime.datetime, datetime.timedelta, Path, io.StringIO)
_EVERYDAY = {name for kind in (*_EVERYDAY_TYPES, OSError, re.Match) for name in dir(kind)}
_OF_ENUMS = {*dir(enum.EnumType), *dir(str), *dir(int), "name", "value"}


def attribute_finding(node: ast.Attribute, inquiry: Inquiry) -> Finding | None:
    if node.attr in inquiry.program.set_or_tested or node.attr.startswith("__"):
        return None
    if inquiry.proposes_at_end(node, "deprecated"):
        return _deprecated(node, inquiry)
    index, origin = inquiry.index, inquiry.origins.of(node.value)
    is_unseen = origin and not index.has("words", node.attr)
    is_proposed = inquiry.proposes(node, "missing-attribute")
    # The checker takes whatever has a `__getattr__` to have every name.
    may_be_hooked = bool(origin) and (node in inquiry.program.called or _is_a_hooked_module(node.value, inquiry))
    may_be_hooked = may_be_hooked or (_is_named_like_an_enum(node.value, index) and node.attr not in _OF_ENUMS)
    if not (is_proposed or is_unseen or (may_be_hooked and not inquiry.ty.declarations(end_of(node)))):
        return None
    described, places = inquiry.ty.describe(end_of(node.value)), inquiry.ty.types(end_of(node.value))
    if module := re.fullmatch(r"<module '([\w.]+)'>", described):
        return missing_name(module[1], node.attr, node, inquiry)
    found = [inquiry.definition(place) for place in places if place[0].name != "types.pyi"]
    classes = [each for each in found if each and each.is_class]
    if classes and len(classes) == len(found) and not re.search(_LOST, described):
        outcomes = {
            "absent" if is_proposed and not _is_an_enum(each) else _hooked(each, node.attr, index) for each in classes
        }
        if outcomes <= {"absent", "removed"}:
            return _missing_member(classes, node, inquiry)
        if outcomes == {"item"} and node in inquiry.program.called:
            # `frame.append(row)`: an item is no function, but a plugin may have added the method.
            may_run = inquiry.origins.may_import_a_plugin_of(index.owner_of(classes[-1].path))
            return _member_finding(classes[-1], node, inquiry, may_run)
    # The type is lost, or is not the SDK's. In a package without types, names may be made at run time.
    is_lost = is_proposed or re.search(_LOST, described)
    is_known = node.attr in _EVERYDAY or node.attr in inquiry.program.own_names
    if origin and origin.is_typed and is_unseen and is_lost and not is_known:
        return inquiry.finding("unseen", node.attr, origin, node)
    return None


def _deprecated(node: ast.Attribute, inquiry: Inquiry) -> Finding | None:
    declared = next(filter(None, map(inquiry.definition, inquiry.ty.declarations(end_of(node)))), None)
    package = inquiry.responsible(declared.path, node.value) if declared else inquiry.origins.of(node.value)
    owner = declared.owner.name if declared and declared.owner else None
    return inquiry.finding("deprecated", node.attr, package, node, owner=owner) if package else None


def _is_a_hooked_module(node: ast.expr, inquiry: Inquiry) -> bool:
    files = inquiry.index.files_of(inquiry.origins.imported_as(node) or "")
    return any("__getattr__" in inquiry.index.module(path).symbols for path in files)


def _is_named_like_an_enum(node: ast.expr, index: SdkIndex) -> bool:
    name = last_name(node)
    return name[:1].isupper() and any(_is_an_enum(each) for each in index.named_anywhere(name))


def _is_an_enum(cls: Definition) -> bool:
    return any(base.rpartition(".")[2] in ("Enum", "StrEnum", "IntEnum") for base in cls.symbol.bases)


def _hooked(cls: Definition, name: str, index: SdkIndex) -> Outcome:
    lineage, is_whole = index.lineage(cls)
    if _is_an_enum(cls):  # Its metaclass may ignore case, or keep old names.
        is_known = name in _OF_ENUMS or name.upper() in map(str.upper, members_of(lineage))
        return "made" if is_known or index.is_quoted_in(name, [cls.path]) else "absent"
    hooks = [hook for each in lineage if (hook := members_of([each]).get("__getattr__"))]
    if not (is_whole and hooks) or name in members_of(lineage):
        return "made"
    return next((outcome for hook in hooks if (outcome := outcome_of(hook, name, index)) != "absent"), "absent")


def _missing_member(classes: list[Definition], node: ast.Attribute, inquiry: Inquiry) -> Finding | None:
    index, is_called = inquiry.index, node in inquiry.program.called
    owner = index.owner_of(classes[-1].path)
    if owner is None or any(_may_have(cls, node.attr, index) for cls in classes):
        return None
    if any(_makes_members(cls, index) for cls in classes):
        # Data may have any name. A method that is made at run time is spelled in some string.
        is_suspect = is_called and all(index.lineage(cls)[1] for cls in classes)
        is_suspect = is_suspect and not index.is_quoted(node.attr, classes[-1].path)
        return _member_finding(classes[-1], node, inquiry, may_run=True) if is_suspect else None
    # The package may have set it on this object, or a plugin its namespace. What is set that way is seldom a method.
    is_set = bool(owner.lookup("assigned", node.attr)) and not owner.has("declared", node.attr)
    may_be_added = is_set or (owner.takes_plugins and node in inquiry.program.receivers)
    return _member_finding(classes[-1], node, inquiry, may_run=may_be_added and not is_called)


def _member_finding(cls: Definition, node: ast.Attribute, inquiry: Inquiry, may_run: bool) -> Finding | None:
    if (package := inquiry.responsible(cls.path, node.value)) is None:
        return None
    members, owner = members_of(inquiry.index.lineage(cls)[0]), cls.symbol.name
    if nearest := nearest_name(node.attr, members):
        signature = inquiry.signature(members[nearest])
    else:
        signature = outline(owner, members, lambda name: inquiry.signature(members[name]))
    return inquiry.finding(
        "member", node.attr, package, node, may_run, owner=owner, nearest=nearest, signature=signature
    )


def _makes_members(cls: Definition, index: SdkIndex) -> bool:
    """In a package without types, the source of a class may not show all that it has."""
    (lineage, is_whole), owner = index.lineage(cls), index.owner_of(cls.path)
    is_typed = owner is not None and owner.is_typed
    return not is_typed and (not is_whole or any(index.module(each.path).makes_members for each in lineage))


def _may_have(cls: Definition, name: str, index: SdkIndex) -> bool:
    """At run time, the value may also be of a subclass, or have been given the member from outside."""
    lineage, owner = index.lineage(cls)[0], index.owner_of(cls.path)
    if not owner or name in members_of(lineage):
        return True
    source = (index.site / cls.path).read_bytes() if index.module(cls.path).makes_members else b""
    if f"setattr({cls.symbol.name},".encode() in source:
        return True
    if not index.has("words", name):
        return False
    # `response.elapsed = …` is taken to be about a class such as `HttpResponse`.
    receivers = {word for receiver in owner.lookup("assigned", name) for word in words_of(receiver)} - {name}
    if receivers and (not owner.is_typed or any(receivers & {*words_of(each.symbol.name)} for each in lineage)):
        return True
    return any(name in members_of(index.lineage(each)[0]) for each in index.subclasses(cls))
