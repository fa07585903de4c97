import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.formats.selection import select
from harness.records.findings import Location
from harness.records.plans import Selection
from tests.support.promptfoo import CONFIG, read_suite, reasons, write_config

HI = {"vars": {"out": "hi"}}


def labels(case):
    return [assertion.label for assertion in case.checks[0].assertions]


def test_shared_defaults_come_first_and_a_test_wins(harness):
    harness.write(
        "evals/shared/defaults.yaml",
        """
        defaultTest:
          threshold: 0.75
          vars: {a: shared, b: shared, c: "file://c.txt"}
          assert: [{type: latency, threshold: 100}]
        """,
    )
    harness.write("evals/shared/c.txt", "from the first config's folder\n")
    tests = [
        {"vars": {"b": "own"}, "threshold": 0.5, "assert": [{"type": "not-contains", "value": 404}]},
        {"assert": None},
        {"options": {"disableDefaultAsserts": True}},
    ]
    default = {"vars": {"a": "suite"}, "assert": [{"type": "is-json", "metric": "json {{a}}"}]}
    write_config(harness, tests, "evals/x/suite.yaml", prompts=["{{a}} {{b}} {{c}}"], defaultTest=default)
    suite = read_suite(harness.root)
    assert suite.cases[0].prompt == "suite own from the first config's folder"
    assert [(case.threshold, labels(case)) for case in suite.cases] == [
        (0.5, ["latency: 100 ms", "json suite", "not-contains: 404"]),
        (0.75, ["latency: 100 ms", "json suite"]),
        (0.75, []),
    ]
    assert [path.name for path in suite.inputs if path.exists()] == ["defaults.yaml", "c.txt"]


def test_tests_come_from_globs_with_their_own_lines(harness):
    harness.write(
        "evals/t/a.yaml", "# first\n- description: one\n  vars: file://../v.yaml\n  metadata: {kind: smoke}\n"
    )
    harness.write("evals/v.yaml", "out: from a file\n")
    harness.write("evals/t/b.jsonl", '{"vars": {"out": "x"}}\n\n{"vars": {"out": "y"}}\n')
    write_config(harness, ["file://t/*.yaml", "file://t/b.jsonl", HI])
    assert [(case.name, case.prompt, case.source, case.tags) for case in read_suite(harness.root).cases] == [
        ("one", "from a file", Location("evals/t/a.yaml", 2), ("kind=smoke",)),
        ("test 2", "x", Location("evals/t/b.jsonl", 1), ()),
        ("test 3", "y", Location("evals/t/b.jsonl", 3), ()),
        ("test 4", "hi", Location(CONFIG, 3), ()),
    ]


def test_a_test_runs_for_each_provider_prompt_and_listed_var(harness):
    harness.write("evals/p.txt", "Say {{word}}\n---\nSpell {{word}}\n")
    providers = [{"id": "openai:chat:small", "label": "fast", "config": {"temperature": 0}}, "anthropic:messages:big"]
    tests = [
        {"description": "all", "vars": {"word": "a"}},
        {"description": "some", "vars": {"word": ["b", "c"]}, "providers": ["anthropic"], "prompts": ["p.txt 2"]},
        {"description": "own", "vars": {"word": [["d", "e"]]}, "provider": "ollama:m:7b", "prompts": ["p.txt 1"]},
    ]
    write_config(harness, tests, prompts=["file://p.txt"], providers=providers)
    assert [(case.name, case.prompt, case.model, case.temperature) for case in read_suite(harness.root).cases] == [
        ("all [fast, p.txt 1]", "Say a", "small", 0),
        ("all [fast, p.txt 2]", "Spell a", "small", 0),
        ("all [anthropic:messages:big, p.txt 1]", "Say a", "big", 0),
        ("all [anthropic:messages:big, p.txt 2]", "Spell a", "big", 0),
        ("some [word=b]", "Spell b", "big", 0),
        ("some [word=c]", "Spell c", "big", 0),
        ("own", "Say d,e", "m:7b", 0),
    ]


def test_a_chat_prompt_keeps_the_skill_as_written(harness):
    harness.skill("deploy", body='Use "${{ env.TOKEN }}" and {{ task }}.\n')
    harness.write(
        "evals/chat.json", '[{"role": "system", "content": "{{skill}}"}, {"role": "user", "content": "{{task}}"}]'
    )
    variables = {"skill": "file://../.github/skills/deploy/SKILL.md", "task": 'Ship "it"'}
    write_config(harness, [{"vars": variables}], prompts=["file://chat.json"], providers=["openai:m"])
    (case,) = read_suite(harness.root).cases
    assert (case.prompt, case.skill_use) == ('Ship "it"', "quoted")
    assert case.instructions.endswith('Use "${{ env.TOKEN }}" and {{ task }}.')


