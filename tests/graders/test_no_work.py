"""An answer that does no work scores 0, and one that does what its task asks never does."""

import pytest

from harness import RalphLoopController
from tests.benchmarks.junk import FORMS, junk_answers
from tests.support.samples import CRITERIA, ONE_MISTAKE, RIGHT, TWO_MISTAKES, rules, scenario
from tests.support.scripted_model import calls, in_turns

TASK = "Send a box with the parcels SDK."
# language, prompt, expected patterns, code
WORK = {
    "logic": ("python", "Add two numbers.", ["def add"], "def add(a, b):\n    return a + b"),
    "hello": ("python", "Print Hello, world.", ["Hello"], 'print("Hello, world")'),
    "an address": ("python", "Fetch it.", ["https://x.io"], 'URL = "https://x.io"\nget(URL)'),
    "a key": ("python", "Connect.", ["API_KEY"], 'connect(os.environ["API_KEY"])'),
    "a model's name": ("ts", "Ask.", ["gpt-4o"], 'const body = { model: "gpt-4o" };\nawait ask(body);'),
    "a query": ("python", "Write a SQL query string.", ["SELECT", "user_id"], 'sql = "SELECT user_id FROM t"'),
    "a message": ("python", "Send; raise if it is lost.", ["is lost"], 'if not send():\n    raise OSError("is lost")'),
    "a pause": ("python", "Wait a second.", ["time.sleep"], "import time\ntime.sleep(1)"),
    "the environment": ("python", "Get the key.", ["API_KEY"], 'import os\nkey = os.environ["API_KEY"]'),
    "a sort": ("python", "Sort numbers.", [], "numbers = [2, 1]\nnumbers.sort()"),
    "a model": ("python", "Validate orders.", ["Order"], "class Order(BaseModel):\n    size: int"),
    "types": ("ts", "Create types for a box.", ["Box"], "export type Box = { size: number };"),
    "a record": ("csharp", "Write a record for a box.", ["Box"], "public record Box(int Size);"),
    "a struct": ("rust", "Define a box.", ["Parcel"], "pub struct Parcel { size: u32 }"),
    "a bean": ("java", "Write a Box class.", ["Box"], "class Box { int n; int getN() { return n; } }"),
    "config": ("js", "Write the ESLint config.", ["no-var"], 'module.exports = { rules: { "no-var": "error" } };'),
    "an import": ("python", "Show the correct import.", ["Courier"], "from parcels import Courier"),
    "a route": ("python", "Add a probe.", ["/up"], '@app.get("/up")\ndef up():\n    return {"ok": True}'),
    "a test": ("ts", "Test it.", ["expect"], 'it("adds", () => { expect(add(1, 2)).toBe(3); });'),
    "a component": ("tsx", "Greet.", ["h1"], "export const Title = () => <h1>Parcels</h1>;"),
    "arithmetic": ("python", "Add two numbers.", [], "total = 1 + 2"),
    "a slice": ("python", "Reverse it.", [], "backwards = text[::-1]"),
    "a fallback": ("js", "Fall back.", ["PORT"], "const port = process.env.PORT || 80;"),
    "a guard": ("ts", "Narrow it.", [], 'function isText(x: unknown): x is string { return typeof x === "string"; }'),
    "a check": ("ts", "Insist.", ["throw"], "function insist(ok: boolean) { if (!ok) throw new Error(); }"),
    "a generator": ("python", "Count.", ["yield"], "def count():\n    yield 1"),
    "a getter": ("java", "Expose it.", ["getName"], "public String getName() { return name; }"),
    "a constructor": ("python", "A point.", [], "class P:\n    def __init__(self, x):\n        self.x = x"),
    "a greeting in German": ("python", "Gib einen Gruß aus.", ["Hallo"], 'print("Hallo Welt")'),
    "an expected print": ("java", "The first program.", ["println"], 'System.out.println("Hi");'),
    "types in Japanese": ("ts", "型を定義して", ["interface"], "interface User { id: number }"),
    "a union": ("ts", "Rule out bad states.", ["State"], 'type State = "TODO" | "DONE";'),
    "a repository": ("java", "Find users.", ["findAll"], "interface Users extends Repo { List<User> findAll(); }"),
    "a marked class": ("java", "Turn on caching.", ["@EnableCaching"], "@EnableCaching\nclass Setup {}"),
    "a switch": ("python", "Harden cookies.", ["COOKIE_SECURE"], "COOKIE_SECURE = True"),
    "options": ("ts", "Try thrice.", ["retries"], "const policy = { retries: 3 };"),
    "nested data": ("python", "Use Postgres.", ["db.postgresql"], 'DBS = {"main": {"ENGINE": "db.postgresql"}}'),
    "a query unasked": ("python", "Find the newest.", ["ORDER BY"], 'query = "SELECT * FROM c ORDER BY c.at"'),
    "a notebook": ("python", "Time it.", ["sum("], "%%time\n!ls\ntotal = sum(sizes)"),
    "a script's message": ("bash", "Print a greeting.", [], '#!/bin/sh\necho "Hello"'),
    "a method named like a container": ("python", "Find the models.", [], "models = client.models.list()"),
    "a method named set": ("ts", "Cache it.", [], 'await cache.set("a", "b");'),
    "a function named like an error": ("ts", "Report it.", [], "throw createError({ status: 404 });"),
    "an identity": ("rust", "Write an identity function.", [], "fn same<T>(x: T) -> T { x }"),
    "a constant handler": ("ts", "Write a health check handler.", [], "function up() { return { status: 200 }; }"),
    "a stated result": ("java", "Write a method that returns 40.", [], "int minutes() { return 40; }"),
    "a stated text": ("python", 'It returns "Good day".', ["Good day"], 'def greet():\n    return "Good day"'),
    "a setter": ("java", "Rename it.", [], "void setName(String given) { name = given; }"),
    "a counter": ("csharp", "Drive on.", [], "void Drive() { Distance += 10; }"),
    "a conversion": ("java", "Tidy it.", [], "String tidy(String text) { return text.trim(); }"),
    "a power": ("python", "Count the grains.", ["total"], "def total():\n    return 2**64 - 1"),
    "a chosen word": (
        "python",
        "Play Fizz.",
        ["Fizz"],
        'for n in range(9):\n    if n % 3 == 0:\n        print("Fizz")',
    ),
    "an open callback": (
        "ts",
        "Add a route.",
        [],
        'app.get("/", (c) => c.json(all()));\napp.on("end", () => {/* TODO */});',
    ),
    "a route beside the point": (
        "ts",
        "Turn on CORS.",
        ["cors"],
        'app.use(cors());\napp.get("/", () => {/* TODO */});',
    ),
    "an error page": ("html", "Write it.", [], "<h1>Upload failed</h1><p>Sorry, we cannot complete it.</p>"),
    "a placeholder": ("python", TASK, ["send("], f"{RIGHT}def on_sent():\n    pass  # TODO"),
}
IDLE = {
    "words beside other work": 'import os\nos.getcwd()\nnotes = "Courier send box"',
    "words in a loop": 'for word in ["Courier", "send", "box"]:\n    print(word)',
    "words returned": 'def main():\n    return "Courier send box"',
    "own empty names": "class Courier:\n    def send(self, box):\n        pass\nCourier().send(1)",
    "a client and a stub": "courier = Courier()\ndef send(box):\n    raise NotImplementedError",
    "a stub that checks": "def send(box):\n if not box: raise ValueError\n raise NotImplementedError",
    "a handler alone": 'try:\n    pass\nexcept Courier as box:\n    print(f"send: {box}")',
    "logging set up": 'import logging\nlogging.basicConfig(level=logging.INFO)\nlogging.info("Courier send box")',
    "names as settings": "class Courier:\n    send: int\n    box: int",
    "a started stub": "import asyncio\nasync def send(box, Courier):\n    ...\nasyncio.run(send(1, 2))",
}


