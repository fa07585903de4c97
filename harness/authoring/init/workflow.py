"""The GitHub workflow that guards a repository's skills."""

import json
import os
import re
import shlex
from contextlib import suppress
from importlib import metadata
from pathlib import Path

from harness import __version__
from harness.authoring.samples import template
from harness.authoring.yaml_text import quoted
from harness.io.text import write_atomically

_DISTRIBUTION = "agent-skill-harness"


def workflow_file(root: Path) -> Path:
    """GitHub reads workflows only at the top of the git repository."""
    return _git_top(root) / ".github" / "workflows" / "skills.yml"


def write_workflow(root: Path) -> bool:
    """False where the file exists."""
    if os.path.lexists(file := workflow_file(root)):
        return False
    folder = root.relative_to(_git_top(root)).as_posix()
    flag = "" if folder == "." else f" --root {shlex.quote(folder)}"
    commands = {
        "install": f"pipx install {shlex.quote(_requirement())}",
        "lint": f"harness lint --changed{flag}",
        "run": f"harness run --changed --mock{flag}",
    }
    values = {key: quoted(text) if re.search(r": | #", text) else text for key, text in commands.items()}
    write_atomically(file, template("workflow.yml", **values).encode())
    return True


def _git_top(root: Path) -> Path:
    return next((folder for folder in (root, *root.parents) if (folder / ".git").exists()), root)


def _requirement() -> str:
    """This very version: by its commit, where it was installed from a git URL that holds no credentials."""
    with suppress(metadata.PackageNotFoundError, KeyError):
        origin = json.loads(metadata.distribution(_DISTRIBUTION).read_text("direct_url.json") or "{}")
        if re.fullmatch(r"https://[\w./~-]+", origin["url"]):
            return f"git+{origin['url']}@{origin['vcs_info']['commit_id']}"
    return f"{_DISTRIBUTION}=={__version__}"
