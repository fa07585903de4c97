"""Inputs of a chosen size for speed.py, made from a corpus."""

import json
import os
import re
import shutil
import time
from pathlib import Path

import yaml

from harness.io.skills import holds_answers


class Workloads:
    def __init__(self, corpus: Path, skill: str, folder: Path) -> None:
        self.corpus, self.skill, self.folder = corpus, skill, folder
        self.answers = [scenario["mock_response"] for scenario in self._scenarios(skill)]

    def corpus_copy(self) -> Path:
        return shutil.copytree(self.corpus, self.folder / "corpus", copy_function=shutil.copyfile)

    def as_the_original_needs(self, corpus: Path) -> Path:
        """The same files, by links: the original looks for skills only in .github/skills."""
        root = self.folder / "linked"
        (root / ".github/skills").mkdir(parents=True)
        (root / "tests").symlink_to(corpus / "tests")
        for name, skill in {path.parent.name: path.parent for path in corpus.glob(".github/**/SKILL.md")}.items():
            (root / ".github/skills" / name).symlink_to(skill)
        return root

    def edit(self, corpus: Path) -> None:
        """Changes the skill, its criteria and its scenarios to what no run has seen."""
        skill = next(corpus.glob(f".github/**/{self.skill}/SKILL.md"))
        scenarios = corpus / f"tests/scenarios/{self.skill}/scenarios.yaml"
        for path in (skill, skill.parent / "references/acceptance-criteria.md", scenarios):
            with path.open("a", encoding="utf-8") as file:
                file.write(f"\n# Edit {time.time_ns()}\n")

    def source_files(self, count: int) -> Path:
        for number in range(count):
            self._write(f"source-{count}/file{number}.py", self.answers[number % len(self.answers)])
        return self.folder / f"source-{count}"

    def real_skills(self, repositories: Path, count: int) -> Path:
        """A fresh repository of that many skills, with their Markdown and without their tests."""
        root = self.folder / f"skills-{count}"
        shutil.rmtree(root, ignore_errors=True)
        skills = {path.parent.name: path.parent for path in _files_named(repositories, "SKILL.md")}
        for folder in _sample(list(skills.values()), count):
            for path in folder.rglob("*.md"):
                if path.is_file() and not holds_answers(relative := path.relative_to(folder)):
                    _copy(path, root / "skills" / folder.name / relative)
        return root

    def real_files(self, repositories: Path, suffix: str, count: int) -> Path:
        root = self.folder / f"files{suffix}-{count}"
        for number, path in enumerate(_sample(_files_named(repositories, f"*{suffix}"), count)):
            _copy(path, root / str(number) / path.name)
        return root

    def corpus_times(self, times: int) -> Path:
        root = self.folder / f"corpus-{times}"
        skills = [path.parent for path in self.corpus.glob(".github/**/skills/*/SKILL.md")]
        suites = [path.parent for path in self.corpus.glob("tests/scenarios/*/scenarios.yaml")]
        for number in range(times):
            for home, folders in ((".github/skills", skills), ("tests/scenarios", suites)):
                for folder in folders:
                    shutil.copytree(folder, root / home / f"{folder.name}-{number}", copy_function=shutil.copyfile)
        return root

    def one_skill(self, criteria_times: int = 1, answer_times: int = 1) -> Path:
        """Each copy of the criteria has class names and methods of its own, so that it brings rules of its own."""
        name = f"skill-{criteria_times}-{answer_times}"
        criteria = next(self.corpus.glob(f".github/**/{self.skill}/references/acceptance-criteria.md")).read_text(
            "utf-8"
        )
        api_names = re.compile(r"\b[A-Z][a-z]*[A-Z]\w*[a-z]\b|(?<=\.)\w+(?=\()")
        copies = [api_names.sub(rf"\g<0>{number or ''}", criteria) for number in range(criteria_times)]
        self._write(f"{name}/scenarios/{name}/acceptance-criteria.md", "\n".join(copies))
        scenarios = [s | {"mock_response": s["mock_response"] * answer_times} for s in self._scenarios(self.skill)]
        self._write(f"{name}/scenarios/{name}/scenarios.yaml", json.dumps({"scenarios": scenarios}, ensure_ascii=False))
        return self.folder / name

    def _scenarios(self, skill: str) -> list[dict]:
        files = sorted(self.corpus.glob(f"tests/scenarios/{skill}/scenarios.yaml"))
        return [scenario for file in files for scenario in yaml.load(file.read_bytes(), yaml.CSafeLoader)["scenarios"]]

    def _write(self, name: str, text: str) -> Path:
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return path


def _files_named(top: Path, pattern: str) -> list[Path]:
    return sorted(path for path in top.rglob(pattern) if "node_modules" not in path.parts and path.is_file())


def _sample(paths: list[Path], count: int) -> list[Path]:
    """Spread evenly over their sizes, so that ten times as many is ten times as much."""
    by_size = sorted(
        paths, key=lambda path: sum(map(os.path.getsize, filter(Path.exists, (path, *path.glob("**/*.md")))))
    )
    if count > len(by_size):
        raise SystemExit(f"--real holds {len(by_size)} such, and {count} are needed")
    return [by_size[(2 * number + 1) * len(by_size) // (2 * count)] for number in range(count)]


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
