"""What a format needs to know besides the report."""

import os

from msgspec import Struct


class Settings(Struct, frozen=True, kw_only=True):
    verbose: bool = False
    root: str = "."
    """The folder that a report's paths start from."""
    checkout: str = "."
    """The folder that a CI service wants them to start from."""

    def in_checkout(self, file: str) -> str:
        path = os.path.abspath(os.path.join(self.root, file))  # noqa: PTH100, PTH118 (pathlib keeps `..`)
        return path.removeprefix(os.path.abspath(self.checkout) + os.sep).replace(os.sep, "/")  # noqa: PTH100
