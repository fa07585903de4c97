"""Code that cannot compile fails, and code that can does not."""

from pathlib import Path

import pytest
import yaml

from harness.graders.code import grade_file, grade_reply
from harness.graders.work.tasks import Task
from harness.mining.loader import read_criteria
from harness.records.checks import CodeCheck
from harness.records.findings import Finding
from tests.support.command_line import Harness
from tests.support.criteria import criteria_of


def findings_on(tag: str, *blocks: str, prose: str = "") -> list[Finding]:
    reply = "".join(f"```{tag}\n{block}\n```\n" for block in blocks) + prose
    return [each for each in grade_reply(reply, None, CodeCheck(language=tag)).findings if each.kind == "syntax"]


def marked_line(code: str) -> int:
    """In the reply, where the fence comes first."""
    return code[: code.index("»")].count("\n") + 2


@pytest.mark.parametrize(
    ("tag", "code", "says"),
    [
        ("python", "def f(c):\n    »await c.close()", "'await' outside async function"),
        ("python", "def f(c):\n    »async with c:\n        pass", "'async with' outside async function"),
        ("python", "run(a)\n»run(a, check=True, check=True)", "repeated"),
        ("python", "run(a)\n»return 1", "'return' outside function"),
        ("python", "for a in b:\n    def f():\n        »continue", "'continue' not properly in loop"),
        ("python", "»def f(a, a): pass", "duplicate argument"),
        ("python", "type X = int\nclass A[\n  T = int\n]:\n  def f(c):\n    »await c", "'await' outside"),
        ("python", 'def f(c):\n    »print(t"{await c["a"]}" t"b")', "'await' outside"),
        ("python", "    a = 1\n    »run(b=1, b=2)\n    return a", "repeated"),
        ("ts", "function f() {\n  »await g();\n}", "`await` in a function that is not `async`"),
        ("js", "async function f() {\n  a.forEach((b) => { »await g(b); });\n}", "not `async`"),
        ("ts", "class A { f() {\n  »for await (const a of b) {}\n} }", "not `async`"),
        ("ts", "const a = 1;\n»export const { b: a } = g();", "`a` is already declared"),
        ("ts", "function f(a) {\n  »let a = 1;\n}", "`a` is already declared"),
        ("ts", 'import { A } from "a";\n»import { B as A } from "b";', "`A` is already declared"),
        ("ts", "const n = 0;\nfor (const a of b) { »n += a; }", "`n` is a constant"),
        ("js", "for (const i = 0; i < 3; »i++) {}", "`i` is a constant"),
        ("ts", "for (;;) a.forEach(() => {\n  »continue;\n});", "`continue` outside a loop"),
        ("ts", "function f() {\n  »yield 1;\n}", "not a generator"),
        ("ts", 'function f() {\n  »import a from "a";\n}', "`import` inside a function"),
        ("csharp", "class A { void F() {\n  »await G();\n} }", "not `async`"),
        ("csharp", "Run(() => {\n  »await using var a = G();\n});", "not `async`"),
        ("csharp", "var a = 1;\n»var a = 2;", "`a` is already declared"),
        ("csharp", "void F(int a) { if (b) {\n  »var a = 2;\n} }", "`a` is already declared"),
        ("csharp", "Send(to: a,\n  »to: b);", "`to` is given twice"),
        ("csharp", "var a = new B { Size = 1,\n  »Size = 2 };", "`Size` is given twice"),
        ("java", "class A { void f() { int a = 1; while (b) {\n  »int a = 2;\n} } }", "`a` is already declared"),
        ("java", "class A { void f() { for (;;) a.forEach(b -> {\n  »break;\n}); } }", "`break` outside a loop"),
        ("rust", "fn main() {\n  »g().await;\n}", "not `async`"),
        ("rust", "async fn f() { a.map(|b| {\n  »g(b).await\n}); }", "not `async`"),
        ("rust", "fn main() {\n  let a = »g()?;\n}", "`?` in a function that returns nothing"),
    ],
)
def test_compile_time_errors(tag: str, code: str, says: str) -> None:
    [finding] = findings_on(tag, code.replace("»", ""))
    assert (finding.rule, finding.severity, finding.line) == ("syntax", "error", marked_line(code))
    assert says in finding.message


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("python", "async with a as b:\n    await b.c()"),
        ("python", "    if a:\n        continue\n    return await b"),
        ("ts", "const a = await g();\nfunction f() { return async () => await g(); }"),
        ("ts", "const a = 1;\n{ const a = 2; }\nfunction f(a) { a = 3; }\nvar b; var b;"),
        ("ts", "const A = 1;\ntype A = number;\ninterface B {}\nclass B {}\nfunction f(): void;\nfunction f() {}"),
        ("ts", "const a = {};\na.b = 1;\nfor (let a of b) a = 1;\ntry {} catch (a) { a = 1; }"),
        ("ts", "function* f() { out: { break out; } switch (a) { case 1: break; } yield 1; import('a'); }"),
        ("ts", "// a.ts\nconst c = g();\n// b.ts\nconst c = h();"),
        ("ts", "// Option 1: a key\nconst c = g();\n\n// Option 2: a token\nconst c = h();"),
        ("csharp", "await G();\nIEnumerable<int> F() { yield break; }\nRun(async delegate { await G(); });"),
        ("csharp", "void F() { { var a = 1; } { var a = 2; } var b = 1; Run(() => { var b = 2; }); }"),
        ("csharp", "void F() {\n#if A\nvar a = 1;\n#else\nvar a = 2;\n#endif\n}"),
        ("java", "class A { int a; void f() { int a = 1; new B() { void g() { int a = 2; } }; } }"),
        ("rust", "let a = g().await?;\nlet a = a + 1;\nOk(a)"),
        ("rust", "fn main() { run(async { g().await?; Ok(()) }); let f = || g()?; select! { a = g().await => {} } }"),
    ],
)
def test_their_valid_neighbours(tag: str, code: str) -> None:
    assert findings_on(tag, code) == []


