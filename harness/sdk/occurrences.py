"""Whether a name stands anywhere in an SDK's files, in any language."""

from functools import lru_cache
from pathlib import Path

_CODE = (".py", ".pyi", ".ts", ".mts", ".cts", ".js", ".dll")


@lru_cache(maxsize=1024)
def occurs_in(folder: Path, name: str) -> bool:
    """Names are UTF-8 in sources, Java classes and .NET assemblies alike."""
    from zipfile import ZipFile

    word = name.encode()
    for path in folder.rglob("*"):
        if path.suffix == ".jar":
            with ZipFile(path) as archive:
                if any(word in archive.read(entry) for entry in archive.namelist() if entry.endswith(".class")):
                    return True
        elif path.suffix in _CODE and path.is_file() and word in path.read_bytes():
            return True
    return False
