"""The same program in each language comes to the same facts."""

import pytest

from harness.syntax.facts import Facts
from harness.syntax.languages import language_named
from harness.syntax.source import parse

PROGRAMS = {
    "python": """
from acme.mail import Mailer as Sender
HOST = "smtp." + "example.org"
class Job:
    def run(self):
        for name in names:
            self.mailer.send(name)  # mailer.purge()
    def __init__(self):
        self.mailer = Sender(HOST)
""",
    "typescript": """
import { Mailer as Sender } from "acme.mail";
const DOMAIN = "example.org";
class Job {
  run() { for (const name of names) this.mailer.send(name); /* mailer.purge() */ }
  private mailer = new Sender(`smtp.${DOMAIN}`);
}
""",
    "csharp": """
using Sender = acme.mail.Mailer;
class Job {
    void Run() { foreach (var name in names) _mailer?.send(name); Log("mailer.purge()"); }
    const string Host = "smtp.example.org";
    readonly Sender _mailer;
    Job() { _mailer = new(Host); }
}
""",
    "java": """
class Job {
    void run() { for (String name : names) mailer.send(name); }
    static final String HOST = "smtp.example.org";
    final acme.mail.Mailer mailer = new acme.mail.Mailer(HOST);
}
""",
    "rust": """
use acme::mail::{Mailer as Sender};
const HOST: &str = "smtp.example.org";
fn run() {
    let mailer = Sender::new(HOST.to_string())?;
    for name in names { mailer.send(name); }
}
""",
}


def facts_of(tag: str, text: str) -> Facts:
    source = parse(text, language_named(tag))
    assert source.error is None
    return source.facts


@pytest.mark.parametrize("tag", PROGRAMS)
def test_names_are_followed_through_aliases_constants_and_fields(tag: str) -> None:
    facts = facts_of(tag, PROGRAMS[tag])
    [made], [send] = facts.calls("Mailer"), facts.calls("send")
    assert made.path == "acme.mail.Mailer"
    assert [(each.key, each.value.kind, each.value.name) for each in made.arguments] == [
        (0, "string", "smtp.example.org")
    ]
    assert send.receiver.origin is made
    assert (send.context.in_loop, send.marks) == (True, ("discarded",))
    assert "purge" not in facts.named


@pytest.mark.parametrize(
    ("tag", "text", "imports"),
    [
        (
            "python",
            "import a.b as c\nfrom d.e import (f, g as h)",
            [("a.b", "", "module"), ("d.e", "f", "named"), ("d.e", "g", "named")],
        ),
        (
            "ts",
            'import A, { b as c } from "m";\nimport * as n from "o";\nconst { p } = require("q");',
            [("m", "A", "default"), ("m", "b", "named"), ("o", "", "module"), ("q", "", "require")],
        ),
        ("csharp", "global using A.B;\nusing static C.D;", [("A.B", "", "module"), ("C.D", "", "module")]),
        ("java", "import a.b.C;\nimport d.e.*;", [("a.b", "C", "named"), ("d.e", "", "module")]),
        ("rust", "pub use a::B;", [("a", "B", "named")]),
        ("rust", "use a::{b::C, d::*};", [("a.b", "C", "named"), ("a.d", "", "module")]),
    ],
)
def test_imports(tag: str, text: str, imports: list[tuple[str, str, str]]) -> None:
    assert [(each.module, each.name, each.style) for each in facts_of(tag, text).imports] == imports


@pytest.mark.parametrize(
    ("tag", "text", "mark"),
    [
        ("python", "with Open() as f: pass", "managed"),
        ("python", "f = Open()\nasync with f: pass", "async managed"),
        ("python", "pending = Open()\nawait pending", "awaited"),
        ("python", "rows = [row async for row in Open()]", "async iterated"),
        ("python", "def use(f):\n    with f: pass\nuse(Open())", "managed"),
        ("python", "def make():\n    return Open()\nfor row in make(): pass", "iterated"),
        ("ts", "await using f = Open();", "managed"),
        ("ts", "export const f = Open();", "stored"),
        ("csharp", "await using var f = Open();", "async managed"),
        ("csharp", "await foreach (var row in Open().ConfigureAwait(false)) { }", "async iterated"),
        ("java", "try (File f = Open()) { }", "managed"),
        ("rust", "fn f() -> File { Open() }", "returned"),
    ],
)
def test_what_is_done_with_a_result(tag: str, text: str, mark: str) -> None:
    [call] = facts_of(tag, text).calls("Open")
    assert call.is_ever(mark)


def test_a_string_that_keeps_doubling_stays_small() -> None:
    facts = facts_of("python", 'a = "xx"\n' + "a = a + a\n" * 100)
    assert max(len(value.name) for value in facts.values) < 50_000
