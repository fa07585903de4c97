"""The unpacked wheels of an SDK, each with an index of its names that is built once and kept in the cache."""

import csv
import re
import sys
from functools import cached_property
from hashlib import sha256
from pathlib import Path

import msgspec
from msgspec import Raw, Struct

from harness.io.cache import cache_folder, locked
from harness.io.text import write_atomically
from harness.records.packages import Package
from harness.sdk.python.symbols import ModuleSymbols, NameTables, read_module

PYTHON_VERSION = "3.13"
"""That of the standard library which code is checked against."""
_INDEX_FORMAT = "5"


class _IndexFile(Struct):
    """Each part is decoded only when it is needed. A set of names is one string, with spaces around each name."""

    modules: dict[str, Raw]
    tables: dict[str, Raw]
    sets: dict[str, str]


class Distribution:
    def __init__(self, info: Path) -> None:
        name, _, version = info.stem.rpartition("-")
        self.package = Package("pypi", re.sub(r"[_.]+", "-", name).lower(), version.replace("_", "+"))
        self._info = info
        self._tables: dict[str, dict[str, str]] = {}
        self._modules: dict[str, ModuleSymbols] = {}

    @cached_property
    def files(self) -> set[str]:
        """Relative to site-packages."""
        paths = (row[0] for row in csv.reader(self._record.decode(errors="replace").splitlines()) if row)
        return {path for path in paths if not path.startswith("/") and ".." not in path.split("/")}

    @cached_property
    def is_typed(self) -> bool:
        """Whether its authors vouch that a checker sees all its names (PEP 561)."""
        return any(path.endswith("/py.typed") for path in self.files)

    @cached_property
    def description(self) -> str:
        return (self._info / "METADATA").read_text(encoding="utf-8", errors="replace")

    @cached_property
    def takes_plugins(self) -> bool:
        """Other packages can hang their own namespaces on its classes, as in `frame.geo.area()`."""
        names = re.findall(r"(?<= )register_\w*(?:namespace|accessor)(?= )", self._index.sets["words"])
        return any(self.lookup("homes", name) for name in names)

    def module(self, path: str) -> ModuleSymbols:
        if path not in self._modules:
            raw = self._index.modules.get(path)
            unread = ModuleSymbols(makes_names=True)
            self._modules[path] = msgspec.msgpack.decode(raw, type=ModuleSymbols) if raw else unread
        return self._modules[path]

    def lookup(self, table: str, name: str) -> list[str]:
        """`table` is a dictionary of `NameTables`."""
        if table not in self._tables:
            self._tables[table] = msgspec.msgpack.decode(self._index.tables[table], type=dict[str, str])
        return self._tables[table].get(name, "").split()

    def has(self, kind: str, name: str) -> bool:
        """`kind` is a set of `NameTables`, or `words` for all that stands in the source."""
        return f" {name} " in self._index.sets[kind]

    def build_index(self) -> Path:
        key = sha256(self._record).hexdigest()[:16]
        path = cache_folder("sdk", "python-names", f"{self._info.stem}-{_INDEX_FORMAT}-{key}")
        if not path.exists():
            with locked(path):
                if not path.exists():
                    write_atomically(path, msgspec.msgpack.encode(self._read_sources()))
        return path

    @cached_property
    def _record(self) -> bytes:
        """Less the lines of scripts, which differ between installs."""
        lines = (self._info / "RECORD").read_bytes().splitlines(keepends=True)
        return b"".join(line for line in lines if not line.startswith((b"bin/", b"../")))

    @cached_property
    def _index(self) -> _IndexFile:
        return msgspec.msgpack.decode(self.build_index().read_bytes(), type=_IndexFile)

    def _read_sources(self) -> _IndexFile:
        tables, modules, words, site = NameTables(), {}, set(), self._info.parent
        for path in sorted(self.files):
            if path.endswith((".py", ".pyi")) and "/tests/" not in path and (site / path).is_file():
                text = (site / path).read_text(encoding="utf-8-sig", errors="replace")
                words.update(re.findall(r"\w+", text))
                modules[path] = Raw(msgspec.msgpack.encode(read_module(text, path, tables)))
        joined = {
            name: Raw(msgspec.msgpack.encode({key: " ".join(sorted(names)) for key, names in table.items()}))
            for name, table in vars(tables).items()
            if isinstance(table, dict)
        }
        sets = {"words": words, "options": tables.options, "declared": tables.declared}
        return _IndexFile(modules, joined, {kind: f" {' '.join(sorted(names))} " for kind, names in sets.items()})


def site_packages(folder: Path) -> Path:
    """Where a checker looks for the packages of an environment."""
    return folder / ("Lib" if sys.platform == "win32" else f"lib/python{PYTHON_VERSION}") / "site-packages"


def distributions_in(site: Path) -> list[Distribution]:
    return [Distribution(info) for info in sorted(site.glob("*.dist-info"))]