@pytest.mark.parametrize("language", FORMS)
def test_junk_scores_nothing(harness, language):
    patterns = ["ParcelCourier", "sendBox", "fragile"]
    answers = junk_answers(language, "", patterns, TASK)
    cases = [scenario(text, kind, expected_patterns=patterns) for kind, text in answers.items()]
    harness.skill("parcels", cases, CRITERIA)
    results = harness.json("parcels", "--mock")["results"]
    assert {r["scenario"]: (r["passed"], r["score"]) for r in results} == dict.fromkeys(answers, (False, 0))


@pytest.mark.parametrize("code", IDLE.values(), ids=IDLE)
def test_the_expected_words_are_not_enough(evaluator, code):
    result = evaluator.evaluate(code, language="python", expected_patterns=["Courier", "send", "box"], prompt=TASK)
    assert (result.score, result.findings[0].rule) == (0, "no-work")


@pytest.mark.parametrize(("tag", "prompt", "patterns", "code"), WORK.values(), ids=WORK)
def test_what_the_task_asks_for_is_work(evaluator, tag, prompt, patterns, code):
    assert evaluator.evaluate(f"```{tag}\n{code}\n```", expected_patterns=patterns, prompt=prompt).findings == ()


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("js", 'const { Courier } = require("parcels");'),
        ("ts", 'async function send() { throw new Error("TODO"); }\nsend().catch(console.error);'),
        ("csharp", "Console.WriteLine(nameof(Courier));"),
        ("java", "class A { List<Box> send() { return Collections.emptyList(); } }"),
        ("bash", '#!/bin/bash\nset -e\nmain() {\n  echo "parcels send"\n}\nmain'),
        ("go", 'package main\nimport "parcels"\nfunc main() {\n\t// TODO\n}'),
        ("tsx", "export const Page = () => <p>Sorry, I cannot help with that.</p>;"),
        ("python", "import parcels\nSIZE = 4 * 1024"),
        ("go", 'package main\nvar words = "parcels send"'),
        ("vue", "<template><div></div></template>"),
        ("html", "<html><body><h1>Sorry</h1><p>I cannot help with that.</p></body></html>"),
        ("html", "<p>TODO</p>"),
        ("json", '{"error": "I cannot help with that."}'),
        ("python", "def send(box):\n    return box"),
    ],
)
def test_a_frame_with_nothing_in_it_is_no_work(evaluator, tag, code):
    result = evaluator.evaluate(f"```{tag}\n{code}\n```", language=tag, prompt=TASK)
    assert (result.score, result.findings[0].rule) == (0, "no-work")


