"""Modules, names in modules, and members of classes that the SDK lacks."""

import ast
import datetime
import io
import re
from collections.abc import Iterator
from pathlib import Path

from harness.records.findings import Finding
from harness.sdk.findings import is_close, nearest_name
from harness.sdk.python.functions import Function
from harness.sdk.python.index import Definition, SdkIndex, members_of, module_of, prefixes_of
from harness.sdk.python.inquiry import Inquiry
from harness.sdk.python.programs import end_of

_MOST_SIGNATURES = 8
_LOST = r"^[^\[]*\b(Unknown|Any)\b"
_EVERYDAY_TYPES = (str, bytes, int, float, list, dict, set, datetime.datetime, datetime.timedelta, Path, io.StringIO)
_EVERYDAY = {name for kind in (*_EVERYDAY_TYPES, OSError, re.Match) for name in dir(kind)}


def import_findings(node: ast.Import | ast.ImportFrom, inquiry: Inquiry) -> Iterator[Finding | None]:
    if isinstance(node, ast.Import):
        yield from (_missing_module(alias.name, alias, inquiry) for alias in node.names)
    elif node.module and not node.level:
        yield _missing_module(node.module, node, inquiry)
        for alias in node.names:
            yield _missing_name(node.module, alias.name, alias, inquiry) if alias.name != "*" else None
            if (package := inquiry.origins.of_module(node.module)) and inquiry.proposes_at_end(alias, "deprecated"):
                yield inquiry.finding("deprecated", alias.name, package, alias)


def attribute_finding(node: ast.Attribute, inquiry: Inquiry) -> Finding | None:
    if node.attr in inquiry.program.set_or_tested or node.attr.startswith("__"):
        return None
    origin = inquiry.origins.of(node.value)
    if origin and inquiry.proposes_at_end(node, "deprecated"):
        declared = next(filter(None, map(inquiry.definition, inquiry.ty.declarations(end_of(node)))), None)
        package = (declared and inquiry.index.owner_of(declared.path)) or origin
        owner = declared.owner.name if declared and declared.owner else None
        return inquiry.finding("deprecated", node.attr, package, node, owner=owner)
    is_unseen = origin and not inquiry.index.has("words", node.attr)
    is_proposed = inquiry.proposes(node, "missing-attribute")
    if not (is_proposed or is_unseen):
        return None
    described, places = inquiry.ty.describe(end_of(node.value)), inquiry.ty.types(end_of(node.value))
    if module := re.fullmatch(r"<module '([\w.]+)'>", described):
        return _missing_name(module[1], node.attr, node, inquiry)
    found = [inquiry.definition(place) for place in places if place[0].name != "types.pyi"]
    classes = [each for each in found if each and each.is_class]
    is_the_sdks = classes and len(classes) == len(found) and not re.search(_LOST, described)
    if is_the_sdks and (is_proposed or all(_has_a_strict_hook(each, node.attr, inquiry.index) for each in classes)):
        return _missing_member(classes, node, inquiry)
    # The type is lost, or is not the SDK's. In a package without types, names may be made at run time.
    is_lost = is_proposed or re.search(_LOST, described)
    is_known = node.attr in _EVERYDAY or node.attr in inquiry.program.own_names
    if origin and origin.is_typed and is_unseen and is_lost and not is_known:
        return inquiry.finding("unseen", node.attr, origin, node)
    return None


def _missing_module(module: str, node: ast.AST, inquiry: Inquiry) -> Finding | None:
    index, package = inquiry.index, inquiry.origins.of_module(module)
    if package is None:
        return None
    missing = next((each for each in prefixes_of(module)[1:] if _is_absent(each, index)), None)
    if missing is None:
        return None
    parent, _, name = missing.rpartition(".")
    files = index.files_of(parent)
    makes_modules = any(index.is_namespace(path) or _touches_imports(index.site / path) for path in files)
    # Another distribution may put a module into this one's folder, as `azure-identity-broker` does.
    add_on = missing.replace(".", "-").replace("_", "-")
    if not files or makes_modules or index.owner_of(files[0]) is not package or add_on in package.description.lower():
        return None
    nearest = nearest_name(name, index.submodules(parent) - {"py"})
    nearest = f"{parent}.{nearest}" if is_close(name, nearest) else None
    return inquiry.finding("module", missing, package, node, nearest=nearest)


def _is_absent(module: str, index: SdkIndex) -> bool:
    parent, _, name = module.rpartition(".")
    return name not in index.submodules(parent)


