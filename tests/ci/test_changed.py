import json
import os
import shutil

import pytest

from tests.support.git import commit, git
from tests.support.samples import CRITERIA, scenario

SKILLS = ".github/skills"


@pytest.fixture
def repo(harness):
    for name in ("alpha", "alpha-two", "beta"):
        harness.skill(name, [scenario()], CRITERIA)
    harness.write(f"{SKILLS}/alpha/references/guide.md", "A guide that is long enough to be seen as renamed.\n")
    commit(harness.root)
    return harness


def changed(harness, *arguments):
    """Each changed suite's skill, with its files or else the reason."""
    ran = harness("changed", *arguments, "--output", "json")
    assert ran.status == 0, ran.stderr
    return {suite["skill_name"]: suite["files"] or suite["reason"] for suite in ran.json["skills"]}


def append(file):
    with file.open("a") as stream:
        stream.write("\n")


def test_committed_staged_unstaged_and_untracked_edits_all_count(repo):
    git(repo.root, "checkout", "-b", "topic")
    append(repo.root / SKILLS / "alpha/SKILL.md")
    commit(repo.root)
    append(repo.root / "scenarios/beta/scenarios.yaml")
    git(repo.root, "add", "--all")
    append(repo.root / "scenarios/beta/acceptance-criteria.md")
    repo.write(f"{SKILLS}/alpha/references/new.md", "New.")
    assert changed(repo, "--base", "main") == {
        "alpha": [f"{SKILLS}/alpha/SKILL.md", f"{SKILLS}/alpha/references/new.md"],
        "beta": ["scenarios/beta/acceptance-criteria.md", "scenarios/beta/scenarios.yaml"],
    }
    assert repo("changed", "alpha").stdout == (
        f"alpha  scenarios/alpha/scenarios.yaml  ({SKILLS}/alpha/SKILL.md, {SKILLS}/alpha/references/new.md)\n"
    )


def test_what_no_suite_depends_on_changes_nothing(repo):
    for path in ("README.md", "scenarios/alpha/README.md", f"{SKILLS}/alpha/README.md", "docs/alpha/notes.md"):
        repo.write(path, "Words.")
    os.utime(repo.root / SKILLS / "beta/SKILL.md", (1, 1))
    ran = repo("changed")
    assert (ran.status, ran.stdout) == (0, "No suite has changed since main.\n")


def test_what_happened_on_the_base_branch_is_not_our_change(repo):
    git(repo.root, "branch", "topic")
    append(repo.root / SKILLS / "beta/SKILL.md")
    commit(repo.root)
    git(repo.root, "checkout", "topic")
    assert changed(repo, "--base", "main") == {}


def test_a_rename_touches_both_skills(repo):
    git(repo.root, "mv", f"{SKILLS}/alpha/references/guide.md", f"{SKILLS}/beta/guide.md")
    commit(repo.root)
    assert changed(repo, "--base", "HEAD~1") == {
        "alpha": [f"{SKILLS}/alpha/references/guide.md"],
        "beta": [f"{SKILLS}/beta/guide.md"],
    }


def test_deleted_criteria_and_skills_count_and_a_deleted_suite_is_gone(repo):
    (repo.root / "scenarios/alpha/acceptance-criteria.md").unlink()
    shutil.rmtree(repo.root / SKILLS / "beta")
    shutil.rmtree(repo.root / "scenarios/alpha-two")
    assert changed(repo) == {"alpha": ["scenarios/alpha/acceptance-criteria.md"], "beta": [f"{SKILLS}/beta/SKILL.md"]}


