"""The packages that a skill's imports suggest. None is fetched unasked: in a registry, the name may be a stranger's."""

import re
import sys
from collections import Counter

from harness.authoring.init.names import OWN_MODULE, library_of
from harness.authoring.init.snippets import Material

_NODE = r"\w+:.*|assert|buffer|child_process|crypto|events|fs|https?|net|os|path|process|stream|url|util|zlib"
_MOST_READ = 25


def imported_packages(material: Material) -> list[str]:
    """The commonest first. Only in Python and TypeScript does an import tell the package."""
    if material.family not in ("python", "typescript"):
        return []
    rights = [each for each in material.snippets if each.example.correct and each.family == material.family]
    modules = (each.module for right in rights[:_MOST_READ] if right.source for each in right.source.facts.imports)
    counts = Counter(library_of(module) for module in modules if module and not re.match(OWN_MODULE, module))
    if material.family == "typescript":
        return [name for name, _ in counts.most_common() if not re.fullmatch(_NODE, name)]
    own = {
        path.stem for pattern in ("*", "*/*") for path in material.skill.folder.glob(pattern) if path.suffix != ".md"
    }
    return [name for name, _ in counts.most_common() if name not in sys.stdlib_module_names and name not in own]
