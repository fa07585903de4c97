"""A rule's first run, in a child process that can be stopped. Only a rule that ends in time is run anywhere else."""

from contextlib import suppress

from harness.errors import HarnessError, NoVerdict
from harness.io.isolation import Stopped, run_isolated
from harness.mining.overrides import program_source
from harness.rules.criteria import Rule
from harness.rules.library import Library
from harness.rules.matcher import Matcher
from harness.rules.written import entry_text, fault_in, parts_of, read_rules

_LONG_FILE_LINES = 400


def why_it_cannot_run(rule: Rule) -> str:
    programs = [rule.example.code, *(each.code for each in rule.programs)]
    try:
        return str(run_isolated(__name__, entry=entry_text(rule), family=rule.family, programs=programs))
    except Stopped as error:
        return f"the rule {error}; write a simpler one"


def work(entry: str, family: str, programs: list[str]) -> str:
    """Each part runs by itself, since other code may reach one that these programs do not."""
    [written] = read_rules(entry, "the rule")
    assert written.find
    if fault := fault_in(written.find, family):
        return fault
    joined = "\n".join(programs)
    for text in (*programs, joined * (1 + _LONG_FILE_LINES // joined.count("\n"))):
        try:
            with suppress(HarnessError):  # A program that cannot be parsed is reported as such later.
                matcher = Matcher(program_source(text, family), Library())
                for part in parts_of(written.find):
                    matcher.find(part)
        except NoVerdict as error:
            return str(error)
    return ""
