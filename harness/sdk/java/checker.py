"""Checks Java with `javac`, through the program beside this file."""

from collections.abc import Sequence
from pathlib import Path

from harness.sdk.compilers import ask_compiler, built_once
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk
from harness.sdk.java.maven import jar_of
from harness.sdk.java.units import units_of
from harness.sdk.tools import find_tool

_OLDEST_JAVA = "17"
_QUICK_START = ("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xss64m", "-Xmx2g")


def check(programs: Sequence[CodeBlocks], sdk: Sdk) -> list[Checked]:
    javac, sources = Path(find_tool("javac")), sorted(Path(__file__).parent.glob("*.java"))
    build = [str(javac), "--release", _OLDEST_JAVA, "-proc:none", "-encoding", "UTF-8", "-cp", ".", "-d", "."]
    classes = built_once("java", build, sources, needs=f"JDK {_OLDEST_JAVA} or newer")
    command = [str(javac.with_stem("java")), *_QUICK_START, "-cp", str(classes), "Main"]
    return ask_compiler(command, _job(programs, sdk), programs, "maven")


def _job(programs: Sequence[CodeBlocks], sdk: Sdk) -> str:
    """Fields with a NUL between them, each list led by its length: the JDK has no reader of JSON."""
    jars = [each for each in (*sdk.packages, *sdk.dependencies) if jar_of(each, sdk.folder).is_file()]
    fields: list[object] = [len(jars)]
    for package in jars:
        fields += [jar_of(package, sdk.folder), package.name, package.version, package in sdk.packages]
    fields.append(len(programs))
    for blocks in programs:
        fields.append(len(blocks))
        for unit in units_of(blocks):
            fields += ["\n".join(unit.lines), " ".join(map(str, unit.origins)), unit.is_snippet]
    return "\0".join(str(field).replace("\0", " ") for field in fields)
