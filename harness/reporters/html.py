"""One self-contained page. It holds the report as data, and the scripts in `page/` draw the part in view."""

import base64
import hashlib
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from harness.io.strings import diff_lines, map_strings
from harness.records.reports import Report, SkillReport
from harness.records.results import Result
from harness.reporters import details, digest, outline, wording
from harness.reporters.escapes import visible
from harness.reporters.json import dumps
from harness.reporters.settings import Settings

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = ("dom.js", "code.js", "plots.js", "result.js", "overview.js", "sidebar.js", "app.js")
_STYLES = ("theme.css", "layout.css", "parts.css")
Json = dict[str, Any]


def render(report: Report, settings: Settings) -> str:
    script, style = '"use strict";\n' + _sources(_SCRIPTS), _sources(_STYLES)
    data = map_strings(visible, msgspec.to_builtins(_data(report, settings.verbose), str_keys=True))
    return Template(_sources(("page.html",))).substitute(
        title="Skill evaluation (mock run)" if report.is_mock else "Skill evaluation",
        style=style,
        style_hash=_hash(style),
        script=script,
        script_hash=_hash(script),
        # With no `<` in it, nothing in the data can end its element or open a comment.
        data=dumps(data, indent=0).replace("<", "\\u003c"),
    )


def _data(report: Report, verbose: bool) -> Json:
    name, row_name = wording.namer(report), wording.namer(report, with_model=False)
    changes = report.comparison.changes if report.comparison else ()
    plotted = [c for c in changes if c.difference and (c.scenario is None or c.verdict != "noise")]
    return {
        **msgspec.structs.asdict(report),
        "skills": [_suite(skill) | {"name": name(skill), "row": row_name(skill)} for skill in report.skills],
        "is_static": report.is_static,
        "verdict": outline.verdict(report),
        "totals": outline.totals(report),
        "warnings": outline.warnings(report),
        "facts": outline.run_facts(report) or outline.enforced_share(report),
        "sections": {section.__name__: list(section(report, verbose)) for section in outline.SECTIONS}
        | {"gaps": list(digest.finding_sections(report, is_cut=False))},
        "differences": [{"name": wording.change_name(c), "change": c} for c in plotted],
    }


def _suite(skill: SkillReport) -> Json:
    return {
        **msgspec.structs.asdict(skill),
        "facts": list(outline.suite_facts(skill)),
        "first_try": wording.first_try(skill),
        "results": [_result(result) for result in skill.results],
    }


def _result(result: Result) -> Json:
    return {
        **msgspec.to_builtins(result, str_keys=True),
        "facts": [*details.facts(result), *wording.notes_of(result)],
        "errors": wording.errors_of(result),
        "round_diffs": [_diff(before.answer, after.answer) for before, after in pairwise(result.iterations)],
    }


def _diff(before: str, after: str) -> str:
    return "\n".join(diff_lines(before.split("\n"), after.split("\n"), context=1)[2:])


def _sources(names: tuple[str, ...]) -> str:
    return "\n".join((_PAGE / name).read_text(encoding="utf-8") for name in names)


def _hash(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
