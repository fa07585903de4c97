"""Reads a package's name and version. What could be an option, a path or a URL is never one."""

import re

from harness.records.packages import EcosystemName, Package

_NAME = r"[A-Za-z0-9_][A-Za-z0-9_.-]*"
_COMPARISON = r"(?:[<>]=?|[=!~]=)\d[\w.*+!-]*"
_SPECS: dict[EcosystemName, str] = {
    "pypi": rf"({_NAME}(?:\[[\w,.-]+\])?)(?:==(\d[\w.+!-]*)|({_COMPARISON}(?:,{_COMPARISON})*))?",
    "npm": rf"((?:@{_NAME}/)?{_NAME})(?:@((?:[~^]|[<>]=?)?\d[\w.*+-]*|[a-z]+))?",
    "maven": rf"({_NAME}:{_NAME})(?::(\w[\w.-]*))?",
    "nuget": rf"({_NAME})(?:@(\d[\w.+-]*))?",
}
_FILE = r"(?i)\.\.|\.(whl|zip|tgz|tar|gz|bz2|xz|txt|toml|nupkg)(\[|$)"
SPEC_FORMS = "`name==1.2.3` (PyPI), `name@1.2.3` (npm, NuGet) or `group:artifact:1.2.3` (Maven)"


def parse_package(text: str, ecosystem: EcosystemName) -> Package | None:
    """None where the text names no package of that registry."""
    compact = re.sub(r"\s*([<>=!~,]+)\s*", r"\1", text.strip())
    found = re.fullmatch(_SPECS[ecosystem], compact, re.ASCII)
    if not found or re.search(_FILE, compact):
        return None
    version = next(filter(None, found.groups()[1:]), None)
    return Package(ecosystem, found[1], None if (version or "latest").lower() in ("latest", "release") else version)


def readings_of(text: str) -> list[Package]:
    """The text as a package of each registry whose form it has."""
    return [package for ecosystem in _SPECS if (package := parse_package(text, ecosystem))]
