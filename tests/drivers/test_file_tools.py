"""The file tools do their job inside the copy, and nothing outside it."""

import os
from contextlib import ExitStack

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from harness.drivers.agent.workspace import agent_workspace
from harness.errors import NoVerdict
from harness.limits import MAX_FILE_BYTES
from harness.records.cases import Toolset
from tests.support.asking import request

FILES = {"a.py": "import os\nOS = 1\n", "src/b.ts": "let os\n", "src/deep/c.tsx": "x\nx\n"}


class Agent:
    def __init__(self, workspace):
        self.workspace, self.root = workspace, workspace.project.root

    def __call__(self, tool, /, **arguments):
        return next(known for known in self.workspace.tools if known.name == tool).call(arguments)


@pytest.fixture
def agent_with():
    with ExitStack() as stack:
        yield lambda **toolset: Agent(
            stack.enter_context(agent_workspace(request(tools=Toolset(**toolset)), allow_shell=True))
        )


@pytest.fixture
def outside(harness):
    return harness.write("outside/private.txt", "PRIVATE")


@pytest.mark.parametrize(
    ("tool", "arguments", "result"),
    [
        ("list_directory", {}, "a.py\nsrc/"),
        ("list_directory", {"path": "nowhere"}, "Error: No such file or directory"),
        ("read_file", {"path": "src/../a.py"}, FILES["a.py"]),
        ("read_file", {"path": "src"}, "Error: src is not a regular file"),
        ("read_file", {}, "Error: Object missing required field `path`"),
        ("write_file", {"path": "src", "content": ""}, "Error: src is not a file"),
        ("search_files", {"pattern": "Os"}, "a.py:1: import os\na.py:2: OS = 1\nsrc/b.ts:1: let os"),
        ("search_files", {"pattern": "o.", "path": "src"}, "No matches."),
        ("Read", {"file_path": "a.py", "offset": 2, "limit": "1"}, "OS = 1\n"),
        ("Glob", {"pattern": "**/*.{ts,tsx}"}, "src/b.ts\nsrc/deep/c.tsx"),
        ("Glob", {"pattern": "src/*"}, "src/b.ts"),
        ("Grep", {"pattern": r"os$"}, "a.py\nsrc/b.ts"),
        ("Grep", {"pattern": "^os", "-i": True, "output_mode": "content", "glob": "*.py"}, "a.py:2:OS = 1"),
        ("Grep", {"pattern": "x", "output_mode": "count"}, "src/deep/c.tsx:2"),
        ("Grep", {"pattern": "("}, "Error: missing ) at position 1"),
        (
            "Edit",
            {"file_path": "src/deep/c.tsx", "old_string": "x", "new_string": "y"},
            "Error: old_string occurs 2 times in src/deep/c.tsx",
        ),
    ],
)
def test_a_call(agent_with, tool, arguments, result):
    agent = agent_with(files=FILES, file_tools="plain" if tool.islower() else "claude")
    assert agent(tool, **arguments) == result


@pytest.mark.parametrize("way", ["dots", "absolute", "link", "linked folder", "sibling"])
def test_no_tool_leaves_the_copy(agent_with, outside, way):
    for naming in ("plain", "claude"):
        agent = agent_with(file_tools=naming)
        (agent.root / "link").symlink_to(outside)
        (agent.root / "folder").symlink_to(outside.parent)
        path = {
            "dots": os.path.relpath(outside, agent.root),
            "absolute": str(outside),
            "link": "link",
            "linked folder": "folder/new.txt",
            "sibling": f"{agent.root}-two/new.txt",
        }[way]
        arguments = {
            "path": path,
            "file_path": path,
            "pattern": "P",
            "content": "",
            "old_string": "P",
            "new_string": "",
        }
        for tool in agent.workspace.tools:
            assert tool.call(arguments) == f"Error: {path} is outside the project"
        assert agent("Grep" if naming == "claude" else "search_files", pattern="PRIVATE") == "No matches."
        assert agent.workspace.project.outcome().files == {}
    assert [file.read_text() for file in outside.parent.iterdir()] == ["PRIVATE"]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(parts=st.lists(st.sampled_from(["..", ".", "", "a", "project", "~", "\0", "é" * 200, "loop"]), max_size=4))
def test_any_relative_path_is_served_inside_or_refused(agent_with, parts):
    agent = agent_with(file_tools="plain")
    (agent.root / "loop").symlink_to("loop")
    for tool in agent.workspace.tools:
        assert tool.call({"path": "/".join([".", *parts]), "content": "x", "pattern": "x"})
    assert list(agent.root.parent.iterdir()) == [agent.root]


def test_a_link_loop_does_not_hide_a_way_out(agent_with, outside):
    agent = agent_with(file_tools="plain")
    (agent.root / "loop").symlink_to("loop")
    (agent.root / "link").symlink_to(outside)
    assert agent("read_file", path="loop/../link") == "Error: loop/../link is outside the project"


def test_a_fixtures_links_are_followed_only_inside_it(agent_with, harness, outside):
    fixture = harness.write("fixture/src/a.py", "a").parents[1]
    (fixture / "logo.png").write_bytes(b"\x89PNG\0")
    (fixture / "same.py").symlink_to("src/a.py")
    (fixture / "lib").symlink_to(fixture / "src")
    (fixture / "leak").symlink_to(outside)
    (fixture / "leaks").symlink_to(outside.parent)
    (fixture / "loop").symlink_to("loop")
    (fixture / "past-loop").symlink_to("loop/../leak")
    agent = agent_with(fixture=fixture, file_tools="plain")
    agent("write_file", path="lib/a.py", content="b")
    assert agent.workspace.project.outcome().files == {"logo.png": "(binary file)\n", "same.py": "a", "src/a.py": "b"}
    assert agent.workspace.notes == tuple(
        f"the fixture's {name} links out of the fixture, and was not copied" for name in ("leak", "past-loop", "leaks")
    )
    assert (fixture / "src/a.py").read_text() == "a"


def test_a_suites_files_cannot_be_put_outside(agent_with):
    with pytest.raises(NoVerdict, match=r"^the agent's project cannot be set up: \.\./x is outside the project$"):
        agent_with(files={"../x": ""})


def test_writes_are_limited(agent_with):
    agent = agent_with(file_tools="claude", files={"small": "x" * 9})
    too_large = "would be larger than the limit of 8 MiB"
    full = "x" * MAX_FILE_BYTES
    assert agent("Write", file_path="big", content=f"{full}x") == f"Error: big {too_large}"
    assert agent("Edit", file_path="small", old_string="x", new_string=full, replace_all=True) == (
        f"Error: small {too_large}"
    )
    results = [agent("Write", file_path="big", content=full) for _ in range(8)]
    assert results[-2:] == ["Wrote big", "Error: a project is limited to 5,000 files and 64 MiB"]
    assert agent("Read", file_path="big").endswith("x\n(cut off after 200,000 characters)")


def test_an_endless_script_is_stopped(agent_with):
    agent = agent_with(shell=True)
    assert agent("Bash", command="while :; do sleep 1; done", timeout=100) == "Stopped for too much time.\n"
    assert agent("Bash", command="yes").startswith("Stopped for too much output.\ny\n")
