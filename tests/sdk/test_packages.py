"""Which packages a skill names, how they are pinned and fetched, and when the check is on."""

import json
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

import harness as library
from harness.sdk.install_lines import packages_in

OLD = "from courier import Courier\nclient = Courier('url')\nprint(client.send('a'))\n"
INSTALL = "```sh\npip install courier\n```\n"
SCENARIO = {"name": "send", "prompt": "Send a parcel.", "mock_response": OLD}

LINES = {
    "pip install -U a 'b[x]>=1,<2' c==1.0  # d": ["a", "b[x]>=1,<2", "c==1.0"],
    "python -m pip install -r r.txt -i https://x.invalid/s -e . ./a b.whl git+https://x.invalid/c d": ["d"],
    "uv add a && poetry add --group dev b@^1.2": ["a", "b"],
    "pip install a \\\n  b": ["a", "b"],
    "npm i -D @s/a@1.2.3 b@^3 user/repo c@file:../c d@npm:e f@x.tgz": ["@s/a@1.2.3", "b@^3"],
    "npm install -g a": [],
    "yarn add a; pnpm add b@latest": ["a", "b"],
    "dotnet add package A.B --version 1.0.0 --source x": ["A.B@1.0.0"],
    'implementation("g.h:a:1.2")': ["g.h:a:1.2"],
    "<dependency><groupId>g</groupId><artifactId>a</artifactId><version>${v}</version></dependency>": ["g:a"],
}


@pytest.mark.parametrize("line", LINES)
def test_an_install_line_gives_names_and_versions_only(line):
    assert list(map(str, packages_in(f"pip install prose is no command\n\n```\n{line}\n```\n"))) == LINES[line]


@given(st.sampled_from(["pip install", "npm i", "dotnet add package"]), st.text("ab1-./:@=\"' \\", max_size=30))
def test_no_package_is_an_option_a_path_or_a_url(command, rest):
    for package in packages_in(f"```\n{command} {rest}\n```\n"):
        assert not str(package).startswith(("-", ".", "/")) and ":" not in str(package)


def test_skills_pin_different_versions_and_then_need_no_network(harness, index):
    harness.skill("old", [SCENARIO], body="```sh\npip install courier==1.0\n```\n")
    harness.skill("new", [SCENARIO], body=INSTALL)
    assert harness("install", "--all").status == 0
    pins = {"new": "courier==2.0", "old": "courier==1.0"}
    skills = {name: {"pypi": {"packages": [pin], "dependencies": ["wire==1.0"]}} for name, pin in pins.items()}
    assert json.loads((harness.root / "harness.lock").read_text()) == {"version": 1, "skills": skills}
    shutil.rmtree(index.folder)
    report = harness.json("--all", "--mock")
    assert [(s["packages"], s["status"]) for s in report["skills"]] == [
        (["courier==2.0"], "failed"),
        (["courier==1.0"], "passed"),
    ]


def test_install_keeps_the_lock_until_it_is_told_to_upgrade(harness, index):
    harness.skill("parcels", [SCENARIO], body=INSTALL)
    harness("install")
    index.courier("3.0", "post")
    assert "courier==2.0" in harness("install").stdout
    assert "courier==3.0" in harness("install", "--upgrade").stdout


def test_without_pins_a_mock_run_says_that_it_did_not_check(harness, index, tmp_path):
    harness.skill("parcels", [SCENARIO], body=INSTALL)
    ran = harness("parcels", "--mock")
    assert ran.status == 0 and "API not checked: run `harness install`" in ran.stdout
    assert harness.json("parcels", "--mock")["results"][0]["api_checked"] is False
    assert not (tmp_path / "cache/sdk").exists()


def test_exact_pins_turn_the_check_on_and_no_api_turns_it_off(harness, index, monkeypatch):
    harness.skill("parcels", [SCENARIO], "### Correct\n```python\nimport courier\n```\n", packages=["courier==2.0"])
    assert [harness("parcels", "--mock", *flags).status for flags in ([], ["--no-api"])] == [1, 0]
    monkeypatch.setenv("HARNESS_CACHE_DIR", harness.env["HARNESS_CACHE_DIR"])
    criteria = library.AcceptanceCriteriaLoader(harness.root).load("parcels")
    results = [library.CodeEvaluator(criteria, no_api=off).evaluate(OLD) for off in (False, True)]
    assert [(result.api_checked, result.passed) for result in results] == [(True, False), (False, True)]


