"""Finds the parts of the installed .NET SDK."""

import re
from functools import cache
from pathlib import Path
from tempfile import gettempdir

from msgspec import Struct

from harness.sdk.interfaces import NoToolchain
from harness.sdk.tools import find_tool, run_checker

OLDEST_DOTNET = 8


class Dotnet(Struct, frozen=True, kw_only=True):
    program: str
    major: int
    roslyn: Path
    base_library: Path
    web_library: Path | None


@cache
def installed_dotnet() -> Dotnet:
    """The newest SDK, whatever a `global.json` may ask for."""
    program = find_tool("dotnet")
    listed = run_checker([program, "--list-sdks"], Path(gettempdir())).stdout.decode(errors="replace")
    for version, major, home in reversed(re.findall(r"^((\d+)\S+) \[(.+)\]", listed, re.MULTILINE)):
        base, web = (_references(Path(home).parent, name, major) for name in ("NETCore", "AspNetCore"))
        if base and int(major) >= OLDEST_DOTNET:
            roslyn = Path(home, version, "Roslyn", "bincore")
            return Dotnet(program=program, major=int(major), roslyn=roslyn, base_library=base, web_library=web)
    raise NoToolchain(f"the .NET SDK {OLDEST_DOTNET} or newer is not installed")


def _references(root: Path, library: str, major: str) -> Path | None:
    return max(root.glob(f"packs/Microsoft.{library}.App.Ref/*/ref/net{major}.0"), default=None)
