"""Files that look like suites and that no reader took: other tools' formats, and ours under a wrong name."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from harness.errors import UnreadableFile, nearest
from harness.formats.common.peeking import top_level_keys
from harness.formats.repository import CRITERIA_NAME, SCENARIO_HOMES, Repository
from harness.io.text import read_bytes
from harness.records.cases import SkippedFile, SuiteFile

_SCENARIOS_NAME = "scenarios.yaml"
_IN_EVALS = r"(?:^|/)evals?/(?:[^/]+/){1,2}"
# The end of a path, a file that stands beside it, a top-level key that it has, and whose suite that makes it.
_OTHER_TOOLS = (
    (rf"{_IN_EVALS}task\.md$", "criteria.json", None, "a Tessl scenario"),
    (rf"{_IN_EVALS}prompt\.md$", "graders", None, "a `claude plugin eval` case"),
    (rf"{_IN_EVALS}case\.ya?ml$", None, None, "a `claude plugin eval` case"),
    (r"eval[^/]*\.ya?ml$", None, "tasks", "a waza suite"),
    (r"(?:^|/)trigger_tests\.ya?ml$", None, None, "a waza trigger set"),
    (r"(?:^|/)eval\.ya?ml$", None, "scenarios", "a dotnet/skills suite"),
    (r"(?:^|/)promptfooconfig[^/]*\.[cm]?[jt]s$", None, None, "a promptfoo config written as a program"),
    (r"(?:^|/)promptfooconfig\.(?:ya?ml|json)$", None, None, "a promptfoo config with no `tests`"),
    (r"\.eval\.md$", None, None, "an eval written in Markdown"),
)
_AMONG_TESTS = re.compile(
    r"(?i)(?!.*(fixture|files|result|output|runs|workspace))(.*/)?(tests?|testing|qa|evals?)/.*\.jsonl?$"
)
_A_REQUEST = re.compile(rb'"(prompt|query|question|user_prompt)" *: *"')
_A_VERDICT = re.compile(rb'"(expect(ations|ed_(output|behaviou?r|skill))|assertions|should_trigger|ground_truth)" *:')
_A_RESULT = re.compile(rb'"(pass|passed|score|trigger_rate)" *:')
_START_BYTES = 4096
_LARGEST_STRAY_BYTES = 1024 * 1024
_STRAY_EVALS = "it looks like evals, but is not named or laid out as such; try running it by its path"
_MAY_MATTER = re.compile(r"eval|trigger|s[a-z]{1,3}nario|crit|promptfooconfig", re.IGNORECASE)


def lookalikes(paths: Sequence[str], suites: Sequence[SuiteFile], repository: Repository) -> Iterator[SkippedFile]:
    with_scenarios = {file.skill_name for file in suites if file.format == "scenarios"}
    for path in filter(_MAY_MATTER.search, paths):
        if what := _other_tools(path, repository):
            skill = repository.skill_name_near(path)
            yield SkippedFile(file=path, reason=f"{what}, which harness does not run", skill_name=skill)
        elif scenarios := _stray_scenarios(path, with_scenarios, repository):
            yield scenarios
        elif criteria := _stray_criteria(path, with_scenarios, repository):
            yield criteria


def stray_evals(paths: Sequence[str], repository: Repository) -> Iterator[SkippedFile]:
    """Evals under any name in a folder of tests, known by how the file starts."""
    for path in filter(_AMONG_TESTS.match, paths):
        try:
            start = read_bytes(repository.root / path, _LARGEST_STRAY_BYTES)[:_START_BYTES]
        except UnreadableFile:
            continue
        if _A_REQUEST.search(start) and _A_VERDICT.search(start) and not _A_RESULT.search(start):
            yield SkippedFile(file=path, reason=_STRAY_EVALS, skill_name=repository.skill_name_near(path))


def holds_scenarios(path: Path) -> bool:
    """Whether it is in our own format. promptfoo and dotnet/skills have `scenarios` too."""
    keys = top_level_keys(path)
    return "scenarios" in keys and not keys & {"prompts", "providers"} and path.stem.lower() != "eval"


def _other_tools(path: str, repository: Repository) -> str | None:
    for ending, beside, key, what in _OTHER_TOOLS:
        if not re.search(ending, path, re.IGNORECASE):
            continue
        file = repository.root / path
        if (not beside or file.with_name(beside).exists()) and (not key or key in top_level_keys(file)):
            return what
    return None


def _stray_scenarios(path: str, with_scenarios: set[str], repository: Repository) -> SkippedFile | None:
    """It is a mistake where the skill would otherwise pass without its scenarios."""
    name, folder_skill = posixpath.basename(path).lower(), _scenario_folder(path)
    if not re.search(r"\.(ya?ml|json)(\.txt)?$", name):
        return None
    is_near = nearest(name.partition(".")[0], ["scenarios"])
    is_meant = is_near and folder_skill in repository.skills
    if not (is_meant or ((is_near or folder_skill) and holds_scenarios(repository.root / path))):
        return None
    if folder_skill and folder_skill not in with_scenarios:
        reason = f"is not read under this name; rename it to {_SCENARIOS_NAME}"
        return SkippedFile(file=path, reason=reason, skill_name=folder_skill, is_mistake=True)
    under_another_root = re.search(r"scenarios/([^/]+)/[^/]+$", path)
    skill = under_another_root[1] if under_another_root else repository.skill_name_near(path)
    reason = f"scenarios are found only as scenarios/<skill>/{_SCENARIOS_NAME}; move the file, or run it by its path"
    return SkippedFile(file=path, reason=reason, skill_name=skill)


def _stray_criteria(path: str, with_scenarios: set[str], repository: Repository) -> SkippedFile | None:
    stem, _, suffix = posixpath.basename(path).lower().partition(".")
    if suffix.endswith(("json", "yaml", "yml")) or not nearest(stem, ["acceptance-criteria", "criteria"], 0.85):
        return None
    folder_skill = _scenario_folder(path)
    skill = folder_skill or repository.skill_name_near(path)
    # Elsewhere, criteria.md is as likely to be part of what the skill teaches.
    if (
        skill is None
        or skill not in with_scenarios
        or repository.criteria_of(skill)
        or not (folder_skill or stem.startswith("a"))
    ):
        return None
    reason = f"is not read, so `{skill}` has no criteria; save it as {CRITERIA_NAME} beside {_SCENARIOS_NAME}"
    return SkippedFile(file=path, reason=reason, skill_name=skill, is_mistake=True)


def _scenario_folder(path: str) -> str | None:
    """The skill, for a file in scenarios/<skill>/."""
    home, name = posixpath.split(posixpath.dirname(path))
    return name if home.lower() in SCENARIO_HOMES and not name.startswith("_") else None
