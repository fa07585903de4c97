"""YAML and JSON files as plain data that remembers its lines."""

import re
from collections.abc import Collection, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

import msgspec
import yaml

from harness.errors import UnreadableFile, explain, nearest, snake_case
from harness.io.text import read_text
from harness.limits import MAX_DATA_DEPTH, MAX_YAML_NODES

T = TypeVar("T")
Steps = tuple[str | int, ...]
Text = Annotated[str, msgspec.Meta(pattern=r"\S")]

_NULL, _MERGE = "tag:yaml.org,2002:null", "tag:yaml.org,2002:merge"


class DataFile:
    """`data` is the content; `line` and `error` say where a part of it stands."""

    def __init__(self, path: Path | str, data: Any, tree: yaml.Node | None, first_line: int = 1) -> None:
        self.path, self.data, self._tree, self._first_line = path, data, tree, first_line
        self.notices: list[str] = []

    def node(self, *steps: str | int, key: bool = False) -> yaml.Node | None:
        """The deepest node along a path of keys and indexes; with `key`, the last key rather than its value."""
        node = self._tree
        for index, step in enumerate(steps):
            if isinstance(node, yaml.MappingNode):
                for name, value in node.value:
                    if name.value == step:
                        node = name if key and index == len(steps) - 1 else value
                        break
                else:
                    break
            elif isinstance(node, yaml.SequenceNode) and isinstance(step, int) and step < len(node.value):
                node = node.value[step]
        return node

    def line(self, *steps: str | int, key: bool = True) -> int:
        node = self.node(*steps, key=key)
        return self._first_line + (node.start_mark.line if node else 0)

    def error(self, cause: str, *steps: str | int) -> UnreadableFile:
        return UnreadableFile(self.path, cause, self.line(*steps))

    def part(self, *steps: str | int, data: Any) -> "DataFile":
        """One part as a document of its own, holding `data`. It keeps its lines, and shares `notices`."""
        part = DataFile(self.path, data, self.node(*steps), self._first_line)
        part.notices = self.notices
        return part

    def convert(self, schema: type[T], vital: Sequence[str] = ()) -> T:
        """The content as typed records. A misspelt key is an error; an unrelated one adds to `notices`.

        To ignore a `vital` key would pass wrong answers, so it is also an error when shortened or out of place.
        """
        self._check_keys(self.data, schema, (), vital)
        try:
            return msgspec.convert(self.data, schema, strict=False)
        except msgspec.ValidationError as error:
            cause, steps = explain(error)
            raise self.error(cause, *steps) from None
        except UnicodeEncodeError as error:
            raise self.error(f"{error.object!a} holds half of a surrogate pair, which is no character") from None

    def _check_keys(self, value: Any, schema: Any, steps: Steps, vital: Sequence[str]) -> None:
        if isinstance(value, list):
            for index, item in enumerate(value):
                if isinstance(item, dict):
                    self._check_keys(item, schema, (*steps, index), vital)
        elif isinstance(value, dict) and (record := _record_in(schema)):
            fields = _fields(record)
            for name, item in value.items():
                if name in fields:
                    self._check_keys(item, fields[name], (*steps, name), vital)
                else:
                    self._unknown_key(name, fields, (*steps, name), vital)

    def _unknown_key(self, name: str, fields: Collection[str], steps: Steps, vital: Sequence[str]) -> None:
        plain = snake_case(name)
        shortened = next((key for key in vital if nearest(plain, [key.partition("_")[0]])), None)
        meant = nearest(plain, fields) or nearest(plain, vital) or shortened
        if meant in fields:
            raise self.error(f"unknown key `{name}`; did you mean `{meant}`?", *steps)
        if meant:
            raise self.error(f"`{name}` is not read here; `{meant}` belongs in each scenario", *steps)
        self.notices.append(str(self.error(f"unknown key `{name}` is ignored", *steps)))


def listed(value: Any) -> list[Any]:
    """A lone value where a list belongs is a list of one."""
    if value is None:
        return []
    return value if isinstance(value, list) else [value]


def read_yaml(path: Path, as_text: bool = False) -> DataFile:
    """With `as_text`, every scalar but a null stays as typed, so that `404`, `on` and `1.10` are text."""
    return parse_yaml(read_text(path), path, as_text)


def parse_yaml(text: str, path: Path | str, as_text: bool = False, first_line: int = 1) -> DataFile:
    try:
        _check_depth(text, path)
        loader = yaml.CSafeLoader(text)
        tree = loader.get_single_node()
        data = _Builder(loader, path, as_text, first_line).build(tree, 0) if tree else None
    except yaml.MarkedYAMLError as error:
        cause = ", ".join(part for part in (error.context, error.problem) if part)
        line = first_line + error.problem_mark.line if error.problem_mark else None
        raise UnreadableFile(path, f"is not valid YAML: {cause}", line) from None
    except yaml.reader.ReaderError as error:
        line = first_line + text.encode().count(b"\n", 0, error.position)
        raise UnreadableFile(path, f"is not valid YAML: {error.reason}", line) from None
    except ValueError as error:
        raise UnreadableFile(path, f"is not valid YAML: {error}") from None
    return DataFile(path, data, tree, first_line)


