"""A `Match` as an author writes it in YAML, in both directions."""

import json
import re
from typing import Any, get_args

from harness.errors import HarnessError, nearest
from harness.io.data import DataFile, Steps, listed
from harness.rules.language import Match
from harness.rules.traits import TRAITS
from harness.syntax.patterns import make_pattern

_FIELDS = {name.rstrip("_").replace("_", "-"): name for name in Match.__struct_fields__}
_KEYS = {name: key for key, name in _FIELDS.items()}
_TYPES = Match.__annotations__
_COUNT = (r"\d{1,4}(?:\+|-\d{1,4})?", "a count such as `2`, `2+` or `0-2`")
_FORMS = {"args": _COUNT, "positional": _COUNT, "times": (r"\d{1,4}", "a whole number")}
_FORMS |= {"at_least": (r"\d+(?:\.\d+)?", "a number")}
_NEEDS = {"names": "import_", "style": "import_", "pattern_is": "pattern"}
_WIDTH = 100
_NOT_YAML = r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]"


def read_match(file: DataFile, data: Any, steps: Steps) -> Match:
    """A bare name, or a list of them, is short for `{use: …}`; under `has`, for `{arg: …}`."""
    if not isinstance(data, dict):
        names = _names(file, data, steps)
        return Match(arg=names) if steps[-1] == "has" else Match(use=names)
    if not data:
        raise file.error("`{}` would match anything; say what to find", *steps)
    keys: dict[str, Any] = {"arg": ("*",)} if "of" in data else {}
    for key, operand in data.items():
        if (name := _FIELDS.get(key.replace("_", "-"))) is None:
            raise file.error(unknown_word("key", key, _FIELDS), *steps, key)
        keys[name] = _operand(file, name, operand, (*steps, key))
    for name, needed in _NEEDS.items():
        if name in keys and needed not in keys:
            raise file.error(f"`{_KEYS[name]}` needs `{_KEYS[needed]}` beside it", *steps, _KEYS[name])
    if shapes := [key for key in ("syntax", "query", "pattern", "words") if key in keys][1:]:
        raise file.error(f"one mapping takes one shape; put `{shapes[0]}` under `if`", *steps, shapes[0])
    return Match(**keys)


def read_conditions(file: DataFile, data: Any, steps: Steps) -> tuple[Match, ...]:
    if not listed(data):
        raise file.error(f"`{steps[-1]}` is empty", *steps)
    return tuple(read_match(file, each, (*steps, index)) for index, each in enumerate(listed(data)))


def unknown_word(what: str, word: str, choices: Any) -> str:
    meant = nearest(word, choices, cutoff=0.7)
    advice = f"did you mean `{meant}`?" if meant else f"write one of {', '.join(choices)}"
    return f"unknown {what} `{word}`; {advice}"


def _operand(file: DataFile, name: str, data: Any, steps: Steps) -> Any:
    kind = _TYPES[name]
    if kind == "Match | None":
        return read_match(file, data, steps)
    if kind == "tuple[Match, ...]":
        return read_conditions(file, data, steps)
    if name == "syntax":
        return json.dumps(_typed(data if isinstance(data, dict) else {"pattern": text_at(file, data, steps)}))
    if kind == tuple[str, ...]:
        names = _names(file, data, steps)
        if name == "is_" and (unknown := next((each for each in names if each not in TRAITS), None)) is not None:
            raise file.error(unknown_word("trait", unknown, sorted(TRAITS)), *steps)
        if name == "arg" and "0" in names:
            raise file.error("arguments are counted from 1", *steps)
        return names
    text = text_at(file, data, steps)
    choices = ("true", "false") if kind is bool else get_args(kind)[1:]
    if choices and text.lower() not in choices:
        raise file.error(unknown_word(f"`{steps[-1]}`", text, choices), *steps)
    if name in _FORMS and not re.fullmatch(_FORMS[name][0], text):
        raise file.error(f"`{steps[-1]}` must be {_FORMS[name][1]}, not `{text}`", *steps)
    try:
        make_pattern(text, "regex" if name == "matches" else None)
    except HarnessError as error:
        raise file.error(str(error), *steps) from None
    return text.lower() == "true" if kind is bool else text.lower() if choices else text


