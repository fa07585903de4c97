"""Modules, and names in modules, that the SDK lacks."""

import ast
import re
from collections.abc import Iterator
from pathlib import Path

from harness.records.findings import Finding
from harness.rules.words import words_of
from harness.sdk.findings import nearest_name
from harness.sdk.python.distributions import Distribution
from harness.sdk.python.hooks import outcome_of
from harness.sdk.python.index import SdkIndex, members_of, module_of, prefixes_of
from harness.sdk.python.inquiry import Inquiry

_FOLDERS_FOR_ADD_ONS = ("contrib", "ext", "extensions", "integrations", "plugins", "providers")


def import_findings(node: ast.Import | ast.ImportFrom, inquiry: Inquiry) -> Iterator[Finding | None]:
    if isinstance(node, ast.Import):
        yield from (_missing_module(alias.name, alias, inquiry) for alias in node.names)
    elif node.module and not node.level:
        yield _missing_module(node.module, node, inquiry)
        for alias in node.names:
            yield missing_name(node.module, alias.name, alias, inquiry) if alias.name != "*" else None
            if (package := inquiry.origins.of_module(node.module)) and inquiry.proposes_at_end(alias, "deprecated"):
                yield inquiry.finding("deprecated", alias.name, package, alias)


def missing_name(module: str, name: str, node: ast.alias | ast.Attribute, inquiry: Inquiry) -> Finding | None:
    index, files = inquiry.index, inquiry.index.files_of(module)
    if not files:
        return _in_a_namespace(module, name, node, inquiry)
    package = index.owner_of(files[0])
    if package is None or package not in index.named or index.is_namespace(files[0]) or name.startswith("__"):
        return None
    names, is_whole = index.exports(module)
    is_set_from_outside = module.rpartition(".")[2] in package.lookup("assigned", name)
    if name in names or name in index.submodules(module) or is_set_from_outside:
        return None
    if _is_an_add_on(f"{module}.{name}", package):
        return None
    hook = index.find(f"{module}.__getattr__")
    outcome = outcome_of(hook, name, index) if hook else "made" if "__getattr__" in names else "absent"
    if is_lazy := outcome == "listed" and _lists_lazy_names(files, index) and not index.is_quoted_in(name, files):
        # The table may have come from another file.
        outcome, is_whole = "absent", is_whole and not index.is_quoted(name, files[0])
    is_sure = outcome == "removed" or (outcome == "absent" and is_whole)
    if not is_sure and package.is_typed and not index.has("words", name):
        return inquiry.finding("unseen", name, package, node)
    # A module that makes names at run time lists them in its stub.
    is_unlisted = outcome == "absent" and package.is_typed and (files[-1].endswith(".pyi") or is_lazy)
    if not (is_sure or is_unlisted):
        return None
    may_run = not is_sure or _awaits_add_ons(module, index)
    return inquiry.finding("name", name, package, node, may_run, owner=module, **_nearest(name, module, inquiry))


def _lists_lazy_names(files: list[str], index: SdkIndex) -> bool:
    """It shows type checkers what its `__getattr__` loads."""
    return files[-1].endswith(".pyi") or b"TYPE_CHECKING:" in (index.site / files[0]).read_bytes()


def _in_a_namespace(module: str, name: str, node: ast.AST, inquiry: Inquiry) -> Finding | None:
    """A folder without `__init__.py` holds only modules, so a class that has moved into one of them is gone."""
    index = inquiry.index
    inside = [each for root, each in index.roots.items() if root.startswith(f"{module}.")]
    inside += [each for each in index.named if each.package.name == re.sub(r"[._]", "-", module)]
    inner = index.submodules(module)
    if not (inside and inner and name[0].isupper()) or inner & {name, "__init__"}:
        return None
    return inquiry.finding("name", name, inside[0], node, owner=module, **_nearest(name, module, inquiry))


def _missing_module(module: str, node: ast.AST, inquiry: Inquiry) -> Finding | None:
    index, package = inquiry.index, inquiry.origins.of_module(module)
    if package is None:
        return None
    missing = next((each for each in prefixes_of(module)[1:] if _is_absent(each, index)), None)
    if missing is None:
        return None
    parent, _, name = missing.rpartition(".")
    files = index.files_of(parent)
    makes_modules = any(index.is_namespace(path) or _touches_imports(index.site / path) for path in files)
    if not files or makes_modules or index.owner_of(files[0]) is not package or _is_an_add_on(missing, package):
        return None
    nearest = nearest_name(name, index.submodules(parent) - {"py"})
    nearest = nearest and f"{parent}.{nearest}"
    return inquiry.finding("module", missing, package, node, _awaits_add_ons(parent, index), nearest=nearest)


def _is_absent(module: str, index: SdkIndex) -> bool:
    parent, _, name = module.rpartition(".")
    return name not in index.submodules(parent)


def _touches_imports(file: Path) -> bool:
    return bool(re.search(rb"sys\.modules\[[^\n]*\] *=|sys\.meta_path|declare_namespace", file.read_bytes()))


def _is_an_add_on(module: str, package: Distribution) -> bool:
    """The package names a distribution that puts this module into its folder, as `azure-identity-broker` does."""
    distribution = re.escape(re.sub(r"[._]", "-", module))
    return bool(re.search(rf"(?<![\w/#-]){distribution}(?![\w-])", package.description))


def _awaits_add_ons(module: str, index: SdkIndex) -> bool:
    """Its folder is meant for other distributions' modules, or already holds one."""
    folder = module.replace(".", "/")
    if not (index.site / folder).is_dir():
        return False
    inner = index.submodules(module) - {"__init__", "py"}
    owners = {index.owner_of(path) for name in inner for path in index.files_of(f"{module}.{name}")}
    is_empty = not inner and not index.exports(module)[0]
    return is_empty or len(owners) > 1 or module.rpartition(".")[2] in _FOLDERS_FOR_ADD_ONS


def _nearest(name: str, module: str, inquiry: Inquiry) -> dict[str, str | None]:
    index = inquiry.index
    if home := _public_home(name, module, inquiry):
        return {"nearest": f"{home}.{name}", "signature": inquiry.signature(index.find(f"{home}.{name}"))}
    top = module.partition(".")[0]
    imports = {alias: source for path in index.files_of(module) for alias, source in index.module(path).imports.items()}
    own = (each for each in index.exports(module)[0] if imports.get(each, module).partition(".")[0] == top)
    alike = (each for each in own if each[0].isupper() == name[0].isupper() or each.lower() == name.lower())
    nearest = nearest_name(name, alike)
    return {"nearest": nearest, "signature": inquiry.signature(index.find(f"{module}.{nearest}")) if nearest else None}


def _public_home(name: str, asked: str, inquiry: Inquiry) -> str | None:
    """Another module that has the very name, the nearer to the one asked for the better."""
    index, used = inquiry.index, inquiry.program.read_from(name)
    homes = {
        module
        for each in index.named_anywhere(name)
        # A class that lacks what the program reads from it is only a namesake.
        if not each.owner and (not each.is_class or used <= members_of(index.lineage(each)[0]).keys())
        for module in prefixes_of(module_of(each.path))
        if "._" not in module and words_of(module)[0] == words_of(asked)[0]
        if (found := index.find(f"{module}.{name}")) and found.symbol.spans
    }
    return min(homes, key=lambda home: (("aio" in home) != ("aio" in asked), home.count("."), home), default=None)
