"""The packages that a skill tells its readers to install. Only names and versions are taken."""

import re
import shlex
from collections.abc import Iterator

from harness.records.packages import EcosystemName, Package
from harness.sdk.specs import parse_package
from harness.syntax.markdown import code_blocks

_COMMANDS: dict[EcosystemName, str] = {
    "pypi": r"pip[\d.]* install|(?:uv|poetry|pdm) add|pipenv install",
    "npm": r"(?:npm|pnpm|bun) (?:install|add|i)|yarn add|expo install",
    "nuget": r"dotnet add (?:\S+ )?package|dotnet package add|Install-Package",
}
# Any other option is taken to have a value, which must not pass for a package.
_SWITCHES = (
    r"-[UqvDSEPOI]+|--(?:no-.*|save.*|pre|prerelease|upgrade|user|quiet|verbose|dev|exact|system|force.*"
    r"|legacy-peer-deps|break-system-packages|ignore-.*|allow-prereleases)|-(?:Include)?Prerelease|.*=.*"
)
_GRADLE = r"""\b(?:\w*[iI]mplementation|api|compile|compileOnly)\s*\(?\s*["']([\w.-]+:[\w.-]+)(?::([^"']*))?["']"""
_MAVEN = r"<dependency>((?:(?!<dependency>).){0,2000}?)</dependency>"
_LONGEST_LINE = 2000


def packages_in(markdown: str) -> Iterator[Package]:
    """From fenced, indented and inline code. Prose that opens with `pip install` would give its words as names."""
    pieces = [block.code for block in code_blocks(markdown)]
    pieces += re.findall(r"(?<!`)`([^`\n]+)`(?!`)", markdown)
    pieces += re.findall(r"(?m)^(?: {4}|\t)\s*((?:\$ )?(?:pip|uv|poetry|npm|pnpm|yarn|dotnet) .*)", markdown)
    for code in pieces:
        for line in re.sub(r"\\\n", " ", code).split("\n"):
            yield from _installed_by(" ".join(line[:_LONGEST_LINE].split()))
        yield from _declared_in(code)


def _installed_by(line: str) -> Iterator[Package]:
    for ecosystem, command in _COMMANDS.items():
        start = rf"(?:^|[$>!%&;|]|\bRUN |\brun: | -m |\b(?:uv|sudo|npx) )\s*(?:{command}) "
        for found in re.finditer(start, re.sub(r"(^| )#.*", "", line)):
            words = _shell_arguments(line[found.end() :])
            if not {"-g", "--global"} & set(words):
                yield from _named_by(words, ecosystem)


def _shell_arguments(arguments: str) -> list[str]:
    """Up to the end of the command. An unquoted `name>=1` is read as its author meant it."""
    try:
        return shlex.split(re.split(r"&&|\||;(?= |$)| #| //| \d?>| <\w", f" {arguments}")[0])
    except ValueError:
        return []


def _named_by(words: list[str], ecosystem: EcosystemName) -> Iterator[Package]:
    names, version = [], None
    rest = iter(words)
    for word in rest:
        if not word.startswith("-"):
            names.append(word)
        elif ecosystem == "nuget" and word.lower() in ("--version", "-version", "-v"):
            version = next(rest, None)
        elif not re.fullmatch(_SWITCHES, word):
            next(rest, None)
    for name in names[:1] if ecosystem == "nuget" else names:
        if package := _package(name, "@", version, ecosystem):
            yield package


def _declared_in(code: str) -> Iterator[Package]:
    found = [_package(name, ":", version, "maven") for name, version in re.findall(_GRADLE, code)]
    for dependency in re.findall(_MAVEN, code, re.DOTALL):
        tags = dict(reversed(re.findall(r"<(\w+)>\s*([^<>\s]*)\s*</", dependency)))
        if tags.get("type") != "pom":
            name = f"{tags.get('groupId', '')}:{tags.get('artifactId', '')}"
            found.append(_package(name, ":", tags.get("version"), "maven"))
    for reference in re.findall(r"<PackageReference\b[^<>]*>", code):
        attributes = dict(re.findall(r'(\w+)="([^"]*)"', reference))
        found.append(_package(attributes.get("Include", ""), "@", attributes.get("Version"), "nuget"))
    yield from filter(None, found)


def _package(name: str, separator: str, version: str | None, ecosystem: EcosystemName) -> Package | None:
    """A placeholder such as `${sdk.version}` or `1.x.x` stands for the newest release."""
    is_real = version and re.match(r"\d", version) and not re.search(r"\.x\b", version)
    pinned = parse_package(f"{name}{separator}{version}", ecosystem) if is_real else None
    # Poetry writes `name@^1.2`, and a PyPI name may be followed by a marker.
    bare = re.split(r"@[\^~]?\d|@latest|;", name)[0] if ecosystem == "pypi" else name
    return pinned or parse_package(bare, ecosystem)