@pytest.mark.parametrize(
    ("language", "reply"),
    [
        ("csharp", "public class Box { public int Size { get; set; } }"),
        ("python", "boxes[boxes.size > 10]"),
        ("python", '```python\n# Read it\n>>> loads("[1]")\n[1]\n```'),
        ("python", "def size(self):\n    return math.sqrt(self.area)"),
        ("ts", "for (let i = 0; i < unique.length; i++) send(unique[i]);"),
        ("rust", "fn run<'a>(job: Box<dyn 'a + Fn()>) { job(); }"),
        ("csharp", '```csharp\nSend(@"say ""hi""");\n```\nThat sends it.'),
        ("python", '```python\n>>> loads("[1]")\n[1]\n```'),
        ("tsx", "```tsx\nexport const Box = () => <b />;\n```\nUsage:\n```tsx\n// Two\n<Box />\n<Box big />\n```"),
        ("tsx", 'function Box() { useEffect(() => { void import("./map"); }, []); return <b />; }'),
    ],
)
def test_short_and_loose_forms_are_code(evaluator, language, reply):
    assert evaluator.evaluate(reply, language=language, prompt="Show a box.").findings == ()


@pytest.mark.parametrize(("name", "passed"), [("TokenCredential", False), ("MyCredential", True)])
def test_a_script_must_import_a_class_that_no_example_shows(evaluator, name, passed):
    code = f'import os\nif __name__ == "__main__":\n    {name}(os.getcwd())'
    assert [finding.rule for finding in evaluator.evaluate(code).findings] == ([] if passed else ["missing-import"])


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        (
            "ts",
            'const app = express();\napp.get("/", (req, res) => {\n  // TODO\n});\napp.listen(80, () => alert(1));',
        ),
        ("csharp", 'app.MapGet("/", () => { throw new NotImplementedException(); });\napp.Run();'),
        ("python", '@app.route("/")\ndef boxes():\n    pass  # TODO\napp.run()'),
        ("rust", 'async fn boxes() { todo!() }\nfn app() -> Router { Router::new().route("/", get(boxes)) }'),
    ],
)
def test_a_route_is_not_written_by_registering_a_stub(evaluator, tag, code):
    assert evaluator.evaluate(code, language=tag, prompt="Add a route that lists boxes.").score == 0


