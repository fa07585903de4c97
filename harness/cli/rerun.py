"""Ask one scenario again, with the settings of the latest stored run of its skill."""

from argparse import ArgumentParser, Namespace

from msgspec.structs import asdict

from harness.cli import options
from harness.cli.output import add_output, emit
from harness.cli.progress import listening
from harness.errors import HarnessError
from harness.run.execution import execute
from harness.store.runs import RunEntry, stored_runs


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("scenario", metavar="SKILL:SCENARIO")
    parser.add_argument("--mock", action="store_true", help="judge the scenario's mock answer; ask no model")
    parser.add_argument("--vally", action="store_true", help="the scenario is in a Vally spec")
    options.add_root(parser)
    options.add_ralph(parser)
    options.add_models(parser)
    add_output(parser)


def run(arguments: Namespace) -> int:
    skill, _, scenario = arguments.scenario.partition(":")
    if not (skill and scenario):
        raise HarnessError(f"`{arguments.scenario}` is not SKILL:SCENARIO")
    arguments.skills, arguments.only = [skill], [arguments.scenario]
    entries = () if arguments.mock else stored_runs(arguments.workspace)
    earlier = next((entry for entry in entries if skill in entry.skills and entry.label == "run"), None)
    plan = options.plan_from(options.with_defaults(arguments, _settings(earlier)) if earlier else arguments)
    if earlier and earlier.driver_flag and not (arguments.driver or plan.drivers.flag):
        cause = f"run {earlier.id} used {earlier.driver_flag}, which is never taken from the store"
        raise HarnessError(f"{cause}; pass it again, or `--driver copilot` for GitHub's service")
    with listening(asks_a_model=not arguments.mock) as listener:
        report = execute(plan, listener, "rerun")
    return emit(report, arguments)


def _settings(entry: RunEntry) -> dict[str, object]:
    """The earlier run's settings, keyed by each flag's `dest`. No paths: a pull request can forge a workspace."""
    surfaces = entry.options.surfaces
    settings = asdict(entry.options) | (asdict(entry.ralph) if entry.ralph else {})
    surface = surfaces[0] if len(surfaces) == 1 else "both"
    reading = {name: getattr(entry.selection, name) for name in ("fixture_skill", "dialect", "vally")}
    return settings | reading | {"surface": surface, "ralph": bool(entry.ralph)}
