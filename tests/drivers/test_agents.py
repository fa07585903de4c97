"""Skills, tools and turn limits, through the real SDK and runtime."""

import json
import re

import pytest
from msgspec.structs import replace

from harness.records.answers import ToolCall, Unfinished
from harness.records.cases import MockTool, Skill, Toolset
from tests.support.asking import failure, request
from tests.support.scripted_model import Reply, calls, in_turns, invokes


@pytest.fixture
def skill(harness):
    file = harness.write("skills/maps/SKILL.md", "---\nname: maps\ndescription: Draws maps.\n---\nUse tiles.\n")
    harness.write("skills/maps/references/tiles.md", "Tiles are square.")
    harness.write("skills/maps/references/acceptance-criteria.md", "ANSWERS")
    harness.write("skills/maps/evals/evals.json", "ANSWERS")
    return Skill(name="maps", file=file, root=harness.root)


def skill_folder(asked):
    return re.search("Base directory for this skill: (.*)", asked.text)[1]


def test_a_trigger_request_ends_when_the_skill_is_invoked_however_late(model, driver, skill):
    model.script = in_turns(calls("no_such_tool"), invokes("maps"), "never asked for")
    answer = driver.ask(request(skill=skill, stop_on_skill=True))
    assert (answer.skill_invoked, answer.terminated, answer.tool_calls) == (True, None, ())
    assert [asked.tools for asked in model.requests] == [["skill"], ["skill"]]
    offered = json.dumps(model.requests[0].body)
    assert "Draws maps." in offered and "Use tiles." not in offered


@pytest.mark.parametrize("script", [in_turns("No."), in_turns(invokes("another"), "No.")], ids=["none", "another"])
def test_a_skill_that_is_not_invoked(model, driver, skill, script):
    model.script = script
    assert driver.ask(request(skill=skill, stop_on_skill=True)).skill_invoked is False


def test_a_failed_trigger_request_is_not_a_no(model, driver, skill):
    model.script = lambda _: Reply()
    assert failure(driver, request(skill=skill, stop_on_skill=True)) == "the reply is empty"


def test_a_skill_with_nothing_said_after_it_is_no_answer(model, driver, skill):
    model.script = in_turns(Reply("Let me look.", [("skill", {"skill": "maps"})]), Reply())
    assert failure(driver, request(skill=skill)) == "the reply is empty"


def test_only_this_skill_is_offered(model, connect, skill, home, monkeypatch):
    for folder in (".copilot/skills", ".claude/skills", ".agents/skills", "more"):
        (home / folder / "mine").mkdir(parents=True)
        (home / folder / "mine/SKILL.md").write_text("---\nname: mine\ndescription: Mine.\n---\nMine.\n")
    monkeypatch.setenv("COPILOT_SKILLS_DIRS", str(home / "more"))
    connect(base_url=model.url).ask(request(skill=skill))
    assert re.findall("<name>(.*?)</name>", json.dumps(model.requests[0].body)) == ["maps"]


def test_the_agent_reads_the_skills_references_and_nothing_else(model, driver, skill):
    def script(asked):
        if asked.turn != 2:
            return invokes("maps") if asked.turn == 1 else "Done."
        folder = skill_folder(asked)
        paths = [f"{folder}/references/tiles.md", "references/tiles.md", "references/acceptance-criteria.md"]
        paths += ["evals/evals.json", str(skill.file)]
        return Reply(tool_calls=[("read_skill_file", {"path": path}) for path in paths])

    model.script = script
    answer = driver.ask(request(skill=skill))
    assert (answer.text, answer.skill_invoked, answer.tool_calls, answer.project) == ("Done.", True, (), None)
    folder = skill_folder(model.requests[-1])
    assert model.requests[-1].tool_results[1:] == [
        "Tiles are square.",
        "Tiles are square.",
        f"Error: {folder}/references/acceptance-criteria.md cannot be read: No such file or directory",
        f"Error: {folder}/evals/evals.json cannot be read: No such file or directory",
        f"Error: {skill.file} is outside the project",
    ]


def test_a_forced_draft_is_in_context_from_the_start_and_read_only(model, driver, skill):
    def script(asked):
        reference = f"{skill_folder(asked)}/references/tiles.md"
        steps = [calls("Write", file_path=reference, content=""), calls("Read", file_path=reference), "Done."]
        return steps[asked.turn - 1]

    model.script = script
    draft = replace(skill, draft="---\nname: other-name\ndescription: Draft.\n---\nUse vectors.\n")
    answer = driver.ask(request(skill=draft, force_skill=True, tools=Toolset(file_tools="claude")))
    first = model.requests[0]
    assert "Use vectors." in first.system and "Use tiles." not in first.text
    assert sorted(first.tools) == ["Edit", "Glob", "Grep", "Read", "Write", "skill"]
    assert answer.skill_invoked
    assert [asked.user for asked in model.requests] == ["the task"] * 3
    assert answer.tool_calls[0].result.endswith("is outside the project")
    assert answer.tool_calls[1].result == "Tiles are square."


