"""How people say that code is wrong or right: in a heading, in a label before it, or in a comment."""

import re
from functools import lru_cache
from typing import Literal

Mark = Literal["wrong", "right", "group", "suspect", "aside"]
"""`group` heads a list of mistakes, which may hold their fixes too. `suspect` may stand over either kind of code, as
"Avoid globals" does. `aside` is a note."""

_WRONG_SIGN = (
    r"[❌✗✘✖✕❎☒🚫⛔🛑👎🙅🔴🟥]|&#(?:10060|x274c);"
    r"|:(?:x|cross_mark|heavy_multiplication_x|no_entry(?:_sign)?|stop_sign|-1|thumbsdown|red_circle):"
)
_RIGHT_SIGN = (
    r"[✅✓✔☑👍🟢🟩]|&#(?:9989|x2705);|:(?:white_check_mark|heavy_check_mark|check_mark|\+1|thumbsup|green_circle):"
)
_SIGN = rf"(?:(?P<wrong>{_WRONG_SIGN})|{_RIGHT_SIGN})"
_DECORATION = r"[\W\d_]*?(?:(?:also|still|equally|even) )?"
_END = r"(?=[\s*_\ufe0f]*(?:[:(!,\u2013\u2014]|-+(?: |$)|\.?[\s*_]*$))"
"""What sets a label off from the words after it."""
_THIS = r"(?:this|that|these|the following)(?: \w+)?"
_NOUN = r"(?: (?:example|usage|code|way|pattern|approach|practice|version|form)s?)?(?: #?\d+)?"

_WRONG_LABEL = (
    rf"(?:(?:incorrect|wrong|bad|broken|buggy|vulnerable|insecure|anti[- ]?pattern|mistake|common mistake){_NOUN}"
    r"|(?:don['\u2019]?t|do not|must not|never|avoid)(?: (?:do|write|use|doing))?(?: this| that)?"
    r"|instead of(?: this)?|not (?:like )?this|not (?:ok|okay|allowed)"
    rf"|{_THIS} (?:is|are) (?:wrong|incorrect|bad|broken|not (?:ok|okay|correct|allowed))"
    rf"|{_THIS} (?:fails|breaks|will (?:fail|break|not work)|(?:won['\u2019]t|doesn['\u2019]t|does not) work)){_END}"
)
_RIGHT_LABEL = (
    rf"(?:(?:correct(?:ed)?|right|good|better|best|(?:the )?(?:fix|solution)|fixed|preferred|recommended){_NOUN}"
    r"|(?:do|use|write|prefer)(?: this)?(?: instead)?|instead|must|should be|ok|okay|fine|acceptable|allowed"
    rf"|{_THIS} (?:(?:is|are) (?:also |still )?(?:ok|okay|fine|correct|safe|better|allowed|acceptable)|works)){_END}"
)
_LABEL = rf"(?i){_DECORATION}(?:(?P<wrong>{_WRONG_LABEL})|{_RIGHT_LABEL})"
_ADJECTIVE = (
    rf"(?i){_DECORATION}(?:(?P<wrong>incorrect|wrong|bad(?! (?:request|gateway))|anti[- ]?pattern)"
    r"|correct|right|good|better|best|(?:the )?fix(?:ed)?|instead(?! of)|do(?! not|['\u2019]s)|must(?! not)"
    r"|preferred|recommended)\b"
)
_CLOSING_LABEL = r"(?i).*(?:[(\[:\u2013\u2014]|- )\s*(?:(?P<wrong>incorrect|wrong|bad|anti-?pattern)|correct|good)\W*$"
_BOTH = (
    rf"(?i)(?:{_WRONG_SIGN}|{_RIGHT_SIGN}|\b(?:good|bad|right|wrong|(?:in)?correct|do['\u2019]?s?|before))\W*"
    rf"(?:vs\.?|versus|and|or|[/&→])\W*?(?:{_WRONG_SIGN}|{_RIGHT_SIGN}|(?:good|bad|right|wrong|(?:in)?correct|don|after))"
    r"|\bfix(?:ing)? [\w ]*(?:anti|mistakes)|patterns (?:and|&|vs\.?) anti|(?:and|&) (?:their )?(?:fixes|solutions)"
)
_GROUP = r"(?i)\b(?:anti[- ]?patterns?|mistakes|don['\u2019]?ts|not to do|incorrect|to avoid\W*$)(?!\w)"
_SUSPECT = (
    rf"(?i){_DECORATION}(?:(?:avoid|don['\u2019]?t|do not|must not|never|instead of|mistake)\b"
    rf"|(?:before|old|legacy|deprecated|outdated|problem|problematic|slow|naive|unsafe|dangerous|not recommended"
    rf"|discouraged|invalid|fails?|pitfall){_NOUN}{_END})"
)
_SUSPECT_ANYWHERE = r"(?i)\b(?:pitfalls?|wrong)\b|[⚠💥💩💣]|:warning:"
_AFTER = rf"(?i){_DECORATION}(?:after|new|modern|fast|safe|secure|valid|pass(?:es)?){_NOUN}{_END}"
_ASIDE = rf"(?i){_DECORATION}(?:!?note\]?|tip|hint|exceptions?|caveat|alternative(?:ly)?|output|why){_END}"
_SEVERITY = (
    r"(?i)[\W\d_]*?[🔴🟥🛑]\W*(?:critical|high|severe|blocker|important|required|step|red|p0|do|must|always|avoid)\b"
)
_BOLD_BEFORE_OR_AFTER = r"(?i)\*\*(?:(?P<wrong>before)|after)(?: \(.*\))?:?\*\*:?$"
_TAGGED = r"(?i)(?:^|[\s<{:\"'=_-])(?:(?P<wrong>bad|wrong|incorrect)|good|correct)(?:$|[\s>}\"'_-])"