def test_links_are_followed(repo):
    for place in ("one", "two"):
        shutil.copytree(repo.root / SKILLS / "beta", repo.root / f"vendor/{place}")
    link = repo.root / SKILLS / "beta"
    shutil.rmtree(link)
    link.symlink_to("../../vendor/one")
    repo.write("docs/common.md", "Shared.")
    (repo.root / SKILLS / "alpha/references/common.md").symlink_to("../../../../docs/common.md")
    (repo.root / SKILLS / "alpha-two/endless").symlink_to("endless/more")
    (repo.root / SKILLS / "alpha-two/here").symlink_to(".")
    commit(repo.root)
    append(repo.root / "vendor/one/SKILL.md")
    append(repo.root / "docs/common.md")
    assert changed(repo) == {"alpha": ["docs/common.md"], "beta": ["vendor/one/SKILL.md"]}
    commit(repo.root)
    link.unlink()
    link.symlink_to("../../vendor/two")
    assert changed(repo) == {"beta": [f"{SKILLS}/beta"]}


def test_the_config_file_touches_every_suite(repo):
    repo.write("harness.toml", "")
    assert changed(repo) == {name: ["harness.toml"] for name in ("alpha", "alpha-two", "beta")}


def test_a_root_inside_the_repository_with_odd_file_names(repo):
    inner = repo.root / "a folder é"
    shutil.copytree(repo.root, inner, ignore=shutil.ignore_patterns(".git"))
    commit(repo.root)
    git(repo.root, "config", "diff.relative", "true")
    append(repo.root / SKILLS / "alpha/SKILL.md")
    names = ['-é "quoted"\n*.md', os.fsdecode(b"latin\xe9.md")]
    for name in names:
        (inner / SKILLS / "beta" / name).write_text("Odd.")
    expected = [f"{SKILLS}/beta/{name}" for name in (names[0], "latin\ufffd.md")]
    assert changed(repo, "--root", inner) == {"beta": expected}
    assert len(repo("changed", "--root", inner).stdout.splitlines()) == 1


def test_what_cannot_be_compared_counts_as_changed(repo):
    repo.write("scenarios/beta/scenarios.yaml", "scenarios: [")
    repo.write(".gitignore", "private/\n")
    repo.skill("private", [scenario()])
    commit(repo.root)
    found = changed(repo)
    assert "scenarios/beta/scenarios.yaml:2: is not valid YAML" in found.pop("beta")
    assert found == {"private": "git does not track scenarios/private/scenarios.yaml"}


@pytest.mark.parametrize("ref", ["nowhere", "", "--output=written", "^main", "main..HEAD", "HEAD:scenarios"])
def test_an_unknown_ref_is_an_error_and_never_an_option(repo, ref):
    ran = repo("changed", f"--base={ref}")
    assert (ran.status, ran.stderr) == (
        2,
        f"harness: error: git knows no commit `{ref}`; check the name, or fetch it\n",
    )
    assert git(repo.root, "status", "--short") == ""


def test_no_history_to_compare_with_is_an_error(repo, tmp_path):
    git(tmp_path, "clone", "--depth=1", repo.root.as_uri(), "shallow")
    shutil.copytree(repo.root, tmp_path / "plain", ignore=shutil.ignore_patterns(".git"))
    git(repo.root, "checkout", "--orphan", "apart")
    git(repo.root, "commit", "--message=Start again")
    causes = {"shallow": "this is a shallow clone", "plain": "not a git repository", "repo": "shares no history"}
    for root, cause in causes.items():
        ran = repo("--changed", "--mock", "--base", "main", "--root", tmp_path / root)
        assert (ran.status, ran.stdout) == (2, "")
        assert cause in ran.stderr


def test_each_recorded_score_is_its_skills_base(repo):
    first = git(repo.root, "rev-parse", "--short", "HEAD").strip()
    for name in ("alpha", "beta"):
        append(repo.root / SKILLS / name / "SKILL.md")
    scores = {"skills": {"alpha": {"lastCommit": commit(repo.root)}, "beta": {"lastCommit": first}}}
    repo.write("eval-scores.json", json.dumps(scores))
    edited = {"beta": [f"{SKILLS}/beta/SKILL.md"]}
    assert changed(repo) == {"alpha-two": "no score has been recorded", **edited}
    repo.write("eval-scores.json", json.dumps({"lastCommit": first, "skills": scores["skills"] | {"beta": {}}}))
    assert changed(repo) == edited
    repo.write("eval-scores.json", json.dumps({"lastCommit": "--output=written"}))
    assert "git knows no commit `--output=written`, the lastCommit of `alpha`" in repo("changed").stderr
    assert changed(repo, "--base", "HEAD") == {}


