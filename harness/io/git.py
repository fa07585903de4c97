"""The few questions that we ask git. A ref is always passed as data, never where it could be an option."""

import os
import re
import subprocess
from pathlib import Path

from harness.errors import HarnessError

_MAIN_BRANCHES = ("origin/HEAD", "origin/main", "origin/master", "main", "master")


class Git:
    """The repository around a folder. The paths that it gives are absolute."""

    def __init__(self, folder: Path) -> None:
        self.top = folder
        self.top = Path(self._ask("rev-parse", "--show-toplevel").removesuffix("\n")).resolve()

    @property
    def is_shallow(self) -> bool:
        return self._ask("rev-parse", "--is-shallow-repository").strip() == "true"

    def commit(self, ref: str) -> str | None:
        if "\0" in ref or ref.startswith("^"):
            return None
        question = ("rev-parse", "--verify", "--quiet", "--end-of-options", f"{ref}^{{commit}}")
        return self._ask(*question, may_say_no=True).strip() or None

    def main_branch(self) -> str | None:
        return next(filter(self.commit, _MAIN_BRANCHES), None)

    def is_on(self, ref: str) -> bool:
        """Whether `ref` is the branch that is checked out, or its copy on a remote. CI may check out no branch."""
        branch = self._ask("symbolic-ref", "--quiet", "--short", "HEAD", may_say_no=True).strip()
        question = ("rev-parse", "--verify", "--quiet", "--symbolic-full-name", "--end-of-options", ref)
        name = self._ask(*question, may_say_no=True).strip()
        is_same = re.sub(r"^refs/(heads|remotes/[^/]+)/", "", name) == branch
        return ref not in ("HEAD", "@") and bool(name) and (is_same or not branch)

    def merge_base(self, commit: str) -> str | None:
        return self._ask("merge-base", commit, "HEAD", may_say_no=True).strip() or None

    def differing(self, commit: str) -> set[Path]:
        """What differs between a commit and the files on disk. A rename gives both of its names."""
        edited = self._paths("diff", "-z", "--name-only", "--no-renames", "--ignore-submodules=none", commit, "--")
        return edited | self._paths("ls-files", "-z", "--others", "--exclude-standard")

    def content(self, commit: str, file: Path) -> str:
        """Raises HarnessError where the commit has no such file."""
        return self._ask("cat-file", "blob", f"{commit}:{file.relative_to(self.top).as_posix()}")

    def ignored(self) -> set[Path]:
        """The files and whole folders whose edits git does not see."""
        return self._paths("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")

    def _paths(self, *arguments: str) -> set[Path]:
        return {self.top / name for name in self._ask(*arguments).split("\0") if name}

    def _ask(self, *arguments: str, may_say_no: bool = False) -> str:
        """Some commands say "no" with status 1, which gives an empty answer."""
        command = ["git", "-C", str(self.top), "-c", "diff.autoRefreshIndex=true", *arguments]
        try:
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        except OSError as error:
            raise HarnessError(f"git cannot be run: {error.strerror}; install it and put it on PATH") from None
        if done.returncode and not (may_say_no and done.returncode == 1):
            raise HarnessError(f"git failed in {self.top}: {os.fsdecode(done.stderr).strip()}")
        return "" if done.returncode else os.fsdecode(done.stdout)
