"""Reads a model's reply as data. It can give a rule for its own example, and nothing else."""

import json
from textwrap import dedent
from typing import Any

from msgspec import Struct

from harness.errors import UnreadableFile
from harness.io.data import listed, parse_yaml
from harness.limits import MAX_MODEL_PROGRAM_CHARACTERS, MAX_MODEL_PROGRAMS, MAX_MODEL_RULE_CHARACTERS
from harness.rules.criteria import Rule, RuleTest, short_hash
from harness.rules.examples import Example
from harness.rules.notation import plain_data, unknown_word
from harness.rules.written import digest_of, read_rules
from harness.syntax.markdown import code_blocks
from harness.syntax.replies.reasoning import without_reasoning

_RULE_KEYS = ("severity", "message", "find", "if", "unless", "instead", "wrong", "right")
_NOT_ITS_TO_SET = ("example", "digest", "id", "by", "language")
_FEWEST_PROGRAMS = 2
_LONGEST_MESSAGE = 240


class UnusableReply(Exception):
    """The model is told the message."""


class Declined(Struct, frozen=True):
    reason: str


class ProposedRule(Struct, frozen=True):
    rule: Rule
    example_lacks: str = ""
    """The context that the model finds missing from the ❌ example, on which the rule then need not fire."""


def read_reply(reply: str, example: Example) -> ProposedRule | Declined:
    try:
        data = _mapping_in(reply)
        if "decline" in data and "find" not in data:
            return Declined(_one_line(data["decline"]) or "no reason given")
        return ProposedRule(_rule(data, example), _one_line(data.get("example-lacks")))
    except UnreadableFile as error:
        raise UnusableReply(str(error) if error.path == "the reply" else error.cause) from None


def _mapping_in(reply: str) -> dict[str, Any]:
    reply = without_reasoning(reply)
    blocks = [block.code for block in code_blocks(reply) if block.tag in ("yaml", "yml", "json", "")]
    text = next((code for code in reversed(blocks) if "find" in code or "decline" in code), reply)
    data = parse_yaml(text, "the reply", as_text=True).data
    data = data[0] if isinstance(data, list) and len(data) == 1 else data
    if not isinstance(data, dict) or data.keys().isdisjoint(("find", "decline")):
        raise UnusableReply("the reply is not one YAML mapping with `find` or `decline`")
    return data


def _rule(data: dict[str, Any], example: Example) -> Rule:
    known = (*_RULE_KEYS, "example-lacks", *_NOT_ITS_TO_SET)
    if unknown := next((key for key in data if key not in known), None):
        raise UnusableReply(unknown_word("key", unknown, _RULE_KEYS))
    programs = (*_programs(data, "wrong"), *_programs(data, "right"))
    own = {key: data[key] for key in ("severity", "find", "if", "unless", "instead") if data.get(key)}
    text = json.dumps([own], ensure_ascii=False)
    if (size := len(text.replace('"', ""))) > MAX_MODEL_RULE_CHARACTERS:
        raise UnusableReply(
            f"the rule has {size} characters, too many to review; {MAX_MODEL_RULE_CHARACTERS} is the most"
        )
    [entry] = read_rules(text, "the rule")
    if entry.find is None or entry.off:
        raise UnusableReply("give `find`, and a `severity` of `error` or `warning`")
    if not (message := _one_line(data.get("message"))):
        raise UnusableReply("`message` is missing")
    return Rule(
        id=f"rule-{short_hash(digest_of(example) + json.dumps(plain_data(entry.find)))}",
        severity=entry.severity or "warning",
        description=message,
        find=entry.find,
        family=example.family,
        example=example,
        right_names=entry.instead,
        by="model",
        programs=programs,
    )


def _programs(data: dict[str, Any], key: str) -> list[RuleTest]:
    given = listed(data.get(key))
    if len(given) > MAX_MODEL_PROGRAMS:
        raise UnusableReply(f"`{key}` has more than {MAX_MODEL_PROGRAMS} programs")
    if not all(isinstance(code, str) and 0 < len(code.strip()) <= MAX_MODEL_PROGRAM_CHARACTERS for code in given):
        raise UnusableReply(f"each `{key}` program is a `|` block of at most {MAX_MODEL_PROGRAM_CHARACTERS} characters")
    if not all("".join(code.split()).isprintable() for code in given):
        raise UnusableReply(f"a `{key}` program has a character that cannot be printed")
    distinct = {"".join(code.split()): _tidied(code) for code in given}
    if len(distinct) < _FEWEST_PROGRAMS:
        raise UnusableReply(f"give at least {_FEWEST_PROGRAMS} different `{key}` programs")
    return [RuleTest(code, key == "wrong") for code in distinct.values()]


def _tidied(code: str) -> str:
    """As rules.yaml will hold it."""
    return "".join(f"{line.rstrip()}\n" for line in dedent(code.expandtabs(4)).strip().splitlines())


def _one_line(text: Any) -> str:
    words = " ".join(text.split()) if isinstance(text, str) else ""
    return "".join(filter(str.isprintable, words))[:_LONGEST_MESSAGE]