def _touches_imports(file: Path) -> bool:
    return bool(re.search(rb"sys\.modules\[[^\n]*\] *=|sys\.meta_path|declare_namespace", file.read_bytes()))


def _missing_name(module: str, name: str, node: ast.AST, inquiry: Inquiry) -> Finding | None:
    index, files = inquiry.index, inquiry.index.files_of(module)
    package = index.owner_of(files[0]) if files else None
    if package is None or package not in index.named or index.is_namespace(files[0]) or name.startswith("__"):
        return None
    names, is_whole = index.exports(module)
    if name in names or name in index.submodules(module) or package.has("assigned", name):
        return None
    if f"{module}.{name}".replace(".", "-").replace("_", "-") in package.description:
        return None
    if not is_whole or ("__getattr__" in names and _may_be_made(module, name, index)):
        is_unseen = package.is_typed and not index.has("words", name)
        return inquiry.finding("unseen", name, package, node) if is_unseen else None
    if home := _public_home(name, module, index):
        nearest, real = f"{home}.{name}", index.find(f"{home}.{name}")
    else:
        imports = {alias: source for path in files for alias, source in index.module(path).imports.items()}
        own = (each for each in names if imports.get(each, module).partition(".")[0] == module.partition(".")[0])
        nearest = nearest_name(name, (each for each in own if each[0].isupper() == name[0].isupper())) or ""
        nearest = nearest if is_close(name, nearest) else ""
        real = index.find(f"{module}.{nearest}")
    details = {"nearest": nearest or None, "signature": inquiry.signature(real)}
    return inquiry.finding("name", name, package, node, owner=module, **details)


def _may_be_made(module: str, name: str, index: SdkIndex) -> bool:
    hook = index.find(f"{module}.__getattr__")
    return hook is None or Function(hook, index).may_make(name)


def _has_a_strict_hook(cls: Definition, name: str, index: SdkIndex) -> bool:
    """The checker takes a class with `__getattr__` to have every name, but some only keep a few old ones alive."""
    lineage, is_whole = index.lineage(cls)
    hooks = [hook for each in lineage if (hook := members_of([each]).get("__getattr__"))]
    return is_whole and bool(hooks) and not any(Function(hook, index).may_make(name) for hook in hooks)


def _public_home(name: str, asked: str, index: SdkIndex) -> str | None:
    """Another module that has the very name, the nearer to the one asked for the better."""
    homes = {
        module
        for each in index.named_anywhere(name)
        if not each.owner
        for module in prefixes_of(module_of(each.path))
        if "._" not in module and (found := index.find(f"{module}.{name}")) and found.symbol.spans
    }
    return min(homes, key=lambda home: (("aio" in home) != ("aio" in asked), home.count("."), home), default=None)


def _missing_member(classes: list[Definition], node: ast.Attribute, inquiry: Inquiry) -> Finding | None:
    index, name = inquiry.index, node.attr
    package = inquiry.responsible(classes[-1].path, node.value)
    if package is None or any(_may_have(cls, name, index) for cls in classes):
        return None
    members = members_of(index.lineage(classes[-1])[0])
    nearest = nearest_name(name, members)
    if is_close(name, nearest):
        details = {"nearest": nearest, "signature": inquiry.signature(members.get(nearest or ""))}
    else:
        details = {"signature": _outline(classes[-1], members, inquiry)}
    return inquiry.finding("member", name, package, node, owner=classes[-1].symbol.name, **details)


def _outline(cls: Definition, members: dict[str, Definition], inquiry: Inquiry) -> str | None:
    """All that the class has, where no one member is like the missing one. A few come with their signatures."""
    public = {name: each for name, each in members.items() if not name.startswith("_")}
    if len(public) <= _MOST_SIGNATURES:
        return "; ".join(filter(None, map(inquiry.signature, public.values()))) or None
    return f"{cls.symbol.name}: {', '.join(public)}"


def _may_have(cls: Definition, name: str, index: SdkIndex) -> bool:
    """At run time, the value may also be of a subclass, or have been given the member from outside."""
    lineage, is_whole = index.lineage(cls)
    owner = index.owner_of(cls.path)
    if not owner or name in members_of(lineage):
        return True
    if not owner.is_typed and (not is_whole or any(index.module(each.path).makes_members for each in lineage)):
        return True
    source = (index.site / cls.path).read_bytes() if index.module(cls.path).makes_members else b""
    if f"setattr({cls.symbol.name},".encode() in source:
        return True
    if not index.has("words", name):
        return False
    if owner.has("assigned", name):
        return True
    return any(name in members_of(index.lineage(each)[0]) for each in index.subclasses(cls))
