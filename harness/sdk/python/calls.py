"""Keywords that a function of the SDK lacks, required arguments that a call leaves out, and deprecated calls."""

import ast
import linecache
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from harness.records.findings import Finding
from harness.sdk.findings import nearest_name
from harness.sdk.python.distributions import Distribution
from harness.sdk.python.functions import Function
from harness.sdk.python.index import Definition, SdkIndex
from harness.sdk.python.inquiry import Inquiry
from harness.sdk.python.programs import end_of
from harness.sdk.python.symbols import last_name

_NO_MATCH = "no-matching-overload"


def call_findings(call: ast.Call, inquiry: Inquiry) -> Iterator[Finding]:
    if not isinstance(call.func, ast.Name | ast.Attribute):
        return
    name, places = last_name(call.func), inquiry.ty.declarations(end_of(call.func))
    if not places:
        yield from _of_lost_callee(call, inquiry)
        return
    found = [inquiry.definition(place) for place in places if not _is_a_bound_method(name, place)]
    # A place in a constructor, or in a function of another name, is that of a variable which is called.
    if not found or not all(each and name in (each.symbol.name, each.title) for each in found):
        return
    definitions = list(filter(None, found))
    if (package := inquiry.responsible(definitions[-1].path, call.func)) is None:
        return
    functions = list(
        dict.fromkeys(_function(inquiry.index, each.path, each.symbol.spans[0][0]) for each in definitions)
    )
    if all(function.is_deprecated for function in functions):
        yield inquiry.finding("deprecated", name, package, call, owner=functions[-1].title.rpartition(".")[0] or None)
    wrong = [finding for each in call.keywords if (finding := _of_keyword(each, call, functions, package, inquiry))]
    yield from wrong
    is_explained = any(each.api and each.api.mistake == "keyword" for each in wrong)
    if not is_explained and inquiry.proposes(call, "missing-argument", _NO_MATCH) and not _leaves_something_out(call):
        yield from _of_arguments(call, functions, package, inquiry)


def _is_a_bound_method(name: str, place: tuple[Path, int]) -> bool:
    """A module offers the method of a shared object: `upload = _client.upload`."""
    return bool(re.fullmatch(rf"{name} = \w+\.{name}\n", linecache.getline(str(place[0]), place[1])))


@lru_cache(maxsize=4096)
def _function(index: SdkIndex, path: str, line: int) -> Function:
    definition = index.at(path, line)
    assert definition
    return Function(definition, index)


def _of_keyword(
    keyword: ast.keyword, call: ast.Call, functions: list[Function], package: Distribution, inquiry: Inquiry
) -> Finding | None:
    name, function = keyword.arg, functions[-1]
    if name is None or any(name in each.parameters for each in functions):
        return None
    is_proposed = inquiry.proposes(keyword, "unknown-argument") or inquiry.proposes(call, _NO_MATCH)
    if not all(_refuses(each, name, is_proposed, inquiry.index) for each in functions):
        is_deprecated = name in function.deprecated_keywords
        return inquiry.finding("deprecated", name, package, keyword, owner=function.title) if is_deprecated else None
    if any(name in each.parameters for each in _overrides(function, inquiry.index)):
        return None
    unused = function.parameters - {each.arg for each in call.keywords}
    # A keyword that stands in for a required argument has one obvious mend.
    unfilled = function.unfilled(call)
    nearest = nearest_name(name, unfilled or unused) or next(iter(unfilled), None)
    details = {"owner": function.title, "nearest": nearest, "signature": function.signature()}
    return inquiry.finding(
        "keyword", name, package, keyword, not unfilled and function.drops_unknown_keywords, **details
    )


def _refuses(function: Function, keyword: str, is_proposed: bool, index: SdkIndex) -> bool:
    if keyword in function.removed_keywords:
        return True
    if keyword in function.strings:
        return False
    if not function.forms:  # A dataclass or the like, whose constructor only the checker knows.
        return is_proposed
    if not function.takes_any_keyword:
        # Overloads may take `**kwargs` where the function that runs does not.
        is_doubted = is_proposed or any(form.args.kwarg for form in function.forms)
        return is_doubted and not function.decorators_may_take(keyword)
    if function.lacks_in_spite_of_kwargs(keyword):
        return True
    if not function.lists_its_keywords:
        return False
    if function.keeps_its_keywords and index.is_quoted(keyword, function.path):
        return False
    return not (
        index.has("words", keyword) and (index.has_option(keyword, function.path) or function.may_pass_on(keyword))
    )


def _overrides(function: Function, index: SdkIndex) -> Iterator[Function]:
    """The object may be of a subclass, whose method takes more."""
    owner, _, name = function.title.rpartition(".")
    cls = index.resolve(function.path, owner) if owner else None
    for subclass in index.subclasses(cls) if cls else ():
        if (member := (subclass.symbol.members or {}).get(name)) and member.spans:
            yield Function(Definition(subclass.path, member, subclass.symbol), index)


def _of_arguments(
    call: ast.Call, functions: list[Function], package: Distribution, inquiry: Inquiry
) -> Iterator[Finding]:
    function = functions[-1]
    unfilled = [each.unfilled(call) for each in (*functions, *_overrides(function, inquiry.index))]
    if not all(unfilled):
        return
    name = function.unfilled(call)[0]
    details = {"owner": function.title, "signature": function.signature()}
    # A keyword that some other function would take is still wrong here, if it is the only one that this one does not.
    strays = [each for each in call.keywords if each.arg and each.arg not in function.parameters | function.strings]
    if len(strays) == 1 and strays[0].arg and function.lists_its_keywords and name in strays[0].arg.split("_"):
        yield inquiry.finding("keyword", strays[0].arg, package, strays[0], nearest=name, **details)
    else:
        yield inquiry.finding("argument", name, package, call, **details)


def _leaves_something_out(call: ast.Call) -> bool:
    """`f(...)` in a snippet, or arguments that are unpacked."""
    is_elided = any(isinstance(each, ast.Constant) and each.value is ... for each in call.args)
    is_unpacked = any(isinstance(each, ast.Starred) for each in call.args) or any(not k.arg for k in call.keywords)
    return is_elided or is_unpacked


def _of_lost_callee(call: ast.Call, inquiry: Inquiry) -> Iterator[Finding]:
    """Where the checker has lost the receiver's type, a keyword that occurs nowhere is still suspect."""
    index, origin = inquiry.index, inquiry.origins.of(call.func)
    unseen = [each for each in call.keywords if each.arg and origin and not index.has("words", each.arg)]
    namesakes = [Function(each, index) for each in index.named_anywhere(last_name(call.func))] if unseen else []
    if origin and origin.is_typed and namesakes:
        for keyword in unseen:
            if all(_refuses(each, keyword.arg or "", True, index) for each in namesakes):
                yield inquiry.finding("unseen", keyword.arg or "", origin, keyword)