@pytest.mark.parametrize("force", [False, True])
def test_a_skill_that_does_not_load_is_an_error_before_any_request(model, driver, skill, force):
    broken = replace(skill, draft="---\nname: [maps\n---\nUse tiles.\n")
    message = failure(driver, request(skill=broken, force_skill=force, stop_on_skill=not force))
    assert message.startswith("the agent could not load the skill: SKILL.md")
    assert model.requests == []


def test_an_agents_work_is_recorded_and_the_fixture_is_untouched(model, driver, harness):
    fixture = harness.write("my fixture/app.py", "import os\n").parent
    harness.write("my fixture/old.txt", "old\n")
    model.script = in_turns(
        Reply("Reading.", [("read_file", {"path": "app.py"})]),
        Reply(
            tool_calls=[
                ("write_file", {"path": "app.py", "content": "import os\nimport sys\n"}),
                ("write_file", {"path": "src/new.py", "content": "x = 1"}),
                ("delete_file", {"path": "old.txt"}),
            ]
        ),
        Reply(),
    )
    answer = driver.ask(request(tools=Toolset(fixture=fixture, files={"given.md": "hi"}, file_tools="plain")))
    assert (answer.text, answer.turns, answer.terminated) == ("Reading.", ("Reading.", "", ""), None)
    assert answer.tool_calls[0] == ToolCall(tool="read_file", arguments={"path": "app.py"}, result="import os\n")
    assert [call.turn for call in answer.tool_calls] == [1, 2, 2, 2]
    project = answer.project
    assert project.files == {"app.py": "import os\nimport sys\n", "given.md": "hi", "src/new.py": "x = 1"}
    assert (project.created, project.modified, project.deleted) == (("src/new.py",), ("app.py",), ("old.txt",))
    assert project.diff == (
        "--- a/app.py\n+++ b/app.py\n@@ -1 +1,2 @@\n import os\n+import sys\n"
        "--- a/old.txt\n+++ /dev/null\n@@ -1 +0,0 @@\n-old\n"
        "--- /dev/null\n+++ b/src/new.py\n@@ -0,0 +1 @@\n+x = 1\n"
    )
    assert {file.name: file.read_text() for file in fixture.iterdir()} == {"app.py": "import os\n", "old.txt": "old\n"}


def test_an_agent_on_anthropics_api(model, connect):
    model.script = in_turns(Reply("Writing.", [("write_file", {"path": "a", "content": "b"})]), "Done.")
    driver = connect(provider="anthropic", base_url=model.origin)
    answer = driver.ask(request(tools=Toolset(file_tools="plain")))
    assert (answer.turns, answer.project.files, answer.usage.requests) == (("Writing.", "Done."), {"a": "b"}, 2)
    model.script = lambda _: Reply("half", finish_reason="model_context_window_exceeded")
    assert failure(driver, request()).startswith("the reply was cut off")


def test_the_calls_of_one_message_run_in_its_order(model, driver):
    steps = [("Edit", {"file_path": "n", "old_string": f"<{n}>", "new_string": f"<{n + 1}>"}) for n in range(30)]
    model.script = in_turns(Reply(tool_calls=steps), "Done.")
    answer = driver.ask(request(tools=Toolset(files={"n": "<0>"}, file_tools="claude")))
    assert answer.project.files == {"n": "<30>"}


def test_an_endless_agent_is_stopped_and_its_work_kept(model, driver):
    model.script = lambda asked: calls("write_file", path=f"{asked.turn}.txt", content="")
    answer = driver.ask(request(tools=Toolset(file_tools="plain", max_turns=3)))
    assert (answer.terminated, answer.project.created) == ("max_turns", ("1.txt", "2.txt", "3.txt"))
    assert len(model.requests) == 3


def test_an_agent_whose_request_fails_half_way_gives_no_answer(model, driver):
    model.script = in_turns(calls("list_directory"), Reply("context is full", status=400))
    assert (
        failure(driver, request(tools=Toolset(file_tools="plain")), Unfinished)
        == "the request failed: 400 context is full"
    )


def test_many_mock_tools_are_all_offered_and_long_results_arrive_whole(model, driver):
    tools = tuple(MockTool(name=f"get-{n}", response={"text": "word " * 20_000}) for n in range(60))
    model.script = in_turns(calls("get-59"), "Done.")
    answer = driver.ask(request(model="claude-sonnet-4.5", tools=Toolset(mock_tools=tools)))
    assert len(model.requests[0].tools) == 60
    assert json.loads(model.requests[1].tool_results[0]) == json.loads(answer.tool_calls[0].result) == tools[0].response


def test_a_shell_needs_the_flag_and_gets_no_secret(model, connect, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", "sk-for-the-model")
    model.script = in_turns(calls("Bash", command="echo key=$OPENAI_API_KEY > made; cat made; exit 3"), "Done.")
    asked = request(tools=Toolset(shell=True))
    refused = connect(base_url=model.url).ask(asked)
    assert (model.requests[0].tools, refused.tool_calls, refused.project.files) == ([], (), {})
    assert refused.notes == ("the suite asks for a shell, which the agent gets only with --allow-shell",)
    allowed = connect(base_url=model.url, allow_shell=True).ask(asked)
    assert (allowed.tool_calls[0].result, allowed.project.created) == ("Exit status 3.\nkey=\n", ("made",))
