"""Open a stored run, or a JSON report, as a page in the browser."""

import webbrowser
from argparse import ArgumentParser, Namespace
from pathlib import Path

from harness.cli import options
from harness.cli.output import say
from harness.io.text import write_atomically
from harness.records.plans import Plan
from harness.reporters.escapes import inert
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.saved_reports import load_report
from harness.store.workspace import make_workspace


def add_arguments(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("run", nargs="?", default="latest", metavar="RUN", help="a run's id, or a JSON report (default: latest)")
    add("--no-open", action="store_true", help="only write the page, and print its path")
    add("-v", "--verbose", action="store_true", help="unfold every long list")
    options.add_workspace(parser)


def run(arguments: Namespace) -> int:
    workspace = Path(options.filled(Plan, arguments).workspace)
    report = load_report(arguments.run, workspace)
    make_workspace(workspace)
    page = (workspace / "report.html").resolve()
    write_atomically(page, render("html", report, Settings(verbose=arguments.verbose)).encode())
    print(inert(str(page)), flush=True)
    if not arguments.no_open and not webbrowser.open(page.as_uri()):
        say("no browser could be started; open the file yourself")
    return 0
