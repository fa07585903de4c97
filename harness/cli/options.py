"""The flags that several commands share, and the records that they fill."""

import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, get_args

from msgspec import Struct

from harness import limits
from harness.errors import HarnessError
from harness.formats.repository import CONFIG_NAME, find_root
from harness.records.plans import DriverOptions, Plan, RalphConfig, RunOptions, Selection

Record = TypeVar("Record", bound=Struct)


def bounded(option: Any) -> Callable[[str], Any]:
    """An argparse type for a number with bounds, such as `limits.Jobs`."""
    kind, bounds = get_args(option)
    low, high = bounds.ge, bounds.le or 1e9

    def parse(text: str) -> Any:
        if not low <= (value := kind(text)) <= high:
            raise ArgumentTypeError(f"{text} is not between {low:g} and {high:,.0f}")
        return value

    parse.__name__ = "whole number" if kind is int else "number"
    return parse


def add_root(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--root", metavar="DIR", help="the skill repository (default: the one around the current folder)")
    add("--skill-root", dest="skill_roots", action="append", metavar="DIR", help="a further folder of skills")
    add("--fixture-skill", "--skill", metavar="SKILL", help="the skill for suites that name none")


def add_base(parser: ArgumentParser) -> None:
    default = "each skill's commit in eval-scores.json, else the main branch"
    parser.add_argument("--base", metavar="REF", help=f"what to compare with (default: {default})")


def add_api_check(parser: ArgumentParser) -> None:
    add = parser.add_argument
    add("--no-api", action="store_true", help="do not check code against the SDK")
    add("--check-cmd", dest="check_command", metavar="CMD", help="a checker of your own, as in 'rustc {file}'")


def add_workspace(parser: ArgumentParser) -> None:
    parser.add_argument("--workspace", metavar="DIR", help="where runs are stored (default: .harness)")


def add_models(parser: ArgumentParser, without: tuple[str, ...] = ()) -> None:
    """The flags that say who answers and who judges."""
    group = parser.add_argument_group("models")

    def add(*flags: str, **details: Any) -> None:
        if flags[0] not in without:
            group.add_argument(*flags, **details)

    add("--model", dest="models", action="append", metavar="NAME", help="the model to ask; repeat to compare several")
    add("--base-url", metavar="URL", help="an endpoint in place of GitHub's; needs --model")
    add("--provider", choices=["openai", "azure", "anthropic"], help="the endpoint's API (default: openai)")
    add("--driver", choices=["copilot", "claude", "codex", "pi"], help="the SDK (default), or an agent's CLI")
    add("--driver-cmd", dest="command", metavar="CMD", help="reads $HARNESS_PROMPT_FILE and prints the reply")
    add("--judge-model", metavar="NAME", help="the model that scores rubrics and expectations")
    add("--critic-cmd", dest="critic_command", metavar="CMD", help="a command as the judge")
    add("--judge-unenforced", action="store_true", help="the judge also rules on ❌ examples that no rule enforces")
    add("--allow-shell", action="store_true", help="give a real shell to agents whose suite asks for one")
    add(
        "--max-tokens",
        type=bounded(limits.Positive),
        metavar="N",
        help="a reply's budget (default: the suite's, else 8192)",
    )
    add("--temperature", type=bounded(limits.Temperature), metavar="T", help="overrides the suite's")
    add("--timeout", type=bounded(limits.Seconds), metavar="SECONDS", help="for one answer (default: 300)")
    add("--jobs", "-j", type=bounded(limits.Jobs), metavar="N", help="requests at once (default: 16; 4 for commands)")
    add("--repeats", type=bounded(limits.Repeats), metavar="N", help="answers for each scenario")
    about = "the share of repeats that must pass (default: 1)"
    add("--min-pass-rate", type=bounded(limits.PassRate), metavar="RATE", help=about)
    about = "how often a trigger case is asked (default: 3)"
    add("--runs-per-query", type=bounded(limits.Repeats), metavar="N", help=about)
    about = "the share of those runs that must choose the skill (default: 0.5)"
    add("--trigger-threshold", type=bounded(limits.Share), metavar="RATE", help=about)
    add("--max-requests", type=bounded(limits.Count), metavar="N", help="stop after N requests; --resume continues")
    add("--resume", action="store_true", help="ask only for the answers that the last such run lacks")
    if "--check-cmd" not in without:
        add_api_check(parser)
    if "--workspace" not in without:
        add_workspace(parser)


def add_ralph(parser: ArgumentParser) -> None:
    add = parser.add_argument_group("Ralph loop").add_argument
    add("--ralph", action="store_true", help="feed findings back until the answer is good")
    add("--max-iterations", type=bounded(limits.Iterations), metavar="N", help="rounds at most (default: 5)")
    about = "the score at which a passing answer is good enough (default: 80)"
    add("--threshold", dest="quality_threshold", type=bounded(limits.Score), metavar="SCORE", help=about)


def filled(record: type[Record], arguments: Namespace, **values: Any) -> Record:
    """A record from the flags whose `dest` is one of its fields. A flag that was not given keeps the default."""
    given = {name: getattr(arguments, name, None) for name in record.__struct_fields__} | values
    return record(
        **{k: tuple(dict.fromkeys(v)) if isinstance(v, list) else v for k, v in given.items() if v is not None}
    )


def selection_from(arguments: Namespace) -> Selection:
    return filled(Selection, arguments)


def with_defaults(arguments: Namespace, defaults: dict[str, Any]) -> Namespace:
    """A copy in which the flags that were not given have these values."""
    given = {name: value for name, value in vars(arguments).items() if value is not None and value is not False}
    return Namespace(**vars(arguments) | {name: value for name, value in defaults.items() if value != ()} | given)


def drivers_from(arguments: Namespace) -> DriverOptions:
    if arguments.command and arguments.driver:
        raise HarnessError("pass either --driver or --driver-cmd, not both")
    return filled(
        DriverOptions,
        arguments,
        driver="mock" if getattr(arguments, "mock", False) else arguments.driver,
        base_url=arguments.base_url or os.environ.get("HARNESS_BASE_URL") or None,
    )


def plan_from(arguments: Namespace) -> Plan:
    drivers = drivers_from(arguments)
    config_file = (Path(arguments.root) if arguments.root else find_root(Path.cwd())) / CONFIG_NAME
    if config_file.exists():
        from harness.config import read_defaults

        arguments = with_defaults(arguments, read_defaults(config_file, mock=drivers.driver == "mock"))
    if arguments.base_url and not arguments.models and drivers.driver == "copilot" and not drivers.command:
        raise HarnessError("--base-url needs --model: the endpoint's own name for the model")
    surface = getattr(arguments, "surface", None)
    surfaces = ["skill", "agents"] if surface == "both" else surface and [surface]
    return filled(
        Plan,
        arguments,
        selection=filled(Selection, arguments, stand_in=drivers.stand_in),
        options=filled(RunOptions, arguments, surfaces=surfaces),
        ralph=filled(RalphConfig, arguments) if getattr(arguments, "ralph", False) else None,
        drivers=drivers,
    )
