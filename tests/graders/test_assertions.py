import json
import re

import pytest

from harness.formats.promptfoo import scripts
from tests.support.promptfoo import read_suite, reasons, results, write_config


def graded(harness, rows, *arguments):
    """Each row is an output and one assertion. Gives the error, or the verdict and score."""
    write_config(harness, [{"vars": {"out": out, "who": "Ann"}, "assert": [assertion]} for out, assertion in rows])
    return [r.get("error") or (r["passed"], r["score"]) for r in results(harness, *arguments)]


def js(code, **rest):
    return {"type": "javascript", "value": code, **rest}


TEXT = [
    ("equals", "Hi {{who}}", "Hi Ann", "Hi Ann!"),
    ("equals", {"a": [1], "b": True}, '{"b": true, "a": [1.0]}', '{"a": [true], "b": 1}'),
    ("contains", 404, "a 404 page", "a 40 page"),
    ("contains", "Ann", "Hi Ann", "hi ann"),
    ("icontains", "ÉTÉ", "un été", "un hiver"),
    ("contains-any", 'x, "a, b"', "a, b", "a b"),
    ("contains-all", ["a", "b"], "b a", "a"),
    ("icontains-any", ["A", "Z"], "a", "b"),
    ("icontains-all", "A, B", "b a", "b"),
    ("starts-with", "Hi", "Hi there", " Hi there"),
    ("regex", r"^(?<d>\d)\k<d>$", "77", "\u0667\u0667"),
    ("is-json", None, " [1] ", "NaN"),
    ("contains-json", None, 'so {"a" and {"b": 1}.', "{a} [1]"),
]


def test_text_assertions_and_their_negations(harness):
    rows = [
        (out, {"type": prefix + kind, "value": value})
        for kind, value, *outs in TEXT
        for prefix in ("", "not-")
        for out in outs
    ]
    assert graded(harness, rows) == [(True, 100), (False, 0), (False, 0), (True, 100)] * len(TEXT)


def test_what_a_script_may_return(harness):
    expected = [
        (js("output.length === 5"), (True, 100)),
        (js("const end = ';o'; output.endsWith(end[1]);"), (True, 100)),
        (
            js("console.log(1)\nreturn context.vars.who === '{{who}}' && context.config.n", config={"n": 0.5}),
            (True, 50),
        ),
        (js("0.5", threshold=0.6), (False, 50)),
        (js("0"), (False, 0)),
        (js("7"), (True, 100)),
        (js("Promise.resolve({pass: true, score: 0.25, reason: 'ok'})"), (True, 25)),
        (js("({pass: true, score: 1})"), (False, 0)),
        (js("(output) => {\n  return true\n}"), (False, 0)),
        (js("output.a.b"), (False, 0)),
        (js("const f = () => f(); f()"), (False, 0)),
        (js("output.a.b", type="not-javascript"), (False, 0)),
        (js("0.25", type="not-javascript"), (False, 25)),
        (js("output.n === 5", transform="({n: output.length})"), (True, 100)),
        ({"type": "equals", "value": '["hello"]', "transform": "[output]"}, (True, 100)),
        ({"type": "not-regex", "value": "("}, (False, 0)),
        (js("true", transform="output.missing"), "the transform returned nothing"),
    ]
    assert graded(harness, [("hello", item) for item, _ in expected]) == [verdict for _, verdict in expected]


def test_scripts_in_files(harness):
    harness.write(
        "evals/c.js", "#!/usr/bin/env node\nexports.long = (o) => o.length > 9;\nif (require.main === module) x()"
    )
    harness.write(
        "evals/e.mjs",
        """
        export default function main(output) { return half(output) }
        export async function fails() { throw new Error("broken") }
        const half = () => 0.5;
        export { half as named };
        """,
    )
    names = ["c.js:long", "c.js:short", "e.mjs", "e.mjs:named", "e.mjs:fails"]
    assert graded(harness, [("hello", js(f"file://{name}")) for name in names]) == [
        (False, 0),
        "evals/c.js failed: Error: it exports no function named short",
        (True, 50),
        (True, 50),
        "evals/e.mjs failed: Error: broken",
    ]


