"""`harness rules --write`: its flags and its output."""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from harness.cli import options
from harness.cli.output import emit_data, say
from harness.errors import HarnessError
from harness.formats.selection import open_repository

if TYPE_CHECKING:
    from harness.authoring.rule_writing.writer import RuleWriting

_FOR_RUNS_ONLY = (
    "--judge-model", "--critic-cmd", "--judge-unenforced", "--allow-shell", "--repeats", "--min-pass-rate",
    "--runs-per-query", "--trigger-threshold", "--resume", "--check-cmd", "--workspace",
)  # fmt: skip


def add_arguments(parser: ArgumentParser) -> None:
    about = "have a model write a rule for each example that has none or only a guess, into rules.yaml"
    parser.add_argument("--write", action="store_true", help=about)
    options.add_models(parser, without=_FOR_RUNS_ONLY)


def refuse_model_flags(arguments: Namespace) -> None:
    if arguments.models or arguments.base_url or arguments.provider or arguments.driver or arguments.command:
        raise HarnessError("a model is asked only with --write")


def run(arguments: Namespace) -> int:
    from harness.authoring.rule_writing.writer import write_rules

    if len(set(arguments.models or ())) > 1:
        raise HarnessError("--write takes one --model")
    plan = options.plan_from(arguments)
    report = write_rules(open_repository(plan.selection), arguments.skill, plan, arguments.against or (), say)
    emit_data(arguments, report, "\n".join(_lines(report)))
    return 3 if report.stopped or any(each.status == "errored" for each in report.examples) else 0


def _lines(report: "RuleWriting") -> Iterator[str]:
    if not report.examples:
        yield "No ❌ example is left to write a rule for. Nothing was asked."
        return
    for each in report.examples:
        yield f"{report.criteria_file}:{each.line} {' '.join(each.section.split())}".rstrip()
        yield f"    {f'{each.severity} {each.id}' if each.id else each.status}: {each.detail}"
    counts = Counter(each.status for each in report.examples)
    yield ""
    yield ", ".join(f"{count} {status}" for status, count in counts.most_common()) + f"; requests: {report.requests}"
    if report.stopped:
        yield f"Stopped: {report.stopped}"
    if counts["written"]:
        yield f"Next: review {report.file}"
    if counts["rejected"] or counts["errored"]:
        yield "The same command asks again for those that were rejected or errored."