COMMENT_OPENINGS = ("#", "//", "/*", "{/*", "-- ", "<!--")
_COMMENT = r"\s*(?:#|//+|\{?/\*+|--|<!--)[\s=*-]*(.*)"
_LONGEST = 300
"""Marks stand at the ends of a line, so the middle of a longer one is not read."""
_SHOUTED = (
    r"(?:(?P<wrong>WRONG|INCORRECT|BAD|NEVER DO THIS|DON'?T DO THIS)"
    r"|(?:CORRECT|GOOD)(?! (?!when|if|for)[a-z])|(?:DO|PREFER)(?=:))\b(?! REQUEST)"
)
_LEADING_MARK = (
    rf"(?i)^[\W\d_]*?(?:{_SIGN}\ufe0f?\s*)?"
    r"(?:(?:incorrect|correct|wrong|bad|good|must not|must|(?:the )?(?:problem|solution|fix))(?: examples?| usage)?"
    r"\s*(?:[-:!\u2013\u2014]+|$))?[\s*]*(?=[\w`'\"@.<\[]|$)"
)


def _said(pattern: str, text: str, anywhere: bool = False) -> Mark | None:
    found = (re.search if anywhere else re.match)(pattern, text)
    return None if found is None else "wrong" if found["wrong"] else "right"


def _clipped(line: str) -> str:
    return line if len(line) <= _LONGEST else f"{line[: _LONGEST // 2]} {line[-_LONGEST // 2 :]}"


def _sign_at_either_end(text: str) -> Mark | None:
    if text.isascii() and ":" not in text and "&#" not in text:
        return None
    return _said(rf"[\W\d_]*?{_SIGN}", text) or _said(rf"{_SIGN}[\W_]*$", text, anywhere=True)


