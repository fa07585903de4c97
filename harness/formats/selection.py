"""Choosing suites and cases by name, filter and shard."""

import os
from collections.abc import Iterator, Sequence
from itertools import count
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from harness.errors import HarnessError, UnknownName, unknown
from harness.formats.discovery import Found, discover, is_selected, read_suite, suites_at
from harness.formats.repository import Repository
from harness.io.text import real_path
from harness.io.workers import in_processes
from harness.records.cases import Case, SkippedFile, Suite, SuiteFile
from harness.records.plans import Selection, Shard


class Selected(Struct, frozen=True):
    suites: tuple[Suite, ...]
    problems: tuple[str, ...]
    """One message for each suite that could not be read."""
    unsharded: tuple[Suite, ...] = ()
    """For a shard, the suites of the whole run."""
    skipped: tuple[SkippedFile, ...] = ()


def open_repository(selection: Selection) -> Repository:
    return Repository(selection.root, selection)


def find_named(names: Sequence[str], repository: Repository) -> Found:
    """A name is a skill's, or the path of a suite or of a folder that holds suites. No names means everything."""
    return _joined([part for _, part in _parts(names, repository)], repository)


def choose(selection: Selection, repository: Repository) -> Found:
    """What a run takes. Raises HarnessError where that is nothing, or nothing of one of the names."""
    parts = []
    for name, part in _parts(selection.skills, repository):
        only_specs = all(file.format == "vally" for file in part.suites)
        parts.append(part if only_specs and _is_a_suites_path(name, part, repository) else _selected(part, repository))
        if not parts[-1].suites:
            raise _nothing_to_run(name, parts[-1].skipped, repository)
    found = _joined(parts, repository)
    files = [f for f in found.suites if selection.suites is None or repository.relative(f.path) in selection.suites]
    return Found(files, found.skipped)


def check_skill_names(names: Sequence[str], known: set[str], repository: Repository) -> None:
    if not known:
        raise HarnessError(f"no skills were found under {repository.root}; pass --root")
    if missing := next((name for name in names if name not in known), None):
        raise unknown("skill", missing, known, f"under {repository.root}")


def choose_files(selection: Selection, repository: Repository) -> list[SuiteFile]:
    return choose(selection, repository).suites


def read_suites(files: Sequence[SuiteFile], repository: Repository, skipped: Sequence[SkippedFile] = ()) -> Selected:
    def read(file: SuiteFile) -> Suite | str:
        try:
            return read_suite(file, repository)
        except HarnessError as error:
            return str(error)

    parts = in_processes(read, files, worth_it_from=300)
    problems = [*(p for p in parts if isinstance(p, str)), *(str(each) for each in skipped if each.is_mistake)]
    return Selected(
        suites=tuple(p for p in parts if isinstance(p, Suite)),
        problems=tuple(dict.fromkeys(problems)),
        skipped=tuple(each for each in skipped if not each.is_mistake),
    )


def narrow(selected: Selected, selection: Selection) -> Selected:
    """Keeps the cases that `filter`, `only` and `shard` name, and the suites that still have some."""
    suites = tuple(_each_case_once(selected.suites))
    pairs = [(suite, case) for suite in suites for case in suite.cases]
    if not selected.problems and pairs:
        for name in selection.only:
            if not any(_is_named(suite, case, name) for suite, case in pairs):
                raise unknown("scenario", name, (f"{suite.skill_name}:{case.name}" for suite, case in pairs))
        if selection.filter is not None and not any(_is_wanted(suite, case, selection) for suite, case in pairs):
            raise unknown("scenario name or tag", selection.filter, (n for _, c in pairs for n in (c.name, *c.tags)))
    kept = [replace(s, cases=tuple(case for case in s.cases if _is_wanted(s, case, selection))) for s in suites]
    suites = tuple(suite for suite in kept if suite.cases)
    if selection.shard:
        return replace(selected, suites=_share_of(suites, selection.shard), unsharded=suites)
    return replace(selected, suites=suites)


def select(selection: Selection) -> Selected:
    repository = open_repository(selection)
    found = choose(selection, repository)
    return narrow(read_suites(found.suites, repository, found.skipped), selection)


def _share_of(suites: Sequence[Suite], shard: Shard) -> tuple[Suite, ...]:
    """Cases are dealt in turn, so shards differ by one case at most, and a costly suite is spread over them all."""
    turns = count()
    dealt = [
        replace(s, cases=tuple(c for c in s.cases if next(turns) % shard.count == shard.index - 1)) for s in suites
    ]
    return tuple(suite for suite in dealt if suite.cases)


