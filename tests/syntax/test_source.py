import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.errors import HarnessError
from harness.syntax.facts import SyntaxProblem
from harness.syntax.languages import LANGUAGES, Language, language_named, language_of_file
from harness.syntax.source import Source, parse


def parsed(tag: str, text: str) -> Source:
    language = language_named(tag)
    assert language is not None
    return parse(text, language)


def test_languages_are_found_by_tag_or_suffix_in_any_case() -> None:
    assert [language_named(tag).name for tag in ("C#", "PY", " ts ", "jsx")] == [
        "csharp",
        "python",
        "typescript",
        "javascript",
    ]
    assert [language_of_file(path).name for path in ("a b/Main.JAVA", "x.d.ts", "lib.rs")] == [
        "java",
        "typescript",
        "rust",
    ]
    assert (language_named("yaml"), language_of_file("Makefile")) == (None, None)


@pytest.mark.parametrize(
    ("tag", "text"),
    [
        ("python", "async with a as b:\n    await b.c()\nreturn 1"),
        ("python", "# indented as a whole\n    x = 1\n    y = 2\n"),
        ("python", 'type Ids = list[int]\ndef first[T](items: list[T]) -> T: ...\nf"{row["id"]}"'),
        ("python", "class A[T = int]:\n    def f[U: (int, str) = int, **P = [int]](self, a=1): ..."),
        ("python", 'try: x = t"{a!r:>{w}}"\nexcept A, B: pass\nlazy import a\ny = [*a for a in b]'),
        ("ts", "const a = await prisma.$queryRaw<User[]>`select 1`, b = sql<{ id: Map<A, B> }[]>`select 1`;"),
        ("ts", "interface P {\n  name: string\n  in: string\n  abstract?: string\n}"),
        ("ts", "interface F {\n  <T>(x: T): T\n  <T, U>(x: T): U\n}\ntype P = [symbol: string, f: (string) => void]"),
        (
            "ts",
            'export { b } from "b" with { type: "json" };\nclass A { static accessor y = 2 }\nfor (using x of y) {}',
        ),
        ("java", "void f() { if (o instanceof Shape.Box<T>(a.b.Point(var x, _))) {} }"),
        ("java", "int n = switch (o) { case A.B _, C _ -> 1; case final String s -> 2; };"),
        ("java", "class A extends B { A(int x) { check(x); super(x); } void f(String @N ... a) {} }"),
        ("csharp", "var a = f(out var or) ? or.A() : null;"),
        ("rust", '#!/usr/bin/env cargo\n---\n[package]\nedition = "2021"\n---\nfn main() { try!(a); }'),
        ("rust", "fn f(#[a(b)] #[c]\n#[d] x: u8, g: fn(&mut _)) { m!(x, $); }"),
        ("csharp", "class A { [set: B(nameof(C))] int c; void F() { G(ref *(int*)null); } }"),
        ("js", "const share = odd?.25:1;"),
        ("python", 'pattern = "\\d+"'),
        ("ts", "const view = <p>Terms & conditions</p>;"),
        ("ts", "const same = <T,>(x: T) => x;\nconst cast = <any>same;"),
        ("ts", 'import a from "a";\nprivate count = 1;\nasync load() { await using file = open(); }'),
        ("ts", 'export type * from "a";\ninterface Box<in out T> {}'),
        ("ts", 'const real = await load<typeof import("a")>();\nlet all: import("a").B[] = [];'),
        ("ts", 'import defer * as a from "a";\nfor (await using file of files) {}'),
        ("java", "import module java.base;\nvoid main() {}"),
        ("rust", 'unsafe extern "C" { pub safe fn f(); }'),
        ("js", "for await (const line of lines) {}"),
        ("csharp", "using A;\npublic string Name { get; init; }\npublic Thing(int size) { }"),
        ("csharp", 'int[] all = [1, ..rest];\nvar text = """\n  raw\n  """;'),
        ("java", "import a.B;\nprivate final B b;\npublic Thing(B b) { this.b = b; }"),
        ("java", "int n = switch (shape) { case Circle c when c.big() -> 2; default -> 3; };"),
        ("rust", "use a::b;\nlet Some(x) = b().await? else { return; };\nOk(x)"),
    ],
)
def test_snippets_as_people_write_them_are_valid(tag: str, text: str) -> None:
    assert parsed(tag, text).error is None


