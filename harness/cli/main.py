"""The `harness` command: finds the subcommand, and turns every way of ending into an exit status."""

import argparse
import gc
import io
import os
import signal
import stat
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import NoReturn

from harness import __version__

# Job → command → its summary. Each is a module here, with `add_arguments(parser)` and `run(arguments) -> int`.
_JOBS = {
    "Write tests": {
        "init": "draft criteria and scenarios from a skill",
        "install": "fetch and pin the SDKs that code is checked against",
        "lint": "find faults in a skill and its tests",
        "list": "show the suites found",
        "rules": "show the rule behind each ❌ example",
        "save-mock": "make a model's stored answer the mock of its scenario",
    },
    "Run them": {
        "run": "evaluate skills (the default command)",
        "rerun": "ask one scenario again",
        "grade": "judge a stored run's answers again, with no generation",
        "check": "judge source files by a skill's criteria",
    },
    "Read the results": {
        "view": "open a stored run or a JSON report in the browser",
        "report": "show a stored run in any format",
        "compare": "name the regressions and gains between two runs",
        "runs": "list or prune the stored runs",
    },
    "Improve a skill": {
        "improve": "edit SKILL.md from its findings, and check the gain on held-out scenarios",
        "optimize": "do the same for its description, against trigger cases",
        "history": "list or restore the versions that those two replaced",
    },
    "In CI": {
        "changed": "show the suites that an edit touches",
        "merge": "join the reports of a run's shards",
        "badges": "write recorded scores into the skills' READMEs",
    },
}
_COMMANDS = [name for commands in _JOBS.values() for name in commands]


def main() -> NoReturn:
    """The process's entry point."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        if getattr(sys, name) is None:
            setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: PTH123, SIM115
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    # A run makes many small objects; at the default of 700, looking for cycles takes a quarter of its time.
    gc.set_threshold(200_000, 2)
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) == signal.SIG_DFL:  # `nohup` has it ignored.
        signal.signal(signal.SIGHUP, _hang_up)
    try:
        status = dispatch(sys.argv[1:])
        sys.stdout.flush()
    except KeyboardInterrupt:
        print("harness: interrupted", file=sys.stderr)
        status = 130
    except (OSError, MemoryError) as error:
        # What is left to flush at the exit would only fail again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        status = 141 if isinstance(error, BrokenPipeError) else 3
        if status == 3:
            print(f"harness: error: {str(error) or 'out of memory'}", file=sys.stderr)
    gc.freeze()
    sys.exit(status)


def _hang_up(*_: object) -> NoReturn:
    """Ends the run as Ctrl-C does. Neither the shell's second signal nor a write to the dead terminal may stop that."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)
    for stream in (sys.stdout, sys.stderr):
        if stat.S_ISCHR(os.fstat(stream.fileno()).st_mode):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
    raise KeyboardInterrupt


def dispatch(argv: Sequence[str]) -> int:
    """Runs one command line and gives its exit status."""
    if not argv or argv[0] in ("-h", "--help"):
        print(_overview(), file=sys.stdout if argv else sys.stderr)
        return 0 if argv else 2
    if argv[0] == "--version":
        print("harness", __version__)
        return 0
    name, rest = _command(list(argv))

    from harness.cli.output import check_output, say
    from harness.errors import HarnessError, NoVerdict, UnknownName

    command = import_module(f"harness.cli.{name.replace('-', '_')}")
    parser = argparse.ArgumentParser(prog=f"harness {name}", description=command.__doc__, allow_abbrev=False)
    command.add_arguments(parser)
    try:
        arguments, unknown = parser.parse_known_intermixed_args(rest)
        if unknown:
            parser.error(f"unrecognized arguments: {' '.join(unknown)}{_did_you_mean(argv[0])}")
        check_output(arguments)
        status: int = command.run(arguments)
    except (HarnessError, NoVerdict) as error:
        hint = _did_you_mean(argv[0]) if isinstance(error, UnknownName) and error.name == argv[0] else ""
        say(f"error: {str(error).partition(' Found: ')[0].rstrip('.')}{hint}" if hint else f"error: {error}")
        return 2 if isinstance(error, HarnessError) else 3
    return status


def _command(argv: list[str]) -> tuple[str, list[str]]:
    if argv[0] in _COMMANDS:
        return argv[0], argv[1:]
    if argv[0] == "--root" and argv[2:] and argv[2] in _COMMANDS:
        return argv[2], argv[:2] + argv[3:]
    if "--list" in argv:
        return "list", [word for word in argv if word not in ("--list", "--all", "--mock")]
    return "run", argv


def _did_you_mean(word: str) -> str:
    """For a first word that was taken for a skill's name, but is nearly a command."""
    from harness.errors import nearest

    meant = word not in _COMMANDS and not word.startswith("-") and nearest(word, _COMMANDS, 0.75)
    return f". Did you mean `harness {meant}`?" if meant else ""


def _overview() -> str:
    groups = (
        "\n".join((f"{job}:", *(f"  {name:11}{summary}" for name, summary in commands.items())))
        for job, commands in _JOBS.items()
    )
    commands = "\n\n".join(groups)
    return (
        "usage: harness [run] SKILL... | --all [--mock] [--ralph] [--filter TEXT] [--verbose] [options]\n"
        "       harness COMMAND [options]\n\n"
        f"The test runner for AI agent skills.\n\n{commands}\n\n"
        "`harness COMMAND --help` shows a command's options.\n"
        "Exit status: 0 passed, 1 failed, 2 bad usage or an unreadable suite, 3 incomplete."
    )