def _parts(names: Sequence[str], repository: Repository) -> list[tuple[str | None, Found]]:
    everything = discover(repository, names if all(name in repository.skills for name in names) else ())
    return [(name, _named(name, everything, repository)) for name in names] or [(None, everything)]


def _joined(parts: Sequence[Found], repository: Repository) -> Found:
    paths = {file: repository.relative(file.path) for part in parts for file in part.suites}
    taken = set(paths.values())
    skipped = {each.file: each for part in parts for each in part.skipped if each.file not in taken}
    in_order = sorted(paths, key=lambda file: (file.skill_name, paths[file]))
    return Found(in_order, [skipped[path] for path in sorted(skipped)])


def _is_a_suites_path(name: str | None, part: Found, repository: Repository) -> bool:
    if name is None or any(file.skill_name == name for file in part.suites):
        return False
    place = _place_of(name, repository)
    return all(place not in (skill.folder, skill.file) for skill in repository.skills.values())


def _selected(found: Found, repository: Repository) -> Found:
    reason = "a Vally spec; pass --vally, or its path, to run it"
    specs = [file for file in found.suites if file.format == "vally" and not is_selected(file, repository)]
    skipped = [SkippedFile(file=repository.relative(f.path), reason=reason, skill_name=f.skill_name) for f in specs]
    return Found([file for file in found.suites if is_selected(file, repository)], [*found.skipped, *skipped])


def _place_of(name: str, repository: Repository) -> Path:
    return real_path(Path(name) if os.path.exists(name) else repository.root / name)  # noqa: PTH110


def _each_case_once(suites: Sequence[Suite]) -> Iterator[Suite]:
    """A case that tests several skills runs with the first of them."""
    seen: set[tuple[str, str]] = set()
    for suite in suites:
        yield replace(suite, cases=tuple(case for case in suite.cases if (suite.id, case.name) not in seen))
        seen.update((suite.id, case.name) for case in suite.cases if case.skill_names)


def _named(name: str, found: Found, repository: Repository) -> Found:
    """A skipped file whose skill is unclear is named with every skill, since it may be that one's."""
    suites = [file for file in found.suites if file.skill_name == name]
    skipped = [each for each in found.skipped if each.skill_name in (name, None)]
    if suites or name in repository.skills or any(each.skill_name for each in skipped):
        return Found(suites, skipped)
    if name.strip() and os.path.exists(place := _place_of(name, repository)):  # noqa: PTH110
        return _at(place, found, repository)
    if not (found.suites or found.skipped):
        raise UnknownName(str(_nothing_to_run(None, (), repository)), name)
    raise unknown("skill", name, (file.skill_name for file in found.suites), f"under {repository.root}")


def _at(place: Path, found: Found, repository: Repository) -> Found:
    homes = {skill.name for skill in repository.skills.values() if place in (skill.folder, skill.file)}

    def is_there(skill_name: str | None, path: Path) -> bool:
        real = path.resolve()
        # A suite may be a folder, and is then also known by any of its files.
        return skill_name in homes or real.is_relative_to(place) or real == place.parent

    suites = [file for file in found.suites if is_there(file.skill_name, file.path)]
    skipped = [each for each in found.skipped if is_there(each.skill_name, repository.root / each.file)]
    if not suites and place.is_file() and (adopted := list(suites_at(place, repository))):
        suites = [each for each in adopted if isinstance(each, SuiteFile)]
        skipped = [each for each in adopted if isinstance(each, SkippedFile)]
    return Found(suites, skipped)


def _nothing_to_run(name: str | None, skipped: Sequence[SkippedFile], repository: Repository) -> HarnessError:
    if repository.selection.vally:
        cause = f"no Vally spec was found for `{name}`" if name else f"no Vally spec was found under {repository.root}"
    elif name is None:
        cause = f"no suites were found under {repository.root}; pass --root, or run `harness init SKILL`"
    elif name in repository.skills and not any(each.skill_name == name for each in skipped):
        cause = f"the skill `{name}` has no suite; `harness init {name}` starts one"
    else:
        cause = f"`{name}` holds no suite that can be run as asked"
    return HarnessError(cause + "".join(f"\n  not run: {each}" for each in skipped))


def _is_named(suite: Suite, case: Case, name: str) -> bool:
    return name in (case.name, f"{suite.skill_name}:{case.name}")


def _is_wanted(suite: Suite, case: Case, selection: Selection) -> bool:
    if selection.only and not any(_is_named(suite, case, name) for name in selection.only):
        return False
    wanted = (selection.filter or "").lower()
    return wanted in case.name.lower() or any(wanted == tag.lower() for tag in case.tags)
