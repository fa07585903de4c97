"""Results kept in the user's cache. An entry that is missing, damaged or cannot be written is only computed again."""

import os
import sys
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache, lru_cache
from hashlib import sha256
from pathlib import Path
from typing import TypeVar

import msgspec

from harness.errors import UnreadableFile
from harness.io.cache import cache_folder
from harness.io.secrets import holds_a_secret
from harness.io.text import read_bytes

T = TypeVar("T")

MAX_CACHE_BYTES = 256 * 1024 * 1024
_SHELVES = 64
"""Entries are spread over this many folders, so that making room for one looks at few others."""
_SHELF_BYTES = MAX_CACHE_BYTES // _SHELVES
_BLOCK_BYTES = 4096
_CHECKSUM_BYTES = sha256().digest_size


def memoized(
    root: Path, inputs: object, kind: type[T], compute: Callable[[], T], keep: Callable[[T], bool] = lambda _: True
) -> T:
    """`inputs` must hold all that the result depends on, besides our own code. `root` is the repository under test."""
    try:
        folder = _folder_outside(cache_folder("results"), root)
        key = digest((_own_code(), inputs))
    except (OSError, RuntimeError, UnicodeError, OverflowError):
        return compute()
    if folder is None:
        return compute()
    path = folder / f"{key[0] % _SHELVES:02x}" / key.hex()
    with suppress(UnreadableFile, msgspec.DecodeError):
        return msgspec.msgpack.decode(_read(path, key), type=kind)
    result = compute()
    if keep(result):
        with suppress(OSError, UnicodeError, OverflowError):
            _write(path, key, msgspec.msgpack.encode(result))
    return result


def digest(inputs: object) -> bytes:
    return sha256(msgspec.msgpack.encode(inputs, enc_hook=os.fsencode)).digest()


def _read(path: Path, key: bytes) -> bytes:
    entry = read_bytes(path, _SHELF_BYTES)
    checksum, content = entry[:_CHECKSUM_BYTES], entry[_CHECKSUM_BYTES:]
    if checksum != sha256(key + content).digest():
        raise UnreadableFile(path, "is damaged")
    with suppress(OSError):
        os.utime(path)
    return content


def _write(path: Path, key: bytes, content: bytes) -> None:
    """It needs no lock: a run that reads half an entry sees a wrong checksum."""
    entry = sha256(key + content).digest() + content
    if len(entry) > _SHELF_BYTES or holds_a_secret(content):
        return
    try:
        _make_room(path, len(entry))
    except FileNotFoundError:
        path.parent.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.parent.mkdir(exist_ok=True)
    with path.open("xb") as file:
        file.write(entry)


def _make_room(path: Path, size: int) -> None:
    """Removes a damaged entry at `path`, and as many of the least recently used as it takes."""
    entries = sorted(((each.stat(), each.path) for each in os.scandir(path.parent)), key=lambda e: -e[0].st_mtime_ns)
    for status, other in entries:
        size += max(status.st_size, _BLOCK_BYTES)
        if size > _SHELF_BYTES or other == str(path):
            Path(other).unlink(missing_ok=True)


@lru_cache(maxsize=1)
def _folder_outside(folder: Path, root: Path) -> Path | None:
    """None where it lies in the repository, as a pull request could then supply its own verdicts."""
    root = root.resolve()
    checkout = next((each for each in (root, *root.parents) if os.path.lexists(each / ".git")), root)
    return None if any(each.is_relative_to(checkout) for each in (folder, folder.resolve())) else folder


@cache
def _own_code() -> bytes:
    """Changes with any file of ours, with Python, and with the version of any installed library."""
    homes = filter(os.path.isdir, sys.path)
    libraries = [each.name for home in homes for each in os.scandir(home) if each.name.endswith("-info")]
    return digest((sys.version, sorted(libraries), sorted(_stamps(str(Path(__file__).parents[1])))))


def _stamps(folder: str) -> Iterator[tuple[str, int, int, int]]:
    for entry in os.scandir(folder):
        if not entry.is_dir():
            status = entry.stat()
            yield entry.path, status.st_size, status.st_mtime_ns, status.st_ctime_ns
        elif entry.name != "__pycache__":
            yield from _stamps(entry.path)