def test_weights_thresholds_and_sets(harness):
    yes, no = js("true", weight=3), js("false")
    tests = [
        {"assert": [yes, no]},
        {"assert": [yes, no], "threshold": 0.75},
        {"assert": [js("0.5")], "threshold": 0.75},
        {"assert": [yes, no | {"weight": 0}]},
        {"assert": [yes | {"weight": 0}]},
        {"assert": [{"type": "assert-set", "threshold": 0.5, "assert": [yes, no]}, {"$ref": "#/assertionTemplates/y"}]},
        {"assert": [{"type": "latency", "threshold": 1}, {"type": "not-latency", "threshold": 1}]},
        {"providerOutput": {"a": 1}, "options": {"transform": "JSON.parse(output).a"}, "assert": [js("output === 1")]},
        {},
    ]
    write_config(harness, tests, prompts=["hi"], assertionTemplates={"y": js("true")})
    found = results(harness)
    assert [result["passed"] for result in found] == [False, True, False, True, True, True, False, True, True]
    assert [result["score"] for result in found] == [75, 75, 50, 100, 0, 87.5, 50, 100, 100]
    assert "This test has no assertions, so any answer passes." in found[-1]["notes"]


def test_the_sandbox_stops_a_script_and_goes_on(harness):
    codes = {
        "while (true) {}\nreturn true": "ran past its limit of 3 s",
        "new Uint8Array(600e6).length > 0": "ran past its memory limit",
        "try { require('fs') } catch {}\nreturn true": "uses `require`, which the JavaScript sandbox does not have",
        "!!process.env.HOME": "uses `process`, which the JavaScript sandbox does not have",
        "import('os').then(() => true)": "uses `import`, which the JavaScript sandbox does not have",
    }
    rows = [js(code, metric="m") for code in (*codes, "globalThis.seen = true", "typeof seen === 'undefined'")]
    errors = [f"the assertion `m` {error}" for error in codes.values()]
    assert graded(harness, [("hi", row) for row in rows]) == [*errors, (True, 100), (True, 100)]


def test_a_runaway_regex_is_stopped(harness):
    rows = [("a" * 60 + "!", {"type": "not-regex", "value": "^(a+)+$"})]
    assert graded(harness, rows) == ["the regex '^(a+)+$' ran past its limit of 3 s"]


@pytest.fixture
def no_engine(monkeypatch):
    scripts.require_engine.cache_clear()
    monkeypatch.setattr(scripts, "find_spec", lambda _: None)


def test_without_the_engine_only_javascript_is_unsupported(harness, no_engine):
    write_config(harness, [{"assert": [item]} for item in (js("true"), {"type": "is-json"})], prompts=["hi"])
    missing = "JavaScript needs the package quickjs-ng, which is not installed: `pip install quickjs-ng`"
    assert reasons(read_suite(harness.root)) == [missing, None]


def test_what_a_judge_may_reply(harness, model):
    def rubric(reply, kind="llm-rubric", **rest):
        return {"type": kind, "value": f"Reply <{json.dumps(reply)}>", **rest}

    no_verdict = "the judge was asked twice and gave no verdict: "
    expected = [
        (rubric({"pass": True, "score": 0.5}), (True, 50)),
        (rubric({"pass": True, "score": 0.5}, threshold=0.6), (False, 50)),
        (rubric({"pass": False}), (False, 0)),
        (rubric({"passed": False, "score": 0.25}), (False, 25)),
        (rubric([{"met": True}]), (True, 100)),
        (rubric({"score": 0.25}), (True, 25)),
        (rubric({"score": 0}), (False, 0)),
        (rubric({"pass": False, "score": 0.25}, "not-llm-rubric"), (True, 75)),
        (rubric({"reason": "hm"}), f"{no_verdict}it has neither `pass` nor `score`"),
        (rubric({"score": 8}, "g-eval"), f"{no_verdict}its `score` is 8, not from 0 to 1"),
        (rubric({"score": 0.7}, "g-eval"), (True, 70)),
        (rubric({"score": 0.7}, "g-eval", threshold=0.8), (False, 70)),
        ({"type": "g-eval", "value": [rubric({"score": score})["value"] for score in (1, 0)]}, (False, 50)),
    ]
    model.script = lambda asked: re.search("Reply <(.*)>", asked.system)[1] if asked.model == "judge" else "An answer."
    rows = [("hello", item) for item, _ in expected]
    found = graded(harness, rows, "--all", *model.flags, "--judge-model", "judge")
    assert found == [verdict for _, verdict in expected]