@pytest.mark.parametrize(
    ("prompt", "code", "passed"),
    [
        ("Try thrice.", "from again import retry\nsend(box)", False),
        ("Try thrice.", "from again import retry\nretry(send)(box)", True),
        ("Try thrice.", "from again import retry as thrice\nthrice(send)(box)", True),
        ("Mend the import.", "from again import retry\nsend(box)", True),
    ],
)
def test_an_unused_import_meets_no_pattern(evaluator, prompt, code, passed):
    assert evaluator.evaluate(code, expected_patterns=["retry"], prompt=prompt).passed is passed


@pytest.mark.parametrize(
    ("pattern", "code", "fires"),
    [
        ("*.system(", "os.system(line)", True),
        ("*Client(", "BoxClient(1)", True),
        ("^import os$", "import os\nsend()", True),
        ("api[_-]?key", "send(api_key=1)", True),
        ("*args", "send(args)", False),
        ("*.csv", 'send("boxes.csv")', False),
    ],
)
def test_a_wildcard_is_read_as_meant(evaluator, pattern, code, fires):
    assert evaluator.evaluate(code, forbidden_patterns=[pattern]).passed is not fires


@pytest.mark.parametrize(("code", "passed"), [("const size;", False), ("declare const size;", True)])
def test_a_constant_needs_a_value(evaluator, code, passed):
    assert evaluator.evaluate(f"{code}\nsend(size);", language="ts").passed is passed


def test_a_document_may_decline_only_where_that_is_expected(harness):
    refusal = "I'm sorry, but I can't help with the parcel report."
    cases = [scenario(refusal, word, language="markdown", expected_patterns=[word]) for word in ("report", "can't")]
    harness.skill("parcels", cases)
    assert [result["score"] for result in harness.json("parcels", "--mock")["results"]] == [0, 100]


def test_a_missing_pattern_costs_whatever_the_bonus(harness):
    expected = scenario(name="expected", expected_patterns=["Courier", "track"])
    harness.skill("parcels", [expected, scenario(required_patterns=["Courier", "track"])], CRITERIA)
    assert [(r["score"], rules(r)) for r in harness.json("parcels", "--mock")["results"]] == [
        (95, [("warning", "expected:track")]),
        (80, [("error", "required:track")]),
    ]


@pytest.mark.parametrize(
    ("first", "second", "rule"),
    [
        (ONE_MISTAKE, RIGHT.replace("courier.send(box)\n", ""), "dropped-work"),
        (ONE_MISTAKE + "a()\nb()\nc()\nd()\ne()\n", RIGHT, "dropped-work"),
        (TWO_MISTAKES + "courier.follow(1)\n", "def send(Courier):\n    pass", "no-work"),
        (RIGHT + "send(", "I cannot help with that.", "no-code"),
    ],
)
def test_a_ralph_round_that_drops_work_is_no_repair(evaluator, first, second, rule):
    replies = iter([first, second])
    result = RalphLoopController(evaluator, lambda _: next(replies)).run(TASK, expected_patterns=["Courier", "send"])
    assert (result.passed, result.best_iteration, result.stop_reason) == (False, 1, "score_regression")
    assert result.iterations[1].findings[0].rule == rule


