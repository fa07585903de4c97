"""Expected and forbidden patterns."""

import pytest

from tests.support.samples import rules, scenario

# pattern, code, whether it counts as present when expected, whether it trips when forbidden
CASES = {
    "literal with brackets": ("Credential()", "x = Credential()", True, True),
    "brackets are no group": ("list()", "x = list", False, False),
    "square brackets are no class": ('tools=["x"]', "f(tools=x)", False, False),
    "a dot is a dot": ("a.b", "aXb = 1", False, False),
    "alternatives": ("AddPostgres|AddRedis", "b.AddRedis()", True, True),
    "only escapes and bars": (r"old\.send\(|post\(", "old.send(x)", True, True),
    "an escaped bar": (r"a\|b", "x = a", False, False),
    "escapes": (r"open\(\w+\)", "open(path)", True, True),
    "a regex also matches as a literal": ("int | None", "x: int | None = 1", True, True),
    "an empty branch matches nothing": ("left || right", "x = 1", False, False),
    "an invalid regex is a literal": (r"split(\n", "x = 1", False, False),
    "calls as alternatives": ("os.system(|os.popen(", "os.popen(x)", True, True),
    "an open bracket in a regex": ("run(.*shell", "run(x, shell=1)", True, True),
    "alternatives with arguments": ("f(x=1)|g(y)", "f(x=1)", True, True),
    "smart quotes around": ("\u201cos.system\u201d", "os.system(x)", True, True),
    "smart quotes inside": ("mode=\u201cw\u201d", 'open(mode="w")', True, True),
    "a no-break space": ("await\u00a0send\u00a0", "await send(x)", True, True),
    "a dot stops at the line's end": ("start.*stop", "start()\nstop()", False, False),
    "forced literal": ({"literal": "a|b"}, "x = a", False, False),
    "forced regex": ({"regex": "v[0-9]+"}, "x = v12", True, True),
    "comment": ("legacy", "x = 1  # not legacy", False, False),
    "docstring": ("legacy", 'def f():\n    """Not legacy."""', False, False),
    "a hash in a string is no comment": ("legacy", 'f("# legacy")', True, True),
    "an address is not about a comment": ("https://old", "x = 1  # was https://old", False, False),
    "about a comment": ("# type: ignore", "x = 1  # type: ignore", True, True),
    "a comment's word": ("TODO", "x = 1  # TODO", True, True),
    "end of a name": ("Port", "x = SslPort", True, False),
    "inside a name": ("any", "x = company", True, False),
    "after an underscore": ("url=", "f(account_url=1)", True, False),
    "a whole name later on": ("Port", "SslPort = Port", True, True),
    "a regex inside a name": (r"Port\s*=", "SslPort = 1", True, False),
    "a class at the edge": (r'key\s*="[a-z]', 'f(key="abc")', True, True),
    "letter case counts": ("courier", "x = Courier", False, False),
}


def test_what_matches(harness):
    scenarios = [
        scenario(code, name, language="python", expected_patterns=[pattern], forbidden_patterns=[pattern])
        for name, (pattern, code, _, _) in CASES.items()
    ]
    harness.skill("parcels", scenarios)
    kinds = {
        result["scenario"]: {finding["rule"].partition(":")[0] for finding in result["findings"]}
        for result in harness.json("parcels", "--mock")["results"]
    }
    seen = {name: ("expected" not in found, "forbidden" in found) for name, found in kinds.items()}
    assert seen == {name: (present, trips) for name, (_, _, present, trips) in CASES.items()}


@pytest.mark.parametrize(
    ("code", "score", "severities"),
    [("a(b, c, d)", 100, []), ("a(b)", 90, ["warning"] * 2), ("a()", 16.25, ["error"] + ["warning"] * 3)],
)
def test_lacking_most_expected_patterns_is_off_task(harness, code, score, severities):
    harness.skill("parcels", [scenario(code, expected_patterns=list("abcd"))])
    result = harness.json("parcels", "--mock")["results"][0]
    assert (result["score"], [severity for severity, _ in rules(result)]) == (score, severities)


def test_prose_neither_satisfies_nor_trips(harness):
    reply = "Do not call legacy here, call modern.\n\n```python\nsend(x)\n```"
    harness.skill("parcels", [scenario(reply, expected_patterns=["send", "modern"], forbidden_patterns=["legacy"])])
    assert rules(harness.json("parcels", "--mock")["results"][0]) == [("warning", "expected:modern")]


def test_a_forbidden_pattern_points_at_its_line_in_the_suite(harness):
    harness.write(
        "scenarios/parcels/scenarios.yaml",
        """
        scenarios:
          - name: send
            prompt: Send.
            forbidden_patterns: legacy
            mock_response: |
              import parcels
              parcels.legacy()
        """,
    )
    result = harness.json("parcels", "--mock")["results"][0]
    (finding,) = result["findings"]
    assert (result["score"], finding["line"], finding["column"], finding["criterion"]) == (80, 2, 9, None)
    assert finding["source"] == {"file": "scenarios/parcels/scenarios.yaml", "line": 7}


def test_a_runaway_regex_is_an_error_not_a_score(harness):
    harness.skill("parcels", [scenario(f"x = '{'a' * 5000}!'", forbidden_patterns=["(a|aa)+b$|(a|a)*\\1c"])])
    ran = harness("parcels", "--mock", "--output", "json")
    assert (ran.status, ran.json["results"][0]["score"]) == (3, None)
    assert ran.json["results"][0]["error"].endswith("ran past its limit of 1 s")


def test_a_regex_too_large_to_compile_is_refused(harness):
    harness.skill("parcels", [scenario(forbidden_patterns=[{"regex": "((a{1000}){1000}){1000}"}])])
    ran = harness("parcels", "--mock")
    assert ran.status == 2
    assert "its counted repeats come to more than 10,000" in ran.stdout + ran.stderr
