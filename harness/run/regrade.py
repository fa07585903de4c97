"""Judges a stored run's answers again, and stores that as a run of its own."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import asdict, replace

from harness.errors import NoVerdict
from harness.formats.selection import select
from harness.records.answers import COMMAND, COPILOT, Answer, Driver, Request, Slot
from harness.records.attempts import Attempt, RalphHistory
from harness.records.cases import Suite
from harness.records.plans import Plan, RalphConfig, RunOptions, Selection
from harness.records.reports import Baseline, Report, RunInfo
from harness.run.api_checks import recorded_pins
from harness.run.attempt import attempt
from harness.run.context import Listener, RunContext
from harness.run.ralph import RalphSolver
from harness.run.recorder import Recorder, open_recorder
from harness.run.runner import run
from harness.run.saved_reports import stored_report
from harness.run.session import Drivers
from harness.run.trials import Trial
from harness.sdk.service import SkillApis
from harness.store.answers import RequestKey, Stored
from harness.store.runs import RunEntry

_OUTDATED = "This answer was stored before the skill, the settings or the feedback changed."
_OUT_OF_ROUNDS = "The stored rounds ran out before the Ralph loop would have stopped."


def regrade(name: str, given: Plan, listener: Listener, baseline: Baseline | None = None) -> Report:
    """Of `given`, what is not a default wins over the stored run's own settings. Only its judge is ever asked."""
    with Drivers(given) as drivers, open_recorder(given, drivers.guard, listener.notice, create=False) as recorder:
        recorder.is_regrading = True
        earlier = recorder.runs.find(name)
        entry = _entry_for(earlier, given)
        selected = select(entry.selection)
        report = stored_report(recorder.runs, earlier) if earlier.state == "finished" else None
        suites = _as_in(report, selected.suites, listener) if report else selected.suites
        had_sdks = report is None or any(skill.packages for skill in report.skills)
        stored = recorder.answers.of_run(earlier.id)
        answers = [each for each in stored if each.key.slot.purpose == "answer"]
        verdicts = [each for each in stored if each.key.slot.purpose != "answer"]
        judge = drivers.judge()
        context = RunContext(
            driver=_StoredAnswers(entry.mode, answers, recorder),
            judge=_judge(judge, verdicts, recorder),
            # With no judge or checker to wait for, threads would only queue for the store.
            options=entry.options if judge or had_sdks else replace(entry.options, jobs=1),
            allow_shell=True,  # Nothing is run: what the commands gave is stored with each answer.
            listener=listener,
            guard=drivers.guard,
            baseline=baseline and replace(baseline, asks_again=False),
            recorder=recorder,
            apis=SkillApis(recorded_pins(report) if report else None, command=given.check_command),
        )
        rounds = Counter(replace(each.key.slot, round=1) for each in answers if earlier.state == "finished")
        solver = partial(_solve_from_stored_rounds, entry.ralph, rounds) if entry.ralph else attempt
        single = len(entry.selection.skills) == 1
        info = RunInfo(mode=entry.mode, single=single, problems=selected.problems, skipped=selected.skipped)
        recorder.begin(entry)
        return run(suites, context, info, solver)


class _StoredAnswers:
    identity = "store"

    def __init__(self, mode: str, answers: Sequence[Stored], recorder: Recorder) -> None:
        self.capabilities, self._recorder = COPILOT if mode == COPILOT.mode else COMMAND, recorder
        self._by_slot = {each.key.slot: each for each in answers}

    def ask(self, request: Request) -> Answer:
        stored, key = self._by_slot.get(request.slot), RequestKey.of(request)
        if stored is None:
            raise NoVerdict("the run holds no answer to this; `harness run --resume` asks for what is missing")
        if request.slot.round == 1 and stored.key.prompt != key.prompt:
            raise NoVerdict("the prompt has changed since its answer was stored; `harness rerun` asks it again")
        answer = self._recorder.reuse(stored.number)
        return answer if stored.key.request == key.request else replace(answer, notes=(*answer.notes, _OUTDATED))

    def close(self) -> None:
        pass


class _StoredVerdicts:
    capabilities = COMMAND
    identity = "store"

    def __init__(self, verdicts: Sequence[Stored], recorder: Recorder) -> None:
        self._numbers, self._recorder = {each.key.request: each.number for each in verdicts}, recorder

    def ask(self, request: Request) -> Answer:
        if (number := self._numbers.get(RequestKey.of(request).request)) is None:
            raise NoVerdict("none is stored for what it must now be asked; pass --judge-model or --critic-cmd")
        return self._recorder.reuse(number)

    def close(self) -> None:
        pass


def _judge(live: Driver | None, verdicts: Sequence[Stored], recorder: Recorder) -> Driver | None:
    if live is None:
        return _StoredVerdicts(verdicts, recorder) if verdicts else None
    numbers = {each.key: each.number for each in verdicts if each.reusable}
    return recorder.around(live, find=numbers.get)


def _entry_for(earlier: RunEntry, given: Plan) -> RunEntry:
    def set_in(record: Selection | RunOptions) -> dict[str, object]:
        defaults = asdict(type(record)())
        return {name: value for name, value in asdict(record).items() if value != defaults[name]}

    return RunEntry(
        label=f"grade of {earlier.id}",
        mode=earlier.mode,
        driver_flag=earlier.driver_flag,
        skills=earlier.skills,
        selection=replace(earlier.selection, **set_in(given.selection)),
        options=replace(earlier.options, **set_in(given.options)),
        ralph=earlier.ralph,
    )


def _as_in(report: Report, suites: Sequence[Suite], listener: Listener) -> tuple[Suite, ...]:
    """Without the scenarios that were written since."""
    had = {(skill.suite, result.scenario) for skill in report.skills for result in skill.results}
    kept = [replace(s, cases=tuple(case for case in s.cases if (s.id, case.name) in had)) for s in suites]
    if not any(suite.cases for suite in kept):
        return tuple(suites)
    if left_out := sum(len(suite.cases) for suite in suites) - sum(len(suite.cases) for suite in kept):
        listener.notice(f"scenarios that run {report.run_id} did not have, and that are left out: {left_out:,}")
    return tuple(suite for suite in kept if suite.cases)


def _solve_from_stored_rounds(
    config: RalphConfig, rounds: Counter[Slot], trial: Trial, context: RunContext
) -> Attempt | RalphHistory:
    """Stricter criteria may call for a round that was never asked. The loop then ends with what there is."""
    most = min(rounds[trial.slot] or config.max_iterations, config.max_iterations)
    played = RalphSolver(replace(config, max_iterations=most))(trial, context)
    ran_out = isinstance(played, RalphHistory) and played.stop_reason == "max_iterations_reached"
    return replace(played, notes=(_OUT_OF_ROUNDS,)) if ran_out and most < config.max_iterations else played
