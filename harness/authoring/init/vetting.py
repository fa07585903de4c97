"""A draft is worth keeping only if it can tell a right answer from junk."""

from harness.authoring.init.drafts import DraftScenario
from harness.errors import HarnessError, NoVerdict
from harness.graders.code import grade_reply
from harness.graders.tasks import Task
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


def flaw_of(draft: DraftScenario, criteria: Criteria | None, api: SkillApi | None = None) -> str | None:
    """Why it must not be kept, if so. Refusals, echoes and stubs fail every scenario, so they need no trial."""
    try:
        if errors := errors_in(draft.mock, draft, criteria, api):
            return f"its mock fails: {errors[0].message}"
        other_work = _OTHER_WORK.get(draft.language or "", _OTHER_WORK["typescript"])
        for junk in (f"```{draft.language}\n{other_work}\n```", *draft.must_fail):
            if not errors_in(junk, draft, criteria):
                return "a wrong answer passes it"
    except (HarnessError, NoVerdict) as error:
        return f"its mock has no verdict: {error}"
    return None
