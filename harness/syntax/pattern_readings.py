"""What the author of a pattern may have meant, where the text as typed could never match code."""

import re

_PLAIN = str.maketrans(
    dict.fromkeys("\u201c\u201d\u201e", '"')
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u2013\u2014", "--")
    | dict.fromkeys("\u2010\u2011\u2212", "-")
    | {"\u2026": "..."}
    | dict.fromkeys("\u00a0\u2007\u2009\u202f\u3000", " ")
    | dict.fromkeys("\u200b\u2060\ufeff\u00ad", "")
)
_TOKEN = r"\\.|\[\^?\]?(?:\\.|[^\]\\])*+\]|(?s:.)"


def without_typography(text: str) -> str:
    """Undoes a word processor. Smart quotes around the whole were meant for YAML. A bare quote is meant as it is."""
    if text.isascii() or not re.search(r"\w", text):
        return text
    quoted = re.fullmatch("\\s*[\u201c\u201d\u201e\u2018\u2019](.+)[\u201c\u201d\u2018\u2019]\\s*", text)
    plain = (quoted[1] if quoted else text).translate(_PLAIN)
    return text if plain == text else plain.strip()


def is_a_wildcard_call(text: str) -> bool:
    """As `*.system(` and `*Client(` are. In `*args`, `*zip(` and `*.csv` the star is code."""
    return re.fullmatch(r"\*[._A-Z][\w.]*\(", text) is not None


def with_brackets_escaped(text: str) -> str:
    """In `eval(|exec(`, and in `run(.*shell`, a bracket without a partner is one to look for."""
    tokens = re.findall(_TOKEN, text)
    opened, lone = [], []
    for index, token in enumerate(tokens):
        if token == "(":
            opened.append(index)
        elif token == "[" or (token == ")" and not opened):
            lone.append(index)
        elif token == ")" and opened.pop() == index - 1:
            lone += [index - 1, index]
    for index in (*opened, *lone):
        tokens[index] = "\\" + tokens[index]
    return "".join(tokens)


def spelled_out(text: str) -> list[str]:
    """All that a regex such as `send\\(|post\\(` matches. None where it has more than escapes and bars."""
    is_plain = re.fullmatch(r"(?:\\[^\w\s|]|[^\\.^$*+?()\[\]{}])*+", text)
    sides = re.sub(r"\\(.)", r"\1", text).split("|") if is_plain else []
    return sides if all(map(str.strip, sides)) else []


def alternatives(text: str) -> list[str]:
    """Each side of `f(x=1)|*args`, to look for as it stands. None where the bars are code, as in `a || b`."""
    sides, depth = [""], 0
    for token in re.findall(_TOKEN, text):
        depth += (token == "(" and text.count("(") == text.count(")")) - (token == ")" and depth > 0)
        if token == "|" and not depth:
            sides.append("")
        else:
            sides[-1] += token
    is_a_choice = len(sides) > 1 and all(side and side == side.strip() for side in sides)
    is_grouped = text.count("(") != text.count(")") and re.search(r"\([^()|]+(?:\|[^()|]*)+\)", text)
    return sides if is_a_choice and not is_grouped else []
