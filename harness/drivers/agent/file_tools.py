"""File tools that are confined to an agent's project, under plain names and under Claude Code's."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Any, Literal

import msgspec
import regex
from msgspec import Struct, field

from harness.drivers.agent.project import ProjectFolder, Refused, as_text, check_file_size, files_under
from harness.drivers.agent.tools import Failure, Tool
from harness.errors import UnreadableFile
from harness.io.processes import Processes
from harness.io.strings import matches_glob
from harness.io.text import read_bytes
from harness.limits import MAX_TOOL_RESULT_CHARACTERS, REGEX_SECONDS
from harness.records.answers import BINARY

_SEARCH_RESULTS = 50
_CLAUDE_RESULTS = 250


class View(Struct, frozen=True):
    """What a tool can reach. The skill's folder can be read, but not changed."""

    project: ProjectFolder
    skill: Path | None
    processes: Processes
    other_skills: tuple[Path, ...] = ()
    variables: dict[str, str] = {}
    """What the suite adds to the environment of commands."""

    def locate(self, path: str) -> Path:
        return self.project.locate(path, *filter(None, [self.skill]), *self.other_skills)

    def read(self, path: str) -> str:
        return as_text(read_bytes(self.locate(path)))

    def files(self, path: str, glob: str | None = None) -> Iterator[Path]:
        """As in ripgrep, a glob without a slash is matched against the file's name."""
        start = self.locate(path)
        files = [start] if start.is_file() else files_under(start)
        for file in files:
            if not glob or matches_glob(glob, file.relative_to(start).as_posix() if "/" in glob else file.name):
                yield file

    def name(self, file: Path) -> str:
        return (file.relative_to(self.project.root) if file.is_relative_to(self.project.root) else file).as_posix()

    def lines(self, files: Iterable[Path], wanted: Callable[[str], object]) -> Iterator[tuple[str, int, str]]:
        for file in files:
            if (text := as_text(read_bytes(file))) != BINARY:
                yield from ((self.name(file), n, line) for n, line in enumerate(text.split("\n"), 1) if wanted(line))


class Action(Struct, frozen=True):
    """A tool's arguments. The subclass's docstring and fields are what the model is shown."""

    def run(self, view: View) -> str:
        raise NotImplementedError


class ReadFile(Action, frozen=True):
    """Read a file. The path is relative to the project's root."""

    path: str

    def run(self, view: View) -> str:
        return view.read(self.path)


class ReadSkillFile(Action, frozen=True):
    """Read one of a loaded skill's additional files, by its full path or relative to the skill's folder."""

    path: str

    def run(self, view: View) -> str:
        return view.read(str(Path(view.skill or "", self.path)))


class WriteFile(Action, frozen=True):
    """Create or replace a file, and any folders above it. The path is relative to the project's root."""

    path: str
    content: str

    def run(self, view: View) -> str:
        view.project.write(self.path, self.content.encode())
        return f"Wrote {self.path}"


class ListDirectory(Action, frozen=True):
    """List a folder of the project. Folders end in a slash."""

    path: str = "."

    def run(self, view: View) -> str:
        entries = sorted(view.locate(self.path).iterdir())
        return "\n".join(f"{each.name}/" if each.is_dir() else each.name for each in entries) or "The folder is empty."


class SearchFiles(Action, frozen=True):
    """Find the lines of the project that hold a text, in any letter case."""

    pattern: str
    path: str = "."

    def run(self, view: View) -> str:
        wanted = self.pattern.lower()
        found = view.lines(view.files(self.path), lambda line: wanted in line.lower())
        return _listed((f"{name}:{number}: {line.strip()}" for name, number, line in found), _SEARCH_RESULTS)


class DeleteFile(Action, frozen=True):
    """Delete a file of the project."""

    path: str

    def run(self, view: View) -> str:
        view.project.locate(self.path).unlink()
        return f"Deleted {self.path}"


