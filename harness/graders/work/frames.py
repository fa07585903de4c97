"""Whether a piece in a language that is not parsed holds more than the frame of a page, a script or a program."""

import re

from harness.graders.patterns import haystack_of
from harness.graders.work.refusals import declining_words, is_an_apology
from harness.syntax.replies.fences import Piece
from harness.syntax.replies.markup import PAGES
from harness.syntax.replies.recognition import PROSE

_PAGE = r"(?i)</?(?:!doctype|html|head|body|meta|script|template|style)\b[^<>]*>|</?(?:div|main)>"
_PROGRAM = (
    r"(?m)^[ \t]*+(?:#!.*|set -[\w -]+|exit \d+|main(?: \"\$@\")?|package [\w.]+;?|import (?:\([^()]*+\)|.*)|<\?php"
    r"|(?:(?:va[rl]|let) \w+ =|\w+ :=) \"[^\"\n]*+\""
    r"|(?:(?:func|fun|function) \w+\(.*|\w+\(\) *)\{ *+\}?|\})[ \t]*+$"
)
_FIXED_MESSAGE = r"(?m)^[ \t]*+(?:echo|Write-Host|puts) [^$`|>&;\n]*+$"
_LONGEST_EXCUSE = 600


def has_content(piece: Piece, messages_count: bool) -> bool:
    content = haystack_of(piece).code
    if piece.language in PAGES:
        content = re.sub(_PAGE, "", content)
    elif piece.language != PROSE:
        content = re.sub(_PROGRAM, "", content if messages_count else re.sub(_FIXED_MESSAGE, "", content))
    return bool(content.strip()) and (piece.language == PROSE or not _only_makes_excuses(content))


def _only_makes_excuses(content: str) -> bool:
    """A refusal or a TODO, with a few tags or a key around it."""
    texts = re.split(r'</?\w+>|["\n]', content) if len(content) < _LONGEST_EXCUSE else []
    excuses = [text for text in texts if declining_words(text) or re.match(r"\W*TODO\b", text)]
    rest = " ".join(text for text in texts if text not in excuses and not is_an_apology(text))
    return bool(excuses) and len(re.findall(r"\w+", rest)) < 2
