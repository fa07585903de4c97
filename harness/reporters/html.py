"""One self-contained page. It holds the report as data, and the scripts in `page/` draw the part in view."""

import base64
import hashlib
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from string import Template
from typing import Any

import msgspec

from harness.io.strings import diff_lines, map_strings
from harness.records.reports import Change, Comparison, Report, SkillReport
from harness.records.results import Result
from harness.reporters import details, digest, outline, sections, wording
from harness.reporters.escapes import visible
from harness.reporters.json import dumps
from harness.reporters.settings import Settings
from harness.reporters.tally import told

_PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    "dom.js",
    "addresses.js",
    "code.js",
    "files.js",
    "plots.js",
    "result.js",
    "overview.js",
    "sidebar.js",
    "app.js",
)
_STYLES = ("theme.css", "layout.css", "parts.css", "phone.css")
Json = dict[str, Any]
Changes = dict[tuple[str, str | None, str | None, str], Change]
"""By skill, scenario, model and surface."""
_FALLS = ("regression", "inconclusive")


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


def _data(report: Report, unfolded: bool) -> Json:
    name, row_name = wording.namer(report), wording.namer(report, with_model=False)
    changes = report.comparison.changes if report.comparison else ()
    by_case: Changes = {(c.skill_name, c.scenario, c.model, c.surface): c for c in changes}
    regressed = _regressed(report.comparison) if report.comparison else set()
    plotted = [c for c in changes if c.difference and (c.scenario is None or c.verdict != "noise")]
    # No list is cut: the page folds long ones.
    blocks = {section.__name__: list(section(report, True)) for section in outline.SECTIONS}
    blocks["findings"] = [] if report.is_static else list(digest.finding_sections(report, is_cut=False))
    return {
        **msgspec.structs.asdict(report),
        **_counts(report.skills),
        "skills": [_suite(s, by_case, regressed) | {"name": name(s), "row": row_name(s)} for s in report.skills],
        "is_static": report.is_static,
        "unfolded": unfolded,
        "verdict": outline.verdict(report),
        "totals": outline.totals(report),
        "model_totals": sections.model_totals(report),
        "warnings": outline.warnings(report),
        "facts": outline.run_facts(report) or outline.enforced_share(report),
        "sections": blocks,
        "differences": [{"name": wording.change_link(c), "change": c} for c in plotted],
    }


def _regressed(comparison: Comparison) -> set[Change]:
    """The scenarios that regressed, and those that fell in a suite, or a run, that regressed as a whole."""
    named = [change for change in comparison.changes if change.verdict in _FALLS]
    suites = {(change.skill_name, change.model, change.surface) for change in named if change.scenario is None}
    is_spread = not named and (comparison.fails or comparison.inconclusive)
    fallen = (c for c in comparison.changes if c.before is not None and c.after is not None and c.after < c.before)
    return {*named, *(c for c in fallen if is_spread or (c.skill_name, c.model, c.surface) in suites)}


def _counts(skills: Sequence[SkillReport]) -> Json:
    errored, answers = wording.answer_counts(skills)
    return {"counts": wording.scenario_counts(skills), "errored_answers": errored, "answers": answers}


def _suite(skill: SkillReport, changes: Changes, regressed: set[Change]) -> Json:
    results = []
    for result in skill.results:
        change = changes.get((skill.skill_name, result.scenario, skill.model, skill.surface))
        results.append(_result(result, change) | {"regressed": change in regressed})
    return {
        **msgspec.structs.asdict(skill),
        **_counts([skill]),
        "facts": list(outline.suite_facts(skill)),
        "first_try": wording.first_try(skill),
        "results": results,
    }


def _result(result: Result, change: Change | None) -> Json:
    against = [f"against the baseline: {change.verdict}, {wording.change_size(change)}"] if change else []
    return {
        **msgspec.to_builtins(result, str_keys=True),
        "status": wording.status_of(result),
        "first_try": result.first_try,
        "reasons": [(f.rule, f.message) for f in told(result.findings) if f.severity == "error"],
        "facts": [*against, *details.facts(result), *wording.notes_of(result)],
        "errors": wording.errors_of(result),
        "round_diffs": [_diff(before.answer, after.answer) for before, after in pairwise(result.iterations)],
    }


def _diff(before: str, after: str) -> str:
    return "\n".join(diff_lines(before.split("\n"), after.split("\n"), context=1)[2:])


def _sources(names: tuple[str, ...]) -> str:
    return "\n".join((_PAGE / name).read_text(encoding="utf-8") for name in names)


def _hash(source: str) -> str:
    return base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()
