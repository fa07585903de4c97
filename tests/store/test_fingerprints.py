import shutil

import pytest

from harness.records.answers import Request, Slot
from harness.records.cases import Skill, Toolset
from harness.store.fingerprints import fingerprint

FILES = ("skill/SKILL.md", "skill/scripts/run.sh", "skill/evals/evals.json", "app/src/main.py")


def of(root):
    skill = Skill(name="skill", file=root / "skill/SKILL.md", root=root)
    tools = Toolset(fixture=root / "app")
    return fingerprint(Request(slot=Slot(suite="s", case="c"), system="", prompt="Go.", skill=skill, tools=tools))


@pytest.mark.parametrize("edited", FILES)
def test_what_the_agent_sees_counts_wherever_the_checkout_lies(tmp_path, edited):
    for name in FILES:
        (tmp_path / "a" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "a" / name).write_text("one")
    copy = shutil.copytree(tmp_path / "a", tmp_path / "b")
    assert of(copy) == of(tmp_path / "a")
    (copy / edited).write_text("two")
    assert (of(copy) == of(tmp_path / "a")) == ("evals" in edited)
