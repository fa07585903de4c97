"""A Python package index on the loopback interface, with a small SDK in two releases."""

import io
import tarfile
import threading
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

_INIT = """
from ._client import Courier, Parcel, Express, log, Anything
try:
    from ._patch import *
except ImportError:
    pass
"""
_CLIENT = '''
import warnings
from typing import Any
from typing_extensions import deprecated

class Parcel:
    weight: int

class Express(Parcel):
    deadline: str

class Anything:
    def __getattr__(self, name: str) -> Any: ...

class Courier:
    def __init__(self, url: str) -> None: ...
    def SEND(self, parcel_id: str, *, insured: bool = False) -> Parcel: ...
    def find(self, name: str, **kwargs: Any) -> Parcel:
        """:param name: Its name.
        :keyword depot: Where to look.
        """
        return self._request(**kwargs)
    def _request(self, timeout=None): ...
    def untyped(self): ...
    @deprecated("use find")
    def lookup(self, name: str) -> Parcel: ...
    def poll(self) -> None:
        warnings.warn("use find", DeprecationWarning)

def log(event: str, **fields: Any) -> None:
    print(event, fields)
'''
_PATCH = """
from ._client import Courier as Generated
__all__ = ["Courier"]

class Courier(Generated):
    def by_hand(self) -> None: ...
"""


class PackageIndex:
    def __init__(self, folder: Path, url: str) -> None:
        self.folder, self.url = folder, url

    def wheel(self, name: str, version: str, files: dict[str, str], requires: tuple[str, ...] = ()) -> None:
        info = f"{name}-{version}.dist-info"
        needs = "".join(f"Requires-Dist: {each}\n" for each in requires)
        files = files | {
            f"{info}/METADATA": f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n{needs}",
            f"{info}/WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        }
        with zipfile.ZipFile(self._place(name, f"{name}-{version}-py3-none-any.whl"), "w") as archive:
            for path, text in files.items():
                archive.writestr(path, text)
            archive.writestr(f"{info}/RECORD", "".join(f"{path},,\n" for path in (*files, f"{info}/RECORD")))

    def source_package(self, name: str, version: str, setup_py: str) -> None:
        with tarfile.open(self._place(name, f"{name}-{version}.tar.gz"), "w:gz") as archive:
            entry = tarfile.TarInfo(f"{name}-{version}/setup.py")
            entry.size = len(setup_py)
            archive.addfile(entry, io.BytesIO(setup_py.encode()))

    def courier(self, version: str, send: str) -> None:
        """`send` is that release's name for the method that sends a parcel."""
        files = {"__init__.py": _INIT, "_client.py": _CLIENT.replace("SEND", send), "_patch.py": _PATCH, "py.typed": ""}
        self.wheel("courier", version, {f"courier/{path}": text for path, text in files.items()}, ("wire",))

    def _place(self, name: str, file: str) -> Path:
        (self.folder / name).mkdir(parents=True, exist_ok=True)
        return self.folder / name / file


class _Quiet(SimpleHTTPRequestHandler):
    def log_message(self, *_: object) -> None:
        pass

    def end_headers(self) -> None:
        self.send_header("Cache-Control", "no-store")
        super().end_headers()


@contextmanager
def package_index(folder: Path) -> Iterator[PackageIndex]:
    """It has courier 1.0, whose `send` is called `dispatch` in 2.0."""
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(_Quiet, directory=str(folder))) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        index = PackageIndex(folder, f"http://127.0.0.1:{server.server_port}/")
        index.wheel("wire", "1.0", {"wire/__init__.py": "class Socket: ...\n"})
        index.courier("1.0", "send")
        index.courier("2.0", "dispatch")
        try:
            yield index
        finally:
            server.shutdown()
