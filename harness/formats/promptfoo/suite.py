"""Finds promptfoo configs under any name. The reader is imported only where there is one."""

import re
from collections.abc import Iterator
from pathlib import Path

from harness.errors import HarnessError
from harness.formats.repository import Repository
from harness.io.text import read_bytes
from harness.records.cases import Suite, SuiteFile

_KEY = re.compile(rb"""\n["']?(tests|scenarios|redteam|prompts|providers|targets|defaultTest)["']? *:(?! *\[ *\])""")
_TEST = re.compile(rb"""(?:assert|vars|redteam)["']? *:|file://|\ntests: *[^\s\[{#]""")


def find(paths: list[str], repository: Repository) -> Iterator[SuiteFile]:
    for path in (repository.root / name for name in paths):
        if _is_config(path):
            from harness.formats.promptfoo.subject import skill_names

            for name in skill_names(path, repository):
                yield SuiteFile(format="promptfoo.suite", path=path, skill_name=name)


def read(file: SuiteFile, repository: Repository) -> Suite:
    from harness.formats.promptfoo.cases import read_suite

    return read_suite(file, repository)


def _is_config(path: Path) -> bool:
    """By its top-level keys, without parsing. Shared defaults have no tests, and a list of tests has no such keys."""
    is_named = path.name.lower().startswith("promptfooconfig")
    try:
        data = b"\n" + read_bytes(path).removeprefix(b"\xef\xbb\xbf").replace(b"\r", b"\n")
    except HarnessError:
        return is_named
    keys = set(_KEY.findall(data))
    has_tests = bool(keys & {b"tests", b"scenarios", b"redteam"})
    if is_named:
        # JSON, indented YAML and UTF-16 show no keys this way; the reader will say what they are.
        return has_tests or b"prompts" in keys or (not keys and (b"\0" in data or bool(_TEST.search(data))))
    return has_tests and bool(keys & {b"prompts", b"providers", b"targets"}) and bool(_TEST.search(data))
