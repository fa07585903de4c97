"""Comments in the languages that are not parsed, and the scripts inside a page."""

import re

from msgspec.structs import replace

from harness.syntax.replies.fences import Piece

PAGES = frozenset({"html", "htm", "xhtml", "vue", "svelte", "astro"})

_DOUBLE, _SINGLE = r'"(?:[^"\\\n]|\\.)*+"', r"(?<!\w)'(?:[^'\\\n]|\\.)*+'"
_HASH, _SLASHES, _DASHES = r"(?<!\S)#(?!!).*", r"(?<![:\\])//.*", r"--.*"
_BLOCK, _MARKUP = r"/\*(?s:.*?)(?:\*/|\Z)", r"<!--(?s:.*?)(?:-->|\Z)"
# Languages, and what their comments look like. No comment starts inside a string.
_COMMENTS = {
    "yaml yml toml shell sh bash zsh dockerfile ruby rb powershell ps1 env dotenv ini graphql makefile r": _HASH,
    "go swift kotlin kt c cpp c++ bicep jsonc json5 dart scala groovy gradle proto prisma kql kusto scss less": (
        f"{_SLASHES}|{_BLOCK}"
    ),
    "hcl terraform tf tfvars php": rf"#(?!\[).*|{_SLASHES}|{_BLOCK}",
    "sql mysql postgres postgresql pgsql psql plsql plpgsql tsql t-sql sqlite": f"{_DASHES}|{_BLOCK}",
    "css": _BLOCK,
    "lua": _DASHES,
}
_BY_LANGUAGE = {name: comment for names, comment in _COMMENTS.items() for name in names.split()}
_TAGGED = PAGES | {"xml", "svg", "xaml", "csproj", "razor", "cshtml"}
_PARTS = rf"(?i){_MARKUP}|<(script|style)\b([^<>]{{0,500}})>((?s:.*?))(?:</\1\s*>|\Z)"
_OPENS_A_PAGE = r"(?i)\s*+<(?:!doctype html|(?:html|head|body|script|template|style)[ >\n])"
_NOT_CODE = r"""(?i)\btype\s*=\s*["']?+(?!module|(?:text|application)/(?:javascript|typescript|babel))"""


def comment_spans(language: str, text: str) -> list[tuple[int, int]]:
    if language in _TAGGED:
        return [span for part in re.finditer(_PARTS, text) for span in _comments_in_page(part)]
    if comment := _BY_LANGUAGE.get(language):
        return [found.span() for found in re.finditer(f"{_DOUBLE}|{_SINGLE}|({comment})", text) if found[1]]
    return []


def is_a_page(text: str) -> bool:
    return text.lstrip().startswith("<") and bool(re.match(_OPENS_A_PAGE, text) or "</script>" in text)


def split_page(page: Piece) -> tuple[Piece, list[Piece]]:
    """The page with its scripts blanked, and each script at its own line and column."""
    scripts, rest, done, line = [], [], 0, page.line
    for part in re.finditer(_PARTS, page.text):
        code = part[3]
        if (part[1] or "").lower() != "script" or not code.strip() or re.search(_NOT_CODE, part[2]):
            continue
        if re.search(r"<[%?]|\{%|(?<!=)\{\{", code):
            continue  # A server's template is not yet code.
        before = page.text[done : part.start(3)]
        line += before.count("\n")
        language = "typescript" if re.search(r"lang=[\"']?ts|/typescript", part[2]) else "javascript"
        scripts.append(Piece(language, " " * len(before.rpartition("\n")[2]) + code + "\n", line))
        rest += [before, "\n" * code.count("\n")]
        line += code.count("\n")
        done = part.end(3)
    language = page.language if page.language in PAGES else "html"
    return replace(page, language=language, text="".join(rest) + page.text[done:]), scripts


def _comments_in_page(part: re.Match[str]) -> list[tuple[int, int]]:
    if not part[1]:
        return [part.span()]
    inside = comment_spans("css" if part[1].lower() == "style" else "jsonc", part[3])
    return [(part.start(3) + start, part.start(3) + end) for start, end in inside]
