"""What a task asks for. Most ask for steps; some only for types, settings, imports or a message."""

import re
from collections.abc import Sequence

from msgspec import Struct

from harness.graders.work.activity import Product
from harness.records.checks import Pattern
from harness.syntax.facts import Value

_VERB = (
    r"\b(?:create|write|define|declare|provide|generate|give|show|add|make|build|set|store|fix|correct|update|change"
    r"|design|implement|convert|extend|export|returns?|read|load|need|want|list|put|what|which|produce|draft)"
)
# The object of the verb, and not a noun further on, as in "create a client from a connection string".
_OBJECT = r"(?: (?!(?:with|using|from|for|to|that|and|on|in|by|via|of|how)\b)\S+){0,6}? "
_NOUNS: dict[Product, str] = {
    "imports": r"(?:imports?|(?:using|use) (?:directive|statement|line)s?|(?:re-)?exports|barrel|__init__)\b",
    "types": r"(?:class(?:es)?|interfaces?|types?|models?|schemas?|enums?|records?|structs?|dataclass(?:es)?|DTOs?"
    r"|entit(?:y|ies)|props|protocols?|traits?|TypedDicts?|exceptions?|POJOs?|POCOs?|fields?|propert(?:y|ies))\b",
    "config": r"(?:\S*config\S*|settings|options|objects?|dict(?:ionary)?|map(?:ping)?|manifest|theme|definitions?"
    r"|schemas?|payload|body|metadata|styles?|spec|file)\b",
    "constants": r"(?:constants?|variables?|strings?|settings|quer(?:y|ies)|SQL|URLs?|regex|regular expression|prompt"
    r"|template|(?:a )?list|array|(?-i:[A-Z]+_[A-Z_]+)|\w+\.(?:py|ts|js))\b",
    "stubs": r"(?:stubs?|skeleton|placeholders?|signatures?|no-op|empty (?:function|method|class))\b",
}
_OPENINGS: dict[Product, str] = {
    "imports": r"\A\W*(?:import|re-?export|how (?:do|should|can) \w+ import)\b(?!.*\b(?:and|then|into) )",
    "types": r"\A\W*(?:define|declare|model)\b",
    "config": r"\A\W*(?:define|declare|configure)\b",
    "constants": r"\A\W*(?:define|declare|set(?! up))\b",
    "output": r"\A\W*(?:print|log(?! in)|output|display|say|greet)\b|\b(?:that|which) (?:prints|logs(?! in)|greets)"
    r"|\b(?:function|method|script|program) to (?:print|greet|display)|\bhello,? world\b",
}
_HANDLERS = r"(?:routes?|endpoints?|handlers?)\b"
_FIXED_RESULT = (
    r"(?i)\bidentity (?:function|method|helper)|\b(?:health|liveness)[ -]?(?:check )?(?:handler|endpoint|probe|route)"
    r"|\b(?:handler|endpoint|route) for a health|\balways (?:return|answer|respond)|\bhello,? world\b"
    r"|\breturns? (?:an? (?:constant|fixed|static|hard-?coded)|(?:its|the) (?:own )?\w+ (?:unchanged|as is))\b"
)
_RETURNS = r"(?i)\b(?:return|answer|respond|repl[yi])\w* (?:with )?(?:the (?:\w+ ){1,2})?\W?"
_IT_DEPENDS = r"(?i)\b(?:if|when|unless|otherwise|else|or|after|then)\b"
_MESSAGES = r"(?i)\b(?:print|log|output|display|show|say|greet|rais|throw|warn|report|tell|message|error|confirm)"
_WORDS = (
    r"(?i)\?\s*\Z|(?:\A\W*|[.?!] )(?:explain|describe|summari[sz]e|review|compare|recommend|advise|tell|outline)\b"
    r"|\A\W*(?:what|which|when|why|name|document)\b|\bin (?:prose|words)\b"
    r"|\b(?:readme|markdown|section|guide|paragraph|explanation|commit message|release notes?)\b"
    r"|\b(?:an?|one|two|three|few|single|\d+) (?:\w+ )?sentences?\b"
)
_CODE = (
    r"\w\\?[(\[]|\b(?:import|using|use|new|await|async|with|def|from) |\w=|::|[a-z\d][A-Z][a-z]|[a-z][A-Z]|[a-z]_[a-z]"
    r"|[a-zA-Z)]\\?\.(?!(?:com|net|org|io|dev|ai|csv|json|txt|ya?ml|md)\b)[a-zA-Z]"
)
_A_PROGRAM = (
    r"(?i)\A\W*(?:create|write|build|implement)\b.{0,60}"
    r"\b(?:component|function|class|script|program|python|typescript|javascript|java|rust)\b"
)
_CALLED = r"(?<![@\[\w])(?<!class )(?<!record )(?<!def )(\w++)\\?\("


