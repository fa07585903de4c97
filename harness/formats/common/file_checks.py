"""`files` and `should_not_exist`, which fixture scenarios and scenarios.yaml spell alike."""

from typing import Annotated

from msgspec import Meta, Struct

from harness.errors import HarnessError
from harness.formats.common.paths import project_path
from harness.io.data import DataFile, listed
from harness.records.checks import ExpectedFile, FilesCheck

_Needle = Annotated[str, Meta(min_length=1)]


class _File(Struct, forbid_unknown_fields=True):
    path: str
    contains: list[_Needle] | _Needle = []
    excludes: list[_Needle] | _Needle = []


class FileKeys(Struct, kw_only=True):
    files: list[_File] = []
    should_not_exist: list[str] | str = []


def files_checks(keys: FileKeys, document: DataFile) -> tuple[FilesCheck, ...]:
    """One check, or none where nothing is asked."""

    def path(name: str, *at: str | int) -> str:
        try:
            return project_path(name)
        except HarnessError as error:
            raise document.error(str(error), *at) from None

    files = tuple(
        ExpectedFile(path(file.path, "files", index), tuple(listed(file.contains)), tuple(listed(file.excludes)))
        for index, file in enumerate(keys.files)
    )
    absent = tuple(path(name, "should_not_exist", i) for i, name in enumerate(listed(keys.should_not_exist)))
    return (FilesCheck(files=files, absent=absent),) if files or absent else ()
