"""Code that a reply itself calls wrong, or shows as it was before. It is not offered as the answer."""

import re

from msgspec.structs import replace

from harness.syntax.replies.fences import Piece

_BAD = (
    r"(?:wrong|incorrect|bad|broken|buggy|unsafe|insecure|vulnerable|deprecated|outdated|legacy|old|original|previous"
    r"|problematic|flawed|naive|faulty|slow|inefficient|dangerous)"
)
# "Before" and "wrong", then "after" and "right", in the languages that prompts are most often in.
_WRONG_ABROAD = (
    r"vorher|falsch|schlecht|avant|mauvais|antes|incorrecto|incorreto|errado|mal|prima|sbagliato|до|было|неправильно"
    r"|плохо|修改前|修复前|之前|错误(?:示例|写法|做法)|修正前|変更前|悪い例|수정 전|변경 전|잘못된 예"
)
_RIGHT_ABROAD = (
    r"nachher|richtig|gut|après|bon|después|depois|correcto|correto|certo|bien|dopo|giusto|после|стало|правильно"
    r"|хорошо|修改后|修复后|之后|正确\w*|修正後|変更後|良い例|수정 후|변경 후|올바른 예"
)
_CODE = r"(?:code|version|way|approach|example|usage|pattern|practice|implementation|answer|attempt|one|form|api|style)"
_MISTAKE = r"(?:(?:common |classic |typical )?(?:mistakes?|pitfalls?|anti-?patterns?))"
_END = r"\s*(?:$|[:(,.!\u2013\u2014\uff1a\uff08]|- )"
_THIS = r"(?:(?:do|doing|write|writing|use|using) )?(?:it |code |something )?(?:like )?(?:this|that|the following)"
_WRONG = (
    rf"(?i)^[^\w]*[❌✗✘🚫⛔👎]|[❌✗✘🚫⛔👎]\W*$|^\W*(?:\d+[.)] )?(?:"
    rf"(?:before(?: (?:the )?(?:fix|change|refactor\w*|migration))?|previously|(?:an? )?{_MISTAKE}|{_WRONG_ABROAD}"
    rf"|not recommended|not this|(?:what|how) not to do(?: it)?|what to avoid|avoid|don't|do not|never|instead of"
    rf"|rather than|(?:(?:the|your|my|an?) )?{_BAD}(?: {_CODE})?){_END}"
    rf"|(?:(?:so|but|and|please) )?(?:avoid|don't|do not|never|instead of|rather than) {_THIS}"
    rf"(?: {_CODE}| {_MISTAKE})?{_END}"
    rf"|(?:note: )?(?:don't|do not|never) (?:write|use|call)(?:[^,;.]{{0,40}},? like this)?:$"
    rf"|(?:for \w+, )?(?:here(?: is|'s| was)|this (?:is|was)) (?:(?:the|your|my|an?) {_BAD} {_CODE}|what not to do)"
    rf"|(?:the|your|my) (?:original|previous|old) {_CODE} (?:was|looked|had|used)"
    rf"|(?:this|the following|(?:your|the) (?:current|existing|original)|your)(?: {_CODE})? (?:is|was|would be) {_BAD}"
    rf"(?:{_END}| to | because ))"
)
_RIGHT = (
    r"(?i)[✅✓✔👍]|^\W*(?:after|right|correct|good|better|fixed|new|now|do|safe|secure|recommended|preferred)\b(?! not)"
    rf"|^\W*(?:{_RIGHT_ABROAD}){_END}"
    r"|\binstead\b(?! of)|\b(?:corrected|fixed|rewritten|updated|mended)\b|[,;.] (?:use|do|write|prefer|try)\b(?! not)"
)
_PLAINLY_RIGHT = rf"(?i)[✅✓✔👍]|(?:right|correct|good){_END}"
_REPLACES = (
    r"(?i)\b(?:fixed|corrected|rewritten|refactored|revised) (?:version|code|implementation)\b"
    r"|^\W*(?:after|fix|fixed|the fix|corrected)\W*$|\b(?:replace|change) (?:it|this|that) (?:with|to)\W*$"
)
_DEFINES = r"(?m)^(?:export |pub |async )*+(?:def|function|fn|class) (\w+)"
_LONGEST_EXPLANATION = 3
_LONGEST_LABEL = 200


