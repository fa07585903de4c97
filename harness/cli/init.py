"""Start acceptance criteria and scenarios for a skill. They run at once with --mock."""

from argparse import ArgumentParser, Namespace

from harness.authoring.init import SAMPLES, scaffold
from harness.cli import options
from harness.cli.output import add_output, emit_data
from harness.formats.selection import open_repository


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("skill", metavar="SKILL", help="an existing skill, or the name of a new one")
    parser.add_argument("--language", choices=list(SAMPLES), help="(default: that of the skill's code, else python)")
    options.add_root(parser)
    add_output(parser, formats=("text", "json"))


def run(arguments: Namespace) -> int:
    repository = open_repository(options.selection_from(arguments))
    created = [repository.relative(path) for path in scaffold(repository, arguments.skill, arguments.language)]
    lines = [*(f"created {path}" for path in created), f"Try it: harness {arguments.skill} --mock"]
    emit_data(arguments, {"skill_name": arguments.skill, "created": created}, "\n".join(lines))
    return 0
