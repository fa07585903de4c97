"""Where reports and notices go: the report alone to standard output, all else to standard error."""

import os
import sys
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable, Sequence
from pathlib import Path

from msgspec import Struct

from harness.errors import HarnessError, UnreadableFile
from harness.formats.repository import find_root
from harness.io.text import write_atomically
from harness.records.reports import Report
from harness.reporters.escapes import inert
from harness.reporters.settings import Settings
from harness.reporters.table import FORMATS, render


class Destination(Struct, frozen=True):
    format: str
    file: Path | None = None
    """None for standard output."""


def add_output(parser: ArgumentParser, formats: Sequence[str] = FORMATS) -> None:
    def destination(text: str) -> Destination:
        name, equals, file = text.partition("=")
        if name not in formats:
            raise ArgumentTypeError(f"`{name}` is not one of {', '.join(formats)}")
        if equals and not file:
            raise ArgumentTypeError(f"`{text}` names no file")
        return Destination(name, Path(file).expanduser() if file else None)

    add = parser.add_argument_group("output").add_argument
    choices = f"{', '.join(formats)} (default: text); repeat for several"
    # Both fill one list, since their order says which file goes with which format.
    add("--output", dest="outputs", action="append", type=destination, metavar="FORMAT[=FILE]", help=choices)
    add("--output-file", dest="outputs", action="append", type=Path, metavar="FILE", help="write the report here")
    add("-v", "--verbose", action="store_true", help="show everything: answers, and findings in their code")


def check_output(arguments: Namespace) -> None:
    """Refuses what `emit` could not write, before any work is done."""
    for destination in _destinations(arguments):
        if destination.file and (cause := _why_unwritable(destination.file)):
            raise UnreadableFile(destination.file, f"cannot be written: {cause}")


def emit(report: Report, arguments: Namespace, source: str | None = None, only_comparison: bool = False) -> int:
    """Writes the report wherever the flags say, and returns its exit status. `source` is where it was read from."""
    on_github = os.environ.get("GITHUB_ACTIONS") == "true"
    destinations = _destinations(arguments)
    repository = str(find_root(Path.cwd()))
    settings = Settings(
        verbose=arguments.verbose,
        # A mock answer stands in its suite, unless the report comes from elsewhere.
        answers=report.asks_model or source is not None,
        only_comparison=only_comparison,
        source=None if source == "latest" else source,
        workspace=getattr(arguments, "workspace", None),
        root=getattr(arguments, "root", None) or repository,
        checkout=(on_github and os.environ.get("GITHUB_WORKSPACE")) or repository,
    )
    if on_github:
        _tell_github(report, settings, destinations)

    def text_for(destination: Destination) -> str:
        if destination == Destination("text") and sys.stdout.isatty():
            from harness.reporters.terminal import show

            show(report, settings)
            return ""
        return render(destination.format, report, settings)

    if Destination("text") not in destinations:
        for problem in report.problems:
            say(f"error: {problem}")
    _deliver(destinations, text_for)
    return report.exit_status


def emit_data(arguments: Namespace, document: object, text: str) -> None:
    """For a command with an output of its own: `document` as JSON, or `text`."""

    def text_for(destination: Destination) -> str:
        if destination.format == "json":
            from harness.reporters.json import dumps

            return dumps(document)
        return inert(text).removesuffix("\n") + "\n" if text else ""

    _deliver(_destinations(arguments), text_for)


def say(message: str) -> None:
    # One write, so that the lines of several threads do not mix.
    sys.stderr.write(inert(f"harness: {message}\n"))


def _tell_github(report: Report, settings: Settings, destinations: Sequence[Destination]) -> None:
    from harness.reporters import github

    sys.stderr.write(github.annotations(report, settings))
    name = os.environ.get("GITHUB_STEP_SUMMARY")
    if not name or any(each.file == Path(name) for each in destinations):
        return
    try:
        with Path(name).open("ab") as summary:
            summary.write(github.job_summary(report, settings, used=summary.tell()).encode())
    except OSError as error:
        say(f"the job summary {name} cannot be written: {error.strerror}")


def _destinations(arguments: Namespace) -> list[Destination]:
    given: list[Destination | Path] = getattr(arguments, "outputs", None) or []
    files = [each for each in given if isinstance(each, Path)]
    found = [each for each in given if isinstance(each, Destination) and each.file]
    bare = [each for each in given if isinstance(each, Destination) and not each.file]
    if not bare and (files or not found):
        bare = [Destination("text")]
    if len(files) == len(bare):
        found += [Destination(each.format, file) for each, file in zip(bare, files, strict=True)]
    elif len(files) > len(bare):
        raise HarnessError("each --output-file needs an --output of its own; or pass --output FORMAT=FILE")
    else:
        found += _paired_by_neighbour(given) if files else bare
    found = list(dict.fromkeys(Destination(each.format) if each.file == Path("-") else each for each in found))
    taken: dict[str, str] = {}
    for each in found:
        place = os.path.realpath(each.file) if each.file else "standard output"
        if (other := taken.setdefault(place, each.format)) != each.format:
            raise HarnessError(f"{other} and {each.format} would both go to {place}; pass --output {each.format}=FILE")
    return found


def _paired_by_neighbour(given: Sequence[Destination | Path]) -> list[Destination]:
    paired: list[Destination] = []
    for each in given:
        if isinstance(each, Destination):
            paired += [] if each.file else [each]
        elif paired and not paired[-1].file:
            paired[-1] = Destination(paired[-1].format, each)
        else:
            raise HarnessError(f"put `--output-file {each}` right after the --output that it is for")
    return paired


def _why_unwritable(file: Path) -> str | None:
    try:
        if file.is_dir():
            return "it is a folder"
        if _is_stream(file):
            return None if os.access(file, os.W_OK) else "permission denied"
        folder = next(parent for parent in Path(os.path.realpath(file)).parents if parent.exists())
    except OSError as error:
        return error.strerror
    if not folder.is_dir():
        return f"{folder} is not a folder"
    return None if os.access(folder, os.W_OK | os.X_OK) else f"no permission to write in {folder}"


def _is_stream(file: Path) -> bool:
    """A device or a pipe must be written to, never replaced; so must the file behind /dev/stdout."""
    return file.exists() and (not file.is_file() or file.parent in (Path("/dev"), Path("/dev/fd")))


def _deliver(destinations: Sequence[Destination], text_for: Callable[[Destination], str]) -> None:
    """Files come first, since a reader may close the pipe; one that fails costs none of the others."""
    failures = []
    for destination in sorted(destinations, key=lambda each: each.file is None):
        text = text_for(destination)
        if destination.file is None:
            sys.stdout.write(text)
            continue
        try:
            _write(destination.file, text.encode())
            say(f"wrote {destination.file}")
        except UnreadableFile as error:
            failures.append(str(error))
    if failures:
        raise HarnessError("\n".join(failures))


def _write(file: Path, data: bytes) -> None:
    if not _is_stream(file):
        write_atomically(file, data)
        return
    try:
        with file.open("ab") as stream:
            stream.write(data)
    except OSError as error:
        raise UnreadableFile(file, f"cannot be written: {error.strerror}") from None
