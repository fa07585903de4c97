"""Fetches packages with the user's own `npm`, so their registry, credentials and proxy apply."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

from harness.records.packages import Package
from harness.sdk.interfaces import FetchFailed
from harness.sdk.tools import find_tool, own_tool, run_fetcher

_COMPILER = {"typescript": "7.1.2", "@types/node": "24.19.3"}
_NOISE = re.compile(r"npm (error|ERR!) ((404|notarget) )?| ?Note that you can also install.*| ?Log files were not.*")
_NOT_PUBLISHED = re.compile(r"\b(E?40[34]|ETARGET|notarget)\b")


def fetch(packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> list[Package]:
    wanted = {package.name: package.version or "latest" for package in packages}
    pinned = {package.name: package.version for package in constraints if package.version}
    _install(folder, wanted, pinned)
    for name in list(wanted):
        types = f"@types/{name.removeprefix('@').replace('/', '__')}"
        if types not in wanted and not _has_types(folder / "node_modules" / name):
            version = pinned.get(types) or _same_major(_versions(folder)[name][0])
            if _installs(folder, {**wanted, types: version}, pinned):
                wanted[types] = version
    compiler_folder()
    # A pin holds for the whole tree, so a dependency that is there in two versions gets none.
    return [
        Package("npm", name, versions[0])
        for name, versions in _versions(folder).items()
        if name in wanted or len(set(versions)) == 1
    ]


def compiler_folder() -> Path:
    """Our own `tsc` and Node's types. The compiler itself is an optional dependency, one for each platform."""
    name = f"typescript-{'-'.join(_COMPILER.values())}"
    return own_tool(name, lambda folder: _install(folder, _COMPILER, {}, "--include=optional"))


def _install(folder: Path, wanted: Mapping[str, str], pinned: Mapping[str, str], *options: str) -> None:
    overrides = {name: version for name, version in pinned.items() if name not in wanted}
    (folder / "package.json").write_text(json.dumps({"dependencies": wanted, "overrides": overrides}))
    # npm builds a git dependency despite --ignore-scripts, so it gets neither git nor a shell.
    absent = folder / "absent"
    nothing_runs = ["--ignore-scripts", "--no-bin-links", f"--git={absent}", f"--script-shell={absent}"]
    # With --force, a package that wants another Node or peer still gives its types.
    layout = ["--force", "--omit=optional", "--include=peer", "--install-strategy=hoisted", "--no-legacy-peer-deps"]
    here = [f"--prefix={folder}", "--no-global", "--no-dry-run", "--package-lock", "--lockfile-version=3"]
    quiet = ["--no-audit", "--no-fund", "--no-update-notifier", "--loglevel=error", "--logs-max=0"]
    command = [find_tool("npm"), "install", *nothing_runs, *layout, *here, *quiet, *options]
    try:
        run_fetcher(command, folder, {"npm_config_allow_git": "none"})
    except FetchFailed as error:
        raise FetchFailed(_NOISE.sub("", str(error))) from None


def _installs(folder: Path, wanted: Mapping[str, str], pinned: Mapping[str, str]) -> bool:
    try:
        _install(folder, wanted, pinned)
    except FetchFailed as error:
        if _NOT_PUBLISHED.search(str(error)):
            return False
        raise
    return True


def _has_types(package: Path) -> bool:
    return any("node_modules" not in path.relative_to(package).parts for path in package.rglob("*.d.*ts"))


def _same_major(version: str) -> str:
    """Types for another major version would deny names that exist."""
    major, minor, *_ = version.split(".")
    return f"0.{minor}" if major == "0" else major


def _versions(folder: Path) -> dict[str, list[str]]:
    """Of each installed package, the top copy first. An alias has no version that could be pinned."""
    entries = json.loads((folder / "package-lock.json").read_bytes())["packages"]
    versions = defaultdict(list)
    for path in sorted(entries, key=len):
        if "version" in entries[path] and "name" not in entries[path] and (folder / path).is_dir():
            versions[path.rpartition("node_modules/")[2]].append(entries[path]["version"])
    return versions
