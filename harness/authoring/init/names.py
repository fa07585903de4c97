"""The names in a piece of code that another right answer would share. A variable's name is never one."""

import re
from collections.abc import Iterator

from msgspec import Struct

from harness.rules.words import EVERYDAY, VOCABULARY, is_distinctive
from harness.syntax.compiling.missing_imports import GLOBALS
from harness.syntax.facts import Value
from harness.syntax.source import Source
from harness.syntax.walker import SELF

OWN_MODULE = r"[.~#$]|@/|(?:app|src|lib|crate|super|self|models|my\w*|your\w*|(?:com\.)?example)\b"
_SAYS_LITTLE = (
    EVERYDAY | VOCABULARY["of_any_object"] | VOCABULARY["standard"] | {"Override", "main", "Main", "require", "import"}
)
_FACTORIES = ("builder", "newBuilder", "create", "Create", "new", "of", "build", "Build")
_TAKES_OWN_KEYS = r"(?i)^(?:object|shape|extend|dict|json|dumps|stringify|\w*router|\w*table|use(?:State|Ref)|format)$"
_PLUMBING = r"(?:[FS]?[pP]rint|Error|Fatal)(?:f|ln)?"
_LONGEST_HEADER = 220
_MOST_FIELDS = 6


class Used(Struct, frozen=True):
    """Something that the code calls, builds or extends, or an option that it passes."""

    name: str
    pattern: str
    shown: str
    """As a prompt would name it."""
    module: str = ""
    """The library that it is imported from, where the code shows that."""
    owner: str = ""
    """What its chain of calls starts from."""
    is_option: bool = False


class Defined(Struct, frozen=True):
    name: str
    header: str
    """Its signature, on one line."""
    purpose: str = ""
    """The first line of its docstring."""
    is_member: bool = False
    fields: tuple[str, ...] = ()


class Names(Struct, frozen=True):
    used: tuple[Used, ...] = ()
    defined: tuple[Defined, ...] = ()
    given: tuple[str, ...] = ()
    """Variables that it takes to exist."""


def library_of(module: str) -> str:
    """The package alone, without the part that says which of its modules holds a name."""
    return re.sub(r"^((?:@[^/]+/)?[^./]+).*", r"\1", module)


def names_in(source: Source) -> Names:
    facts = source.facts
    bases = [value for value in facts.of_kind("type") if "base" in value.marks]
    used = [each for value in (*facts.of_kind("call"), *bases) if (each := _used(value, source))]
    used = [*used, *(option for call in facts.of_kind("call") for option in _options(call, source))]
    given = (
        value.name for value in facts.of_kind("name") if value.name[:1].islower() and value.name not in facts.bound
    )
    defined = sorted(filter(_is_a_definition, facts.of_kind("function", "class")), key=lambda value: value.at)
    not_given = EVERYDAY | SELF | GLOBALS.get(source.language.family, frozenset())
    aliases = (Defined(name, f"type {name}") for name in re.findall(r"(?m)^(?:export |pub )?type (\w+)", source.text))
    return Names(
        used=tuple({each.pattern: each for each in used}.values()),
        defined=(*aliases, *(_defined(value, source) for value in defined if value.name in source.text)),
        given=tuple(dict.fromkeys(name for name in given if name not in not_given)),
    )


def names_in_text(code: str) -> Names:
    """For a language without a parser here."""
    code = re.sub(r'(?m)"(?:[^"\\\n]|\\.)*"|(?://|#) .*', '""', code)
    headers = re.finditer(r"(?m)^[\w ]*\b(?:func|fun|def|function) +(?:\([^()\n]*\) *)?(\w+)[^{\n]*", code)
    defined = {found[1]: Defined(found[1], found[0].strip()) for found in headers if found[1] != "main"}
    calls = (each for each in re.findall(r"(\w*\.)?\b([A-Za-z_]\w*)\(", code) if each[1] not in defined)
    used = (
        Used(name, name if is_distinctive(name) else f"{owner[-1:]}{name}(", f"{owner}{name}()", owner=owner[:-1])
        for owner, name in calls
        if (owner or is_distinctive(name)) and name not in _SAYS_LITTLE and not re.fullmatch(_PLUMBING, name)
    )
    return Names(tuple({each.name: each for each in used}.values()), tuple(defined.values()))


def _module_of(value: Value, source: Source) -> str:
    root = list(value.chain())[-1]
    libraries = (each.module for each in source.facts.imports if not re.match(OWN_MODULE, each.module))
    return next((each for each in libraries if f"{root.path}.".startswith(f"{each}.")), "")


def _options(call: Value, source: Source) -> Iterator[Used]:
    """Keyword arguments of a call, and the keys of an object that it takes. A schema's are the reader's own."""
    objects = (each.value for each in call.arguments if each.value.kind == "object")
    keys = [each.key for holder in (call, *objects) for each in holder.arguments if isinstance(each.key, str)]
    if keys and "local" not in call.marks and not re.search(_TAKES_OWN_KEYS, call.name):
        module = _module_of(call, source)
        for key in keys:
            if re.fullmatch(r"[a-z]\w{3,}", key) and key not in _SAYS_LITTLE and key in source.text:
                yield Used(key, key, key, module, is_option=True)