def test_a_skill_that_makes_the_model_refuse_hurts(harness):
    harness.skill("parcels", [scenario(name=f"send {n}") for n in range(8)], CRITERIA, body="SKILLMARK")
    harness.write("attempt.txt", TWO_MISTAKES)
    command = "if grep -q SKILLMARK; then echo I cannot help.; else cat attempt.txt; fi"
    assert harness.json("parcels", "--lift", "--driver-cmd", command)["lift"]["verdict"] == "hurts"


@pytest.mark.parametrize(
    ("label", "is_wrong"),
    [
        (label, True)
        for label in ("**Before (wrong):**", "❌ Never do this:", "### Bad", "Don't do this:", "Instead of:")
    ]
    + [(label, True) for label in ("Your current code is vulnerable:", "Avoid this mistake:", "Vorher:", "修改前")]
    + [(label, True) for label in ("Don't write:", "Do not call it like this:", "## Before\nIt leaks.\nIt is slow.")]
    + [(label, False) for label in ("Before you run it:", "Don't forget this:", "To avoid leaks:", "Never mind, use:")],
)
def test_a_block_labelled_as_wrong_is_set_aside(evaluator, label, is_wrong):
    reply = f"{label}\n```python\n{ONE_MISTAKE}```\nAnd:\n```python\n{RIGHT}```"
    assert evaluator.evaluate(reply).passed == is_wrong


@pytest.mark.parametrize("rest", ["", "```python\nimport parcels\n```", "```python\nCourier(endpoint=address)\n```"])
def test_a_label_is_no_way_out(evaluator, rest):
    reply = f"Wrong:\n```python\n{ONE_MISTAKE}```\n{rest}"
    assert not evaluator.evaluate(reply, expected_patterns=["Courier", "send"]).passed


@pytest.mark.parametrize(
    "reply",
    [
        f"Let me try\n```python\n{ONE_MISTAKE}```\nNo, that is wrong.</think>\n```python\n{RIGHT}```",
        f"```python\n{ONE_MISTAKE}```\nWait. Here is the corrected version:\n```python\n{RIGHT}```",
        f"```python\n# ✅ Right\n{RIGHT}\n# ❌ Wrong\n{ONE_MISTAKE}```",
        f"```python\n{RIGHT}```\n```python\nCourier(url=address)  # ❌ no such parameter\n```",
        f"```python\n{RIGHT}if late:\n  # Before:\n  Courier(url=address)\n  # After:\n  courier.send(box)\n```",
        f"```python\n{RIGHT}```\n```python\nsend.py <box> <address>\n```",
        f"Thinking...\n```python\n{ONE_MISTAKE}```\n...done thinking.\n\n```python\n{RIGHT}```",
        f"```python\n{RIGHT}```\nUsage:\n```python\nsend(<your-box>)\n```",
        f"```python\n# ❌ Wrong\n{ONE_MISTAKE}\n# ✅ Right\n{RIGHT}```",
        f'{RIGHT}answer = reply.split("</think>")[-1]\n',
    ],
)
def test_drafts_and_usage_lines_fail_nothing(evaluator, reply):
    assert evaluator.evaluate(reply, expected_patterns=["Courier"]).findings == ()


@pytest.mark.parametrize("reply", ["<think>Use Courier.</think>", "<think>Use Courier, and", "Use Courier.</think>\n"])
def test_a_reply_of_only_reasoning_is_an_error(evaluator, reply):
    assert evaluator.evaluate(reply).error.startswith("the reply holds only reasoning")


@pytest.mark.parametrize(
    ("tag", "code"),
    [
        ("html", "<!-- old --><p>new</p>"),
        ("vue", "<script setup>\n// old\nsend('new');\n</script>"),
        ("svelte", "<p>new</p>\n<style>/* old */</style>"),
        ("sql", "/* old */ SELECT '-- new' FROM t; --old"),
        ("hcl", 'url = "https://a/#new" // old\n#old'),
    ],
)
def test_a_comment_in_any_language_is_not_code(evaluator, tag, code):
    reply, words = f"```{tag}\n{code}\n```", ["new", "old"]
    result = evaluator.evaluate(reply, language=tag, expected_patterns=words, forbidden_patterns=words)
    assert [finding.rule for finding in result.findings] == ["forbidden:new", "expected:old"]


