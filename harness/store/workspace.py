"""The folder that holds what runs leave behind."""

from contextlib import suppress
from pathlib import Path

from harness.errors import UnreadableFile
from harness.records.plans import Plan

_STORE_NAME = "runs.sqlite"


def store_path(workspace: Path | str | None) -> Path:
    return Path(workspace or Plan().workspace) / _STORE_NAME


def make_workspace(workspace: Path) -> None:
    """Git ignores all of a folder made here, and only the store in one that already holds other files."""
    try:
        workspace.mkdir(parents=True, exist_ok=True)
        is_ours = workspace.name == ".harness" or not any(workspace.iterdir())
        with suppress(FileExistsError), (workspace / ".gitignore").open("x", encoding="utf-8") as file:
            file.write("*\n" if is_ours else f"/{_STORE_NAME}*\n")
    except OSError as error:
        cause = "it is a file" if isinstance(error, FileExistsError) else error.strerror
        raise UnreadableFile(workspace, f"cannot be the workspace: {cause}; pass another --workspace") from None