@lru_cache(maxsize=4096)
def mark_of_heading(heading: str) -> Mark | None:
    if "\n" in heading:  # Front matter in the middle of a file reads as a heading.
        return None
    heading = _clipped(heading)
    if re.search(_BOTH, heading) or re.match(_SEVERITY, heading):
        return "suspect"
    words = re.sub(r"`[^`]*`", "code", heading)
    mark = _said(_SIGN, words, anywhere=True) or _said(_LABEL, words) or _said(_ADJECTIVE, words)
    if mark := mark or _said(_CLOSING_LABEL, words):
        return mark
    if re.search(_GROUP, words):
        return "group"
    if re.match(_SUSPECT, words) or re.search(_SUSPECT_ANYWHERE, words):
        return "suspect"
    return "right" if re.match(_AFTER, words) else "aside" if re.match(_ASIDE, words) else None


@lru_cache(maxsize=1024)
def mark_of_label(line: str) -> Mark | None:
    """One line of prose. To start with "Good" is not enough: it takes a sign, bold type or a colon."""
    line = _clipped(line)
    if re.fullmatch(r"<[^/!][^<>]*>|:::.*", line) and (mark := _said(_TAGGED, line, anywhere=True)):
        return mark
    is_summary = "<summary" in line
    line = without_tags(line)
    if line.startswith("|") or not line:
        return None
    if re.search(_BOTH, line[:40]) or re.match(_SEVERITY, line):
        return "suspect"
    if mark := _sign_at_either_end(line) or _said(_BOLD_BEFORE_OR_AFTER, line) or _said(_LABEL, line):
        return mark
    is_set_off = is_summary or line.startswith(("**", "__"))
    if (is_set_off or line.endswith(":")) and (mark := _said(_ADJECTIVE, line) or _said(_CLOSING_LABEL, line)):
        return mark if is_set_off or re.match(r"(?i)incorrect|wrong|bad|correct|good", line) else None
    if re.search(r"(?i)^instead, .*:$|\binstead\W*:\W*$", line) or re.match(_AFTER, line):
        return "right"
    if re.match(_SUSPECT, line) and (is_set_off or line.endswith(":")):
        return "suspect"
    return "aside" if re.match(_ASIDE, line) else None


def mark_of_fence(info: str) -> Mark | None:
    """What follows the language: `js example-bad`, `py title="❌ Blocking"`."""
    return _said(_SIGN, info, anywhere=True) or _said(_TAGGED, info, anywhere=True) if info else None


@lru_cache(maxsize=4096)
def mark_of_comment(line: str) -> Mark | None:
    """`suspect` is for such as "Before:", which is a ❌ only beside its "After:"."""
    found = re.match(_COMMENT, _clipped(line))
    if found is None:
        return None
    words = found[1].rstrip().removesuffix("}").removesuffix("*/").removesuffix("-->").rstrip("= ")
    if re.match(_SEVERITY, words):
        return None
    if mark := _sign_at_either_end(words) or _said(_SHOUTED, re.sub(r"^(?:FAIL|PASS): ", "", words)):
        return mark
    # In a comment, "Use: x" and "Don't: x" are as often a remark on the next line as a verdict on it.
    if re.match(r"(?i)(?:use|write|prefer|should be|must|allowed|never|instead of|do)\b[^:]*[:(,].", words):
        return None
    if mark := _said(_LABEL, words):
        return "suspect" if mark == "wrong" and re.match(rf"(?i){_THIS} ", words) else mark
    if re.match(rf"(?i)(?:before|old|slow|unsafe|problem|fail){_NOUN}{_END}", words):
        return "suspect"
    return "aside" if re.match(_AFTER, words) else None


def without_tags(line: str) -> str:
    return re.sub(r"</?(?:details|summary|b|strong|em|p|div|span|h\d|br)\b[^<>]*>", "", line).strip()


@lru_cache(maxsize=4096)
def without_mark(title: str) -> str:
    title = re.sub(rf"\s*{_SIGN}\ufe0f?$", "", re.sub(r"^\d+(?:\.\d+)*\.?\s+", "", without_tags(title)))
    return re.sub(_LEADING_MARK, "", re.sub(r"^:[\w+-]+:\s*", "", title), count=1).strip()