def test_pins_that_cannot_be_fetched_are_an_error(harness, index):
    harness.skill("parcels", [SCENARIO], "### Correct\n```python\nimport courier\n```\n", packages=["courier==9.0"])
    harness.write("a.py", OLD)
    for command in (["install"], ["parcels", "--mock"], ["check", "parcels", "a.py"], ["lint"]):
        ran = harness(*command)
        assert ran.status == 3 and "courier==9.0 could not be fetched" in ran.stdout + ran.stderr, command


@pytest.mark.parametrize("lock", ["<<<<<<<", '{"version": 1, "skills": {"parcels": {"pypi": {"packages": ["-e."]}}}}'])
def test_a_broken_lock_is_named(harness, lock):
    harness.skill("parcels", [SCENARIO])
    harness.write("harness.lock", lock)
    ran = harness("parcels", "--mock")
    assert ran.status == 2 and "harness.lock" in ran.stdout + ran.stderr


def test_a_real_run_takes_the_current_release_and_grade_keeps_it(harness, index):
    harness.skill("parcels", [SCENARIO], body=INSTALL)
    flags = ("parcels", "--driver-cmd", f"cat {harness.write('answer.txt', OLD)}")
    report = harness.json(*flags)
    assert (report["packages"], report["failed"]) == (["courier==2.0"], 1)
    index.courier("3.0", "send")
    assert harness.json("grade")["packages"] == ["courier==2.0"]
    shutil.rmtree(index.folder)
    (result,) = harness.json(*flags)["results"]
    assert result["api_checked"] is False and "could not be fetched" in result["api_skipped"]


def test_nothing_in_a_package_or_an_answer_runs(harness, index, tmp_path):
    mark = f"import pathlib; pathlib.Path({str(tmp_path / 'ran')!r}).touch()\n"
    files = ("eager.pth", "sitecustomize.py", "eager/__init__.py")
    index.wheel("eager", "1.0", dict.fromkeys(files, mark))
    index.source_package("eager", "2.0", mark)
    index.source_package("unbuilt", "1.0", mark)
    answer = {**SCENARIO, "mock_response": f"{mark}import eager\neager.start()\n"}
    harness.skill("parcels", [answer], body="```sh\npip install eager unbuilt\n```\n")
    ran = harness("install")
    assert ran.status == 3 and "eager==1.0" in ran.stdout and "unbuilt could not be fetched" in ran.stderr
    assert [f["rule"] for f in harness.json("parcels", "--mock")["results"][0]["findings"]] == ["api:start"]
    assert not (tmp_path / "ran").exists()


def test_pips_variables_name_a_folder_of_wheels(harness, index):
    harness.skill("parcels", body=INSTALL)
    folders = f"{index.folder / 'courier'} {index.folder / 'wire'} /no/such/folder"
    ran = harness("install", PIP_NO_INDEX="1", PIP_FIND_LINKS=folders, PIP_INDEX_URL=f"{index.url}none")
    assert (ran.status, ran.stderr) == (0, "")


def test_a_cached_verdict_holds_for_its_own_pins_alone(harness, index):
    harness.skill("parcels", [SCENARIO], body=INSTALL)
    for pin, status in (("courier==1.0", 0), ("courier==2.0", 1)):
        harness.write("harness.lock", json.dumps({"version": 1, "skills": {"parcels": {"pypi": {"packages": [pin]}}}}))
        fetching, checking, recalling = (harness("parcels", "--mock", PYTHONVERBOSE="1") for _ in range(3))
        assert fetching.status == checking.status == recalling.status == status
        assert "'harness.sdk.python.checker'" in checking.stderr
        assert "'harness.sdk.python.checker'" not in recalling.stderr