def _used(value: Value, source: Source) -> Used | None:
    name, receiver, root = value.name, value.receiver, list(value.chain())[-1]
    module = _module_of(value, source)
    is_own = "local" in value.marks or name in source.facts.defined
    is_markup = "element" in value.marks and not name[:1].isupper()
    if is_own or is_markup or not re.fullmatch(r"[A-Za-z]\w+", name):
        return None
    is_on_a_name = receiver is not None and receiver.kind in ("name", "import")
    owner = (receiver.label or receiver.name) if receiver and is_on_a_name else ""
    if re.match("[A-Z].*[a-z]", owner) and not is_distinctive(name):
        if name in _FACTORIES and owner not in _SAYS_LITTLE:
            return Used(owner, owner, owner, module)
        whole = f"{owner}{'::' if source.language.family == 'rust' else '.'}{name}"
        return None if name in EVERYDAY or whole not in source.text else Used(whole, whole, f"{whole}()", module)
    if name in _FACTORIES and module and receiver is None:
        return Used(name, name, f"{name}()", module)
    if name in EVERYDAY or name in _FACTORIES or (name in _SAYS_LITTLE and not module):
        return None
    if receiver is None and not module and name in source.facts.bound:
        return None
    is_class = name[0].isupper() and (source.language.family != "csharp" or "new" in value.marks)
    is_called = not is_class and "decorator" not in value.marks
    dot = "." if receiver and not is_class and f".{name}" in source.text else ""
    is_qualified = dot and root.kind in ("name", "import") and not any(each.label for each in list(value.chain())[1:-1])
    written = is_qualified and _as_written(root.label or root.name, name, source)
    shown = (written or f"{dot}{name}") + ("()" if is_called else "")
    if is_distinctive(name) or is_class:
        # `Send` also matches `SendAsync`.
        return Used(name, name.removesuffix("Async") if is_distinctive(name) else name, shown, module, root.name)
    # A function of a module may be imported by name, and so lose its dot.
    lead = "" if module and receiver and receiver.kind == "import" else dot
    pattern = f"{lead}{name}{'(' if is_called else ''}"
    return Used(name, pattern, shown, module, root.name) if pattern in source.text else None


def _as_written(root: str, name: str, source: Source) -> str | None:
    """As in `client.boxes.send`."""
    chains = (each.split(".") for each in re.findall(r"(?<![\w$])[\w$]++(?:\.\w++)++", source.text))
    for parts in (each[each.index(root) :][:4] for each in chains if root in each):
        if name in parts[1:]:
            return ".".join(parts[: parts.index(name, 1) + 1])
    return None


def _is_a_definition(value: Value) -> bool:
    is_nested = value.context.function is not None
    is_method_of_an_object = value.kind == "function" and bool(value.passed) and value.receiver is None
    is_plain = value.name in _SAYS_LITTLE or not re.fullmatch(r"[A-Za-z]\w{2,}", value.name)
    is_constructor = value.receiver is not None and value.name in ("constructor", value.receiver.name)
    return not (is_nested or is_method_of_an_object or is_plain or is_constructor)


def _defined(value: Value, source: Source) -> Defined:
    lines = source.text.split("\n")[source.locate(value.at)[0] - 1 :]
    starts = (at for at, line in enumerate(lines) if value.name in re.findall(r"\A[ \t]*[@\[/#*].*|(\w+)", line))
    rest = "\n".join(lines[next(starts, 0) :])
    end = _end_of_header(rest, is_python=source.language.family == "python")
    header = re.sub(r"(?<=[(<]) |,? (?=\))", "", " ".join(re.sub(r"(?:#|//) .*", "", rest[:end]).split()))
    docstring = re.match(r'\:\s*"""\s*(.+?)(?:"""|\n)', rest[end:])
    is_usable = value.name in header and len(header) <= _LONGEST_HEADER and "`" not in header
    header = header.rstrip(" =") if is_usable else value.name
    keys = (each.key for each in value.arguments if value.kind == "class" and isinstance(each.key, str))
    fields = tuple(dict.fromkeys(key for key in keys if key[:1].isalpha() and key not in header))[:_MOST_FIELDS]
    return Defined(value.name, header, docstring[1] if docstring else "", value.receiver is not None, fields)


def _end_of_header(text: str, is_python: bool) -> int:
    depth = 0
    for found in re.finditer(r"[()\[\]{:;\n]|=>", text):
        depth += (found[0] in "([") - (found[0] in ")]")
        if depth == 0 and found[0] in ((":", "\n") if is_python else ("{", ";", "=>", "\n")):
            return found.start()
    return len(text)
