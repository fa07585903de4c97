import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.improve.replies import Rejected, proposed_description, revised_skill

SKILL = "---\nname: x\ndescription: Old.\n---\n# Title  \n\n```python\nrun()\n```\n\nBe brief.\n"
REVISED = SKILL.replace("Be brief.", "Be brief.\nBe kind.")
RETYPED = REVISED.replace("Title  ", "Title").strip()


def block(search: str, replacement: str) -> str:
    return f"<<<<<<< SEARCH\n{search}=======\n{replacement}>>>>>>> REPLACE\n"


@pytest.mark.parametrize(
    "reply",
    [
        block("Be brief.\n", "Be brief.\nBe kind.\n"),
        "Here:\n```diff\n" + block("brief.\n", "brief.\nBe kind.\n") + "```\nDone.",
        block("Be brief.\n", "Be\n") + block("Be  \n", "Be brief.\nBe kind.\n"),
        "<think>\n<<<<<<< SEARCH\n</think>\n" + RETYPED,
        RETYPED,
        f"Here it is:\n\n---\n\n```markdown\n{RETYPED}\n```\nI added a line.",
        f"````\n{RETYPED}\n````",
        f"<skill_md>\n{RETYPED}\n</skill_md> Done.",
    ],
)
def test_every_shape_of_reply_gives_the_same_file(reply):
    assert revised_skill(reply, SKILL) == REVISED


def test_an_empty_search_adds_to_the_end():
    assert revised_skill(block("", "More.\n"), SKILL) == f"{SKILL}\nMore.\n"


@pytest.mark.parametrize(
    ("reply", "message"),
    [
        (
            "I would add a line.",
            "the reply holds neither SEARCH/REPLACE blocks nor a whole SKILL.md with its front matter",
        ),
        (block("absent\n", "x\n"), "the SEARCH text that starts `absent` is in SKILL.md 0 times, not once"),
        (block("---\n", "x\n"), "the SEARCH text that starts `---` is in SKILL.md 2 times, not once"),
        ("<<<<<<< SEARCH\na\n=======\nb", "the last SEARCH/REPLACE block is not closed"),
        ("<<<<<<< SEARCH\na\n>>>>>>> REPLACE", "a SEARCH/REPLACE block lacks one of its three marker lines"),
    ],
)
def test_an_unusable_reply_is_rejected_with_its_cause(reply, message):
    with pytest.raises(Rejected) as raised:
        revised_skill(reply, SKILL)
    assert str(raised.value) == message


@pytest.mark.parametrize(
    "reply",
    [
        "Use for maps.",
        '"Use for maps."',
        "Sure! <new_description>\nUse for\nmaps.\n</new_description> Bye.",
        "<description>Use for maps.</description>",
        "Here is a better one:\n\nUse for maps.",
        "```yaml\ndescription: >-\n  Use for maps.\n```",
        SKILL.replace("Old.", "'Use for maps.'"),
    ],
)
def test_every_shape_of_description_is_read(reply):
    assert proposed_description(reply) == "Use for maps."


PIECES = ["<<<<<<< SEARCH", "=======", ">>>>>>> REPLACE", "---", "a: [", "```", "", "Be brief.", "</skill>", "<skill>"]


@given(st.lists(st.sampled_from(PIECES)).map("\n".join))
def test_any_reply_is_read_or_rejected(reply):
    with contextlib.suppress(Rejected):
        assert "\n" not in proposed_description(reply)
    with contextlib.suppress(Rejected):
        assert revised_skill(reply, SKILL).endswith("\n")
