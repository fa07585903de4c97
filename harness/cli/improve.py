"""Search for a small edit to SKILL.md that gives better first answers, and check it on held-out scenarios."""

from argparse import ArgumentParser, Namespace

from harness.cli.searching import add_search, run_search
from harness.improve.goals import BODY


def add_arguments(parser: ArgumentParser) -> None:
    add_search(parser, holdout=0.5, check_repeats=8)
    parser.set_defaults(repeats=3)


def run(arguments: Namespace) -> int:
    return run_search(arguments, BODY)
