"""How often `improve` claims a gain, on scripted models with and without one to find.

    python -m tests.benchmarks.improve_simulation [RUNS]

The search, runner and graders are the real ones, at their defaults; the model is scripted, and nothing is stored.
"""

import random
import sys
import tempfile
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path

from msgspec.structs import replace

from harness.cli import improve, options
from harness.improve.evaluator import CandidateEvaluator
from harness.improve.goals import BODY
from harness.improve.job import Job, prepare
from harness.improve.search import Search
from harness.records.answers import COMMAND, Answer, Request
from harness.records.improvements import Improvement, SearchOptions
from harness.records.reports import RunInfo
from harness.run.context import RunContext
from harness.run.runner import run
from tests.support import learner
from tests.support.command_line import Harness

Model = Callable[[int, Request, random.Random], list[bool]]
"""From the seed, the request and a source of chance, which of the three mistakes are made."""


def at_random(seed, request, chance):
    """Scenarios differ in difficulty."""
    rate = random.Random(f"{seed} {request.prompt}").uniform(0.05, 0.6)
    return [chance.random() < rate for _ in range(3)]


def at_random_but_repeatable(seed, request, chance):
    return at_random(seed, request, random.Random(f"{seed} {request.system} {request.prompt}"))


def learning(untaught: float, taught: float, affected: float = 1) -> Model:
    """An affected scenario tempts it into one mistake, as often as the skill lets it. All have a little noise."""

    def model(seed, request, chance):
        number = learner.scenario_number(request.prompt)
        rates = [taught if guidance in request.system else untaught for guidance in learner.GUIDANCE]
        tempted = number % 3 if number % 10 < 10 * affected else None
        return [chance.random() < (rate if index == tempted else 0.03) for index, rate in enumerate(rates)]

    return model


IGNORING = {"ignores the skill": at_random, "ignores it, same request same answer": at_random_but_repeatable}
LEARNING = {
    "mistakes fall from 90% to 10%": learning(0.9, 0.1),
    "mistakes fall from 60% to 10%": learning(0.6, 0.1),
    "90% to 10%, in 6 scenarios of 10": learning(0.9, 0.1, affected=0.6),
}


class Simulated:
    """The driver, and the runs that are made with it."""

    capabilities, mode, identity, stopped = COMMAND, "command", "simulated", None

    def __init__(self, model: Model, seed: int) -> None:
        self._model, self._seed, self._chance = model, seed, random.Random(seed)

    def ask(self, request: Request) -> Answer:
        if request.slot.purpose != "proposal":
            return Answer(text=learner.code(0, self._model(self._seed, request, self._chance)))
        return Answer(
            text=learner.propose(request.prompt).replace("```python", f"Edit {request.slot.round}:\n```python")
        )

    def close(self) -> None:
        pass

    def run(self, suites, solver, *, options, stage):
        return run(suites, RunContext(driver=self, options=replace(options, jobs=1)), RunInfo(mode=self.mode), solver)


def job_in(folder: Path, scenarios: int) -> Job:
    harness = Harness(folder)
    harness.skill("parcels", learner.scenarios(scenarios), learner.CRITERIA, learner.BODY)
    improve.add_arguments(parser := ArgumentParser())
    arguments = parser.parse_args(["parcels", "--root", str(harness.root)])
    return prepare(options.plan_from(arguments), BODY, options.filled(SearchOptions, arguments))


def simulate(job: Job, model: Model, seed: int) -> Improvement:
    driver = Simulated(model, seed)
    lab = CandidateEvaluator(subject=job.subject, options=job.plan.options, session=driver, proposer=driver)
    return Search(lab, job.goal, replace(job.options, seed=seed)).run()


def main(runs: int) -> None:
    for name, model in (IGNORING | LEARNING).items():
        for scenarios in (8, 10, 12):
            with tempfile.TemporaryDirectory() as folder:
                job = job_in(Path(folder), scenarios)
                found = [simulate(job, model, seed) for seed in range(runs)]
            verdicts, checked = Counter(each.verdict for each in found), sum(bool(each.check) for each in found)
            share = f"{verdicts['gain']:4} of {runs} ({verdicts['gain'] / runs:.1%})"
            print(f"{name:38} {scenarios:2} scenarios: gain in {share}; {checked} reached the check", flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 200)
