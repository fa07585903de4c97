"""Fetches wheels with uv. They are unpacked as data, and no Python ever has them on its path."""

import ast
import re
import shutil
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

from uv import find_uv_bin

from harness.io.text import write_atomically
from harness.io.workers import in_processes
from harness.records.packages import Package
from harness.sdk.interfaces import FetchFailed
from harness.sdk.python.distributions import Distribution, distributions_in, site_packages
from harness.sdk.python.pip_settings import uv_settings
from harness.sdk.tools import run_fetcher

_UNRESOLVABLE = "No solution found"


def fetch(packages: Sequence[Package], constraints: Sequence[Package], folder: Path) -> list[Package]:
    site = site_packages(folder)
    site.mkdir(parents=True)
    if packages:
        try:
            _install_somehow(packages, constraints, site)
        except FetchFailed as error:
            raise FetchFailed(_plainly(str(error))) from None
    # A checker would follow the paths in these, out of the cache.
    for file in site.glob("*.pth"):
        file.unlink()
    shutil.rmtree(site / "bin", ignore_errors=True)
    for file in site.rglob("__init__.py"):
        _settle_imports(file)
    distributions = distributions_in(site)
    largest_first = sorted(distributions, key=lambda each: -len(each.files))
    in_processes(Distribution.build_index, largest_first, worth_it_from=4)
    return [each.package for each in distributions]


def _install_somehow(packages: Sequence[Package], constraints: Sequence[Package], site: Path) -> None:
    """The named releases are never given up, but their dependencies may be."""
    try:
        _install(packages, constraints, site)
    except FetchFailed as error:
        if _UNRESOLVABLE not in str(error):
            raise
        if constraints:  # Locked on another platform or Python.
            _install_somehow(packages, (), site)
        elif "pre-release" in str(error):
            _install(packages, (), site, "--prerelease=allow")
        elif "no usable wheels" in str(error):
            _install(packages, (), site, "--no-deps")
        else:
            raise


def _plainly(reason: str) -> str:
    """uv argues its way to a failure. Where that takes one step, the premise is all that a user needs."""
    found = re.fullmatch(r".*?Because (.*?) and you require \S+, we can conclude that [^.]*\.(.*)", reason)
    return "".join(found.groups()) if found else reason


def _install(packages: Sequence[Package], constraints: Sequence[Package], site: Path, *options: str) -> None:
    variables, user_options = uv_settings()
    # An empty folder, since uv takes settings from the project around the folder that it runs in.
    with TemporaryDirectory(prefix="harness-") as folder:
        Path(folder, "uv-constraints.txt").write_text("\n".join(map(str, constraints)), encoding="utf-8")
        command = [find_uv_bin(), "pip", "install", "--quiet", "--color=never", "--only-binary=:all:", "--no-sources"]
        command += ["--no-compile-bytecode", "--no-python-downloads", f"--python={sys.executable}", f"--target={site}"]
        command += ["--constraints=uv-constraints.txt", *user_options, *options, "--", *map(str, packages)]
        run_fetcher(command, Path(folder), variables)


def _settle_imports(file: Path) -> None:
    """Rewrites `try: from .own import *` with `except ImportError` as `if True`, on the same lines.

    The import succeeds, but a checker also allows for its failure, and then mixes up the classes that it replaces.
    """
    data = file.read_bytes()
    try:
        statements = ast.parse(data).body if b"ImportError" in data else []
    except (SyntaxError, ValueError, RecursionError):
        return
    lines = data.splitlines(keepends=True)
    for node in statements:
        if not isinstance(node, ast.Try) or len(node.handlers) != 1 or node.orelse or node.finalbody:
            continue
        handler = node.handlers[0]
        is_own = all(isinstance(each, ast.ImportFrom) and each.level for each in node.body)
        if is_own and lines[handler.lineno - 1].startswith(b"except ImportError:"):
            lines[node.lineno - 1] = lines[node.lineno - 1].replace(b"try", b"if True", 1)
            lines[handler.lineno - 1] = lines[handler.lineno - 1].replace(b"except ImportError", b"else", 1)
    if (settled := b"".join(lines)) != data:
        write_atomically(file, settled)  # Not in place: the file may be a link into uv's own cache.
