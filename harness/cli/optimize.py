"""Search for a `description` that triggers the skill on the right requests, and check it on held-out ones."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli.searching import add_search, run_search
from harness.improve.goals import DESCRIPTION


def add_arguments(parser: ArgumentParser) -> None:
    about = "the trigger cases (default: the skill's trigger-evals.json, else its evals.json)"
    parser.add_argument("--eval-set", type=Path, metavar="FILE", help=about)
    add_search(parser, holdout=0.4, check_repeats=4)


def run(arguments: Namespace) -> int:
    return run_search(arguments, DESCRIPTION, arguments.eval_set)