def split_off_wrong(text: str, blocks: list[Piece]) -> tuple[list[Piece], list[Piece]]:
    """The blocks on offer, and what is labelled as wrong: by the words before it, or by a comment."""
    lines = text.split("\n")
    starts = [0, *(block.line + block.text.count("\n") for block in blocks)]
    lead_ins = [lines[start : block.line - 1] for start, block in zip(starts, blocks, strict=False)]
    offered, wrong = [], []
    for index, block in enumerate(blocks):
        kept, dropped = _split_at_comments(block)
        is_replaced = index + 1 < len(blocks) and _replaces(blocks[index + 1], lead_ins[index + 1], block)
        if dropped is None and (is_replaced or _is_labelled(lead_ins[index]) or _labels_itself(block, len(blocks))):
            wrong.append(block)
        else:
            offered.append(kept)
            wrong += [dropped] if dropped else []
    rest = "\n".join(block.text for block in offered)
    needed = [block for block in wrong if block in blocks and _is_relied_on(block, rest)]
    return sorted(offered + needed, key=lambda block: block.line), [block for block in wrong if block not in needed]


def _replaces(block: Piece, lead_in: list[str], earlier: Piece) -> bool:
    """It is called the mended form, and has at least half of the earlier block's words."""
    label = next((line for line in reversed(lead_in[:-1]) if line.strip()), "")
    if block.language != earlier.language or not re.search(_REPLACES, label[-_LONGEST_LABEL:]):
        return False
    words = set(re.findall(r"\w+", earlier.text))
    return 2 * len(words.intersection(re.findall(r"\w+", block.text))) >= len(words)


def _is_relied_on(block: Piece, rest: str) -> bool:
    """It only defines a function, which the rest calls and has no other of. The label is then not meant."""
    defined = re.search(_DEFINES, block.text)
    if not defined or re.search(r"(?m)^(?!import |from |use )[a-zA-Z]", re.sub(_DEFINES, " ", block.text)):
        return False
    uses = [line for line in rest.split("\n") if re.search(rf"(?<![\w.]){defined[1]}\b", line)]
    is_a_call = rf"(?!.*\b(?:def|function|fn|class) {defined[1]}\b).*\b{defined[1]}\("
    return bool(uses) and all(re.match(is_a_call, line) for line in uses)


def _is_labelled(lead_in: list[str]) -> bool:
    """The last of these lines opens the fence. A heading labels the block across a short explanation."""
    if not lead_in:
        return False
    words, _, info = lead_in[-1].replace("~~~", "```").partition("```")
    if (title := re.search(r"title=[\"']([^\"']*)", info)) and _says_wrong(title[1]):
        return True
    *earlier, last = ["", *(line.strip() for line in (*lead_in[:-1], words) if line.strip())]
    if _says_wrong(last) or _says_wrong(re.split(r"[.!] ", last)[-1]):
        return True
    explanation = [last]
    for line in reversed(earlier[-_LONGEST_EXPLANATION:]):
        if line.startswith(("#", "**")) and len(line) < 40:
            turns_to_right = any(map(_says_right, explanation)) or re.search(r"(?i)\b(use|fix)", last)
            return _says_wrong(line) and not turns_to_right and not last.startswith("#")
        explanation.append(line)
    return False


def _labels_itself(block: Piece, blocks: int) -> bool:
    """By its first comment, or by a mark at the end of its only line."""
    first, _, rest = block.text.strip().partition("\n")
    trailing = "" if rest else re.split(r" (?:#|//) ", first)[-1]
    return blocks > 1 and (_says_wrong(_comment(first)) or (trailing != first and _says_wrong(trailing)))


def _split_at_comments(block: Piece) -> tuple[Piece, Piece | None]:
    """One block may hold both forms, each under a comment. A wrong one with no right one beside it stays."""
    lines = block.text.split("\n")
    kept, start, is_marked_right = list(lines), None, False
    for index, line in enumerate(lines):
        comment = _comment(line)
        if comment and _says_wrong(comment):
            start = index if start is None else start
        elif comment and re.match(_RIGHT, comment):
            is_marked_right |= re.match(_PLAINLY_RIGHT, comment) is not None
            if start is not None and _indent(lines[start]) == _indent(line):
                kept[start:index] = [""] * (index - start)
                start = None
    if start is not None and is_marked_right and not _indent(lines[start]):
        kept[start:] = [""] * (len(lines) - start)
    if kept == lines:
        return block, None
    dropped = "\n".join("" if stays else line for line, stays in zip(lines, kept, strict=True))
    return replace(block, text="\n".join(kept)), replace(block, text=dropped)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _comment(line: str) -> str:
    return line.strip("#/*-<!> \t") if line.lstrip().startswith(("#", "//", "/*", "-- ", "<!--")) else ""


def _says_wrong(label: str) -> bool:
    plain = re.sub(r"[*_`]", "", label[:_LONGEST_LABEL]).replace("\u2019", "'").strip()
    return bool(plain) and re.search(_WRONG, plain) is not None and not _says_right(plain)


def _says_right(label: str) -> bool:
    """Such as "Never do that; use this instead"."""
    return re.search(_RIGHT, label[:_LONGEST_LABEL]) is not None
