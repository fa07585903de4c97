import json

import pytest
from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.records.flatten import to_document
from harness.run.saved_reports import load_report
from tests.support.results import report_of


@pytest.mark.parametrize("single", [True, False])
def test_either_shape_reads_back_as_written(tmp_path, single):
    report = replace(report_of([[100, 65, None], [100]]), single=single)
    file = tmp_path / "a report.json"
    file.write_text(json.dumps(to_document(report), indent=1), encoding="utf-8-sig", newline="\r\n")
    assert load_report(str(file)) == report


REFUSED = {
    "cut short": ('{\n"schema_version": 1,', ":2: is not valid JSON: "),
    "a list": ("[]", ": is not a report; write one with `--output json`"),
    "newer": ('{"schema_version": 2}', ": has schema version 2, and this release reads up to 1; upgrade harness"),
    "unknown mode": ('{"schema_version": 1, "mode": "Mock"}', ": has the mode `Mock`, which is not one of mock, "),
    "partial": ('{"schema_version": 1, "mode": "mock"}', ": is not a whole report: Object missing required field"),
    "deep": ("[" * 100_000, ": is nested deeper than 100"),
}


@pytest.mark.parametrize(("text", "message"), REFUSED.values(), ids=REFUSED)
def test_what_is_no_report_is_refused(tmp_path, text, message):
    file = tmp_path / "report.json"
    file.write_text(text)
    with pytest.raises(UnreadableFile) as raised:
        load_report(str(file))
    assert str(raised.value).startswith(f"{file}{message}")


def test_mapboxs_repeats_and_surfaces_are_kept_and_an_unread_verdict_is_no_zero(tmp_path):
    results = [
        {"skillName": "maps", "evalId": 1, "score": 0.75, "runScores": [0.5, 1]},
        {"skillName": "maps", "evalId": 2, "score": 0, "expectationResults": [{"score": 0, "label": "UNKNOWN"}]},
        {"skillName": "maps", "evalId": 1, "score": 1, "surface": "agents"},
    ]
    file = tmp_path / "baseline.json"
    file.write_text(json.dumps({"meta": {"model": "m"}, "results": results}))
    skills = load_report(str(file)).skills
    found = [(skill.surface, r.scenario, [run.score for run in r.runs]) for skill in skills for r in skill.results]
    assert found == [("skill", "1", [50, 100]), ("skill", "2", [None]), ("agents", "1", [100])]
