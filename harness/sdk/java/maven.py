"""Fetches jars with the user's own `mvn`, so the mirrors, credentials and proxy of their settings apply.

Maven takes plugins and extensions only from the project that it builds, and that project is ours.
"""

import re
import shutil
from collections.abc import Iterable, Sequence
from pathlib import Path
from xml.etree import ElementTree
from xml.sax.saxutils import escape

from harness.io.secrets import redact
from harness.records.packages import Package
from harness.sdk.interfaces import FetchFailed
from harness.sdk.tools import find_tool, run_fetcher

_LIST = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:list"
_LISTED = re.compile(r"^\s+([^:\s]+:[^:\s]+):jar:([^:\s]+):(?:compile|runtime):(.+?\.jar)\b", re.MULTILINE)
_PREVIEW = re.compile(r"(?i)(?<![a-z])(alpha|beta|preview|snapshot|ea|(rc|cr|m|a|b)[-.]?\d+|rc)(?![a-z])")
_POM = """<project><modelVersion>4.0.0</modelVersion>
<groupId>harness</groupId><artifactId>sdk</artifactId><version>1</version><packaging>pom</packaging>
<dependencyManagement><dependencies>{constraints}</dependencies></dependencyManagement>
<dependencies>{packages}</dependencies></project>"""


def fetch(packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> list[Package]:
    if not packages:
        return []
    jars = _resolve(packages, constraints, folder)
    found = {package.name: (package, jar) for package, jar in jars.items()}
    if absent := [package.name for package in packages if package.name not in found]:
        raise FetchFailed(f"Maven found no jar for {', '.join(absent)}")
    wanted = [package if package.version else _newest_stable(*found[package.name]) for package in packages]
    if not jars.keys() >= set(wanted):
        jars = _resolve(wanted, constraints, folder)
    for package, jar in jars.items():
        shutil.copyfile(jar, jar_of(package, folder))
    return list(jars)


def jar_of(package: Package, folder: Path) -> Path:
    return folder / f"{package.name.replace(':', '+')}.jar"


def _resolve(packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> dict[Package, Path]:
    (folder / "pom.xml").write_text(_POM.format(packages=_as_xml(packages), constraints=_as_xml(constraints)))
    # Maven loads the extensions of the nearest `.mvn` folder, and the cache may lie inside a repository.
    (folder / ".mvn").mkdir(exist_ok=True)
    # In so short a run, the optimising compiler only doubles the processor time.
    (folder / ".mvn/jvm.config").write_text("-XX:+IgnoreUnrecognizedVMOptions -XX:TieredStopAtLevel=1")
    output = ["-DoutputFile=listed.txt", "-DoutputAbsoluteArtifactFilename", "-DoutputEncoding=UTF-8"]
    try:
        run_fetcher([find_tool("mvn"), "--batch-mode", "--quiet", "--log-file=maven.log", _LIST, *output], folder)
    except FetchFailed as error:
        raise FetchFailed(_first_error(folder / "maven.log") or str(error)) from None
    listed = (folder / "listed.txt").read_text(encoding="utf-8")
    return {Package("maven", name, version): Path(jar) for name, version, jar in _LISTED.findall(listed)}


def _first_error(log: Path) -> str | None:
    """The later lines are advice on Maven's flags."""
    text = log.read_text(errors="replace") if log.is_file() else ""
    found = re.search(
        r"(?:Could not resolve dependencies for project \S+|\[ERROR\]) (?!Failed to execute goal on)(.+)", text
    )
    return redact(found[1].partition(" -> [Help")[0]) if found else None


def _as_xml(packages: Iterable[Package]) -> str:
    entry = "<dependency><groupId>{}</groupId><artifactId>{}</artifactId><version>{}</version></dependency>"
    return "".join(entry.format(*map(escape, [*each.name.split(":"), each.version or "RELEASE"])) for each in packages)


def _newest_stable(release: Package, jar: Path) -> Package:
    """Maven's RELEASE is whatever was published last, be it a beta or a fix to an old line."""
    lists = jar.parents[1].glob("maven-metadata-*.xml")
    versions = {each.text or "" for path in lists for each in ElementTree.parse(path).iterfind(".//versions/version")}
    stable = sorted((each for each in versions if not _PREVIEW.search(each)), reverse=True)
    # Some old releases are named by their date, such as 20040616, and would win.
    ranked = {each: [int(number) for number in re.findall(r"\d+", each)] for each in stable if "." in each[:5]}
    return Package("maven", release.name, max(ranked, key=ranked.__getitem__, default=release.version))
