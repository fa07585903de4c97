"""Readers for imports, in every language's form."""

import re
from collections.abc import Iterator

from msgspec.structs import replace
from tree_sitter import Node

from harness.syntax.facts import Import, ImportStyle, Value
from harness.syntax.grammar import Shape, parts, pick, text_of
from harness.syntax.walker import Reader, Walker

_TYPE_ONLY = re.compile(rb"(?:import\s+)?type\s+(?!from\b|as\b)[\w{*]")
_STYLES: dict[str, ImportStyle] = {"named": "named", "path": "named", "default": "default", "module": "module"}


def _import(walker: Walker, node: Node, shape: Shape) -> Value:
    source, alias = pick(node, shape.receiver), pick(node, shape.alias)
    module = _dotted(source) if source else ""
    items = [child for child in parts(node) if child not in (source, alias) and walker.shape(child).role != "skip"]
    if module and not items:
        walker.facts.imports.append(Import(module, "", "module", node.start_byte))
    imported = items[:1] if shape.style == "path" else items
    for item in imported:
        for name, bound, style, at in _imported(walker, item, shape.style):
            if style == "path":
                whole = f"{name}.*" if len(items) > 1 else name.removesuffix(".self")
                module, _, name = whole.rpartition(".")
            _bind(walker, module, name, text_of(alias) if alias else bound, _STYLES[style], at)
            if _TYPE_ONLY.match(walker.code, node.start_byte) or _TYPE_ONLY.match(walker.code, at):
                walker.facts.imports[-1] = replace(walker.facts.imports[-1], type_only=True)
    return walker.nothing


def _imported(walker: Walker, node: Node, style: str, prefix: str = "") -> Iterator[tuple[str, str, str, int]]:
    """Each name under the node, with its alias, style and place."""
    shape = walker.shape(node)
    if shape.role == "imports":
        path = pick(node, shape.receiver)
        prefix += f"{_dotted(path)}." if path else ""
        for child in parts(node):
            if child != path:
                yield from _imported(walker, child, shape.style or style, prefix)
    elif shape.role == "imported":
        name, alias = pick(node, shape.name), pick(node, shape.alias)
        written = prefix + _dotted(name) if name else ""
        yield written, text_of(alias) if alias else "", shape.style or style, node.start_byte
    else:
        yield prefix + _dotted(node), "", style, node.start_byte


def _bind(walker: Walker, module: str, name: str, alias: str, style: ImportStyle, at: int) -> None:
    if style == "module" or name == "*" or not module:
        module = module or name
        walker.facts.imports.append(Import(module, "", "module", at))
        path = module if alias else module.partition(".")[0]
        if name == "*":
            return
    else:
        walker.facts.imports.append(Import(module, name, style, at))
        path = f"{module}.{name}"
    value = walker.new("import", path.rpartition(".")[2], at)
    value.path, value.label = path, alias
    walker.scope.names[alias or value.name] = value
    walker.note_name(alias or value.name)


def loaded(walker: Walker, module: str, style: ImportStyle, at: int) -> Value:
    """A module loaded by a call such as `require`, or exported again."""
    walker.facts.imports.append(Import(module, "", style, at))
    value = walker.new("import", "", at)
    value.path = module
    return value


def _dotted(node: Node) -> str:
    return "".join(text_of(node).split()).strip("\"'").replace("::", ".").removeprefix("global.")


READERS: dict[str, Reader] = {"import": _import}