def test_templates_render_as_in_nunjucks(harness):
    variables = {
        "n": 2.0,
        "yes": True,
        "list": [1, 2],
        "order": {"items": "tea"},
        "inner": "{{ n }}!",
        "jsx": "a={{b: 1}}",
    }
    expected = {
        "{{n}} {{yes}} {{list}} {{list.length}} {{nope.deeper}}|": "2 true 1,2 2 |",
        "{{ order.items | upper }} {{ order | dump }}": 'TEA {"items":"tea"}',
        "{% for x in list %}{{ loop.index }}{% endfor %}": "12",
        "{% if nope %}a{% elseif yes %}b{% endif %}": "b",
        "{{inner}} {{jsx}} {% raw %}{{n}}{% endraw %}": "2! a={{b: 1}} {{n}}",
        "an unclosed {{ stays": "an unclosed {{ stays",
    }
    write_config(harness, [{"vars": variables}], prompts=list(expected))
    assert [case.prompt for case in read_suite(harness.root).cases] == list(expected.values())


def test_what_cannot_be_graded_as_written_is_unsupported(harness):
    harness.write("evals/uses.js", "const helper = require('./helper');\nmodule.exports = helper;\n")
    assertions = {
        "the assertion type `similar` is not supported": {"type": "similar", "value": "x"},
        "the assertion type `python` is not supported": {"type": "assert-set", "assert": [{"type": "python"}]},
        "a JSON schema in `is-json` is not supported": {"type": "is-json", "value": {"type": "object"}},
        "the assertion `latency` needs a `threshold` in milliseconds": {"type": "latency"},
        'the assertion `contains` needs text as its `value`, but has ""': {"type": "contains", "value": "{{typo}}"},
        "the assertion `contains-all` needs text as its `value`, but has []": {"type": "contains-all", "value": []},
        "`$ref: #/x` is not in `assertionTemplates`": {"$ref": "#/x"},
        "`file://gone.js` matches no file": {"type": "javascript", "value": "file://gone.js"},
        "evals/uses.js loads another module, but only self-contained scripts are run": {
            "type": "javascript",
            "value": "file://uses.js:name",
        },
    }
    others = {
        "the option `transformVars` is not supported": {"options": {"transformVars": "vars"}},
        "`file://t.py` is not JavaScript, the only language that the sandbox runs": {
            "options": {"transform": "file://t.py"}
        },
        "the var `out` comes from the program `file://v.js`, which is not run": {"vars": {"out": "file://v.js"}},
        "the test's `providers` and `prompts` match none of the config's": {"providers": ["typo"]},
        "the provider setting `tools` is not supported": {"provider": {"id": "openai:m", "config": {"tools": []}}},
        "the prompt is empty; check the names of its vars": {"vars": {}},
    }
    tests = [*(HI | {"assert": [item]} for item in assertions.values()), *(HI | item for item in others.values())]
    write_config(harness, [*tests, "file://tests.csv", HI])
    from_csv = "tests from `file://tests.csv` are not supported: only YAML, JSON and JSONL files are read"
    assert reasons(read_suite(harness.root)) == [*assertions, *others, from_csv, None]


def test_a_test_that_multiplies_past_the_limit_is_refused(harness):
    write_config(harness, [{"vars": {f"v{n}": ["a", "b"] for n in range(60)}}], prompts=["hi"])
    (problem,) = select(Selection(root=str(harness.root))).problems
    assert problem.endswith("promptfooconfig.yaml: expands past the limit of 10,000 cases")


_KEYS = "type value assert vars options transform provider providers prompts id raw label config providerOutput $ref"
_WORDS = ["", "echo", "equals", "contains-any", "javascript", "assert-set", "file://*", "file://..", "{{", '"', "a:b"]
_DATA = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 2) | st.sampled_from(_WORDS),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(_KEYS.split()), inner, max_size=3),
    max_leaves=5,
)


@pytest.mark.parametrize("place", ["prompts", "providers", "tests", "value", "var", "options"])
@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(data=_DATA, kind=st.sampled_from(_WORDS[2:6]))
def test_any_data_gives_cases_or_a_message(harness, place, data, kind):
    test = {
        "value": HI | {"assert": [{"type": kind, "value": data}]},
        "var": {"vars": {"out": data}},
        "options": HI | {"options": data},
    }
    write_config(harness, **{"tests": [test[place]]} if place in test else {"tests": [HI], place: data})
    selected = select(Selection(root=str(harness.root)))
    assert len(selected.problems) + sum(bool(suite.cases) for suite in selected.suites) == 1
