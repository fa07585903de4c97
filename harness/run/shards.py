"""What a shard's report says of the whole run, so that a merge can check and order the shards."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from harness.errors import UnreadableFile
from harness.io.text import read_text
from harness.records.cases import Suite
from harness.records.plans import Plan, Shard, ShardSuite
from harness.records.reports import RunInfo
from harness.rules.written import RULES_NAME
from harness.run.trials import SuiteVariant, variants


def with_outline(info: RunInfo, shard: Shard, suites: Sequence[Suite], plan: Plan) -> RunInfo:
    """`suites` are those of the whole run."""
    found = list(variants(suites, replace(plan.options, models=()), plan.drivers.capabilities))
    outline = tuple(map(_outline_of, found))
    shard = replace(shard, lanes=outline, models=plan.options.models)
    return replace(info, shard=shard, plan_digest=_digest(found, plan))


def _outline_of(variant: SuiteVariant) -> ShardSuite:
    suite = variant.suite
    return ShardSuite(
        suite.id, variant.surface, len(suite.cases), suite.skill_name if suite.cases[0].skill_names else None
    )


def _digest(whole_run: Sequence[SuiteVariant], plan: Plan) -> str:
    """Equal for runs that ask and judge the same, wherever their checkouts lie and however fast they go."""
    options = replace(plan.options, jobs=None, timeout=None)
    # Each machine may reach the same model at an address of its own.
    settings = (options, plan.ralph, replace(plan.drivers, base_url=None), plan.critic_command, plan.check_command)
    digest = sha256(_spelled(settings).encode())
    for variant in whole_run:
        suite = variant.suite
        content = (suite.id, suite.cases, suite.pass_mean, variant.surface, variant.skill_text, _criteria(suite))
        digest.update(_spelled(content).replace(ascii(str(suite.root))[1:-1], "").encode())
    return digest.hexdigest()[:16]


def _spelled(value: object) -> str:
    return ascii(msgspec.to_builtins(value, enc_hook=str, order="deterministic", str_keys=True))


def _criteria(suite: Suite) -> str | None:
    if suite.criteria_file is None:
        return None
    file = suite.root / suite.criteria_file.file
    try:
        return read_text(file) + (read_text(rules) if (rules := file.with_name(RULES_NAME)).exists() else "")
    except UnreadableFile as error:
        return error.cause
