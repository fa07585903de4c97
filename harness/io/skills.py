"""What a model may see of a skill."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from harness.errors import UnreadableFile
from harness.io.text import read_text
from harness.limits import MAX_LINKED_BYTES
from harness.records.cases import Skill, Surface

_ANSWER_FOLDERS = {"evals", "eval", "scenarios", "vally"}
_ANSWER_FILES = re.compile(
    r"acceptance[-_ ]criteria.*|scenarios?\.(ya?ml|json)|promptfooconfig.*"
    r"|(.*[-_.])?evals?\.(jsonl?|ya?ml)|evals[-_.].*\.jsonl?",
    re.IGNORECASE,
)
_TEST_FOLDERS = {"test", "tests"}
_REFERENCE_FOLDERS = {"references", "reference"}
_LINK = re.compile(r"\](?:\(\s*|: +)(?:<([^<>\n]+)>|([^\s()]+))")
# A file, or a folder: `rules/`, `rules/*.md`, `rules/<name>.md`.
_MENTION = re.compile(r"(?<![\w./-])/?((?:[\w.-]+/)*[\w.-]+\.md\b|(?:[\w.-]+/)+(?![\w.-]))", re.IGNORECASE)
# In prose, these names mean the user's project.
_EVERY_PROJECTS = re.compile(r"(?i)(readme|changelog|contributing|license|agents|claude)(\.\w+)?\.md")


def holds_answers(relative: Path) -> bool:
    """Whether a path inside a skill's folder is part of the skill's tests."""
    in_test_folder = any(part.lower() in _ANSWER_FOLDERS for part in relative.parts[:-1])
    return in_test_folder or _ANSWER_FILES.fullmatch(relative.name) is not None


def shareable_files(skill: Skill) -> list[Path]:
    """The skill's files, relative to its folder: no tests, no hidden files, no links to either or out of the repo."""
    links = [path for path in skill.folder.iterdir() if path.is_symlink() and path.is_dir()]
    tops = [skill.folder, *(link for link in links if _is_a_shared_folder(link.resolve(), skill))]
    files = {path.relative_to(skill.folder) for top in tops for path in _files_under(top)}
    return sorted(file for file in files if _may_share(skill, file))


def reference_files(skill: Skill) -> list[Path]:
    """The Markdown that belongs with SKILL.md, relative to the skill's folder, and never a test.

    That is all of `references/`, then what SKILL.md links to or names by its path, then what those files link to in
    turn within the skill. The nearest come first.
    """
    return _references(skill, partial(_read, skill))


def _references(skill: Skill, read: Callable[[Path], str]) -> list[Path]:
    folders = [Path(each.name) for each in os.scandir(skill.folder) if each.name.lower() in _REFERENCE_FOLDERS]
    found: dict[Path, None] = {}

    def add(files: Iterable[Path]) -> list[Path]:
        new = sorted(file for file in set(files) - found.keys() if _is_a_reference(skill, file))
        found.update(dict.fromkeys(new))
        return new

    text = read(Path(skill.file.name)) if skill.draft is None else skill.draft
    latest = add(file for folder in folders for file in _markdown_under(skill, folder))
    latest += add(_linked(skill, Path(), text)) + add(_mentioned(skill, text))
    while own := [file for file in latest if file.parts[0] != ".."]:
        linked = (file for source in own for file in _linked(skill, source.parent, read(source)))
        latest = add(file for file in linked if file.parts[0] != "..")
    return list(found)


def readable_texts(skill: Skill | None) -> dict[str, str]:
    """SKILL.md and its `reference_files`, by name. What cannot be read is lint's to report."""
    texts = {}
    if skill:
        with suppress(UnreadableFile, OSError):
            read = cache(partial(_read, skill))
            for file in (Path(skill.file.name), *_references(skill, read)):
                texts[file.as_posix()] = read(file)
    return texts


def sent_and_unsent(skill: Skill) -> tuple[list[Path], list[Path]]:
    """The `reference_files` that go into a prompt, and those past its limit. `references/` always goes."""
    sent, unsent, size = [], [], 0
    for file in reference_files(skill):
        grown = size + (skill.folder / file).stat().st_size
        if grown <= MAX_LINKED_BYTES or file.parts[0].lower() in _REFERENCE_FOLDERS:
            sent.append(file)
            size = grown
        else:
            unsent.append(file)
    return sent, unsent


def skill_md(skill: Skill) -> str:
    return _read(skill, Path(skill.file.name)) if skill.draft is None else skill.draft


def declared(file: Path, key: str) -> str:
    """A value of a SKILL.md's front matter. Empty where it has none, or cannot be read."""
    from harness.io.frontmatter import read_front_matter

    try:
        value = read_front_matter(read_text(file), file).data.get(key)
    except UnreadableFile:
        return ""
    return value.strip() if isinstance(value, str) else ""


def only_users_invoke(skill: Skill) -> bool:
    return declared(skill.file, "disable-model-invocation").lower() == "true"


def has_surface(skill: Skill | None, surface: Surface) -> bool:
    return surface == "skill" or (skill is not None and (skill.folder / "AGENTS.md").is_file())


