"""All that an answer depends on, as one digest."""

import os
from collections.abc import Iterable
from hashlib import file_digest
from pathlib import Path

from msgspec.structs import replace

from harness.drivers.agent.project import entries_under
from harness.errors import UnreadableFile
from harness.io.skills import shareable_files
from harness.records.answers import Request
from harness.store.encoding import digest, without_unused

_NEWER_TOOLSET_FIELDS = ("binary_files", "optional", "set_up", "closing", "variables", "build_folders")


def fingerprint(request: Request) -> str:
    """Files count by content, so a checkout may move. The timeout does not count: it shapes no answer."""
    skill, tools = request.skill, request.tools
    fixture = tools.fixture if tools else None
    fields = without_unused(
        replace(request, timeout=0, skill=None, tools=None, other_skills=()), "follow_ups", "other_skills"
    )
    fields["tools"] = tools and without_unused(replace(tools, fixture=None, optional=False), *_NEWER_TOOLSET_FIELDS)
    del fields["model_from_suite"]  # The slot tells as much.
    return digest(
        fields,
        skill and (skill.name, skill.draft, _contents(skill.folder, shareable_files(skill))),
        fixture and _contents(fixture, (path.relative_to(fixture) for path in entries_under(fixture))),
        *((other.name, _contents(other.folder, shareable_files(other))) for other in request.other_skills),
    )


def _contents(folder: Path, files: Iterable[Path]) -> list[tuple[str, str]]:
    return [(file.as_posix(), _content(folder / file)) for file in files]


def _content(path: Path) -> str:
    try:
        if not path.is_file():
            return os.fspath(path.readlink()) if path.is_symlink() else ""
        with path.open("rb") as file:
            return file_digest(file, "sha256").hexdigest()
    except OSError as error:
        raise UnreadableFile(path, f"cannot be read: {error.strerror}") from None
