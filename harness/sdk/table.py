"""Which ecosystem and checker serve each family of languages."""

from importlib import import_module
from typing import cast

from msgspec import Struct

from harness.records.packages import EcosystemName
from harness.sdk.interfaces import Checker, Ecosystem


class Toolchain(Struct, frozen=True):
    """Modules are named, not imported, so that a run loads only those that it uses."""

    family: str
    fetcher: str
    checker: str
    version_command: tuple[str, ...] = ()
    """For a checker that runs on a program of the user's."""
    needs_imports: bool = False
    """Whether code can reach a package only through `import` or `require`."""


TOOLCHAINS: dict[EcosystemName, Toolchain] = {
    "pypi": Toolchain("python", "python.pypi", "python.checker", needs_imports=True),
    "npm": Toolchain("typescript", "typescript.npm", "typescript.checker", ("node", "--version"), needs_imports=True),
    "maven": Toolchain("java", "java.maven", "java.checker", ("javac", "-version")),
    "nuget": Toolchain("csharp", "csharp.nuget", "csharp.checker", ("dotnet", "--list-sdks")),
}
ECOSYSTEM_OF_FAMILY = {toolchain.family: name for name, toolchain in TOOLCHAINS.items()}


def ecosystem_named(name: EcosystemName) -> Ecosystem:
    return cast(Ecosystem, import_module(f"harness.sdk.{TOOLCHAINS[name].fetcher}"))


def checker_for(name: EcosystemName) -> Checker:
    return cast(Checker, import_module(f"harness.sdk.{TOOLCHAINS[name].checker}"))
