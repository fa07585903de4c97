"""Where the SDK and the author disagree: in Ralph's feedback, in lint and in improve."""

import json
import re
import threading
import time

from harness.errors import NoVerdict
from harness.sdk.batching import Batcher
from harness.sdk.interfaces import Checked, CodeBlock
from tests.support.scripted_model import calls, in_turns

START = "from courier import Courier\nclient = Courier('url')\n"
RIGHT, INVENTED = f"{START}print(client.dispatch('a'))\n", f"{START}print(client.dispatch_parcel('a'))\n"
PIN = {"packages": ["courier==2.0"]}
CRITERIA = f"""
## Finding
### Correct
```python
{START}parcel = client.dispatch(parcel_name="a")
```
### Incorrect
```python
# WRONG - the parameter is parcel_name, not parcel_id
parcel = client.dispatch(parcel_id="a")
```
"""
BODY = f"```sh\npip install courier==1.0\n```\n\n```python\n{START}```\n\nThen:\n\n```python\nclient.send('a')\n```\n"


def findings_of(report):
    return [(f["rule"], f["source"]["file"].rpartition("/")[2], f["line"]) for f in report["results"][0]["findings"]]


def test_ralph_repairs_an_invented_method_from_its_real_signature(harness, index, model):
    harness.skill("parcels", [{"name": "send", "prompt": "Send a parcel."}], **PIN)
    model.script = lambda asked: RIGHT if "dispatch(parcel_id: str, *, insured" in asked.text else INVENTED
    (result,) = harness.json("parcels", "--ralph", *model.flags)["results"]
    assert [each["score"] for each in result["iterations"]] == [65, 100]


def test_ralph_never_asks_for_a_name_that_the_sdk_lacks(harness, index, model):
    patterns = ["Courier", "dispatch", "print", "parcel_name=", "client.send(", "send_now"]
    harness.skill("parcels", [{"name": "find", "prompt": "Find it.", "expected_patterns": patterns}], CRITERIA, **PIN)
    right = f"{START}print(client.dispatch(parcel_id='a'))\n"
    model.script = lambda asked: right if asked.number > 1 else f"{right}client.nothing()\n"
    (result,) = harness.json("parcels", "--ralph", *model.flags)["results"]
    assert result["passed"] and len(model.requests) == 2
    assert any("this rule is stale" in finding["message"] for finding in result["findings"])
    assert [name for name in ("parcel_name", "send") if name in model.requests[1].user] == []


def test_lint_names_stale_examples_rules_and_mocks(harness, index):
    scenario = {"name": "send", "prompt": "Send.", "expected_patterns": ["Courier"], "mock_response": INVENTED}
    harness.skill("parcels", [scenario], CRITERIA, **PIN)
    found = [each[:2] for each in findings_of(harness.json("lint", "parcels"))]
    expected = {("api:parcel_name", "acceptance-criteria.md"), ("stale-rule", "acceptance-criteria.md")}
    assert set(found) == expected | {("mock-fails", "scenarios.yaml")}


def test_lint_latest_names_what_the_next_release_breaks_in_a_skill_with_no_tests(harness, index):
    harness.skill("parcels", body=BODY + "\n❌ Wrong:\n\n```python\nclient.hurl('a')\n```\n")
    harness.write(".github/skills/parcels/references/more.md", "```python\nclient.send('b')\n```\n")
    harness("install")
    assert harness("lint").status == 0
    found = [each for each in findings_of(harness.json("lint", "parcels", "--latest")) if each[0].startswith("api")]
    assert sorted(found) == [("api:send", "SKILL.md", 17), ("api:send", "more.md", 2)]


def test_improve_mends_a_stale_block_only_with_what_the_sdk_has(harness, index, model):
    harness.skill("parcels", body=BODY.replace("==1.0", ""))
    file = harness.root / ".github/skills/parcels/SKILL.md"
    reference = harness.write(".github/skills/parcels/references/more.md", "```python\nclient.send('a')\n```\n")
    before = file.read_text()
    model.script = lambda asked: "```python\n# client.send('a')\npass\n```"
    assert harness.json("improve", "parcels", "--write", *model.flags)["stale_blocks"] and file.read_text() == before
    model.script = lambda asked: f"```python\nclient.{'dispatch' if 'rejected' in asked.text else 'post'}('a')\n```"
    found = harness.json("improve", "parcels", "--write", *model.flags)
    assert (found["verdict"], found["mended_blocks"], found["stale_blocks"]) == ("mended", 2, [])
    assert reference.read_text() == "```python\nclient.dispatch('a')\n```\n"
    assert file.read_text() == before.replace("client.send", "client.dispatch")
    assert [each["reference"] for each in harness.json("history", "parcels")["versions"]] == [
        None,
        "references/more.md",
    ]
    assert harness("history", "parcels", "--restore", "2").status == 0
    assert "client.send" in reference.read_text() and "client.send" not in file.read_text()


def test_threads_share_a_run_of_the_checker_and_one_bad_program_spoils_no_other():
    batches, results = [], {}

    def run(programs):
        batches.append(len(programs))
        while len(batches) == 1 and len(batcher._waiting) < 8:
            time.sleep(0.01)
        if any(program[0].text == "5" for program in programs):
            raise NoVerdict("crashed")
        return [Checked()] * len(programs)

    def ask(text):
        results[text] = batcher.check([(CodeBlock(text, "python"),)])[0]

    batcher = Batcher(run)
    threads = [threading.Thread(target=ask, args=(str(number),)) for number in range(9)]
    for thread in threads:
        thread.start()
        while not batches:
            time.sleep(0.01)
    for thread in threads:
        thread.join()
    assert batches[:2] == [1, 8]
    assert [text for text, result in results.items() if isinstance(result, NoVerdict)] == ["5"]


def test_a_file_that_an_agent_writes_is_checked(harness, index, model):
    harness.skill("parcels", [{"name": "send", "prompt": "Send."}], **PIN)
    grader = {"type": "output-contains", "config": {"substring": "Done"}}
    spec = {"stimuli": [{"name": "send", "prompt": "Send.", "graders": [grader]}]}
    file = harness.write("scenarios/parcels/vally/eval.yaml", json.dumps(spec))
    model.script = in_turns(calls("write_file", path="send.py", content=INVENTED), "Done.")
    (result,) = harness.json(file, *model.flags)["results"]
    found = [(finding["rule"], finding["file"]) for finding in result["findings"] if finding["kind"] == "api"]
    assert (result["passed"], found) == (False, [("api:dispatch_parcel", "send.py")])


def test_lint_reads_transcripts_notebooks_placeholders_and_untagged_blocks(harness, index):
    blocks = {
        "Crate": "```\nfrom courier import Courier, Crate\nclient = Courier('url')\n```",
        "typed": "```pycon\n>>> client.typed('a')\n<Parcel a>\n```",
        "celled": "```python\n!pip install courier\nclient.celled('a')\n```",
        "filled": "```python\nclient.filled(<parcel-id>)\nclient.<method>()\n```",
    }
    body = "\n".join(["```sh\npip install courier nowhere\n```", *blocks.values()])
    harness.skill("parcels", body=body)
    harness.skill("others", body="```sh\npip install wire\n```")
    installed = harness("install")
    assert installed.status == 3 and "Pinned 2 of 2 skills" in installed.stdout
    assert "parcels: courier==2.0 (some are left out)" in installed.stdout
    assert "nowhere could not be fetched: nowhere was not found in the package registry\n" in installed.stderr
    assert re.findall(r"\[api:(\w+)\]", harness("lint", "parcels").stdout) == list(blocks)
