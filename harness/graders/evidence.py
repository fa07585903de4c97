"""All that a grader may look at."""

from msgspec import Struct

from harness.errors import NoVerdict
from harness.records.answers import Answer, Driver, Project, Request
from harness.records.cases import Case, Suite
from harness.records.plans import RunOptions
from harness.sdk.service import SkillApi


class Evidence(Struct, frozen=True, kw_only=True):
    suite: Suite
    case: Case
    request: Request
    answers: tuple[Answer, ...]
    """One for each of the case's samples."""
    options: RunOptions
    judge: Driver | None = None
    """None where no judge was named."""
    api: SkillApi | None = None

    @property
    def answer(self) -> Answer:
        return self.answers[0]

    def require_project(self) -> Project:
        if self.answer.project is None:
            raise NoVerdict("this case checks the agent's files, and a mock answer changes none; run it on a model")
        return self.answer.project
