import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.ci.badges import with_badge
from harness.errors import UnreadableFile

START, END = "<!-- eval-score:start -->", "<!-- eval-score:end -->"
ENTRY = {"score": 100, "passed": 4, "total": 4, "status": "passing", "lastRun": "2026-05-19T10:00:00.000Z"}
BADGE = "**Eval score:** 100/100 (4/4 passing, passing) — last run 2026-05-19"
SECTION = f"## Eval score\n\n{START}\n{BADGE}\n{END}\n"


@pytest.fixture
def readme(harness):
    harness.skill("ship")
    harness.write("eval-scores.json", "\ufeff" + json.dumps({"skills": {"ship": ENTRY}}))
    return harness.root / ".github/skills/ship/README.md"


def test_only_the_block_changes_and_only_once(harness, readme):
    page = f"\ufeff# Café  \r\n\r\n{START}\r\n{{}}\r\n{END}\r\nmixed\nends\t"
    readme.write_bytes(page.format("old").encode())
    check = harness("badges", "--check")
    assert (check.status, check.stdout) == (1, "out of date: .github/skills/ship/README.md\n")
    assert harness("badges").stdout == "updated: .github/skills/ship/README.md\n"
    assert readme.read_bytes() == page.format(BADGE).encode()
    check = harness("badges", "--check")
    assert (check.status, check.stdout) == (0, "Every badge is up to date.\n")


def test_a_missing_readme_is_made(harness, readme):
    assert harness("badges").status == 0
    assert readme.read_text(encoding="utf-8") == f"# ship\n\nThe skill is in [SKILL.md](SKILL.md).\n\n{SECTION}"


@pytest.mark.parametrize(
    ("text", "gap"),
    [("", ""), ("a", "\n\n"), ("a\n\n", ""), (f"```\n{START}\n{END}\n```\n", "\n"), (f"`{START}` to `{END}`\n", "\n")],
)
def test_a_missing_section_is_added(text, gap):
    assert with_badge(text, BADGE, "README.md") == text + gap + SECTION


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f"a\n{START}\nmy own words", f"README.md:2: `{START}` has no `{END}` after it; add one"),
        (f"{END}\n{START}", f"README.md:1: `{END}` stands where `{START}` was expected; pair them"),
        (f"{START}\nmine\n{START}\n{END}", f"README.md:3: `{START}` stands where `{END}` was expected; pair them"),
        ("```\nopen", "README.md: ends inside a code block, where a badge would not show; close the block"),
    ],
)
def test_a_readme_whose_block_is_unclear_is_refused(text, message):
    with pytest.raises(UnreadableFile) as refusal:
        with_badge(text, BADGE, "README.md")
    assert str(refusal.value) == message


@given(*[st.text("a é#*>\t\r\n\ufeff\u2028", max_size=30)] * 3)
def test_the_text_around_a_block_survives(before, old, after):
    once = with_badge(f"{before}{START}{old}{END}{after}", BADGE, "README.md")
    assert once.removeprefix(before + START).removesuffix(END + after).strip("\r\n") == BADGE
    assert with_badge(once, BADGE, "README.md") == once


def test_one_bad_readme_does_not_stop_the_rest(harness, readme):
    for name in ("latin", "linked"):
        harness.skill(name)
    (readme.parents[1] / "latin/readme.md").write_bytes(b"caf\xe9")
    (readme.parents[1] / "linked/README.md").symlink_to(elsewhere := harness.write("NOTES.md", "Mine."))
    harness.write("eval-scores.json", json.dumps({"skills": dict.fromkeys(("latin", "linked", "../x", "ship"), ENTRY)}))
    ran = harness("badges")
    assert (ran.status, ran.stdout, elsewhere.read_text()) == (2, "updated: .github/skills/ship/README.md\n", "Mine.")
    assert "latin/readme.md:1: is not UTF-8 text" in ran.stderr
    assert "linked/README.md: links to a file that is not this skill's README" in ran.stderr
    assert "no skill matches `../x`, so it gets no badge" in ran.stderr


def test_without_scores_there_are_no_badges(harness):
    ran = harness("badges")
    assert ran.status == 2
    assert "has no eval-scores.json; a run with --write-scores makes one" in ran.stderr


def test_launchdarklys_own_scores_and_readme(harness, corpus):
    source = corpus / "launchdarkly-experimental"
    shutil.copytree(source, harness.root, dirs_exist_ok=True, copy_function=shutil.copyfile)
    (harness.root / (name := "skills/onboardingV2/README.md")).parent.chmod(0o755)
    assert harness("badges").status == 0
    badge = "**Eval score:** 78/100 (4/6 passing, failing) — last run 2026-05-06".encode()
    expected = (source / name).read_bytes().replace(b"_Eval score not yet recorded._", badge)
    assert (harness.root / name).read_bytes() == expected
