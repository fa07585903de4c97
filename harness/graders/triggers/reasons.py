"""A trigger case's expectations, ruled on by the judge where there is one, else by keywords."""

from msgspec.structs import replace

from harness.graders.evidence import Evidence
from harness.graders.judged.expectations import judge_expectations
from harness.graders.judged.material import describe
from harness.graders.triggers.keywords import keyword_outcome
from harness.graders.triggers.trigger import chose_skill, reasons
from harness.records.answers import Answer
from harness.records.checks import ExpectationsCheck, TriggerReasonsCheck
from harness.records.findings import Grade

_LOWER_BOUND = "Expectations were matched by keywords, which is a lower bound; name a judge to have them read."


def grade(check: TriggerReasonsCheck, evidence: Evidence) -> Grade:
    answer = _first_of_majority(evidence.answers)
    if evidence.judge is None:
        said = reasons(answer)
        return Grade(outcomes=tuple(keyword_outcome(e, said) for e in check.expectations), notes=(_LOWER_BOUND,))
    stated = ExpectationsCheck(expectations=check.expectations)
    outcomes = judge_expectations(stated, evidence, describe(evidence.case, answer))
    return Grade(outcomes=tuple(replace(outcome, weight=0) for outcome in outcomes))


def _first_of_majority(answers: tuple[Answer, ...]) -> Answer:
    votes = [chose_skill(answer) for answer in answers]
    return answers[votes.index(max(votes, key=votes.count))]
