import json
import os
from pathlib import Path

from jsonschema import Draft4Validator

from harness.reporters.settings import Settings
from harness.reporters.table import render
from tests.reporters import samples
from tests.support.outside import required


def test_valid_by_the_published_schema() -> None:
    schema = required(os.environ.get("SARIF_SCHEMA"), "the SARIF 2.1.0 schema: set SARIF_SCHEMA to its file")
    validator = Draft4Validator(json.loads(Path(schema).read_text(encoding="utf-8")))
    reports = (samples.check(), samples.lint(), samples.mock(), samples.measured(), samples.holding(samples.HOSTILE))
    for report in reports:
        validator.validate(json.loads(render("sarif", report, Settings())))


def test_what_has_no_verdict_is_a_notification_and_never_a_result() -> None:
    run = json.loads(render("sarif", samples.mock(), Settings()))["runs"][0]
    (invocation,) = run["invocations"]
    errors = [each["message"]["text"] for each in invocation["toolExecutionNotifications"] if each["level"] == "error"]
    assert errors[1:] == ["shop:first: there is no mock_response", "shop:second: there is no mock_response"]
    assert errors[0].startswith("Mock run: ")
    assert invocation["executionSuccessful"] is False
    assert [result["ruleId"] for result in run["results"]] == ["argument-1a2b3c", "expected:close"]
