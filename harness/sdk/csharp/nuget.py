"""Fetches assemblies with `dotnet restore`, so the feeds and proxy of the user's NuGet.Config apply.

Nothing is built. A restore imports no package's .props or .targets, and of its files only the assemblies are kept.
"""

import json
import re
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from xml.sax.saxutils import quoteattr

from harness.records.packages import Package
from harness.sdk.csharp.dotnet import installed_dotnet
from harness.sdk.interfaces import FetchFailed
from harness.sdk.tools import run_fetcher

_PROJECT = """<Project Sdk="Microsoft.NET.Sdk">
<PropertyGroup><TargetFramework>net{major}.0</TargetFramework></PropertyGroup><ItemGroup>{packages}</ItemGroup>
</Project>"""
# The first three keep out the build files of the folders above, as the cache may lie inside a repository.
_SWITCHED_OFF = (
    "ImportDirectoryBuildProps",
    "ImportDirectoryBuildTargets",
    "ImportDirectoryPackagesProps",
    "NuGetAudit",
    "RestoreEnablePackagePruning",
)
_ONLY_PREVIEWS = re.compile(r"stable package (\S+) with version")
_QUIET = {"DOTNET_CLI_TELEMETRY_OPTOUT": "1", "DOTNET_NOLOGO": "1", "DOTNET_CLI_UI_LANGUAGE": "en"}


def fetch(packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> list[Package]:
    """NuGet takes the lowest version of a dependency that fits, so exact packages need no constraints."""
    installed_dotnet()
    if not packages:
        return []
    project = folder / ".project"
    project.mkdir()
    _restore({package.name: f"[{package.version}]" if package.version else "*" for package in packages}, project)
    assets = json.loads((project / "obj" / "project.assets.json").read_bytes())
    shutil.rmtree(project)
    spelling = {package.name.lower(): package.name for package in packages}
    fetched = []
    for key, entry in next(iter(assets["targets"].values())).items():
        name, version = key.split("/")
        fetched.append(Package("nuget", spelling.get(name.lower(), name), version))
        homes = (Path(each, assets["libraries"][key]["path"]) for each in assets["packageFolders"])
        home = next(each for each in homes if each.is_dir())
        (folder / name.lower()).mkdir()
        for assembly in entry.get("compile", ()):
            if assembly.endswith(".dll"):
                shutil.copy(home / assembly, folder / name.lower())
    return fetched


def assemblies_of(package: Package, folder: Path) -> list[Path]:
    return sorted((folder / package.name.lower()).glob("*.dll"))


def _restore(versions: Mapping[str, str], project: Path) -> None:
    dotnet = installed_dotnet()
    entry = "<PackageReference Include={} Version={}/>"
    references = "".join(entry.format(quoteattr(name), quoteattr(version)) for name, version in versions.items())
    (project / "sdk.csproj").write_text(_PROJECT.format(major=dotnet.major, packages=references))
    (project / "global.json").write_text("{}")
    options = ["-noAutoResponse", "-nodeReuse:false", "-verbosity:quiet", *(f"-p:{x}=false" for x in _SWITCHED_OFF)]
    try:
        run_fetcher([dotnet.program, "restore", "sdk.csproj", *options], project, _QUIET)
    except FetchFailed as error:
        previews = {name: "*-*" for name in _ONLY_PREVIEWS.findall(str(error)) if versions.get(name) == "*"}
        if not previews:
            raise FetchFailed(str(error).replace(f"{project / 'sdk.csproj'} : ", "")) from None
        _restore({**versions, **previews}, project)
