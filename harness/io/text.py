"""The one place where files become text, and text becomes files."""

import os
import stat
from pathlib import Path

from harness.errors import UnreadableFile
from harness.limits import MAX_FILE_BYTES

_MOST_LINKS = 40


def read_bytes(path: Path, limit: int = MAX_FILE_BYTES) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            raise UnreadableFile(path, "is not a regular file")
        _check_size(status.st_size, path, limit)
        return path.read_bytes()
    except OSError as error:
        raise UnreadableFile(path, f"cannot be read: {error.strerror}") from None


def read_text(path: Path, limit: int = MAX_FILE_BYTES) -> str:
    return decode(read_bytes(path, limit), path, limit)


def decode(data: bytes, name: Path | str, limit: int = MAX_FILE_BYTES) -> str:
    """UTF-8 whatever the locale, with no BOM and with `\\n` line ends."""
    _check_size(len(data), name, limit)
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise UnreadableFile(name, "is not UTF-8 text; save it as UTF-8", line) from None
    if "\0" in text:
        line = text.count("\n", 0, text.index("\0")) + 1
        raise UnreadableFile(name, "holds NUL bytes, so it is binary or UTF-16; save it as UTF-8", line)
    return normalise(text)


def normalise(text: str) -> str:
    text = text.removeprefix("\ufeff")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def real_path(path: Path) -> Path:
    """Where opening a path would lead. Before Python 3.13, one `realpath` leaves the links after a loop unresolved."""
    real = os.path.realpath(path)
    for _ in range(_MOST_LINKS):
        real, before = os.path.realpath(real), real
        if real == before:
            return Path(real)
    return Path(os.devnull)


def write_atomically(path: Path, data: bytes) -> None:
    """Readers see the old file or the new one, never a part. A link is written through, and the mode is kept."""
    target = path.resolve()
    draft = target.with_name(f".{target.name}.{os.getpid()}.tmp")
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            if target.exists():
                draft.chmod(target.stat().st_mode)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UnreadableFile(path, f"cannot be written: {error.strerror}") from None


def _check_size(size: int, name: Path | str, limit: int) -> None:
    if size > limit:
        raise UnreadableFile(name, f"is larger than the limit of {limit // 2**20} MiB")