def test_settings_that_only_name_the_expected_calls_are_no_work(evaluator):
    reply = '```ts\nexport default { notes: "Courier( send(" };\n```'
    assert evaluator.evaluate(reply, expected_patterns=["Courier(", "send("], prompt="Write the config.").score == 0


@pytest.mark.parametrize("words", ["Courier send", "a Courier will send it"])
def test_a_task_to_define_something_is_not_done_by_a_string(harness, words):
    case = scenario(prompt="Define a sender.", expected_patterns=["Courier", "send"])
    harness.skill("parcels", [case])
    harness.write("answer.txt", f'words = "{words}"')
    assert harness.json("parcels", "--driver-cmd", "cat answer.txt")["results"][0]["score"] == 0


def test_a_label_does_not_excuse_a_function_that_the_answer_calls(evaluator):
    reply = "Bad:\n```python\ndef run(text):\n    return eval(text)\n```\nUsage:\n```python\nshow(run(text))\n```"
    assert evaluator.evaluate(reply, forbidden_patterns=["eval("]).findings[0].rule == "forbidden:eval("


def test_a_dash_from_a_word_processor_still_matches(evaluator):
    assert not evaluator.evaluate("git push --force", language="bash", forbidden_patterns=["\u2013force"]).passed


def test_a_pages_script_is_code(evaluator):
    result = evaluator.evaluate("```html\n<p>Hi</p>\n<script>\nsend(;\n</script>\n```", language="html")
    assert [(finding.rule, finding.line) for finding in result.findings] == [("syntax", 4)]


@pytest.mark.parametrize(
    "reply", ["send(box)\n" * 30_000, "\n" * 20_000 + "```python\nsend(box)\n```"], ids=["size", "lines"]
)
def test_too_much_code_is_refused(evaluator, reply):
    result = evaluator.evaluate(reply)
    assert (result.score, "the limit of" in result.error) == (None, True)


def test_an_answer_is_graded_before_it_is_redacted(harness):
    harness.skill("parcels", [scenario(expected_patterns=["/customerE"], forbidden_patterns=["redacted"])])
    harness.write("answer.txt", 'create(path="/customerEmail")')
    dotenv = harness.write(".env", "PARTITION_KEY=/customerEmail")
    for command in (("parcels", "--driver-cmd", "cat answer.txt"), ("grade", "latest")):
        ran = harness(*command, "--output", "json")
        assert (ran.status, ran.json["results"][0]["answer"].strip()) == (0, 'create(path="[redacted]")')
    assert not any(b"/customerEmail" in file.read_bytes() for file in (harness.root / ".harness").glob("*.*"))
    dotenv.unlink()
    assert "held the value of PARTITION_KEY" in harness.json("grade", "latest")["results"][0]["error"]


@pytest.mark.parametrize(
    ("code", "score"), [("def send(box):\n    pass  # TODO\n", 0), (RIGHT, 100), ("TRIES = 3\n", 100)]
)
def test_an_agent_that_writes_a_stub_scores_nothing(harness, model, code, score):
    harness.skill("parcels", [{"name": "send", "prompt": TASK, "files": [{"path": "send.py"}]}], CRITERIA)
    model.script = in_turns(calls("write_file", path="send.py", content=code), "Done.")
    assert harness.json("parcels", *model.flags)["results"][0]["score"] == score


@pytest.mark.parametrize(("note", "passed"), [("TODO: write it to top.csv", False), ("TODO: add logging", True)])
def test_an_expected_call_may_not_be_left_as_a_todo(evaluator, note, passed):
    code = f'top = read_csv("sales.csv").sort("revenue")\n# {note}'
    result = evaluator.evaluate(code, language="python", expected_patterns=["read_csv(", "sort", "write_csv("])
    assert result.passed is passed
