"""No place in a file hides its code from the rules."""

import re
from pathlib import Path

import pytest

from harness.mining.loader import read_criteria
from harness.syntax.grammar import text_of
from harness.syntax.languages import language_named
from harness.syntax.markdown import code_blocks
from harness.syntax.source import Source, parse
from tests.support.blind_spots import blind_spots
from tests.support.criteria import criteria_text, grade

# Each `seenN()` stands in another kind of place.
PROGRAMS = {
    "python": """
import a.b
class Model(seen1(), metaclass=seen2()):
    size: Annotated[int, seen3()] = seen4()
    @seen5()
    def run(self, user: Annotated[str, seen6()], limit=seen7()) -> Annotated[int, seen8()]:
        from c import d
        table = {seen9(key): seen10() for key in seen11() if seen12()}
        grid[seen13(), seen14()] = lambda x=seen15(): seen16()
        match seen17():
            case int() if seen18(): assert seen19(), seen20()
        try: del table[seen21()]
        except seen22(): raise seen23() from seen24()
        with seen25() as first, seen26(): yield f"{seen27()}"
""",
    "tsx": """
import fs = require("fs");
export * from "a";
namespace Outer { export const one = seen1(); }
enum Size { Small = seen2() }
const { width = seen3(), deep: { height = seen4() }, [seen5()]: other } = seen6();
const Widget = class extends seen7() {
  @seen8() field = seen9();
  static { seen10(); }
  get area() { return seen11(); }
};
const pages = function* ({ size = seen12() }) { yield seen13(); };
export default () => <List {...seen14()} render={() => seen15()}>{seen16()}</List>;
label: for (let i = seen17(); seen18(); seen19()) { total[seen20()] += seen21()`${seen22()}`; }
""",
    "csharp": """
global using System.Text;
namespace Acme.Tools;
using static System.Math;
public record Point(int X) : Shape(seen1());
public class Reader : Base {
    [seen2] private int[] sizes = new int[seen3()];
    [seen4] public int Size { get { return seen5(); } set => seen6(); }
    public int Count { get; } = seen7();
    public int this[int at] => seen8();
    public event Action Done { add { seen9(); } remove { } }
    public Reader() : base(seen10()) { Run(delegate { seen11(); }); }
    ~Reader() { seen12(); }
    public static Reader operator +(Reader a, Reader b) => seen13();
    void Read() {
#if DEBUG
        var rows = from row in seen14() where seen15() select row with { X = seen16() };
#endif
        lock (seen17()) { grid[seen18(), seen19()] = size switch { 1 when seen20() => seen21(), _ => throw seen22() }; }
        reader?.seen23()?.seen24();
    }
}
""",
    "java": """
package acme;
import static java.lang.Math.max;
enum Size { SMALL(seen1()) { void run() { seen2(); } } }
record Point(int x) { Point { seen3(); } }
class Reader extends Base {
    @seen4 private int[] sizes = new int[seen5()];
    static { seen6(); }
    Reader() { super(seen7()); }
    void read() {
        new Thread() { public void run() { seen8(); } };
        synchronized (seen9()) { int n = switch (seen10()) { case 1 -> seen11(); default -> { yield seen12(); } }; }
        try (var in = seen13()) { seen14().new Inner(); } finally { seen15(); }
    }
}
""",
    "rust": """
extern crate serde;
mod inner { pub use std::{fs, io::Read}; pub fn run() { seen1(); } }
enum Size { #[seen2] Small = seen3() }
trait Job { fn run(&self) { seen4(); } }
fn main() {
    let Some(size) = seen5() else { return seen6(); };
    let point = Point { x: seen7(), ..seen8() };
    match seen9() { Ok(n) if seen10() => unsafe { seen11() }, _ => async move { seen12() }.await }
    println!("{}", point.seen13());
}
""",
}


def parsed(code: str, tag: str) -> Source:
    language = language_named(tag)
    assert language is not None
    return parse(code, language)


@pytest.mark.parametrize("tag", PROGRAMS)
def test_every_call_import_and_definition_is_a_fact(tag: str) -> None:
    source = parsed(PROGRAMS[tag], tag)
    assert not source.tree.root_node.has_error
    assert [text_of(node) for node in blind_spots(source)] == []
    assert [name for name in re.findall(r"seen\d+", source.text) if len(source.facts.calls(name)) != 1] == []


def test_the_same_holds_for_the_code_in_other_peoples_skills(corpus: Path) -> None:
    files = sorted((corpus / "other-authors").rglob("acceptance-criteria.md"))
    files += sorted((corpus / "microsoft-skills").rglob("acceptance-criteria.md"))[::8]
    blocks = [block for file in files for block in code_blocks(file.read_text("utf-8")) if language_named(block.tag)]
    sources = [parsed(block.code, block.tag) for block in blocks]
    sound = [source for source in sources if not source.tree.root_node.has_error]
    assert len(sound) > 500
    assert [text_of(node) for source in sound for node in blind_spots(source)] == []


def test_a_file_scoped_namespace_does_not_silence_rules() -> None:
    right, wrong = "var doc = JsonDocument.Parse(text);", "var doc = JsonDocument.Load(text);"
    criteria = read_criteria(criteria_text("csharp", right, "JsonDocument.Load does not exist", wrong), "criteria.md")
    code = "namespace Acme;\nclass Reader { JsonDocument Read(string json) => JsonDocument.Load(json); }"
    assert [(each.severity, each.line) for each in grade(criteria, "csharp", code).findings] == [("error", 2)]


def test_a_fields_attribute_is_not_given_to_the_next_method() -> None:
    facts = parsed("class Job { [Inject] Mailer mailer; void Run() {} }", "csharp").facts
    assert [function.decorators for function in facts.of_kind("function")] == [()]