def parse_json(text: str, path: Path, **options: Any) -> Any:
    import json

    try:
        return json.loads(text, **options)
    except json.JSONDecodeError as error:
        raise UnreadableFile(path, f"is not valid JSON: {error.msg}", error.lineno) from None
    except (RecursionError, ValueError):
        raise UnreadableFile(path, f"is nested deeper than {MAX_DATA_DEPTH}, or holds an endless number") from None


def read_json(path: Path) -> DataFile:
    return _json_document(read_text(path), path)


def _json_document(text: str, path: Path) -> DataFile:
    data = parse_json(text, path)
    # JSON is YAML, whose parser supplies the lines and finds repeated keys, once tabs and escapes are out of its way.
    outline = re.sub(r"\\u[dD][89a-fA-F]..|[^\n -~\xa0-\u2027]", " ", text.replace("\\\\", "__"))
    return DataFile(path, data, parse_yaml(re.sub(r'"(\s+):', r'":\1', outline), path, as_text=True).node())


def read_data(path: Path) -> DataFile:
    """JSON, JSON Lines or YAML, by the file's name."""
    suffix = path.suffix.lower()
    if suffix != ".jsonl":
        return read_yaml(path) if suffix in (".yaml", ".yml") else read_json(path)
    lines = read_text(path).split("\n")
    last = max((index for index, line in enumerate(lines) if line.strip()), default=0)
    items = (f"{line}," if line.strip() and index < last else line for index, line in enumerate(lines))
    return _json_document("[" + "\n".join(items) + "]", path)


def _check_depth(text: str, path: Path | str) -> None:
    """The C parser recurses without a limit, so a file that could be too deep is first read as flat events."""
    if sum(map(text.count, "[{-:?")) < 5_000:
        return
    depth = 0
    for event in yaml.parse(text, yaml.CSafeLoader):
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > MAX_DATA_DEPTH:
            raise _too_deep(path, event.start_mark.line + 1 if event.start_mark else None)


def _too_deep(path: Path | str, line: int | None) -> UnreadableFile:
    return UnreadableFile(path, f"is nested deeper than the limit of {MAX_DATA_DEPTH}", line)


class _Builder:
    """Turns nodes into data. PyYAML's own constructor allows repeated keys and unbounded aliases."""

    def __init__(self, loader: yaml.CSafeLoader, path: Path | str, as_text: bool, first_line: int) -> None:
        self._loader, self._path, self._as_text, self._first_line = loader, path, as_text, first_line
        self._size = 0

    def build(self, node: yaml.Node, depth: int) -> Any:
        scalar = isinstance(node, yaml.ScalarNode)
        self._size += 1 + (len(node.value) // 32 if scalar else 0)
        if self._size > MAX_YAML_NODES:
            raise UnreadableFile(self._path, f"expands past the limit of {MAX_YAML_NODES:,} values", self._line(node))
        if depth > MAX_DATA_DEPTH:
            raise _too_deep(self._path, self._line(node))
        if not node.tag.startswith("tag:yaml.org"):
            raise UnreadableFile(self._path, f"`{node.tag}` reads as a YAML tag; put it in quotes", self._line(node))
        if scalar:
            if node.tag == _NULL:
                return None
            return node.value if self._as_text else self._typed(node)
        if isinstance(node, yaml.SequenceNode):
            return [self.build(item, depth + 1) for item in node.value]
        return self._mapping(node, depth + 1)

    def _typed(self, node: yaml.Node) -> Any:
        """YAML 1.2, which the JavaScript tools read, has no dates, no base 60 and no `on` or `yes`."""
        kind = node.tag.rpartition(":")[2]
        if kind == "bool":
            return {"true": True, "false": False}.get(node.value.lower(), node.value)
        is_number = kind in ("int", "float") and ":" not in node.value
        return self._loader.construct_object(node) if is_number else node.value

    def _mapping(self, node: yaml.Node, depth: int) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        own: dict[str, Any] = {}
        for key, value in node.value:
            built = self.build(value, depth)
            if not isinstance(key, yaml.ScalarNode):
                raise UnreadableFile(self._path, "a key is not text; put the value in quotes", self._line(key))
            if key.tag == _MERGE:
                parents = built if isinstance(built, list) else [built]
                for parent in parents:
                    if not isinstance(parent, dict):
                        raise UnreadableFile(self._path, "`<<` merges only mappings", self._line(key))
                    merged = parent | merged
            elif key.value in own:
                raise UnreadableFile(self._path, f"the key `{key.value}` is repeated", self._line(key))
            else:
                own[key.value] = built
        return merged | own

    def _line(self, node: yaml.Node) -> int:
        line: int = node.start_mark.line
        return self._first_line + line


def _record_in(schema: Any) -> type[msgspec.Struct] | None:
    """The record type in an annotation such as `list[Scenario] | None`."""
    if isinstance(schema, msgspec.StructMeta):
        return schema  # type: ignore[return-value]
    if getattr(schema, "__origin__", None) is dict:
        return None
    return next(filter(None, map(_record_in, getattr(schema, "__args__", ()))), None)


@cache
def _fields(record: type[msgspec.Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(record)}
