"""Runs `harness` as a user would."""

import json
import os
import re
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from textwrap import dedent
from typing import Any

from harness.io.cache import cache_folder

PROJECT = Path(__file__).resolve().parents[2]
_KEPT_VARIABLES = ("PATH", "SYSTEMROOT", "TMPDIR", "COPILOT_CLI_PATH")
_REGISTRY_SETTINGS = r"^(PIP_|UV_|SSL_CERT_|NODE_EXTRA_CA_CERTS|DOTNET_ROOT)"


@dataclass
class Ran:
    status: int
    stdout: str
    stderr: str

    @property
    def json(self) -> Any:
        assert self.stdout, self.stderr
        return json.loads(self.stdout)


class Harness:
    """`root` is the skill repository and the current folder."""

    def __init__(self, folder: Path) -> None:
        self.root = folder / "repo"
        (self.root / ".git").mkdir(parents=True)
        (folder / "home").mkdir()
        self.env = {name: os.environ[name] for name in _KEPT_VARIABLES if name in os.environ}
        self.env |= {"HOME": str(folder / "home"), "COPILOT_SKIP_CLI_DOWNLOAD": "1", "PYTHONPATH": str(PROJECT)}
        # The example skills' SDKs are fetched once, from the user's own registries.
        self.env |= {name: value for name, value in os.environ.items() if re.search(_REGISTRY_SETTINGS, name)}
        self.env["HARNESS_CACHE_DIR"] = str(cache_folder())

    def write(self, path: str, text: str) -> Path:
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(dedent(text).lstrip("\n"), encoding="utf-8")
        return file

    def skill(
        self, name: str, scenarios: list[dict] | None = None, criteria: str = "", body: str = "", **config
    ) -> None:
        """Writes a skill, with its scenarios and criteria where given."""
        front_matter = f"---\nname: {name}\ndescription: Use for {name} tasks.\n---\n"
        self.write(f".github/skills/{name}/SKILL.md", front_matter + (dedent(body) or f"# {name}\n"))
        if scenarios:
            suite = {"config": config, "scenarios": scenarios}
            self.write(f"scenarios/{name}/scenarios.yaml", json.dumps(suite, indent=1, ensure_ascii=False))
        if criteria:
            self.write(f"scenarios/{name}/acceptance-criteria.md", criteria)

    def start(self, *arguments: object, **environment: str) -> subprocess.Popen[str]:
        return subprocess.Popen(
            [sys.executable, "-m", "harness", *map(str, arguments)],
            cwd=self.root,
            env=self.env | environment,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def __call__(self, *arguments: object, stdin: str = "", **environment: str) -> Ran:
        with self.start(*arguments, **environment) as process:
            try:
                stdout, stderr = process.communicate(stdin, timeout=300)
            finally:
                process.kill()
        assert "Traceback" not in stderr, stderr
        assert "internal error" not in stdout, stdout
        return Ran(process.returncode, stdout, stderr)

    def json(self, *arguments: object, **environment: str) -> Any:
        return self(*arguments, "--output", "json", **environment).json
