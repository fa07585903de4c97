"""What the packages of an SDK really define. It confirms or rejects what the type checker proposes."""

import ast
import sys
from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache
from pathlib import Path

from msgspec import Struct

from harness.sdk.interfaces import Sdk
from harness.sdk.python.distributions import Distribution, distributions_in, site_packages
from harness.sdk.python.symbols import ModuleSymbols, Symbol

_DEEPEST_IMPORT = 12


class Definition(Struct, frozen=True):
    """A symbol, and where it stands."""

    path: str
    symbol: Symbol
    owner: Symbol | None = None
    """The class that it is a member of."""

    @property
    def is_class(self) -> bool:
        return self.symbol.members is not None

    @property
    def title(self) -> str:
        if self.owner and self.symbol.name in ("__init__", "__new__"):
            return self.owner.name
        return f"{self.owner.name}.{self.symbol.name}" if self.owner else self.symbol.name


class SdkIndex:
    """Paths are relative to site-packages, with forward slashes."""

    def __init__(self, sdk: Sdk) -> None:
        self.site = site_packages(sdk.folder).resolve()
        self.distributions = distributions_in(self.site)
        keys = {package.key for package in sdk.packages}
        self.named = [each for each in self.distributions if each.package.key in keys]

    def owner_of(self, path: str) -> Distribution | None:
        return self._owners.get(path)

    def path_of(self, file: Path) -> str | None:
        return file.relative_to(self.site).as_posix() if file.is_relative_to(self.site) else None

    def module(self, path: str) -> ModuleSymbols:
        owner = self.owner_of(path)
        return owner.module(path) if owner else ModuleSymbols(makes_names=True)

    def tree(self, path: str) -> ast.Module:
        """For the rare question that the index does not answer."""
        return _tree(self.site / path)

    def files_of(self, module: str) -> list[str]:
        """Its source and its stub. Empty for a namespace, a compiled module, or one that does not exist."""
        stem = module.replace(".", "/")
        return [path for end in ("/__init__.py", "/__init__.pyi", ".py", ".pyi") if self.owner_of(path := stem + end)]

    def submodules(self, module: str) -> set[str]:
        folder = self.site / module.replace(".", "/")
        return {entry.name.partition(".")[0] for entry in folder.iterdir()} if folder.is_dir() else set()

    def has(self, kind: str, name: str) -> bool:
        return any(each.has(kind, name) for each in self.distributions)

    def has_option(self, keyword: str, path: str) -> bool:
        """Whether the key is read from some options, in a package that the file belongs to or imports from."""
        tops = {module_of(path), *self.module(path).imports.values()}
        prefixes = tuple({top.partition(".")[0] + end for top in tops for end in "/."})
        having = (each for each in self.distributions if each.has("options", keyword))
        return any(file.startswith(prefixes) for each in having for file in each.files)

    def is_quoted(self, name: str, beside: str) -> bool:
        """Whether a string spells the name, in the distribution of that file."""
        owner = self.owner_of(beside)
        paths = (path for path in owner.files if path.endswith(".py")) if owner and owner.has("words", name) else ()
        return self.is_quoted_in(name, paths)

    def is_quoted_in(self, name: str, paths: Iterable[str]) -> bool:
        quoted = f'"{name}"'.encode(), f"'{name}'".encode()
        return any(word in data for data in ((self.site / path).read_bytes() for path in paths) for word in quoted)

    def lookup(self, table: str, name: str) -> set[str]:
        return {found for each in self.distributions for found in each.lookup(table, name)}

    def at(self, path: str, line: int) -> Definition | None:
        """The innermost class or function around the line."""
        found, symbols = None, self.module(path).symbols
        while symbol := next((s for s in symbols.values() if any(a <= line <= b for a, b in s.spans)), None):
            found, symbols = Definition(path, symbol, found.symbol if found else None), symbol.members or {}
        return found

    def exports(self, module: str, depth: int = 0) -> tuple[set[str], bool]:
        """Every name that the module may have, and whether that list is whole."""
        files = self.files_of(module)
        names, is_whole = set(), bool(files) and depth < _DEEPEST_IMPORT
        for symbols in map(self.module, files if is_whole else ()):
            names |= {*symbols.symbols, *symbols.imports}
            is_whole &= not symbols.makes_names
            for source in set(symbols.stars) - {module}:
                more, all_there = self.exports(source, depth + 4)
                names, is_whole = names | more, is_whole and all_there
        return names, is_whole

    def resolve(self, path: str, name: str, depth: int = 0) -> Definition | None:
        """What a name, which may have dots, stands for in a file."""
        module, (first, _, rest) = self.module(path), name.partition(".")
        starred = (self.find(f"{star}.{name}", depth + 1) for star in reversed(module.stars))
        if (symbol := module.symbols.get(first)) and symbol.spans:
            member = (symbol.members or {}).get(rest)
            return Definition(path, member, symbol) if member else None if rest else Definition(path, symbol)
        if found := next(filter(None, starred), None):
            return found
        if first in module.imports:
            return self.find(".".join(filter(None, (module.imports[first], rest))), depth + 1)
        return Definition(path, symbol) if symbol and not rest else None

    def find(self, dotted: str, depth: int = 0) -> Definition | None:
        module, _, name = dotted.rpartition(".")
        files = self.files_of(module) if module and depth < _DEEPEST_IMPORT else []
        return next(filter(None, (self.resolve(path, name, depth) for path in files)), None)

    def twin_of(self, definition: Definition) -> Definition | None:
        """The same symbol in the module's stub, or in a stub's source."""
        path = definition.path.removesuffix("i") if definition.path.endswith("i") else f"{definition.path}i"
        name = f"{definition.owner.name}.{definition.symbol.name}" if definition.owner else definition.symbol.name
        return self.resolve(path, name) if self.owner_of(path) else None

    def lineage(self, cls: Definition) -> tuple[list[Definition], bool]:
        """The class, its twin in a stub or source, and their bases; and whether all bases are known."""
        found: list[Definition] = []
        waiting, is_whole = [cls], True
        while waiting:
            current = waiting.pop(0)
            if any(each.symbol is current.symbol for each in found):
                continue
            found.append(current)
            bases = [self.twin_of(current)]
            for name in current.symbol.bases:
                bases.append(base := self.resolve(current.path, name))
                is_ours = base is not None and base.path != "typing_extensions.py"
                is_whole &= base.is_class if base and is_ours else self._is_standard(current.path, name)
            waiting[:0] = [base for base in bases if base and base.is_class]
        return found, is_whole

    def subclasses(self, cls: Definition) -> Iterator[Definition]:
        """By the names of bases, less those that are known to descend from another distribution's namesake."""
        seen, waiting = set[str](), [cls.symbol.name]
        while waiting:
            for place in self.lookup("subclasses", waiting.pop()) - seen:
                seen.add(place)
                path, _, name = place.rpartition(":")
                symbol = self.module(path).symbols.get(name)
                if symbol and self._may_descend(Definition(path, symbol), cls):
                    waiting.append(name)
                    yield Definition(path, symbol)

    def named_anywhere(self, name: str) -> Iterator[Definition]:
        """The classes, functions and methods of that name in the packages that the skill names."""
        for path in (path for each in self.named for path in each.lookup("homes", name)):
            for symbol in self.module(path).symbols.values():
                if symbol.name == name:
                    yield Definition(path, symbol)
                elif member := (symbol.members or {}).get(name):
                    yield Definition(path, member, symbol)

    @cached_property
    def _owners(self) -> dict[str, Distribution]:
        return {path: each for each in (*self.distributions, *self.named) for path in each.files}

    @cached_property
    def roots(self) -> dict[str, Distribution]:
        """The outermost modules of the named packages, such as `azure.ai.projects`."""
        roots = {}
        for each in self.named:
            for path in sorted((p for p in each.files if p.endswith((".py", ".pyi"))), key=len):
                module = module_of(path)
                if not self.is_namespace(path) and not any(prefix in roots for prefix in prefixes_of(module)):
                    roots[module] = each
        return roots

    def is_namespace(self, path: str) -> bool:
        """An `__init__.py` that lets other distributions add modules beside it."""
        return path.endswith("__init__.py") and "__path__" in self.module(path).symbols

    def _may_descend(self, heir: Definition, cls: Definition) -> bool:
        namesakes = [each for each in self.lineage(heir)[0] if each.symbol.name == cls.symbol.name]
        return not namesakes or any(self.owner_of(each.path) is self.owner_of(cls.path) for each in namesakes)

    def _is_standard(self, path: str, name: str) -> bool:
        first = name.partition(".")[0]
        source = self.module(path).imports.get(first, "builtins").partition(".")[0]
        return source in sys.stdlib_module_names or source == "typing_extensions"


@lru_cache(maxsize=32)
def _tree(file: Path) -> ast.Module:
    return ast.parse(file.read_bytes())


def members_of(classes: Iterable[Definition]) -> dict[str, Definition]:
    """The first class that has a name gives it."""
    members: dict[str, Definition] = {}
    for cls in classes:
        for name, member in (cls.symbol.members or {}).items():
            members.setdefault(name, Definition(cls.path, member, cls.symbol))
    return members


def module_of(path: str) -> str:
    return path.rpartition(".")[0].removesuffix("/__init__").replace("/", ".")


def prefixes_of(module: str) -> list[str]:
    """`a`, `a.b` and `a.b.c` of `a.b.c`."""
    parts = module.split(".")
    return [".".join(parts[: count + 1]) for count in range(len(parts))]
