"""Code is taken out of a reply however the model wraps it."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.samples import BROKEN, CRITERIA, ONE_MISTAKE, RIGHT, rules, scenario

LIKE_YAML = "import a\nclass Box(Model:\n    size: int\n    name: str\n    van: Van\n"
WRAPPINGS = {
    "bare": "{}",
    "tagged": "```python\n{}```\n",
    "upper-case tag": "```Python\n{}```\n",
    "untagged": "```\n{}```\n",
    "tagged as text": "```text\n{}```\n",
    "tagged wrongly": "```yaml\n{}```\n",
    "tildes": "~~~py\n{}~~~\n",
    "unclosed": "Here you go:\n\n```python\n{}",
    "unopened": "{}```\n\nThat sends the box on its way.\n",
    "prose around": "Here's how (it's short):\n\n```python\n{}```\n\nIt uses `Courier`, as you asked.\n",
    "prose and no fence": "Sure! Here is the code:\n\n{}\nThis creates a courier and\nthen sends the box.\n",
    "install block": "First:\n\n```bash\npip install parcels\n```\n\nThen:\n\n```python\n{}```\n",
    "untagged install block": "```\npip install parcels\n```\n\n```\n{}```\n",
    "install tagged python": "```python\npip install parcels\n```\n\n```python\n{}```\n",
    "install and no fence": "pip install parcels\n\n{}",
    "output block": "```python\n{}```\n\nOutput:\n\n```\nSent(box 1, 2 kg\n```\n",
    "fence after a sentence": "Here it is: ```python\n{}```\n",
    "wrapped in markdown": "````markdown\n# Answer\n\n```python\n{}```\n````\n",
    "thoughts": "<think>\n```python\nthis is ( a draft\n```\n</think>\n```python\n{}```\n",
    "thoughts that end on a fence": "<think>\n```python\nthis is ( a draft\n```</think>\n```python\n{}```\n",
    "thoughts opened by the server": "Maybe:\n```python\nthis is ( a draft\n```\n</think>\n```python\n{}```\n",
    "in a tag": "<code>\n{}</code>\n",
    "coloured": "\x1b[32m```python\x1b[0m\n{}```\n",
    "file name and no fence": "src/send.py:\n\n{}",
    "file name as the tag": "```bash\nls\n```\n```send.py\n{}```\n",
    "document and no fence": '# Sending\n\nA "small" example (short):\n{}Make sure address = your URL.\n\n| a | b |\n',
    "chinese": "代码如下\uff1a```python\n{}```这段代码发送包裹。",
    "unclosed before prose": "```python\n{}\nThis sends the box on its way.\n",
    "unclosed before another": "```bash\npip install parcels\n\nThen:\n```python\n{}```\n",
    "closed on a line of code": "```bash\npip install parcels```\n\nThen:\n```python\n{}```\n",
    "closed too short": "````python\n{}```\nThat is all there is.\n",
    "closed before prose": "```python\n{}``` That is all.\n",
    "nested in markdown": "Sure:\n```markdown\n# Answer\n```python\n{}```\n```\n",
    "install in the block": "```python\n!pip install parcels\n{}```\n",
    "output like code": "```python\n{}```\n```text\nprint job queued (id 4\nall done\n```\n",
    "traceback": "```python\n{}```\n```\nTraceback (most recent call last):\n    from parcels import Courier\n```\n",
    "an aside with a hole": "```python\n{}```\nLater:\n```python\ncourier.close(wait=True, ...)\n```\n",
    "fence in a string": '```python\n{}prompt = """\n```json\n[]\n```\n"""\n```\n',
}


@pytest.mark.parametrize("wrapping", WRAPPINGS.values(), ids=WRAPPINGS)
@pytest.mark.parametrize("newline", ["\n", "\r\n"], ids=["lf", "crlf"])
def test_wrapping_changes_no_verdict(evaluator, wrapping, newline):
    right, wrong, broken = (
        evaluator.evaluate(wrapping.format(code).replace("\n", newline)) for code in (RIGHT, ONE_MISTAKE, BROKEN)
    )
    assert (right.passed, right.score, right.findings, right.syntax_checked) == (True, 100, (), True)
    assert (wrong.passed, wrong.score, [finding.kind for finding in wrong.findings]) == (False, 65, ["criteria"])
    assert "url=" in wrapping.format(ONE_MISTAKE).split("\n")[wrong.findings[0].line - 1]
    assert (broken.passed, broken.score, broken.findings[0].rule) == (False, 0, "syntax")


def test_a_fence_in_a_list_is_code(evaluator):
    nested = "".join(f"   {line}\n" for line in f"```python\n{ONE_MISTAKE}```".split("\n"))
    assert [finding.line for finding in evaluator.evaluate(f"1. Write this:\n\n{nested}").findings] == [6]


def test_a_fence_in_a_docstring_is_not(evaluator):
    code = f'{ONE_MISTAKE}\n\ndef usage():\n    """\n```\nnot ( code\n```\n    """\n'
    assert [(finding.kind, finding.line) for finding in evaluator.evaluate(code).findings] == [("criteria", 3)]


@pytest.mark.parametrize("tag", ["diff", "python"])
def test_a_diff_is_judged_by_what_it_leaves(evaluator, tag):
    def diff(old: str, new: str) -> str:
        return f"```{tag}\n--- a/x.py\n+++ b/x.py\n@@ -1 +1 @@\n from parcels import Courier\n-{old}\n+{new}\n```"

    right, wrong = "Courier(endpoint=address)", "Courier(url=address)"
    assert evaluator.evaluate(diff(wrong, right), forbidden_patterns=["url"]).findings == ()
    assert [(f.kind, f.line) for f in evaluator.evaluate(diff(right, wrong)).findings] == [("criteria", 7)]


def test_output_neither_satisfies_nor_trips_a_pattern(evaluator):
    reply = f"```bash\npip install parcels\n```\n```python\n{RIGHT}```\n```\nSent by van\n```"
    result = evaluator.evaluate(reply, expected_patterns=["pip install", "Sent"], forbidden_patterns=["van"])
    assert [finding.rule for finding in result.findings] == ["expected:Sent"]


@pytest.mark.parametrize(
    ("blocks", "findings"),
    [
        (["send(box);", "close(...);\n..."], []),
        (["send(box);", '{\n  "sent": [1]\n}'], []),
        (["send(box);", '[dependencies]\nparcels = "1"'], []),
        (["send(box);\nclose(...);"], ["syntax"]),
        (["send(box);", "close(...;"], ["syntax"]),
    ],
)
@pytest.mark.parametrize("tag", ["csharp", "java", "rust"])
def test_only_an_aside_may_be_a_sketch_or_data(evaluator, tag, blocks, findings):
    result = evaluator.evaluate("".join(f"```{tag}\n{block}\n```\n" for block in blocks))
    assert [finding.rule for finding in result.findings] == findings


def test_sentences_in_a_string_are_not_prose(evaluator):
    code = "const prompt = `You are a courier.\nAlways ring the bell first.`;\nask(prompt);\n"
    assert evaluator.evaluate(f"Here is the code:\n\n{code}", expected_patterns=["ring the bell"]).findings == ()


@pytest.mark.parametrize("pattern", ['type: "van"', "#fff", "#[derive(Clone)]", "(?i)port"])
def test_a_pattern_that_only_resembles_a_comment_or_a_name_is_not_tripped(evaluator, pattern):
    reply = f"```rust\n// {pattern}\nlet port_name = open(SslPort);\n```"
    assert evaluator.evaluate(reply, forbidden_patterns=[pattern]).findings == ()


@pytest.mark.parametrize(
    "code",
    [
        f'"""\nParcels\n~~~~~~~\n"""\n{RIGHT}',
        "/**\n * Sends.\n * Then waits.\n * ```ts\n * send(\n * ```\n */\nexport declare function send(): void;\n",
        "/**\n * Sends.\n * Then waits.\n * Then rings.\n */\nexport { send };\n",
        "```ts\n/**\nSends.\n```\nsend(box)\n```\n*/\nexport { send };\n```\n",
        "VANS = [\n" + '    "blue",\n' * 20 + "]\n",
    ],
)
def test_code_that_resembles_markup_or_text_is_code(evaluator, code):
    result = evaluator.evaluate(code)
    assert ({finding.rule for finding in result.findings} - {"no-work"}, result.syntax_checked) == (set(), True)


def test_a_fence_is_no_template_string(evaluator):
    assert [f.rule for f in evaluator.evaluate("// send.ts\n```ts\nconst box = (;\n```\n").findings] == ["syntax"]


def test_every_block_is_judged(evaluator):
    first = f"```python\n{RIGHT}```\n\nAnd then:\n\n"
    assert [f.line for f in evaluator.evaluate(first + "```python\ncourier.follow(1)\n```").findings] == [11]
    assert [(f.rule, f.line) for f in evaluator.evaluate(first + "```python\nif x\n```").findings] == [("syntax", 11)]


@pytest.mark.parametrize(
    "code", ["def send(:\n    pass\n", 'print "sent"\n', "x = send(a=1)\n  y = 2\n", "send(((\n", LIKE_YAML]
)
def test_broken_code_does_not_escape_as_text(evaluator, code):
    result = evaluator.evaluate(code)
    assert (result.score, [finding.rule for finding in result.findings]) == (0, ["syntax"])


@pytest.mark.parametrize(
    "reply",
    ["I am sorry, but I cannot help.", "Sorry", "Error: rate limit exceeded", "```python\n# Courier(endpoint=x)\n```"],
)
def test_an_answer_without_code_fails(evaluator, reply):
    assert [finding.message for finding in evaluator.evaluate(reply).findings] == ["the answer holds no python code"]


OTHER_ANSWERS = {
    "yaml": "name: parcels\nservices:\n  api:\n    host: containerapp\n",
    "toml": '[project]\nname = "parcels"\n',
    "json": '{\n  "name": "parcels"\n}\n',
    "dockerfile": "FROM python:3.12\nRUN pip install parcels\n",
    "go": 'package main\n\nfunc main() {\n\tship("parcels")\n}\n',
    "markdown": "## Summary\n\nThe parcels are late (again).\n\n- Check the van\n",
}


def test_other_languages_are_no_syntax_error_and_say_so(harness):
    scenarios = [scenario(text, name, expected_patterns=["parcels"]) for name, text in OTHER_ANSWERS.items()]
    harness.skill("parcels", scenarios, CRITERIA)
    results = harness.json("parcels", "--mock")["results"]
    assert [(r["language"], r["findings"], r["syntax_checked"], r["notes"]) for r in results] == [
        (name, [], False, [f"Syntax was not checked: the answer is {name}."]) for name in OTHER_ANSWERS
    ]


def test_another_judged_language_is_judged_as_itself(harness):
    typescript = 'import { Courier } from "parcels";\nconst courier = new Courier();\n'
    harness.skill("parcels", [scenario(typescript, "whole"), scenario(typescript + "send(;\n", "broken")], CRITERIA)
    results = harness.json("parcels", "--mock")["results"]
    assert [(r["language"], rules(r)) for r in results] == [("typescript", []), ("typescript", [("error", "syntax")])]


def test_the_language_key_settles_it(harness):
    text = "import duties are due\nimport forms\n"
    harness.skill("parcels", [scenario(text, "prose", language="text"), scenario(text, "code", language="Python")])
    assert [result["score"] for result in harness.json("parcels", "--mock")["results"]] == [100, 0]


def test_a_document_with_code_is_searched_whole(harness):
    document = f"## Usage\n\n```python\n{RIGHT}```\n"
    harness.skill("parcels", [scenario(document, expected_patterns=["## Usage", "Courier"])], CRITERIA)
    assert harness.json("parcels", "--mock")["results"][0]["findings"] == []


def test_an_echo_of_the_prompt_fails(harness):
    prompt = f"Tidy this:\n```python\n{RIGHT}```\n"
    restated = f"# Send a box with the parcels SDK.\n{RIGHT}"
    harness.skill("parcels", [scenario(prompt, "echo", prompt=prompt), scenario(restated, "restated")], CRITERIA)
    assert [rules(result) for result in harness.json("parcels", "--mock")["results"]] == [[("error", "echo")], []]


def test_too_many_blocks_are_refused(evaluator):
    result = evaluator.evaluate("```python\nx = 1\n```\n" * 501)
    assert (result.score, result.error) == (None, "the reply has more code blocks than the limit of 500")


PIECES = ["```", "```python", "~~~", "\n", "\n\n", "    ", "> ", "1. ", "(", '"""', "é", "\r\n", "\0", "# x", RIGHT]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=8), max_size=25).map("".join))
def test_any_reply_gets_a_verdict_with_lines_inside_it(evaluator, reply):
    result = evaluator.evaluate(reply)
    assert (result.score is None) == (not reply.strip())
    assert all(1 <= (f.line or 1) <= reply.count("\n") + reply.count("\r") + 2 for f in result.findings)


def test_code_in_another_language_than_the_one_wanted_fails(evaluator):
    result = evaluator.evaluate("```ts\nconst courier = new Courier();\n```", language="python")
    assert [finding.message for finding in result.findings] == ["the answer holds no python code"]
