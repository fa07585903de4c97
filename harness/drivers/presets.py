"""Coding agents' own command lines, set up so that they can neither read the answers nor edit the repository."""

import os
import shlex
import shutil
from pathlib import Path

from harness.errors import RunStopped
from harness.io.processes import Launch
from harness.records.answers import Request

# Codex has no switch for all of its tools.
_CODEX_FEATURES = (
    "shell_tool view_image apps plugins hooks memories multi_agent browser_use computer_use image_generation"
)

# Each reads the prompt from standard input, and takes `--model NAME`.
# The flags were checked against the `--help` of Claude Code 2.1.358, Codex 0.177.4 and pi 0.73.1.
_FLAGS = {
    "claude": "--print --output-format text --tools '' --safe-mode --strict-mcp-config --disable-slash-commands "
    "--no-session-persistence",
    "codex": "exec --skip-git-repo-check --ephemeral --ignore-user-config --ignore-rules --sandbox read-only "
    "--color never -c web_search=disabled -c skills.include_instructions=false "
    + " ".join(f"--disable {feature}" for feature in _CODEX_FEATURES.split()),
    "pi": "--print --no-session --no-tools --no-extensions --no-skills --no-prompt-templates --no-context-files",
}
# Even with no tools, Claude Code reads any file that a prompt mentions as `@path`.
_VARIABLES = {"claude": {"CLAUDE_CODE_DISABLE_ATTACHMENTS": "1"}}


class Preset:
    def __init__(self, name: str) -> None:
        self.identity = f"command {name}"
        self._name = name

    def launch(self, request: Request, prompt_file: Path) -> Launch:
        executable = shutil.which(self._name)
        if executable is None:
            raise RunStopped(f"--driver {self._name} needs the `{self._name}` command, which is not on PATH")
        command = [str(Path(executable).absolute()), *shlex.split(_FLAGS[self._name])]
        # A suite's own model is a name at GitHub's service, which means nothing to these.
        if request.model and not request.model_from_suite:
            command += ["--model", request.model]
        folder = prompt_file.with_name("empty")
        folder.mkdir()
        environment = os.environ | {"PWD": str(folder)} | _VARIABLES.get(self._name, {})
        return Launch(command=command, environment=environment, folder=folder, stdin=prompt_file)
