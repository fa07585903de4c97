"""A package of an SDK, as a registry names it."""

import re
from typing import Literal

from msgspec import Struct

EcosystemName = Literal["pypi", "npm", "maven", "nuget"]
_BEFORE_VERSION = {"pypi": "==", "npm": "@", "maven": ":", "nuget": "@"}


class Package(Struct, frozen=True):
    ecosystem: EcosystemName
    name: str
    """For Maven, `group:artifact`. A PyPI name may end in its extras, as in `httpx[http2]`."""
    version: str | None = None
    """None stands for the newest. Until it is fetched, it may be a range: `>=1,<2` on PyPI, `^3` or `beta` on npm."""

    def __str__(self) -> str:
        """As `config.packages` and `harness.lock` write it."""
        if self.ecosystem == "pypi" and not (self.version or "")[:1].isdigit():
            return self.name + (self.version or "")
        return f"{self.name}{_BEFORE_VERSION[self.ecosystem]}{self.version}" if self.version else self.name

    @property
    def is_exact(self) -> bool:
        exact = r"\d+\.\d+\.\d+([-+][\w.+-]+)?" if self.ecosystem == "npm" else r"\w[\w.+!-]*"
        return re.fullmatch(exact, self.version or "") is not None

    @property
    def key(self) -> str:
        """The same for every spelling of the name that its registry accepts."""
        name = self.name.partition("[")[0].lower()
        return re.sub(r"[-_.]+", "-", name) if self.ecosystem == "pypi" else name
