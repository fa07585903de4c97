"""The user's cache, which several runs may use at once. All that is in it can be fetched or made again."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def cache_folder(*parts: str) -> Path:
    """It may not exist yet. `HARNESS_CACHE_DIR` moves the whole cache."""
    if chosen := os.environ.get("HARNESS_CACHE_DIR"):
        return Path(chosen).expanduser().absolute().joinpath(*parts)
    from platformdirs import user_cache_path

    return user_cache_path("harness", appauthor=False).joinpath(*parts)


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """Waits until no other thread or process is making `path`. Make it elsewhere and rename it: readers do not wait."""
    from filelock import FileLock

    path.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(path.with_name(f"{path.name}.lock")):
        yield
