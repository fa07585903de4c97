"""Which ❌ examples a model is asked about."""

from harness.authoring.rule_writing.rules_file import RulesFile
from harness.rules.criteria import Criteria
from harness.rules.examples import Example
from harness.rules.written import digest_of, examples_named


def examples_without_a_rule(criteria: Criteria, file: RulesFile) -> list[Example]:
    """Those with none, or only guesses. One that rules.yaml or a `harness:` comment speaks of is its author's."""
    wrong = [each for each in criteria.examples if not each.correct]
    entries = file.entries
    ids = {entry.id for entry in entries}
    settled = [rule.example for rule in criteria.rules if not rule.is_guess or rule.written_at or rule.id in ids]
    settled += [each.example for each in criteria.unenforced if each.switched_off]
    settled += [each for entry in entries if not entry.find for each in examples_named(entry, wrong)]
    done = file.declined | {entry.digest for entry in entries}
    # An entry is tied by its digest, so of equal examples only the first can have one.
    first = {digest_of(each): each for each in reversed(wrong)}
    return [
        each
        for each in wrong
        if each not in settled
        and digest_of(each) not in done
        and first[digest_of(each)] is each
        and each.family
        and not (each.is_unclear or each.directives)
    ]
