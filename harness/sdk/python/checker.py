"""Checks Python programs in one child process, with one `ty` for the whole batch."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory

import msgspec

from harness.errors import NoVerdict
from harness.io.cache import cache_folder
from harness.sdk.interfaces import Checked, CodeBlocks, Sdk
from harness.sdk.tools import last_words, run_checker

_START = "import sys; sys.path[:] = sys.argv[1:]; from harness.sdk.python.worker import work; work()"


def check(programs: Sequence[CodeBlocks], sdk: Sdk) -> list[Checked]:
    environment = {name: os.environ[name] for name in ("SYSTEMROOT", "LD_LIBRARY_PATH", "HOME") if name in os.environ}
    environment["HARNESS_CACHE_DIR"] = str(cache_folder())
    with TemporaryDirectory(prefix="harness-", ignore_cleanup_errors=True) as folder:
        Path(folder, "job.json").write_bytes(_job(programs, sdk))
        finished = run_checker([sys.executable, "-I", "-c", _START, *_import_path()], Path(folder), environment)
    if finished.status:
        raise NoVerdict(f"the API check failed: {last_words(finished)}")
    return msgspec.json.decode(finished.stdout, type=list[Checked])


def _job(programs: Sequence[CodeBlocks], sdk: Sdk) -> bytes:
    """A reply may hold half of a surrogate pair, which JSON cannot."""
    readable = [
        [msgspec.structs.replace(block, text=block.text.encode(errors="replace").decode()) for block in blocks]
        for blocks in programs
    ]
    return msgspec.json.encode((str(sdk.folder), sdk.packages, readable))


def _import_path() -> list[str]:
    """Ours, without the current folder, which `python -m` adds and which may be the repository under test."""
    own = str(Path(__file__).parents[3])
    entries = [str(Path(entry).absolute()) for entry in sys.path]
    return [*(entry for entry in entries if entry == own or Path(entry) != Path.cwd()), own]
