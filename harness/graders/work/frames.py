"""Whether a piece in a language that is not parsed holds more than the frame of a page, a script or a program."""

import re

from harness.graders.patterns import haystack_of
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


def has_content(piece: Piece, messages_count: bool) -> bool:
    content = haystack_of(piece).code
    if piece.language in PAGES:
        content = re.sub(_PAGE, "", content)
    elif piece.language != PROSE:
        content = re.sub(_PROGRAM, "", content if messages_count else re.sub(_FIXED_MESSAGE, "", content))
    return bool(content.strip())
