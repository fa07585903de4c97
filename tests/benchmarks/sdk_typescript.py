"""Whether the TypeScript check tells real use of an SDK from invented use.

The right programs are the code blocks in each package's own README that import it. Each wrong one has one import,
method, property or option renamed to a word that the package does not contain.

    python tests/benchmarks/sdk_typescript.py [-v] [NAME@VERSION ...]
"""

import argparse
import random
import re
import shutil
from collections import Counter, defaultdict
from pathlib import Path
from tempfile import gettempdir

from harness.records.packages import Package
from harness.sdk.interfaces import CodeBlock, Sdk
from harness.sdk.typescript import checker, npm
from harness.syntax.languages import language_named
from harness.syntax.markdown import code_blocks
from harness.syntax.source import parse

PINS = Path(__file__).with_name("npm-packages.txt")
SAMPLES_PER_PACKAGE = 30


def fetched(pin):
    name, _, version = pin.rpartition("@")
    folder = Path(gettempdir(), "npm-samples", pin.replace("/", "+"))
    if not (folder / "done").exists():
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        npm.fetch([Package("npm", name, version)], [], folder)
        (folder / "done").touch()
    return Sdk(folder=folder, packages=(Package("npm", name, version),))


def samples(home, name):
    for document in sorted(path for path in home.glob("*.md") if path.stem.lower() == "readme"):
        for block in code_blocks(document.read_text()):
            language = language_named(block.tag)
            if (
                language
                and language.family == "typescript"
                and re.search(f"""["']{re.escape(name)}["'/]""", block.code)
            ):
                source = parse(block.code, language)
                if not source.error:
                    yield block.line, source


def descendants(node):
    yield node
    for child in node.children:
        yield from descendants(child)


def sites(source, name, declared):
    """Each use of a declared name on something that comes from the package's imports, found by spelling alone."""
    ours = set()

    def is_ours(node):
        while node.type in ("member_expression", "call_expression", "new_expression", "await_expression"):
            node = node.named_children[0]
        return node.text in ours

    for node in descendants(source.tree.root_node):
        field = node.child_by_field_name
        if node.type == "import_statement" and name.encode() in node.text:
            ours |= {each.text for each in descendants(node) if each.type == "identifier"}
            yield from (("import", each.children[0]) for each in descendants(node) if each.type == "import_specifier")
        elif node.type in ("variable_declarator", "for_in_statement") and (value := field("value") or field("right")):
            if is_ours(value) or (value.text.startswith(b"require(") and name.encode() in value.text):
                ours |= set(re.findall(rb"\w+", (field("name") or field("left")).text))
        elif node.type == "member_expression" and is_ours(node) and field("property").text.decode() in declared:
            yield ("method" if node.parent.type == "call_expression" else "property"), field("property")
        elif node.type in ("call_expression", "new_expression") and is_ours(node) and field("arguments"):
            pairs = (pair for argument in field("arguments").children for pair in argument.children)
            keys = (pair.children[0] for pair in pairs if pair.type == "pair")
            yield from (("option", key) for key in keys if key.text.decode() in declared)


def programs_of(sdk):
    name, modules = sdk.packages[0].name, sdk.folder / "node_modules"
    files = [path for home in (modules / name, modules / "@types" / name) for path in home.rglob("*.d.*ts")]
    library = "\n".join(path.read_text() for path in files if path.is_file())
    words, declared = set(re.findall(r"\w+", library)), set(re.findall(r"(\w+)\??[:(<]", library))
    declared -= {"then", "catch", "finally", "length", "map", "filter", "forEach", "join", "push", "toString"}
    rng, found = random.Random(name), list(samples(modules / name, name))
    for line, source in rng.sample(found, min(len(found), SAMPLES_PER_PACKAGE)):
        yield "right", line, "", CodeBlock(source.text, source.language.name)
        by_kind = defaultdict(list)
        for kind, node in sites(source, name, declared):
            by_kind[kind].append(node)
        for kind, nodes in by_kind.items():
            node, code = rng.choice(nodes), source.text.encode()
            new = next(each for end in ("Info", "Spec", "Handle") if (each := node.text.decode() + end) not in words)
            text = (code[: node.start_byte] + new.encode() + code[node.end_byte :]).decode()
            yield kind, line, new, CodeBlock(text, source.language.name)


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("pins", nargs="*")
    parser.add_argument("-v", "--verbose", action="store_true", help="show each miss and false alarm")
    args = parser.parse_args()
    totals = defaultdict(Counter)
    for pin in args.pins or PINS.read_text().split():
        sdk = fetched(pin)
        programs = list(programs_of(sdk))
        results = checker.check([(block,) for *_, block in programs], sdk)
        for (kind, line, new, block), result in zip(programs, results, strict=True):
            findings = [each for each in result.findings if kind == "right" or each.api.name == new]
            errors = [each for each in findings if each.severity == "error"]
            for group in {
                kind,
                "right" if kind == "right" else f"wrong {block.language}",
                "right" if kind == "right" else "wrong",
            }:
                totals[group].update(programs=1, flagged=bool(findings), failed=bool(errors))
            if args.verbose and bool(findings) == (kind == "right"):
                lines = [text.strip()[:110] for text in block.text.split("\n") if new and new in text]
                print(kind, pin, line, lines[:1] or [f"{f.severity} {f.line}: {f.message[:150]}" for f in findings])
    for group, count in sorted(totals.items()):
        shares = (f"{name} {100 * count[name] / count['programs']:.1f}%" for name in ("flagged", "failed"))
        print(f"{group:18} {count['programs']:4} programs ", *shares)


if __name__ == "__main__":
    main()
