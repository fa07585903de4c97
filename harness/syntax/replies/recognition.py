"""Tells what untagged text is written in, so that broken code is still code and YAML is not broken Python."""

import re
from collections.abc import Sequence

from harness.syntax.languages import LANGUAGES, Language
from harness.syntax.source import Source, parse

PROSE = "text"
SHELL_LINE = (
    r"(?:\$ |(?:!|%%?)[a-z][\w-]*(?: +[\w\"'./$-]|$)"
    r"|#!/(?:usr/)?bin/(?:env )?(?:ba|z)?sh|export [A-Z_]+=|[A-Z][A-Z_0-9]+=[^(\n]*$|Install-Package "
    r"|\./[\w-]+(?: |$)|[\w./-]+\.(?:py|[jt]s) +[<\[]\w[\w .-]*[>\]]|cat .*<<|EOF$"
    r"|(?:sudo )?(?:pip3?|pipx|uv|poetry|conda|npm|npx|pnpm|yarn|bun|dotnet|mvn|gradle|cargo|brew|apt|apt-get|az|azd"
    r"|git|docker|kubectl|curl|cd|mkdir|python3?|node) +(?!(?:as|in|is|if|and|or) )[\w\"./-])"
)

# How a line starts that only this language would start so. Recognition needs no row for a language that a suite's
# criteria or `language` key name; a row lets it be told from others, and be recognised when it is broken.
_JUDGED = {
    "python": r"from [\w.]+ import\b|import [a-z_][\w.]*(?: as \w+|, [\w., ]+)? *(?:#.*)?$|(?:async )?def \w+"
    r"|class \w+(?:\(.*\))?: *$|(?:async )?(?:with|for) .* (?:as|in) .*: *$|(?:if|elif|while|except) .*: *$|print[ (]",
    "typescript": r"import (?:.* from )?[\"']|\} from [\"']|import (?:type )?\{|console\.\w+\("
    r"|(?:export )?(?:default )?(?:const [\w{\[]|(?:async )?function\b|interface \w+ \{|type \w+ =)|export default "
    r"|(?:export )?declare (?:class|const|function|module|namespace) |export (?:\*|\{|class )",
    "csharp": r"using (?:static |var )?[\w.]+ ?[;=]|namespace [A-Z]|Console\.Write|await (?:foreach|using)\b"
    r"|foreach \(|var \w+ = (?:await |new )?[\w.]*\b[A-Z]|(?:public|private) .*\bTask\b",
    "java": r"import (?:static )?[a-z][\w.]+(?:\.\*)?;|package [a-z][\w.]+;|System\.(?:out|err)\.|@Override"
    r"|public .*(?:String\[\]|\bthrows )|\.build\w*\(\);",
    "rust": r"(?:pub )?use \w+::|(?:pub )?(?:async )?fn \w+|let mut |impl\b|#\[\w|println!|let .*(?:::|\?;)",
}
_OTHER_CODE = {
    "go": r"package \w+$|func (?:\w+\(|\()|\w+(?:, \w+)* := |import \($",
    "swift": r"import [A-Z]\w+$|guard let |func \w+\(.*: ",
    "kotlin": r"(?:\w+ )?fun \w+\(|(?:\w+ )?val \w+|import (?:android|androidx|com|org|kotlinx?|java)\.[\w.]+$",
    "ruby": r"require(?:_relative)? [\"']|end$|gem [\"']|.* do(?: \|.*\|)?$",
    "php": r"<\?php|\$\w+(?: =|->)",
    "c": r"#include [<\"]|int main\(",
    "bicep": r"(?:param|output) \w+ \w+|(?:resource|module) \w+ '|targetScope =",
    "terraform": r"(?:resource|provider|variable|module|output) \"",
    "sql": r"(?:SELECT|INSERT INTO|CREATE (?:TABLE|INDEX|VIEW)|UPDATE|DELETE FROM|ALTER TABLE|WHERE) ",
    "dockerfile": r"(?:FROM|RUN|COPY|WORKDIR|CMD|ENTRYPOINT|EXPOSE) ",
    "toml": r"\[\[?[a-z][\w.\"-]*\]\]?$",
    "json": r"\A\s*(?:\{|\[\s*\{)\s*\"",
    "xml": r"\A\s*<(?:[?!]|[a-zA-Z]+[ >](?![^\n]*=\{))",
    "css": r"@(?:tailwind|media|layer) |:root \{|(?:[.#][\w-]+|body) \{$",
}
# Such lines also occur inside code, so they must outnumber the lines that look like code.
_LOOSE = {
    "shell": SHELL_LINE,
    "markdown": r"#{2,6} \S|[-*] (?![\w.-]+:)\S|\d+\. \S|\|.*\|$|\*\*\S|> ",
    "yaml": r"(?:- )?(?!(?:else|try|except|finally):|[A-Z]\w*: \S+ \S+ \S)[\w./-]+:(?: .*[^,;{(\n])?$",
}
_ANY_CODE = (
    r"(?:await |return |new )?[\w.]+\(|(?:[\w<>\[\]]+ )?[\w.\[\], ]+(?:: \w+)? [-+]?= |[)}\]]+[,;]?$|.*[;{(\[]$"
    r"|(?:def|class|import|return) \S|[a-z_]\w*=[\w.]*[(\[]"
)
_LONG_COMMENT = r'(?ms)^[ \t]*+(?:/\*.*?(?:\*/|\Z)|""".*?(?:"""|\Z))'


