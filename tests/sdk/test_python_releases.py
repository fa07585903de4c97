"""Code for an old release against a new one, which hides its names behind hooks, or still has them elsewhere."""

INIT = """
from importlib import import_module
from typing import TYPE_CHECKING
from ._old import explain
from ._things import Depot, Label, Table, Truck, field, read

_LAZY = {"Van": "._things"}
_explain = explain(__name__)

def __getattr__(name):
    module = _LAZY.get(name)
    if module is None:
        return _explain(name)
    return getattr(import_module(module, __name__), name)
"""
OLD = """
MOVED = {f"fleet:{each}": "fleet._things" for each in ("Lorry",)}
REMOVED = {"fleet:Cart"}

def explain(module):
    def hook(name):
        path = f"{module}:{name}"
        if path in MOVED:
            return load(MOVED[path])
        if path in REMOVED:
            raise ImportError("it was removed")
        raise AttributeError(name)
    return hook
"""
THINGS = '''
import logging
from typing import Any, overload

class Van: ...
class Truck:
    def park(self) -> None: ...

class Depot:
    def enter(self, truck, visitor):
        truck.bay = 1
        visitor.badge = 2
        visitor.greet = print

class Table:
    def __getattr__(self, name: str):
        if self.has_column(name):
            return self[name]
        return object.__getattribute__(self, name)

class Model:
    def __init__(self, **kwargs):
        for key in kwargs:
            logging.warning("%s is ignored", key)

class Label(Model):
    def __init__(self, *, text=None, **kwargs):
        """:keyword text: What it says."""
        super().__init__(**kwargs)

def field(**extra):
    regex = extra.pop("regex", None)
    if regex is not None:
        raise TypeError("use `pattern`")
    return extra

@overload
def read(path: str, **options: Any) -> int: ...
@overload
def read(path: bytes, **options: Any) -> int: ...
def read(path, *, separator=","): ...
'''
LEGACY = """
class Removed:
    def __call__(self, *args):
        raise TypeError("it was removed")

names = locals()
for each in ("Wagon",):
    names[each] = Removed()
"""
FILES = {
    "__init__.py": INIT,
    "_old.py": OLD,
    "_things.py": THINGS,
    "py.typed": "",
    "types.py": "class Route: ...\nclass Stop:\n    def create(self): ...\n",
    "anything.py": "import os\ndef __getattr__(name):\n    return getattr(os, name)\n",
    "colours.py": "names = globals()\nfor each in ('Red',):\n    names[each] = each\n",
    "legacy.py": LEGACY,
    "plugins/__init__.py": "",
}
# the second line of a program → the severity, name and nearest real name of each finding on it
CASES = {
    "fleet.Van, fleet.Lorry": [],
    "from fleet import Cart": [("error", "Cart", None)],
    "fleet.Cart": [("error", "Cart", None)],
    "fleet.Stop.create()": [("error", "Stop", "fleet.types.Stop")],
    "fleet.Route.create()": [("error", "Route", None)],
    "from fleet.anything import Route": [],
    "from fleet.colours import Red": [],
    "from fleet.legacy import Wagon": [("error", "Wagon", None)],
    "from fleet.boats import Ferry; Ferry().moor()": [("error", "fleet.boats", None)],
    "import charts; charts.Chart().geo.area()": [("warning", "geo", None)],
    "import fleet.plugins.maps": [("warning", "fleet.plugins.maps", None)],
    "fleet.Truck().bay": [],
    "fleet.Truck().badge": [("warning", "badge", None)],
    "fleet.Truck().greet()": [("error", "greet", None)],
    "fleet.Truck().unload()": [("error", "unload", None)],
    "fleet.Table().price": [],
    "fleet.Table().append(1)": [("warning", "append", None)],
    "fleet.Label(colour='red')": [("warning", "colour", None)],
    "fleet.field(regex='a', anything=1)": [("error", "regex", None)],
    "fleet.read('a', sep=';')": [("error", "sep", "separator")],
    "@register('gps')\nclass Gps: ...\nfleet.Truck().gps": [],
}


def test_findings(harness, index):
    index.wheel("rival", "1.0", {"rival.py": "class Truck: ...\nclass Tipper(Truck):\n    def unload(self): ...\n"})
    index.wheel("fleet", "2.0", {f"fleet/{path}": text for path, text in FILES.items()}, ("rival",))
    index.wheel("charts", "1.0", {"charts.py": "class Chart: ...\ndef register_chart_namespace(name): ...\n"})
    harness.skill("trucks", body="```sh\npip install fleet charts\n```\n")
    assert harness("install").status == 0
    files = [harness.write(f"src/{number:02}.py", f"import fleet\n{line}") for number, line in enumerate(CASES)]
    results = harness.json("check", "trucks", *files)["results"]
    found = [[(f["severity"], f["api"]["name"], f["api"].get("nearest")) for f in each["findings"]] for each in results]
    assert dict(zip(CASES, found, strict=True)) == CASES
