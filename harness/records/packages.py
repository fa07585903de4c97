"""A package of an SDK, as a registry names it."""

from typing import Literal

from msgspec import Struct

EcosystemName = Literal["pypi", "npm", "maven", "nuget"]
_BEFORE_VERSION = {"pypi": "==", "npm": "@", "maven": ":", "nuget": "@"}


class Package(Struct, frozen=True):
    ecosystem: EcosystemName
    name: str
    """For Maven, `group:artifact`. A PyPI name may end in its extras, as in `httpx[http2]`."""
    version: str | None = None
    """One exact release. None stands for the newest."""

    def __str__(self) -> str:
        """As `config.packages` and `harness.lock` write it."""
        return f"{self.name}{_BEFORE_VERSION[self.ecosystem]}{self.version}" if self.version else self.name
