"""A config as promptfoo would see it: after its shared defaults, and with its tests gathered from their files."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict, replace

from harness.errors import UnreadableFile
from harness.formats.promptfoo.files import DATA_SUFFIXES, Files
from harness.formats.promptfoo.schema import AssertionEntry, ConfigFile, TestEntry, Unsupported
from harness.formats.repository import Repository
from harness.io.data import DataFile, listed, parse_yaml
from harness.records.findings import Location

_SHARED_DEFAULTS = ("shared/defaults.yaml", "shared/defaults.yml")


class PlacedTest(Struct, frozen=True):
    test: TestEntry
    source: Location
    folders: tuple[Path, ...]
    """Where its `file://` paths are looked for, in order."""
    problem: str | None = None
    """Set where it stands for tests that cannot be had."""


class Config:
    """Raises UnreadableFile."""

    def __init__(self, path: Path, repository: Repository) -> None:
        self.id = repository.relative(path)
        self.files = Files(path, repository)
        self.notices: list[str] = []
        self.notes: list[str] = []
        self.prompts: list[tuple[Any, Path]] = []
        """Each with the folder of the file that names it."""
        self.providers: list[Any] = []
        self.templates: dict[str, AssertionEntry] = {}
        self.tests: list[PlacedTest] = []
        self._default = TestEntry()
        try:
            parts = [self._part(self.files.admit(file, file.name)) for file in (*self._shared_defaults(path), path)]
            # promptfoo resolves all but prompts and test files against the first config's folder.
            self.folders = tuple(dict.fromkeys(Path(document.path).parent for document, _ in parts))
            for document, content in parts:
                self._add(document, content)
        except Unsupported as error:
            raise UnreadableFile(path, str(error)) from None
        if not self.tests:
            self.tests = [PlacedTest(TestEntry(), Location(self.id, 1), self.folders)]
        hooks = "`extensions` are programs, which a suite may not run" if any(c.extensions for _, c in parts) else None
        self.tests = [replace(placed, problem=placed.problem or hooks) for placed in self.tests]

    def with_defaults(self, test: TestEntry) -> TestEntry:
        on_its_own = (test.options or {}).get("disableDefaultAsserts") is True
        return _merged(replace(self._default, assertions=None) if on_its_own else self._default, test)

    def _shared_defaults(self, path: Path) -> list[Path]:
        folders = (folder for folder in path.parents if folder.is_relative_to(self.files.repository.root))
        candidates = (folder / name for folder in folders for name in _SHARED_DEFAULTS)
        for file in (file for file in candidates if file != path):
            self.files.look_in(file)
            if file.is_file() and "defaultTest" in self.files.text(self.files.admit(file, self.files.name(file))):
                return [file]
        return []

    def _part(self, path: Path) -> tuple[DataFile, ConfigFile]:
        document = self.files.data(path)
        return document, self._converted(document, ConfigFile)

    def _converted(self, document: DataFile, schema: Any) -> Any:
        content = document.convert(schema)
        self.notices += document.notices
        return content

    def _add(self, document: DataFile, content: ConfigFile) -> None:
        folder = Path(document.path).parent
        self.files.env |= {name: str(value) for name, value in (content.env or {}).items() if "{{" not in str(value)}
        prompts = content.prompts
        if isinstance(prompts, dict) and not prompts.keys() & {"id", "raw"}:
            prompts = [{"id": reference, "label": label} for reference, label in prompts.items()]
        self.prompts += [(prompt, folder) for prompt in listed(prompts)]
        self.providers += [
            entry for entry in listed(content.providers or content.targets) if entry not in self.providers
        ]
        self.templates |= content.assertion_templates or {}
        default = content.default_test
        if isinstance(default, str):
            default = self._converted(self.files.data(self.files.one(default, [folder, *self.folders])), TestEntry)
        self._default = _merged(self._default, self._with_var_files(default or TestEntry(), folder))
        self.tests += self._placed(document, listed(content.tests), "tests")
        for key in ("scenarios", "redteam"):
            if getattr(content, key):
                source = Location(self.files.name(Path(document.path)), document.line(key))
                self.tests.append(PlacedTest(TestEntry(description=key), source, (), f"`{key}` is not supported"))

    def _placed(self, document: DataFile, entries: list[TestEntry | str], *at: str) -> Iterator[PlacedTest]:
        path = Path(document.path)
        for index, entry in enumerate(entries):
            source = Location(self.files.name(path), document.line(*at, index))
            reference = entry if isinstance(entry, str) else entry.path or entry.ref
            try:
                if isinstance(entry, TestEntry) and reference is None:
                    yield PlacedTest(self._with_var_files(entry, path.parent), source, (*self.folders, path.parent))
                elif isinstance(entry, str) and at:
                    yield from self._from_files(entry, path.parent)
                else:
                    raise Unsupported(f"tests from `{reference}` are not supported")
            except Unsupported as error:
                name = reference or (entry.description if isinstance(entry, TestEntry) else None)
                yield PlacedTest(TestEntry(description=name), source, (), str(error))

    def _from_files(self, reference: str, folder: Path) -> Iterator[PlacedTest]:
        if not reference.lower().endswith((*DATA_SUFFIXES, ".jsonl", "*")):
            raise Unsupported(f"tests from `{reference}` are not supported: only YAML, JSON and JSONL files are read")
        for path in self.files.matching(reference, [folder, *self.folders]):
            if path.suffix.lower() == ".jsonl":
                lines = enumerate(self.files.text(path).split("\n"), 1)
                documents = [parse_yaml(line, path, first_line=number) for number, line in lines if line.strip()]
            else:
                documents = [self.files.data(path)]
            for document in documents:
                yield from self._placed(document, listed(self._converted(document, list[TestEntry | str] | TestEntry)))

    def _with_var_files(self, test: TestEntry, folder: Path) -> TestEntry:
        if isinstance(test.vars, dict):
            return test
        variables: dict[str, Any] = {}
        for reference in listed(test.vars):
            for path in self.files.matching(reference, [folder, *self.folders]):
                variables |= self.files.data(path).convert(dict[str, Any])
        return replace(test, vars=variables)


def _merged(default: TestEntry, test: TestEntry) -> TestEntry:
    """Assertions add up, mappings merge one level deep, and otherwise the test wins."""
    fields = asdict(replace(test, assertions=[*(default.assertions or ()), *(test.assertions or ())]))
    for name, inherited in asdict(default).items():
        if name in ("vars", "options", "metadata"):
            fields[name] = (inherited or {}) | (fields[name] or {})
        elif fields[name] is None and name != "description":
            fields[name] = inherited
    return TestEntry(**fields)