class Read(Action, frozen=True):
    """Read a file, or `limit` lines of it from line `offset`. Relative paths start at the project's root."""

    file_path: str
    offset: int = 1
    limit: int | None = None

    def run(self, view: View) -> str:
        return "".join(view.read(self.file_path).splitlines(keepends=True)[max(self.offset - 1, 0) :][: self.limit])


class Write(Action, frozen=True):
    """Create or replace a file. Relative paths start at the project's root."""

    file_path: str
    content: str

    def run(self, view: View) -> str:
        return WriteFile(self.file_path, self.content).run(view)


class Edit(Action, frozen=True):
    """Replace exact text in a file. `old_string` must occur once, unless `replace_all` is set."""

    file_path: str
    old_string: str
    new_string: str
    replace_all: bool = False

    def run(self, view: View) -> str:
        text = view.read(self.file_path)
        count = text.count(self.old_string) if self.old_string and text != BINARY else 0
        if count == 0 or (count > 1 and not self.replace_all):
            raise Refused(f"old_string occurs {count} times in {self.file_path}")
        check_file_size(self.file_path, count * len(self.new_string))
        return WriteFile(self.file_path, text.replace(self.old_string, self.new_string)).run(view)


class Glob(Action, frozen=True):
    """Find files by a pattern such as `src/**/*.ts`."""

    pattern: str
    path: str = "."

    def run(self, view: View) -> str:
        return _listed(map(view.name, view.files(self.path, self.pattern)), _CLAUDE_RESULTS)


class Grep(Action, frozen=True):
    """Search the project's files with a regular expression. `-i` ignores letter case."""

    pattern: str
    path: str = "."
    glob: str | None = None
    output_mode: Literal["content", "files_with_matches", "count"] = "files_with_matches"
    ignore_case: bool = field(name="-i", default=False)
    head_limit: int = _CLAUDE_RESULTS

    def run(self, view: View) -> str:
        wanted = regex.compile(self.pattern, regex.IGNORECASE if self.ignore_case else 0)
        found = view.lines(view.files(self.path, self.glob), lambda line: wanted.search(line, timeout=REGEX_SECONDS))
        if self.output_mode == "content":
            return _listed((f"{name}:{number}:{line}" for name, number, line in found), self.head_limit or None)
        counts = Counter(name for name, _, _ in found)
        rows = (f"{name}:{count}" if self.output_mode == "count" else name for name, count in counts.items())
        return _listed(rows, self.head_limit or None)


FILE_TOOLS: dict[str, dict[str, type[Action]]] = {
    "plain": {
        "read_file": ReadFile,
        "write_file": WriteFile,
        "list_directory": ListDirectory,
        "search_files": SearchFiles,
        "delete_file": DeleteFile,
    },
    "claude": {"Read": Read, "Write": Write, "Edit": Edit, "Glob": Glob, "Grep": Grep},
}


def as_tool(name: str, action: type[Action], view: View) -> Tool:
    def call(arguments: dict[str, Any]) -> str:
        try:
            result = msgspec.convert(arguments, action, strict=False).run(view)
        except TimeoutError:
            return Failure("Error: the pattern takes too long to match")
        except OSError as error:
            return Failure(f"Error: {error.strerror}")
        except UnreadableFile as error:
            return Failure(f"Error: {view.name(Path(error.path))} {error.cause}")
        except (Refused, ValueError, regex.error) as error:
            return Failure(f"Error: {error}")
        if len(result) > MAX_TOOL_RESULT_CHARACTERS:
            cut = f"{result[:MAX_TOOL_RESULT_CHARACTERS]}\n(cut off after {MAX_TOOL_RESULT_CHARACTERS:,} characters)"
            return Failure(cut) if isinstance(result, Failure) else cut
        return result

    schema = msgspec.json.schema(action)["$defs"][action.__name__]
    return Tool(name, schema["description"], {key: schema[key] for key in ("type", "properties", "required")}, call)


def _listed(rows: Iterable[str], limit: int | None) -> str:
    return "\n".join(islice(rows, limit)) or "No matches."
