"""init with an SDK, and docs/tutorial.md command by command."""

import json
import re
import shlex

from harness.syntax.markdown import code_blocks
from tests.support.bare_skill import SKILL
from tests.support.command_line import PROJECT
from tests.support.git import commit, git

TUTORIAL = (PROJECT / "docs/tutorial.md").read_text("utf-8")
PACKAGING = {
    "packaging/__init__.py": "",
    "packaging/version.py": "class Version:\n    def __init__(self, version): ...\n",
    "packaging/specifiers.py": "class SpecifierSet:\n    def __init__(self, s): ...\n    def filter(self, i): ...\n",
}
NEWEST = "from packaging.version import Version\n\ndef newest(tags):\n    return sorted(tags, key=Version)[-1]\n"


def proposal(name, mock):
    patterns = ["Version", "packaging"]
    return {
        "name": name,
        "prompt": f"Sort the {name}.",
        "language": "python",
        "expected_patterns": patterns,
        "mock": mock,
    }


def script(asked):
    if '"mistakes"' not in asked.prompt:
        return '{"queries": [], "examples": []}' if "<skill>" in asked.prompt else NEWEST
    tasks = [proposal("stale", NEWEST.replace("import Version", "import Version, Newest")), proposal("tags", NEWEST)]
    return json.dumps({"mistakes": [{"mistake": "Sorts as text", "right_form": "key=Version", "tasks": tasks}]})


def test_the_tutorial(harness, index, model):
    index.wheel("packaging", "25.0", PACKAGING)
    model.script = script
    skill, output = harness.write("skills/versions/SKILL.md", ""), ""
    for block in code_blocks(TUTORIAL):
        if block.tag == "markdown":
            is_new = not skill.read_text("utf-8")
            skill.write_text(skill.read_text("utf-8") + block.code, "utf-8")
            if is_new:
                commit(harness.root)
        for line in block.code.replace(" && ", "\n").splitlines() if block.tag == "sh" else ():
            program, *arguments = shlex.split(line, comments=True)
            if program == "git":
                git(harness.root, *arguments)
                continue
            ran = harness(*arguments, *(model.flags if re.search("--draft|rerun", line) else ()))
            assert ran.status == int(line.endswith("# fails")), ran.stdout + ran.stderr
            output += ran.stdout
    workflow = (harness.root / ".github/workflows/skills.yml").read_text("utf-8")
    assert all(command in TUTORIAL for command in re.findall("run: (harness .*)", workflow))
    assert "created harness.lock: packaging==25.0" in output
    assert re.search(r"SKILL.md:\d+.*SpecifierGroup.*25\.0", output)
    suite = (harness.root / "scenarios/versions/scenarios.yaml").read_text("utf-8")
    assert ("Sort the tags." in suite, "Sort the stale." in suite, suite.count("sorted(tags")) == (True, False, 2)


def test_where_the_sdk_cannot_be_had_init_says_how_to_pin_later(harness, index):
    harness.write("skills/parcels/SKILL.md", f"{SKILL}\n`pip install parcels`\n")
    ran = harness("init", "parcels")
    assert ran.status == 0
    assert "To pin later: `harness install parcels`." in ran.stdout
    assert harness("parcels", "--mock").status == 0
