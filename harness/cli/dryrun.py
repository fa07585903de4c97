"""`harness run --dry-run`."""

from argparse import Namespace

from harness.cli.output import emit_data
from harness.records.plans import Plan
from harness.reporters.wording import count
from harness.run.dryrun import Cost, count_requests

_LEFT_OUT = (
    "Nothing was asked. Tokens are estimated at 4 characters each; they leave out what depends on a reply "
    "(feedback, a judge's prompt, an agent's later turns). Stored answers are not taken off."
)


def dry_run(plan: Plan, arguments: Namespace) -> int:
    found = count_requests(plan)
    lines = [
        f"{' '.join(filter(None, (each.skill_name, each.suite, each.model)))}"
        f"{' AGENTS.md' if each.surface == 'agents' else ''}: {_cost(each)}"
        for each in found.skills
        if arguments.verbose
    ]
    lines += [f"not run: {each}" for each in found.skipped]
    lines += [f"unreadable: {problem}" for problem in found.problems]
    lines += [f"{count(number, 'scenario')} cannot run: {reason}" for reason, number in found.cannot_run.items()]
    lines += [f"{count(found.total_scenarios, 'scenario')} in {count(len(found.skills), 'suite')}: {_cost(found)}"]
    emit_data(arguments, found, "\n".join((*lines, _LEFT_OUT)))
    return 2 if found.problems else 0


def _cost(cost: Cost) -> str:
    judge = f" (at least {cost.judge_requests:,} to the judge)" if cost.judge_requests else ""
    tokens = _range(cost.prompt_tokens, cost.max_prompt_tokens, "prompt token")
    return f"{_range(cost.requests, cost.max_requests, 'request')}{judge}, about {tokens}"


def _range(least: int, most: int, noun: str) -> str:
    return count(most, noun) if least == most else f"{least:,} to {count(most, noun)}"
