"""Makes a compilation unit of each Java block, which may mix imports, classes, methods and bare statements."""

import re
from collections.abc import Iterator

from msgspec import Struct
from tree_sitter import Node

from harness.sdk.interfaces import CodeBlocks
from harness.syntax.grammar import text_of
from harness.syntax.languages import languages_named
from harness.syntax.source import Source, parse

_TYPES = {f"{kind}_declaration" for kind in ("class", "interface", "enum", "record", "annotation_type")}
_MEMBERS = {"method_declaration", "constructor_declaration", "field_declaration", "static_initializer"}
_VARIABLES = ("local_variable_declaration", "field_declaration")
_FIELD_MODIFIER = re.compile(r"\b(public|protected|private|static|volatile)\b")


class CompilationUnit(Struct):
    """Its first line is the `package` line, after which more imports may be put."""

    lines: list[str] = []
    origins: list[int] = []
    """For each line, its number in the block, or 0 for a line that was added."""
    is_snippet: bool = True

    def add(self, text: str) -> None:
        self.lines += text.split("\n")
        self.origins += [0] * (text.count("\n") + 1)

    def copy(self, nodes: list[Node], source: Source) -> None:
        for node in nodes:
            line, column = source.locate(node.start_byte)
            lines = (" " * (column - 1) + text_of(node)).split("\n")
            self.lines += lines
            self.origins += range(line, line + len(lines))


def units_of(blocks: CodeBlocks) -> Iterator[CompilationUnit]:
    imports: dict[str, str] = {}
    variables: dict[str, str] = {}
    own_types: set[str] = set()
    for number, block in enumerate(blocks):
        source = parse(block.text, languages_named("java")[0])
        parts = _parts_of(source)
        own_types |= {_name_of(node) for node in parts["type"]}
        own_imports = {_imported_name(node): text_of(node) for node in parts["import"]}
        unit = CompilationUnit(is_snippet=not parts["package"])
        unit.add(" ".join(text_of(parts["package"][0]).split()) if parts["package"] else f"package block{number};")
        unit.copy(parts["import"], source)
        declared = {_name_of(node) for node in parts["type"]}
        unit.add("\n".join(text for name, text in imports.items() if name not in own_imports.keys() | declared))
        # An import that leads nowhere keeps the name of an earlier block's class from being guessed.
        unit.add(" ".join(f"import earlier.{name};" for name in sorted(own_types - declared - own_imports.keys())))
        unit.copy(parts["type"], source)
        unit.add(f"class Block{number}_ {{ void run() throws Throwable {{")
        unit.add("\n".join(_carried(variables, block.text)))
        constructors = [_name_of(node) for node in parts["member"] if node.type == "constructor_declaration"]
        unit.add(f"class {constructors[0] if constructors else 'Snippet_'} {{")
        unit.copy(parts["member"], source)
        unit.add("Object run_() throws Throwable {")
        unit.copy(parts["statement"], source)
        unit.add("}}}}")
        yield unit
        imports |= own_imports
        for name, text in _variables_in([*parts["member"], *parts["statement"]]):
            # After a sync `client` and an async one, a later block may mean either.
            variables[name] = text if variables.get(name, text) == text else ""


def _carried(variables: dict[str, str], code: str) -> list[str]:
    """The earlier declarations that the code rests on. One with `var` may rest on others."""
    wanted, carried = set(re.findall(r"\w+", code)), []
    for name, declaration in reversed(variables.items()):
        if name in wanted:
            wanted.update(re.findall(r"\w+", declaration))
            carried.append(declaration)
    return carried[::-1]


def _parts_of(source: Source) -> dict[str, list[Node]]:
    parts: dict[str, list[Node]] = {part: [] for part in ("package", "import", "type", "member", "statement")}
    for node in source.tree.root_node.named_children:
        if node.type in ("package_declaration", "import_declaration"):
            parts[node.type.partition("_")[0]].append(node)
        elif node.type in _TYPES and _name_of(node) == "__":
            parts["member"] += node.children[-1].named_children
        elif node.type in _TYPES:
            parts["type"].append(node)
        elif node.type in _MEMBERS or _is_a_field(node):
            parts["member"].append(node)
        else:
            parts["statement"].append(node)
    return parts


def _is_a_field(node: Node) -> bool:
    first = node.children[0] if node.type == "local_variable_declaration" else None
    return first is not None and first.type == "modifiers" and bool(_FIELD_MODIFIER.search(text_of(first)))


def _variables_in(nodes: list[Node]) -> Iterator[tuple[str, str]]:
    """Each variable, with a statement that declares it again."""
    for node in nodes:
        if node.type in _VARIABLES and (type_node := node.child_by_field_name("type")):
            for declarator in node.children_by_field_name("declarator"):
                name, written = _name_of(declarator), text_of(type_node)
                yield name, f"{written} {text_of(declarator) if written == 'var' else name};"


def _name_of(node: Node) -> str:
    name = node.child_by_field_name("name")
    return text_of(name) if name else ""


def _imported_name(node: Node) -> str:
    text = text_of(node)
    return text if "*" in text else re.findall(r"[\w$]+", text)[-1]
