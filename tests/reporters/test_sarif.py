import json

import pytest
from jsonschema import Draft4Validator

from harness.reporters.settings import Settings
from harness.reporters.table import render
from tests.conftest import SHARED
from tests.reporters import samples

SCHEMA = SHARED / "schemas" / "sarif-schema-2.1.0.json"


@pytest.mark.skipif(not SCHEMA.is_file(), reason="needs OASIS's sarif-schema-2.1.0.json in ../shared/schemas")
def test_valid_by_the_published_schema() -> None:
    validator = Draft4Validator(json.loads(SCHEMA.read_text(encoding="utf-8")))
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
