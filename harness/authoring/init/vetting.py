"""A draft is worth keeping only if it can tell a right answer from junk."""

import json

from harness.authoring.init.drafts import DraftScenario
from harness.errors import HarnessError, NoVerdict
from harness.graders.code import grade_reply
from harness.graders.work.tasks import Task
from harness.records.findings import Finding
from harness.rules.criteria import Criteria
from harness.sdk.service import SkillApi

_OTHER_WORK = {
    "python": "import sys\n\nfor line in sorted(sys.stdin):\n    sys.stdout.write(line.upper())",
    "typescript": 'const lines = process.argv.slice(2).sort();\nprocess.stdout.write(lines.join(" "));',
    "csharp": "var lines = File.ReadAllLines(path);\nArray.Sort(lines);\nFile.WriteAllLines(path, lines);",
    "java": "var lines = Files.readAllLines(path);\nCollections.sort(lines);\nFiles.write(path, lines);",
    "rust": "let mut lines = read_lines(path)?;\nlines.sort();\nwrite_lines(path, &lines)?;",
}


def errors_in(
    answer: str, draft: DraftScenario, criteria: Criteria | None, api: SkillApi | None = None
) -> list[Finding]:
    """Raises HarnessError or NoVerdict where the answer cannot be judged."""
    findings = grade_reply(answer, criteria, draft.check, Task(prompt=draft.prompt, mock=draft.mock), api).findings
    return [finding for finding in findings if finding.severity == "error"]


def _junk_for(draft: DraftScenario) -> list[str]:
    """Code for another task; and the patterns in a string, which only a parser can tell from code."""
    words = json.dumps(" ".join((*draft.expected, *draft.required)))
    junk = [_OTHER_WORK.get(draft.language or "", _OTHER_WORK["python"])]
    junk += [f"words = {words};"] if draft.language in _OTHER_WORK else []
    return [f"```{draft.language}\n{code}\n```" for code in junk]


def flaw_of(draft: DraftScenario, criteria: Criteria | None, api: SkillApi | None = None) -> str | None:
    """Why it must not be kept, if so. Refusals, echoes and stubs fail every scenario, so they need no trial."""
    try:
        if errors := errors_in(draft.mock, draft, criteria, api):
            return f"its mock fails: {errors[0].message}"
        for junk in (*_junk_for(draft), *draft.must_fail):
            if not errors_in(junk, draft, criteria):
                return "a wrong answer passes it"
    except (HarnessError, NoVerdict) as error:
        return f"its mock has no verdict: {error}"
    return None