def recognise(text: str, likely: Sequence[Language]) -> Source | str:
    """The parsed source, errors and all; or else the name of a language that is not judged, or PROSE."""
    clipped = _clipped(text)
    if likely and _shows(likely[0], clipped) and not (source := parse(text, likely[0])).error:
        return source
    head = re.sub(_LONG_COMMENT, "", clipped)
    code_lines = _count(_ANY_CODE, head)
    signs = {language: _count(_JUDGED.get(language.family), head) for language in (*likely, *LANGUAGES)}
    most = max(signs.values())
    others = {name: _count(start, head) for name, start in _OTHER_CODE.items()}
    if not shows_code(head.lstrip().partition("\n")[0]):
        others |= {name: count for name, start in _LOOSE.items() if (count := _count(start, head)) > code_lines}
    other = max(others, key=others.__getitem__)
    if others[other] > most:
        return other
    if not most and 4 * code_lines < max(_count(r"\S", head), 1):
        # Code that is mostly data, or all on one line, has few lines that look like code.
        may_be_code = code_lines or re.search(r"\w\[|[\w)] ?\{", head)
        return source if likely and may_be_code and not (source := parse(text, likely[0])).error else PROSE
    candidates = [language for language, count in signs.items() if count == most and (most or language in likely)]
    sources = [parse(text, language) for language in _one_of_each_family([*candidates, *likely[:1]] or LANGUAGES)]
    return next((source for source in sources if not source.error), sources[0] if candidates else PROSE)


def shows_code(text: str) -> bool:
    """Whether some line could only be code in a language that is judged."""
    clipped = _clipped(text)
    return any(_shows(language, clipped) for language in _one_of_each_family(LANGUAGES))


def is_mostly_code(text: str) -> bool:
    """Unlike a program's output, of which a line or two may look like code."""
    clipped = _clipped(text)
    return shows_code(text) and 2 * _count(_ANY_CODE, clipped) >= _count(r"(?!#|//|/?\*)\S", clipped)


def _shows(language: Language, clipped: str) -> bool:
    return language.family in _JUDGED and _at_line_start(_JUDGED[language.family]).search(clipped) is not None


def _count(start: str | None, clipped: str) -> int:
    return len(_at_line_start(start).findall(clipped)) if start else 0


def _at_line_start(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"^[ \t]*+(?:{pattern})", re.MULTILINE)


def _clipped(text: str) -> str:
    """The patterns backtrack within a line, so a long line is cut."""
    return "\n".join([line[:200].rstrip() for line in text.split("\n", 2000)[:2000]])


def _one_of_each_family(languages: Sequence[Language]) -> list[Language]:
    families: dict[str, Language] = {}
    for language in languages:
        families.setdefault(language.family, language)
    return list(families.values())
