"""What a skill says about a snippet, in words that make sense without the skill at hand."""

import re

from msgspec import Struct

from harness.authoring.init.snippets import Snippet
from harness.rules.words import stem, words_of
from harness.syntax.marks import mark_of_comment, mark_of_heading, mark_of_label, without_mark

_NUMBERING = (
    r"(?i)^[^\w`@.]*(?:(?:step|pattern|example|option|rule|phase|part|method|recipe) ?\w{1,2}\b[.:) -]*|\d+[.)] "
    r"|(?:error|issue|mistake|pitfall|use case) #?\d{1,2}[.:] )"
)
_VAGUE = (
    r"a|an|the|and|of|for|with|in|to|at|it|how|works?|quick|start(?:ed)?|quickstart|getting|basics?|simple|minimal"
    r"|examples?|usage|use|patterns?|core|common|key|advanced|fundamental|concepts?|overview|reference|glance|code"
    r"|instructions|workflows?|steps?|guide|best|practices?|complete|full|implementation|solution|problem|before"
    r"|after|notes?|tips|capabilities|operations|tasks|mistakes|pitfalls|anti|rules?|setup|template|cases?|other|\d+"
    r"|top|errors|issues|solutions"
)
_ABOUT_THE_PAGE = (
    r"(?i)\b(?:below|above|following|this (?:example|skill|pattern|section|file)|see|here(?:'s| is)|shown|refer to)\b"
    r"|\.md\b|https?:|^\W*(?:or|and|then|also|otherwise|input|output|source|impact)\b"
    r"| (?:by|with|using|via|as|like)$"
)
_LABEL = r"\*\*[\w ]{1,24}(?:\*\*:|:\*\*)\s*"
_NO_STEP = (
    r"(?i)[=;{}\[\]<>→]|\.\.\.|\w\(.*\)|^\W|^\S+$|^\S+\.\w{1,4}\b|https?:|^(?:todo|output|returns?|result|prints?|note)\b"
    r"|^(?:or|and|then|now|this|these|same|usage|example|eslint|type:|noqa|file|requires|in \w+\.\w+)\b"
    r"|logic$|^\w+ \d+$"
)
_MOST_STEPS = 7
_LONGEST_LEAD = 320


class Caption(Struct, frozen=True):
    heading: str
    """The headings above it that say something. Empty where all are like "Quick start"."""
    lead: str
    """The sentences before it."""
    steps: tuple[str, ...]
    """From its comments."""


def caption_of(snippet: Snippet) -> Caption:
    section, marked = snippet.page.place_of(snippet.example.line)
    headings = [plain_heading(each.text) for each in section.headings if each.level > 1]
    if section.headings and snippet.page.name.lower() != "skill.md" and not any(map(says_something, headings)):
        headings = [plain_heading(section.headings[0].text)]
    paragraphs = [*section.blocks[0].before[:1], *marked.before[-1:]] if marked.mark else marked.before[-2:]
    texts = dict.fromkeys(each.text for each in paragraphs if not each.list_item or marked.block.line in each.list_item)
    lead = ""
    for sentence in (sentence for text in texts for sentence in _sentences(text)):
        if len(lead) + len(sentence) <= _LONGEST_LEAD:
            lead += f" {sentence}"
    return Caption(": ".join([*dict.fromkeys(filter(says_something, headings))][-2:]), lead.strip(), _steps(snippet))


def says_something(text: str) -> bool:
    return any(not re.fullmatch(_VAGUE, word) for word in words_of(text)) or (len(text) > 3 and not text.isascii())


def stems(text: str) -> set[str]:
    return {stem(word) for word in words_of(text)}


def slug(text: str) -> str:
    return "_".join(re.findall(r"[^\W_]+", text.lower())[:7])


def without_marks(code: str) -> str:
    """Without the comments that call it right or wrong."""
    lines = []
    for line in code.rstrip().split("\n"):
        if not mark_of_comment(line):
            lines.append(re.sub(r"\s+(?:#|//) *(?:[❌✅✓✗]|(?:BAD|GOOD|WRONG|CORRECT)\b).*", "", line).rstrip())
    return "\n".join(lines).strip("\n")


def plain_heading(heading: str) -> str:
    """Without its mark, number and grade."""
    text = without_mark(heading) if mark_of_heading(heading) in ("wrong", "right") else heading
    text = re.sub(r"^\[?(?:CRITICAL|HIGH|MEDIUM|LOW)\]?:? |^\d+(?:\.\d+)*\.? | \((?i:recommended|optional)\)", "", text)
    text = re.sub(r"(?i) \((?:see [^()]*|\d+ min\w*)\)", "", text)
    text = _plain(re.sub(r"(?i)^(?:incorrect|correct|wrong|bad|good|before|after|example)? ?\((.*)\):?$", r"\1", text))
    return re.sub(_NUMBERING, "", text).rstrip(":.")


def _plain(markdown: str) -> str:
    return " ".join(re.sub(r"\[([^\]]*)\]\([^)]*\)", r"\1", markdown).replace("**", "").split())


def _sentences(paragraph: str) -> list[str]:
    lines = [line for line in paragraph.split("\n") if mark_of_label(line) not in ("wrong", "right")]
    lines = [line for line in lines if not re.fullmatch(_LABEL, line)] or lines
    if paragraph.lstrip().startswith(("|", "<", "title:", "name:")):
        return []
    sentences = re.split(r"(?<!e\.g\.)(?<=[.!?]) (?=[A-Z`])", _plain(" ".join(lines)))
    whole = (plain_heading(each) if each.endswith("):") else each.rstrip(": ") for each in sentences)
    kept = (each for each in whole if each.count(" ") > 1 and not re.search(_ABOUT_THE_PAGE, each))
    return [each if each.endswith((".", "!", "?")) else f"{each}." for each in kept]


def _steps(snippet: Snippet) -> tuple[str, ...]:
    """Of comments on consecutive lines, the first: the others explain it, or show output."""
    comments = re.findall(r"(?m)^[ \t]*(?:#|//) +(.*)(?:\n[ \t]*(?:#|//).*)*", without_marks(snippet.example.code))
    plain = (re.sub(_NUMBERING, "", each).strip().rstrip(".:,") for each in comments)
    steps = (each for each in plain if says_something(each) and not re.search(_NO_STEP, each))
    return tuple(dict.fromkeys(steps))[:_MOST_STEPS]
