"""The folders and paths that a suite hands to an agent. A suite is untrusted, so each is confined."""

import os
import posixpath
import re
from pathlib import Path
from typing import Any

from harness.errors import HarnessError
from harness.io.skills import holds_answers
from harness.io.text import real_path

SECRET_NAME = re.compile(
    r".*\.(env|pem|key|p12|pfx|jks|keystore|tfvars|tfstate)|id_(rsa|dsa|ecdsa|ed25519).*|kubeconfig|local\.settings\.json"
    r"|(.*[-_.])?(secrets?|credentials?|service[-_]?account)(?!.*\.md$)(\..*)?|gha-creds-.*",
    re.IGNORECASE,
)
DOTENV = re.compile(r"\.env(?!\.(?:example|sample|template)$)(?:\..*)?")


def fixture_folder(name: str, base: Path, suite: Path, root: Path) -> Path:
    folder = real_path(base / project_path(name, may_climb=True))
    if not folder.is_relative_to(root):
        raise HarnessError(f"the fixture `{name}` lies outside the repository")
    if not os.path.isdir(folder):  # noqa: PTH112
        raise HarnessError(f"the fixture `{name}` was not found: {folder.relative_to(root).as_posix()} is no folder")
    if suite.is_relative_to(folder) or _is_hidden(folder.relative_to(os.path.commonpath([folder, suite]))):
        raise HarnessError(f"the fixture `{name}` is a hidden folder or holds the suite; give it a folder of its own")
    # A folder that is borrowed from elsewhere in the repository was not put together for a model to read.
    borrowed = () if folder.is_relative_to(base) else folder.rglob("*")
    if private := next((p for p in borrowed if DOTENV.fullmatch(p.name) or holds_answers(Path(p.name))), None):
        raise HarnessError(f"the fixture `{name}` holds {private.name}, which must not reach a model")
    return folder


def project_path(name: Any, may_climb: bool = False) -> str:
    """A relative path in its plainest spelling."""
    if not isinstance(name, str) or not name.strip() or not name.isprintable():
        raise HarnessError(f"{name!r:.120} is not a path")
    path = posixpath.normpath(name.strip().replace("\\", "/"))
    if not may_climb and (path.startswith("/") or path.split("/")[0] in (".", "..")):
        raise HarnessError(f"the path `{name}` must be relative, and must stay inside its folder")
    return path


def _is_hidden(relative: Path) -> bool:
    return any(part.startswith(".") for part in relative.parts)