@pytest.mark.parametrize(
    ("tag", "text", "line"),
    [
        ("python", 'x = 1\nprint "hi"', 2),
        ("python", "if x:\npass", 2),
        ("python", "    a = 1\n    b = (\n", 2),
        ("python", 'print(f"{box}", end="", 3)', 1),
        ("python", "x = 1\ndef f(a: list[str] = None, b: int): pass", 2),
        ("python", "type X = int\ndef f():\nreturn 1", 3),
        ("python", 'x = f"{a["b"]}"\nf(a=1, 2)', 2),
        ("python", "class A[T = ]: pass", 1),
        ("python", "try: pass\nexcept A, B as e: pass", 2),
        ("python", 'send(from="me")', 1),
        ("ts", "const a = 1;\nconst b = ;", 2),
        ("ts", "Here is the code you want.", 1),
        ("csharp", "using A;\npublic Thing(int size) { }\npublic int Size { get; } = ;", 3),
        ("csharp", "Send(...);", 1),
        ("java", "class A {\n  void f() { int a = 1 }\n}", 2),
        ("rust", "} fn f() {", 1),
    ],
)
def test_broken_code_is_an_error_at_its_line(tag: str, text: str, line: int) -> None:
    error = parsed(tag, text).error
    assert error is not None
    assert error.line == line


def test_an_error_says_what_is_missing() -> None:
    assert parsed("java", "int a = 1").error == SyntaxProblem(1, 10, "missing `;`")


@pytest.mark.parametrize(
    ("tag", "text", "comments"),
    [
        ("python", '"""Doc é."""\nx = "# no"  # yes\ny = [\n    "no",\n]', ['"""Doc é."""', "# yes"]),
        ("ts", 'const é = "http://no"; /* one */ // two // more', ["/* one */", "// two // more"]),
        ("csharp", "using A; // before\npublic Thing() { } // wrapped", ["// before", "// wrapped"]),
    ],
)
def test_comments_are_character_spans(tag: str, text: str, comments: list[str]) -> None:
    assert [text[start:end] for start, end in parsed(tag, text).comments] == comments


@pytest.mark.parametrize(
    ("tag", "text"), [("python", "x = " + " + ".join("a" * 5000)), ("ts", "f(" * 500 + ")" * 500)], ids=["sum", "calls"]
)
def test_deep_nesting_is_refused(tag: str, text: str) -> None:
    with pytest.raises(HarnessError, match=r"the code at line 1 is nested more than 400 levels deep; flatten it"):
        parsed(tag, text)


def test_nesting_just_inside_the_limit_is_read() -> None:
    assert len(parsed("ts", "f(" * 190 + ")" * 190).facts.calls("f")) == 190


TOKENS = """a B self this new import from using use as class def fn function async await try catch except with for in if
    return let const var "s" `t${a}` f"{a}" 1 null ( ) { } [ ] < > . , ; : = += => :: ? ! @ * ... // # é""".split()  # noqa: SIM905


@given(st.sampled_from(LANGUAGES), st.lists(st.sampled_from([*TOKENS, "\n", "\n    "]), max_size=40))
def test_any_text_can_be_read(language: Language, tokens: list[str]) -> None:
    text = " ".join(tokens)
    source = parse(text, language)
    lines = text.count("\n") + 1
    assert all(1 <= source.locate(value.at)[0] <= lines for value in source.facts.values)
    assert all(0 <= start < end <= len(text) for start, end in source.comments)
    assert source.error is None or 1 <= source.error.line <= lines + 1
