"""Real git repositories for tests."""

import os
import subprocess
from pathlib import Path

_WHO = ("-c", "user.name=Test", "-c", "user.email=test@example.com")
_NO_USER_CONFIG = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1"}


def git(folder: Path, *arguments: object) -> str:
    command = ["git", *_WHO, *map(str, arguments)]
    environment = {"PATH": os.environ["PATH"], **_NO_USER_CONFIG}
    return subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True, text=True).stdout


def commit(folder: Path) -> str:
    """Commits everything, making the repository first if need be. Gives the commit's id."""
    git(folder, "init", "--initial-branch=main")
    git(folder, "add", "--all")
    git(folder, "commit", "--allow-empty", "--message=Edit")
    return git(folder, "rev-parse", "HEAD").strip()