def _names(file: DataFile, data: Any, steps: Steps) -> tuple[str, ...]:
    return tuple(text_at(file, each, steps, may_be_blank=True) for each in listed(data) or [None])


def text_at(file: DataFile, data: Any, steps: Steps, may_be_blank: bool = False) -> str:
    if not isinstance(data, str) or not (may_be_blank or data.strip()):
        key = next(step for step in reversed(steps) if isinstance(step, str))
        raise file.error(f"`{key}` needs text here; put it in quotes if it has brackets or is `null`", *steps)
    return data


def _typed(data: Any, key: str = "") -> Any:
    """The file is read as text, but ast-grep wants a few numbers and booleans."""
    if isinstance(data, dict):
        return {name: _typed(each, name) for name, each in data.items()}
    if isinstance(data, list):
        return [_typed(each, key) for each in data]
    is_typed = key in ("nthChild", "position", "reverse", "line", "column") and isinstance(data, str)
    return json.loads(data) if is_typed and re.fullmatch(r"0|[1-9]\d{0,8}|true|false", data) else data


def plain_data(match: Match) -> dict[str, Any]:
    """What `read_match` reads, in its shortest form."""
    return {_KEYS[name]: _plain(name, operand) for name, operand in match.items()}


def _plain(name: str, operand: Any) -> Any:
    if isinstance(operand, Match):
        data = plain_data(operand)
        return data.get("arg" if name == "has" else "use", data) if len(data) == 1 else data
    if isinstance(operand, tuple):
        items = [plain_data(each) if isinstance(each, Match) else each for each in operand]
        return items[0] if len(items) == 1 and isinstance(items[0], str) else items
    return json.loads(operand) if name == "syntax" else operand


def yaml_lines(data: dict[str, Any], indent: str = "") -> list[str]:
    """Each key on one line, where that fits. Code keeps its lines."""
    lines = []
    for key, value in data.items():
        short = f"{indent}{key}: {_flow(value)}"
        if isinstance(value, dict) and len(short) > _WIDTH:
            lines += [f"{indent}{key}:", *yaml_lines(value, f"{indent}  ")]
        elif isinstance(value, list) and (len(short) > _WIDTH or "\\n" in short) and not _are_names(value):
            lines += [f"{indent}{key}:", *(line for each in value for line in item_lines(each, f"{indent}  "))]
        else:
            lines.append(short)
    return lines


def item_lines(item: Any, indent: str = "") -> list[str]:
    if isinstance(item, str) and re.fullmatch(r"\S[^\x00-\x09\x0b-\x1f\x7f-\x9f\u2028\u2029]*\S\n", item):
        return [f"{indent}- |", *(f"{indent}  {line}".rstrip() for line in item[:-1].split("\n"))]
    if not isinstance(item, dict) or (indent and len(indent + _flow(item)) < _WIDTH):
        return [f"{indent}- {_flow(item)}"]
    first, *rest = yaml_lines(item, f"{indent}  ")
    return [f"{indent}- {first.lstrip()}", *rest]


def _are_names(items: list[Any]) -> bool:
    return all(isinstance(each, str) and "\n" not in each for each in items)


def _flow(data: Any) -> str:
    if isinstance(data, dict):
        return "{" + ", ".join(f"{_flow(key)}: {_flow(value)}" for key, value in data.items()) + "}"
    if isinstance(data, list):
        return f"[{', '.join(map(_flow, data))}]"
    is_plain = isinstance(data, str) and re.fullmatch(r"\w[\w./*+-]*(?: [\w./()`-]+)*", data) and data.lower() != "null"
    quoted = json.dumps(data, ensure_ascii=False)
    return data if is_plain else re.sub(_NOT_YAML, lambda found: f"\\u{ord(found[0]):04x}", quoted)