def skill_text(skill: Skill, surface: Surface = "skill") -> str:
    """SKILL.md followed by its `reference_files`, or AGENTS.md alone."""
    if surface == "agents":
        return _read(skill, Path("AGENTS.md"))
    references = (
        f'<reference path="{file.as_posix()}">\n{_read(skill, file).strip()}\n</reference>'
        for file in sent_and_unsent(skill)[0]
    )
    return "\n\n".join((skill_md(skill).strip(), *references))


def _is_a_reference(skill: Skill, file: Path) -> bool:
    """Another skill's SKILL.md is not; one under `references/` is a chapter of this one."""
    is_a_skill = file.name.lower() == "skill.md" and (len(file.parts) == 1 or file.parts[0] == "..")
    return not is_a_skill and _may_share(skill, file)


def relative_links(text: str) -> Iterator[tuple[int, str]]:
    """The offset and the path of each Markdown link to a file nearby, in code too."""
    from urllib.parse import unquote

    for link in _LINK.finditer(text):
        target = unquote(re.split("[#?]", link[1] or link[2])[0])
        if target and target.isprintable() and not re.match(r"/|\w+:", target):
            yield link.start(), target


def _linked(skill: Skill, folder: Path, text: str) -> Iterator[Path]:
    for _, target in relative_links(text):
        yield from _markdown_at(skill, Path(os.path.normpath(folder / target)))


def _mentioned(skill: Skill, text: str) -> Iterator[Path]:
    """Paths in prose or code. Beside such a file, a name in backticks is enough: `heat` for rules/heat.md."""
    tops = [each.name for each in os.scandir(skill.folder) if each.name != skill.file.name and each.name in text]
    words = set(text.split()) if tops else set()
    names = _MENTION.findall(" ".join([word for top in tops for word in words if top in word]))
    paths = {Path(os.path.normpath(name)) for name in {*names} if not _EVERY_PROJECTS.fullmatch(name)}
    files = {file for path in paths if ".." not in path.parts for file in _markdown_at(skill, path)}
    yield from files
    for folder in {file.parent for file in files} - {Path()}:
        beside = _markdown_under(skill, folder)
        yield from (file for file in beside if f"`{file.stem}`" in text or f"`{file.name}`" in text)


def _markdown_at(skill: Skill, path: Path) -> list[Path]:
    if path.suffix.lower() == ".md":
        return [path] if os.path.isfile(skill.folder / path) else []  # noqa: PTH113
    return _markdown_under(skill, path) if path.parts and not path.parts[0].startswith(".") else []


def _markdown_under(skill: Skill, folder: Path) -> list[Path]:
    top = skill.folder / folder
    if os.path.islink(top) and not _is_a_shared_folder(top.resolve(), skill):  # noqa: PTH114
        return []
    return [file.relative_to(skill.folder) for file in _files_under(top) if file.suffix.lower() == ".md"]


def _files_under(top: Path) -> Iterator[Path]:
    """A skill at a repository's root has `.git` and `node_modules` beside it."""
    for parent, folders, names in os.walk(top):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "node_modules"]
        yield from (file for name in names if (file := Path(parent, name)).is_file())


def _is_a_shared_folder(real: Path, skill: Skill) -> bool:
    hidden_or_tests = real.name.startswith(".") or holds_answers(Path(real.parent.name, real.name, "_"))
    return real.is_relative_to(skill.root) and not skill.folder.is_relative_to(real) and not hidden_or_tests


def _read(skill: Skill, file: Path) -> str:
    if not _may_share(skill, file):
        raise UnreadableFile(skill.folder / file, "links to a file that must not reach a model")
    return read_text(skill.folder / file)


def _may_share(skill: Skill, file: Path) -> bool:
    real = skill.folder / file
    if not _may_lead_elsewhere(real, len(file.parts)):
        target = file
    elif (real := real.resolve()).is_relative_to(skill.folder):
        target = real.relative_to(skill.folder)
    elif real.is_relative_to(skill.root) and real.suffix.lower() == ".md":
        target = real.relative_to(os.path.commonpath([real, skill.folder]))
        # Skills are kept in hidden folders too, such as .agents/skills.
        target = Path(*(part.lstrip(".") for part in target.parts[:-2]), *target.parts[-2:])
    else:
        return False
    return not any(map(_is_private, {file, target})) and not _holds_the_criterias_rules(real)


def _may_lead_elsewhere(path: Path, steps: int) -> bool:
    """By its last steps. To resolve a whole path takes a look at every folder above it."""
    text = str(path)
    for _ in range(steps):
        if os.path.islink(text) or text.endswith(".."):  # noqa: PTH114
            return True
        text = text.rpartition(os.sep)[0]
    return False


def _holds_the_criterias_rules(file: Path) -> bool:
    """Anywhere but beside the criteria, a file of that name is the skill's own."""
    return file.name == "rules.yaml" and any(_ANSWER_FILES.fullmatch(each.name) for each in file.parent.iterdir())


def _is_private(path: Path) -> bool:
    is_hidden = any(part.startswith(".") and part != ".." for part in path.parts)
    return is_hidden or holds_answers(path) or path.parts[0].lower() in _TEST_FOLDERS
