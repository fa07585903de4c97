"""The manual stays short, and agrees with the files, commands and flags that exist."""

import re
import shlex
import shutil
from argparse import ArgumentParser
from importlib import import_module
from pathlib import Path

import pytest
from markdown_it import MarkdownIt

from harness.cli.main import _COMMANDS
from harness.syntax.markdown import code_blocks
from tests.support.command_line import PROJECT

MANUAL = sorted((PROJECT / "docs").glob("*.md"))
PAGES = [*MANUAL, PROJECT / "README.md", PROJECT / "CHANGELOG.md", PROJECT / "examples/ralph/README.md"]
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(PROJECT)))


def text_of(page: Path) -> str:
    return page.read_text("utf-8")


def links_in(page: Path) -> list[str]:
    inline = [child for token in MarkdownIt().parse(text_of(page)) for child in token.children or ()]
    targets = [str(token.attrs[key]) for token in inline for key in ("href", "src") if key in token.attrs]
    return [target for target in targets if "://" not in target]


def anchors_in(page: Path) -> set[str]:
    """As GitHub makes them from headings."""
    tokens = MarkdownIt().parse(text_of(page))
    headings = [tokens[at + 1].content for at, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(link: str, page: Path) -> bool:
    file, _, anchor = link.partition("#")
    target = page.parent / file if file else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


def parser_of(command: str) -> ArgumentParser:
    parser = ArgumentParser(allow_abbrev=False)
    import_module(f"harness.cli.{command.replace('-', '_')}").add_arguments(parser)
    return parser


def test_the_manual_is_at_most_ten_pages_and_12000_words():
    assert len(MANUAL) <= 10
    assert sum(len(text_of(page).split()) for page in MANUAL) <= 12_000


@each_page
def test_no_link_is_dead(page):
    assert [link for link in links_in(page) if not leads_somewhere(link, page)] == []


def test_the_readme_links_to_each_page():
    assert {f"docs/{page.name}" for page in MANUAL} <= set(links_in(PROJECT / "README.md"))


def test_the_code_names_only_pages_that_exist():
    files = [*(PROJECT / "harness").rglob("*.py"), *(PROJECT / "harness").rglob("*.in"), PROJECT / "action.yml"]
    named = {link for file in files for link in re.findall(r"docs/[\w-]+\.md(?:#[\w-]+)?", text_of(file))}
    assert [link for link in named if not leads_somewhere(link, PROJECT / "README.md")] == []


def test_the_architecture_names_only_files_that_exist():
    named = re.findall(r"`(\w+/[\w./]*)`", text_of(PROJECT / "docs/contributing.md"))
    assert [path for path in named if not any((root / path).exists() for root in (PROJECT, PROJECT / "harness"))] == []


@pytest.mark.parametrize("command", _COMMANDS)
def test_each_command_is_in_the_reference_and_each_flag_has_help(command):
    assert f"`{command}`" in text_of(PROJECT / "docs/reference.md")
    assert [each.option_strings for each in parser_of(command)._actions if each.option_strings and not each.help] == []


@each_page
def test_each_command_shown_is_one_that_parses(page):
    shell = "".join(block.code for block in code_blocks(text_of(page)) if block.tag == "sh")
    for line in re.findall(r"(?:^|&& )harness ((?:'[^']*'|[^#&\n])+)", shell.replace("\\\n", ""), re.MULTILINE):
        words = shlex.split(line)
        command = words.pop(0) if words[0] in _COMMANDS else "run"
        assert parser_of(command).parse_known_intermixed_args(words)[1] == [], line


def test_the_python_example_runs(capsys, monkeypatch, tmp_path):
    # Without harness.lock, so that no SDK is fetched.
    for folder in (".github/skills", "scenarios"):
        shutil.copytree(PROJECT / folder, tmp_path / folder)
    (example,) = [each.code for each in code_blocks(text_of(PROJECT / "docs/reference.md")) if each.tag == "python"]
    monkeypatch.chdir(tmp_path)
    exec(example, {})
    printed = capsys.readouterr().out
    assert (printed.split()[0], printed.splitlines()[-1]) == ("False", "12 of 12")
