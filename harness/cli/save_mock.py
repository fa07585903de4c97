"""Make a model's stored answer the mock of its scenario. The file keeps its comments and layout."""

from argparse import ArgumentParser, Namespace

from harness.authoring.saved_mocks import save_mock
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.errors import HarnessError
from harness.formats.selection import open_repository
from harness.reporters.wording import score
from harness.run.saved_reports import load_report
from harness.store.runs import stored_runs


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("scenario", metavar="SKILL:SCENARIO")
    add("--run", metavar="RUN", help="a run's id or a JSON report (default: the latest run with such an answer)")
    add("--force", action="store_true", help="save it even if it fails, or answers an earlier prompt")
    options.add_root(parser)
    options.add_workspace(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    skill, _, scenario = arguments.scenario.partition(":")
    if not (skill and scenario):
        raise HarnessError(f"`{arguments.scenario}` is not SKILL:SCENARIO")
    entries = () if arguments.run else stored_runs(arguments.workspace)
    # `improve` also stores answers, but to drafts of the skill.
    names = [each.id for each in entries if skill in each.skills and each.label in ("run", "rerun", "grade")]
    reports = (load_report(name, arguments.workspace) for name in names or filter(None, [arguments.run]))
    repository = open_repository(options.selection_from(arguments))
    file, report, result = save_mock(repository, skill, scenario, reports, arguments.force)
    origin = f"run {report.run_id}" if report.run_id else arguments.run
    text = f"{file}: the mock of {scenario} is now the answer from {origin}, which scored {score(result.score)}."
    emit_data(arguments, {"skill_name": skill, "scenario": scenario, "file": file, "run_id": report.run_id}, text)
    return 0