def test_a_run_takes_only_the_changed_suites(repo):
    append(repo.root / SKILLS / "beta/SKILL.md")
    report = repo.json("--changed", "--mock")
    assert [(skill["skill_name"], skill["passed"]) for skill in report["skills"]] == [("beta", 1)]
    assert repo("beta", "--mock", "--base", "main").stderr == "harness: error: --base needs --changed\n"


def test_a_run_with_nothing_changed_says_so_and_needs_no_model(repo):
    ran = repo("--all", "--changed", "--output", "json")
    assert (ran.status, ran.json["skills"], ran.json["avg_score"], ran.json["fallback"]) == (0, [], None, None)
    assert ran.json["empty"] == "No suite has changed."
    assert "NOTHING RAN No suite has changed.\n" in repo("--changed", "--mock").stdout


def test_promptfoo_suites_depend_on_shared_files_and_globs_even_once_deleted(repo):
    provider = {"id": "file://../providers/claude-skill-agent-sdk.js", "config": {"skill_slug": "beta"}}
    config = {"providers": [provider], "tests": "file://cases/*.yaml"}
    repo.write("evals/beta/promptfooconfig.yaml", json.dumps(config))
    shared = {
        "evals/shared/defaults.yaml": "defaultTest: {threshold: 0.5}",
        "evals/tools/definitions.json": "[]",
        "evals/mocks/tool-responses.json": "{}",
        "evals/beta/cases/one.yaml": "- vars: {user_request: One.}",
        "evals/beta/cases/two.yaml": "- vars: {user_request: Two.}",
    }
    for path, text in shared.items():
        repo.write(path, text)
    shutil.rmtree(repo.root / "scenarios/beta")
    repo.write("skills/beta/SKILL.md", (repo.root / SKILLS / "beta/SKILL.md").read_text())
    shutil.rmtree(repo.root / SKILLS / "beta")
    commit(repo.root)
    assert changed(repo, "--base", "HEAD") == {}
    for path in shared:
        append(repo.root / path)
    assert changed(repo) == {"beta": sorted(shared)}
    commit(repo.root)
    for path in (gone := ["evals/beta/cases/two.yaml", "evals/shared/defaults.yaml"]):
        (repo.root / path).unlink()
    assert changed(repo) == {"beta": gone}


def test_a_fixture_counts_even_once_deleted(repo):
    case = {"name": "a", "given": "An app.", "prompt": "Add it.", "fixture": "app", "should_not_exist": ["old.rb"]}
    repo.write("evals/scenarios/beta/a.json", json.dumps(case))
    file = repo.write(name := "evals/fixtures/beta/app/app.rb", "puts 1")
    commit(repo.root)
    append(file)
    assert changed(repo) == {"beta": [name]}
    shutil.rmtree(file.parent)
    assert list(changed(repo)) == ["beta"]


def test_on_the_base_branch_the_last_commit_or_push_counts(repo):
    before = git(repo.root, "rev-parse", "HEAD").strip()
    for name in ("alpha", "beta"):
        append(repo.root / SKILLS / name / "SKILL.md")
        commit(repo.root)
    assert list(changed(repo)) == list(changed(repo, "--base", "main")) == ["beta"]
    assert changed(repo, "--base", "HEAD") == {}
    event = repo.root.parent / "event.json"
    repo.env |= {"GITHUB_EVENT_NAME": "push", "GITHUB_EVENT_PATH": str(event)}
    event.write_text(json.dumps({"before": before}))
    assert list(changed(repo)) == ["alpha", "beta"]
    event.write_text(json.dumps({"before": "0" * 40}))
    assert set(changed(repo).values()) == {"there is no earlier commit to compare with"}
    git(repo.root, "checkout", "-b", "topic")
    assert changed(repo) == {}
