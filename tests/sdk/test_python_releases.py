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
STRICT = """
import enum
from typing import Unpack
from xml.etree import ElementTree
from pydantic import BaseModel
from typing_extensions import TypedDict
from ._decorators import deprecated_parameter, removed_parameter, traced

ElementTree.register_namespace("fleet", "urn:fleet")

class AnyCase(enum.EnumMeta):
    def __getattr__(cls, name):
        return cls._member_map_[name.upper()]

class Fuel(str, enum.Enum, metaclass=AnyCase):
    DIESEL = "diesel"

class Engine(BaseModel, extra="forbid"):
    horse_power: int = 0

class Seat(BaseModel):
    row: int = 0

class Cargo(BaseModel):
    model_config = {"extra": "allow"}

class Trip(TypedDict):
    miles: int

class Tyre:
    size: int = 0
    def __init__(self, **kwargs):
        for key in kwargs:
            if not hasattr(self, key):
                raise TypeError(f"got an unexpected keyword argument {key}")
    def __getattr__(self, name):
        if inherited := getattr(super(), "__getattr__", None):
            return inherited(name)
        raise AttributeError(name)

class Garage:
    def __init__(self, **kwargs):
        ":param city: Where it is."
        self.city = kwargs.get("city")
    def repair(self, part=None, **kwargs):
        assert not kwargs
    def wash(self, **kwargs):
        if kwargs.pop("wax", None):
            raise ValueError("use `polish`")
        for name in ("soap",):
            if name in kwargs:
                raise TypeError(name)
        return kwargs
    @traced
    def paint(self, colour=None): ...
    @removed_parameter("litres")
    @deprecated_parameter("gallons")
    def fill(self, amount=None): ...

def book(**params: Unpack[Trip]):
    return send(params)

def tune(options, engine):
    engine.row = options.get("coats")

_garage = Garage()
repair = _garage.repair
"""
DECORATORS = """
from typing import TypeVar
F = TypeVar("F")
def traced(function: F) -> F:
    def wrapper(*args, **kwargs):
        kwargs.pop("span", None)
def removed_parameter(name): return traced
def deprecated_parameter(name): return traced
"""
LAZY = """
from typing import TYPE_CHECKING
def _attach(table):
    homes = {name: home for home, names in table.items() for name in names}
    def __getattr__(name):
        if name in homes:
            return load(homes[name], name)
        raise AttributeError(name)
    def __dir__():
        return list(homes)
    return __getattr__, __dir__
__getattr__, __dir__ = _attach({"_things": ["Truck", "Van"]})
if TYPE_CHECKING:
    from ._things import Truck
"""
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
    "strict.py": STRICT,
    "_decorators.py": DECORATORS,
    "lazy.py": LAZY,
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
    "fleet.Table().append(1)": [("error", "append", None)],
    "import some_plugin; fleet.Table().append(1)": [("warning", "append", None)],
    "import charts; charts.Chart().title": [("error", "title", None)],
    "fleet.Truck().engine.start()": [("error", "engine", None)],
    "fleet.Truck().row": [("error", "row", None)],
    "from fleet.lazy import Truck, Van": [],
    "from fleet.lazy import Depot": [("error", "Depot", "fleet.Depot")],
    "from fleet.lazy import Lorry": [("warning", "Lorry", None)],
    "from maps import Atlas": [("error", "Atlas", "maps.core.Atlas")],
    "from maps import roads": [],
    "Fuel.Diesel, Fuel.DIESEL.value": [],
    "Fuel.PETROL": [("error", "PETROL", None)],
    "Engine(horsePower=1), Cargo(row=1), Tyre(size=1), book(miles=1), Garage().paint(span=1)": [],
    "Engine(row=1)": [("error", "row", None)],
    "Seat(size=1)": [("warning", "size", None)],
    "Tyre(coats=1)": [("error", "coats", None)],
    "Tyre().wash()": [("error", "wash", None)],
    "book(size=1)": [("warning", "size", None)],
    "Garage(town=1)": [("warning", "town", None)],
    "Garage().repair(size=1)": [("error", "size", None)],
    "repair(size=1)": [("error", "size", None)],
    "Garage().wash(wax=1, soap=1, water=1)": [("error", "wax", None), ("error", "soap", None)],
    "Garage().paint(coats=1)": [("error", "coats", None)],
    "Garage().fill(litres=1, gallons=1)": [("error", "litres", None), ("warning", "gallons", None)],
    "fleet.Label(colour='red')": [("warning", "colour", None)],
    "fleet.field(regex='a', anything=1)": [("error", "regex", None)],
    "fleet.read('a', sep=';')": [("error", "sep", "separator")],
    "@register('gps')\nclass Gps: ...\nfleet.Truck().gps": [],
}


def test_findings(harness, index):
    index.wheel("rival", "1.0", {"rival.py": "class Truck: ...\nclass Tipper(Truck):\n    def unload(self): ...\n"})
    main = "class BaseModel:\n    def __init__(self, /, **data):\n        validate(data)\n"
    index.wheel("pydantic", "2.0", {"pydantic/__init__.py": "from .main import BaseModel\n", "pydantic/main.py": main})
    index.wheel("backports", "4.0", {"typing_extensions.py": "import typing\nTypedDict = typing.TypedDict\n"})
    needs = ("rival", "pydantic", "backports")
    index.wheel("fleet", "2.0", {f"fleet/{path}": text for path, text in FILES.items()}, needs)
    index.wheel("maps", "1.0", {"maps/core/__init__.py": "class Atlas: ...\n"})
    index.wheel("charts", "1.0", {"charts.py": "class Chart: ...\ndef register_chart_namespace(name): ...\n"})
    harness.skill("trucks", body="```sh\npip install fleet charts maps\n```\n")
    assert harness("install").status == 0
    files = [
        harness.write(f"src/{number:02}.py", f"import fleet; from fleet.strict import *\n{line}")
        for number, line in enumerate(CASES)
    ]
    results = harness.json("check", "trucks", *files)["results"]
    found = [[(f["severity"], f["api"]["name"], f["api"].get("nearest")) for f in each["findings"]] for each in results]
    assert dict(zip(CASES, found, strict=True)) == CASES