def test_the_blocks_of_a_reply_need_not_compile_as_one() -> None:
    assert findings_on("ts", "const client = g();", "const client = h();") == []
    assert findings_on("python", "run(a)", "from __future__ import annotations\nrun(b)", "return run(c)") == []
    assert [each.line for each in findings_on("ts", "const a = g();", "const a = h();\nconst a = 1;")] == [6]


@pytest.mark.parametrize(
    ("tag", "code", "statement"),
    [
        ("python", "import sys\n»print(os.environ[sys.argv[1]])", "import os"),
        ("python", "def pack(a):\n    »subprocess.run([a])", "import subprocess"),
        ("python", "import os\n»def f(a: list[Path]): os.stat(a)", "from pathlib import Path"),
        ("python", "import os\n»print(datetime.now(), os.name)", "from datetime import datetime"),
        ("python", "import os\n»print(datetime.date.today(), os.name)", "import datetime"),
        ("ts", 'import a from "a";\n»console.log(a(fs.readFileSync("b")));', 'import * as fs from "node:fs";'),
        ("tsx", 'import A from "a";\nexport const B = () => <A c={»useRef()} />;', 'import { useRef } from "react";'),
        ("java", "import java.util.List;\nclass A { List<B> c = »new ArrayList<>(); }", "import java.util.ArrayList;"),
        ("csharp", "using System;\nConsole.Write(»JsonSerializer.Serialize(args));", "using System.Text.Json;"),
        ("rust", "fn main() {\n  let a = »HashMap::new();\n}", "use std::collections::HashMap;"),
    ],
)
def test_a_whole_program_must_import_what_it_uses(tag: str, code: str, statement: str) -> None:
    [finding] = findings_on(tag, code.replace("»", ""))
    assert (finding.rule, finding.line, finding.suggestion) == ("missing-import", marked_line(code), statement)
    assert statement in finding.message


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("python", "import sys\nclient.send(os.environ[sys.argv[1]])"),
        ("python", 'key = os.environ["KEY"]'),
        ("python", "import sys\n# ... existing code\nprint(os.name)"),
        ("python", "from a import *\nprint(Path.cwd())"),
        ("python", "import a\ndef f(json, b): return json.get(a.os.name, re=1), User(b)  # os.name"),
        ("python", "import os.path\ndef f():\n    import json\n    return json.loads(os.name)"),
        ("ts", 'import a from "a";\nconst fs = require("fs");\nfs.stat(a.path.join());'),
        ("ts", 'import a from "a";\ndeclare function useRef(): void;\na(useRef(), { fs: 1 });'),
        ("java", "import java.util.*;\nclass A { List<B> c; java.time.Duration d; }"),
        ("java", "import a.B;\nList<B> c = client.list();"),
        ("java", "void main() { List<String> c = List.of(); }"),
        ("csharp", "using System;\nConsole.Write(System.Text.Json.JsonSerializer.Serialize(args));"),
        ("rust", "use std::collections::*;\nfn main() { HashMap::new(); std::sync::Arc::new(1); }"),
    ],
)
def test_names_that_are_at_hand_or_left_to_the_reader(tag: str, code: str) -> None:
    assert findings_on(tag, code) == []


def test_an_import_may_stand_in_another_block_or_in_the_prose() -> None:
    assert findings_on("python", "import sys\nprint(os.name)", "import os") == []
    assert findings_on("python", "import sys\nprint(os.name)", prose="It also needs `import os`.") == []


def test_the_criteria_tell_where_a_librarys_class_is() -> None:
    criteria = criteria_of("python", "from acme.mail import Mailer\nMailer().send()", "purge", "Mailer().purge()")
    [finding] = grade_file(criteria, "a.py", "import os\nMailer(os.name).send()\n").findings
    assert (finding.line, finding.suggestion) == (2, "from acme.mail import Mailer")


def test_a_csharp_file_may_rest_on_global_usings() -> None:
    assert not grade_file(None, "A.cs", "using System;\nclass A { StringBuilder b; }").findings


def test_a_typescript_file_may_rest_on_ambient_types() -> None:
    criteria = read_criteria('```ts\nimport { ParcelStore } from "acme";\n```', "criteria.md")
    start = 'import { send } from "acme";\n'
    assert not grade_file(criteria, "a.ts", start + "export const post = (to: ParcelStore) => send(to);").findings
    assert grade_file(criteria, "a.ts", start + "send(new ParcelStore());").findings[0].rule == "missing-import"


def test_such_an_answer_fails_the_run(harness: Harness) -> None:
    code = "import sys\ndef main(c):\n    await c.close(sys.argv)\n"
    harness.skill("s", [{"name": "a", "prompt": "Close it.", "mock_response": code}], language="python")
    ran = harness("s", "--mock")
    assert ran.status == 1
    assert "'await' outside async function" in ran.stdout


def test_other_peoples_answers_are_not_accused(corpus: Path) -> None:
    suites = sorted((corpus / "microsoft-skills").rglob("scenarios.yaml"))[::6]
    scenarios = [each for suite in suites for each in yaml.safe_load(suite.read_text("utf-8"))["scenarios"]]
    answers = [each["mock_response"] for each in scenarios if each.get("mock_response")]
    findings = [
        each for answer in answers for each in grade_reply(answer, None, CodeCheck(), Task(mock=answer)).findings
    ]
    assert len(answers) > 100
    assert [each.message for each in findings if each.rule == "missing-import"] == []
