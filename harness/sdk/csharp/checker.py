"""Checks C# with Roslyn, through the program beside this file. It is given no analyzer or source generator."""

import json
from collections.abc import Sequence
from pathlib import Path

from harness.sdk.compilers import ask_compiler, built_once
from harness.sdk.csharp.dotnet import OLDEST_DOTNET, Dotnet, installed_dotnet
from harness.sdk.csharp.nuget import assemblies_of
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk


def check(programs: Sequence[CodeBlocks], sdk: Sdk) -> list[Checked]:
    dotnet = installed_dotnet()
    runtime = ["exec", "--runtimeconfig", str(dotnet.roslyn / "csc.runtimeconfig.json")]
    command = [dotnet.program, *runtime, str(_built(dotnet)), str(dotnet.roslyn)]
    job = {
        "assemblies": _assemblies(sdk, dotnet),
        "programs": [[block.text for block in blocks] for blocks in programs],
    }
    return ask_compiler(command, json.dumps(job, ensure_ascii=False), programs, "nuget")


def _built(dotnet: Dotnet) -> Path:
    roslyn = [dotnet.roslyn / f"Microsoft.CodeAnalysis{part}.dll" for part in ("", ".CSharp")]
    references = [f"-r:{path}" for path in (*sorted(dotnet.base_library.glob("*.dll")), *roslyn)]
    command = [dotnet.program, "exec", str(dotnet.roslyn / "csc.dll"), "-noconfig", "-out:Checker.dll", *references]
    sources = sorted(Path(__file__).parent.glob("*.cs"))
    return built_once("csharp", command, sources, needs=f"the .NET SDK {OLDEST_DOTNET} or newer") / "Checker.dll"


def _assemblies(sdk: Sdk, dotnet: Dotnet) -> list[dict[str, object]]:
    """Of two with one name the later counts. The base library is judged only where the skill names no package."""
    base = {"package": ".NET", "version": str(dotnet.major), "isBase": True, "isNamed": not sdk.packages}
    found = [{"path": str(path), **base} for path in dotnet.base_library.glob("*.dll")]
    found += [{"path": str(path)} for path in (dotnet.web_library.glob("*.dll") if dotnet.web_library else ())]
    for package in (*sdk.dependencies, *sdk.packages):
        release = {"package": package.name, "version": package.version, "isNamed": package in sdk.packages}
        found += [{"path": str(path), **release} for path in assemblies_of(package, sdk.folder)]
    return found