class Task(Struct, frozen=True, kw_only=True):
    prompt: str = ""
    """Empty where only the code is given, as the Python API allows."""
    request: str = ""
    """All that the model was sent."""
    mock: str | None = None
    """Shows what kind of answer is wanted."""
    examples: Sequence[str] = ()
    """The code of the criteria's ✅ examples."""
    is_an_edit: bool = False
    """It is work on a project's files, where a declaration or a message may be all that is needed."""
    is_unknown: bool = False
    """Neither a prompt nor a pattern says what is wanted, so any finished snippet may be the whole answer."""

    def asks_for(self, product: Product) -> bool:
        if self.is_unknown:
            return product != "stubs"
        if self.is_an_edit and product not in ("stubs", "imports"):
            return True
        if not self.prompt:
            return product in ("types", "config")
        ways = (f"{_VERB}{_OBJECT}{_NOUNS[product]}" if product in _NOUNS else None, _OPENINGS.get(product))
        return any(re.search(way, self._words, re.IGNORECASE) for way in ways if way)

    def asks_to_return(self, result: Value) -> bool:
        """Whether a function may do nothing but return this, as the prompt says of "returns 40"."""
        if re.search(_IT_DEPENDS, self._words):
            return False
        spelled_out = rf"{_RETURNS}{re.escape(result.name[:200])}(?!\w)" if result.kind in ("string", "number") else ""
        return any(re.search(way, self._words) for way in (_FIXED_RESULT, spelled_out) if way)

    @property
    def asks_for_a_handler(self) -> bool:
        is_asked = re.search(f"{_VERB}{_OBJECT}{_HANDLERS}", self._words, re.IGNORECASE)
        return is_asked is not None and not self.asks_for("stubs")

    @property
    def _words(self) -> str:
        return " ".join(self.prompt[:2000].split())

    def wants_code(self, patterns: Sequence[Pattern]) -> bool:
        """Whether a pattern or the prompt speaks of code, and the prompt asks for no words about it."""
        is_about_code = any(map(looks_like_code, patterns)) or bool(re.search(_A_PROGRAM, self.prompt))
        return is_about_code and not re.search(_WORDS, self.prompt)

    def wants_calls(self, patterns: Sequence[Pattern]) -> bool:
        """Whether half of the patterns are calls, or name what the ✅ examples call. A decorator is none."""
        shown = {name for code in (*self.examples, *(p.text for p in patterns)) for name in re.findall(_CALLED, code)}
        calls = sum(not shown.isdisjoint(re.findall(r"(?<![@\w])\w+", pattern.text)) for pattern in patterns)
        return 2 * calls >= len(patterns) > 0

    @property
    def is_foreign(self) -> bool:
        """Whether `asks_for`, which knows only English, has surely not understood the prompt."""
        return re.search(r"[^\W\x00-\x7f]", self.prompt) is not None

    @property
    def mentions_messages(self) -> bool:
        return re.search(_MESSAGES, self.prompt) is not None


NO_TASK = Task()


def looks_like_code(pattern: Pattern) -> bool:
    """A call or a name, rather than words, an address or a model's name."""
    return "/" not in pattern.text and re.search(_CODE, pattern.text) is not None
