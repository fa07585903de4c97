"""The search: climb on the training scenarios, then check the one winner, once, on the held-out ones."""

from collections.abc import Sequence

from msgspec.structs import replace

from harness.errors import NoVerdict, RunStopped
from harness.improve.editing import diff_of
from harness.improve.evaluator import CandidateEvaluator, Measurement, attempt_varied
from harness.improve.gain import (
    FEWEST_HELD_OUT,
    Measured,
    held_out_check,
    judge_check,
    training_change,
    untested_mistakes,
)
from harness.improve.goals import Goal, failures
from harness.improve.proposer import prompt_for, request_for_proposal
from harness.improve.replies import Rejected
from harness.improve.splitting import Cases, Split, split
from harness.improve.vetting import Vetting, default_token_budget
from harness.io.text import normalise
from harness.mining.cache import criteria_of
from harness.records.answers import Origin
from harness.records.improvements import HeldOutCheck, Improvement, Iteration, SearchOptions, Verdict
from harness.records.results import Result
from harness.run.attempt import attempt
from harness.run.runner import Solver
from harness.sdk.service import SkillApi
from harness.stats.means import mean


class Search:
    def __init__(
        self, evaluator: CandidateEvaluator, goal: Goal, options: SearchOptions, api: SkillApi | None = None
    ) -> None:
        self._evaluator, self._goal, self._options, self._api = evaluator, goal, options, api
        self._original = self._best = evaluator.subject.text
        self._split = Split((), ())
        self._iterations: list[Iteration] = []
        self._tried = {self._original}
        self._first_results: Measured = {}
        self._best_results: Measured = {}
        self._latest_scored: dict[str, Result] = {}
        """Where the best text errored, an earlier one's result stands, so that an error hides no mistake."""
        self._check: HeldOutCheck | None = None
        self._errors: list[str] = []
        self._answered_by: tuple[Origin, ...] = ()

    def run(self) -> Improvement:
        try:
            self._start()
            self._climb()
            verdict, reason = self._conclude()
        except RunStopped as error:
            verdict, reason = "incomplete", self._evaluator.session.stopped or str(error)
        subject = self._evaluator.subject
        return Improvement(
            mode=self._evaluator.session.mode,
            skill_name=subject.skill.name,
            file=subject.shown_as,
            verdict=verdict,
            reason=reason,
            train=self._split.train,
            held_out=self._split.held_out,
            iterations=tuple(self._iterations),
            best_iteration=max((each.iteration for each in self._iterations if each.status == "kept"), default=0),
            check=self._check,
            errors=tuple(dict.fromkeys(self._errors)),
            errored=len(self._errors),
            answered_by=self._answered_by,
            diff=diff_of(self._original, self._best, subject.shown_as),
            text=None if self._best == self._original else self._best,
        )

    def _start(self) -> None:
        cases, share, seed = self._evaluator.subject.cases, self._options.holdout, self._options.seed
        self._split = split(cases, share, seed)
        if surveyed := to_survey(self._goal, cases, self._split):
            survey = self._measure("survey", self._original, surveyed, repeats=1).results
            if _score(survey) is None:
                raise RunStopped("every answer errored")
            self._split = split(cases, share, seed, survey)
        baseline = self._measure("iteration 0", self._original, self._split.train)
        self._first_results = baseline.results
        self._adopt(self._original, baseline.results)
        score = _score(baseline.results)
        self._answered_by = baseline.answered_by
        self._iterations.append(Iteration(iteration=0, status="baseline", score=score, run_id=baseline.run_id))
        if score is None:
            raise RunStopped("every answer on the training scenarios errored")

    def _climb(self) -> None:
        subject = self._evaluator.subject
        vetting = Vetting(
            original=self._original,
            folder_name=subject.skill.folder.name,
            token_budget=self._options.token_budget or default_token_budget(self._original),
            criteria=[criteria for suite in subject.suites if (criteria := criteria_of(suite))],
            api=self._api,
            training=[subject.cases[label] for label in self._split.train],
            held_out=[subject.cases[label] for label in self._split.held_out],
        )
        for number in range(1, self._options.max_iterations + 1):
            if not failures(list(self._latest_scored.values())):
                return
            try:
                self._iterations.append(self._tested(number, self._proposed(number, vetting)))
            except Rejected as error:
                self._iterations.append(Iteration(iteration=number, status="rejected", reason=str(error)))
            except RunStopped:
                raise
            except NoVerdict as error:
                self._errors.append(reason := f"the proposer gave no reply: {error}")
                self._iterations.append(Iteration(iteration=number, status="errored", reason=reason))

    def _proposed(self, number: int, vetting: Vetting) -> str:
        evaluator, goal, training = self._evaluator, self._goal, list(self._latest_scored.values())
        prompt = prompt_for(goal, self._best, training, self._iterations, vetting.token_budget)
        evaluator.notice(f"asking for proposal {number}")
        reply = evaluator.proposer.ask(request_for_proposal(evaluator, goal, self._options, number, prompt))
        candidate = goal.revise(normalise(reply.text), self._best)
        if candidate in self._tried:
            raise Rejected("it changes nothing" if candidate == self._best else "that text has been tried already")
        vetting.check(candidate)
        return candidate

    def _tested(self, number: int, candidate: str) -> Iteration:
        measured = self._measure(f"iteration {number}", candidate, self._split.train)
        results = measured.results
        change = training_change(self._best_results, results)
        iteration = Iteration(
            iteration=number,
            status="discarded",
            score=_score(results),
            change=change,
            diff=diff_of(self._best, candidate, self._evaluator.subject.shown_as),
            run_id=measured.run_id,
        )
        if change is None:
            return replace(iteration, status="errored", reason="too many of its answers errored to compare it")
        self._tried.add(candidate)
        if change <= 0:
            return iteration
        self._adopt(candidate, results)
        return replace(iteration, status="kept")

    def _conclude(self) -> tuple[Verdict, str]:
        attempts = self._iterations[1:]
        if not attempts:
            return "no_reliable_gain", "no training scenario loses points, so there is nothing to learn from"
        if all(attempt.status == "errored" for attempt in attempts):
            return "incomplete", "every attempt errored"
        if self._best == self._original:
            return "no_reliable_gain", "no candidate did better on the training scenarios"
        if len(self._split.held_out) < FEWEST_HELD_OUT:
            return "unchecked", "the new text does better on the scenarios that chose it, which proves nothing"
        held_out, repeats = self._split.held_out, self._options.check_repeats
        old = self._measure("held-out before", self._original, held_out, repeats, attempt_varied)
        new = self._measure("held-out after", self._best, held_out, repeats, attempt_varied)
        check = held_out_check(old.results, new.results)
        untested, is_blind = untested_mistakes(self._first_results, self._best_results, old.results)
        self._check = replace(check, untested=tuple(untested), before_run_id=old.run_id, after_run_id=new.run_id)
        verdict, reason = judge_check(check, old.results)
        if is_blind and verdict == "no_reliable_gain" and not check.worse:
            return verdict, "no held-out scenario makes the mistake that the edit addresses, so no gain could show"
        return verdict, reason

    def _measure(
        self, stage: str, text: str, labels: Sequence[str], repeats: int | None = None, solver: Solver = attempt
    ) -> Measurement:
        measured = self._evaluator.measure(stage, text, labels, repeats, solver)
        self._errors += [str(run.error) for result in measured.results.values() for run in result.errored_runs]
        return measured

    def _adopt(self, text: str, results: Measured) -> None:
        self._best, self._best_results = text, results
        self._latest_scored |= {label: result for label, result in results.items() if result.score is not None}


def to_survey(goal: Goal, cases: Cases, parts: Split) -> list[str]:
    """The scenarios whose side depends on their mistakes. Each is answered once before the split is settled."""
    is_open = goal.splits_by_mistakes and any(cases[label].split is None for label in parts.held_out)
    return [label for label, case in cases.items() if is_open and case.split is None]


def _score(results: Measured) -> float | None:
    return mean(result.score for result in results.values())
