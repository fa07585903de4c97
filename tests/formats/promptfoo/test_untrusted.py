from tests.support.promptfoo import CONFIG, read_suite, reasons, results, write_config

SECRET = "planted-for-this-test"


def outputs(*values):
    return [{"vars": {"out": value}} for value in values]


def test_files_outside_the_repository_are_not_read(harness, monkeypatch):
    outside = harness.root.parent / "outside.txt"
    outside.write_text(SECRET)
    monkeypatch.setenv("PLACE", str(outside.parent))
    harness.write("evals/inside.txt", "fine")
    (harness.root / "evals/link.txt").symlink_to(outside)
    (harness.root / "evals/up").symlink_to(outside.parent)
    paths = ["../../outside.txt", outside, "../../*.txt", "link.txt", "*.txt", "up/out*", "{{env.PLACE}}/outside.txt"]
    write_config(harness, outputs(*(f"file://{path}" for path in paths), "file://up/outside.txt", "file://inside.txt"))
    suite = read_suite(harness.root)
    refusals = [f"`file://{path}` is outside the repository" for path in paths]
    assert reasons(suite) == [*refusals, "`file://up/outside.txt` matches no file", None]
    assert SECRET not in repr(suite)


def test_secret_files_inside_it_are_not_read(harness):
    names = [".env", "evals/.env.local", "prod.env", ".git/config", ".claude/settings.json", "id_rsa", "secrets.yaml"]
    for name in [*names, ".claude/notes.md", "secrets.md"]:
        harness.write(name, SECRET if name in names else "fine")
    (harness.root / "harmless.txt").symlink_to(".env")
    references = [f"file://../{name}" for name in (*names, "harmless.txt")]
    write_config(harness, outputs(*references, "file://../.claude/notes.md", "file://../secrets.md"))
    suite = read_suite(harness.root)
    refusals = [f"`{name}` is a hidden file or may hold secrets, so a suite may not read it" for name in references]
    assert reasons(suite) == [*refusals, None, None]
    assert SECRET not in repr(suite)


def test_every_kind_of_reference_is_confined(harness):
    (harness.root.parent / "x.yaml").write_text(f"out: {SECRET}")
    (harness.root.parent / "x.js").write_text(f"module.exports = () => '{SECRET}'")
    data, script, hi = "file://../../x.yaml", "file://../../x.js", {"vars": {"out": "hi"}}
    tests = [
        data,
        {"vars": data},
        hi | {"provider": data},
        hi | {"options": {"transform": script}},
        hi | {"assert": [{"type": "llm-rubric", "value": data}]},
        hi | {"prompts": ["outer"]},
    ]
    prompts = [{"label": "inner", "raw": "hi"}, {"label": "outer", "id": data}]
    write_config(harness, tests, prompts=prompts, defaultTest={"prompts": ["inner"]})
    assert [reason.partition("` ")[2] for reason in reasons(read_suite(harness.root))] == [
        "is outside the repository"
    ] * len(tests)


def test_the_environment_gives_only_paths_and_model_names(harness, monkeypatch):
    for name, value in {"API_KEY": SECRET, "AGENT_MODEL": "big", "DATA": str(harness.root / "data")}.items():
        monkeypatch.setenv(name, value)
    harness.write("data/a.txt", "from data")
    tests = [
        *outputs(
            "{{env.API_KEY}}", "{{ env['API_KEY'] | upper }}", "file://{{env.API_KEY}}", "file://[{{env.API_KEY}}]"
        ),
        *outputs("file://{{env.UNSET}}/a.txt", "{{ env | dump }}", "{{ env.API_KEY or 'none' }} {{ env.OWN }}"),
        {"vars": {"out": "file://{{ env.DATA }}/a.txt"}, "provider": "openai:{{env.AGENT_MODEL}}"},
        {"vars": {"out": "hi"}, "provider": "openai:{{env.API_KEY}}"},
    ]
    write_config(harness, tests, env={"OWN": "mine", "RELAYED": "{{env.API_KEY}}"})
    suite = read_suite(harness.root)
    withheld = (
        "the template of a var could not be run: `env.API_KEY` is withheld: environment values never reach a prompt"
    )
    assert reasons(suite)[:5] == [
        withheld,
        withheld,
        "`file://{{env.API_KEY}}` matches no file",
        "`file://[{{env.API_KEY}}]` may not combine an environment variable with `[…]`",
        "`file://{{env.UNSET}}/a.txt` needs the environment variable UNSET",
    ]
    usable = [(case.prompt, case.model) for case in suite.cases[5:]]
    assert usable == [('{"OWN":"mine"}', None), ("none mine", None), ("from data", "big"), ("hi", None)]
    assert SECRET not in repr(suite)


def test_a_suite_chooses_no_command_and_no_endpoint(harness, model):
    marker = harness.root / "ran"
    own_endpoint = {"id": "openai:m", "config": {"apiBaseUrl": f"{model.origin}/suite", "apiKey": "{{env.OTHER}}"}}
    providers = [f"exec:touch {marker}", f"{model.origin}/suite", "anthropic:claude-agent-sdk", own_endpoint]
    write_config(harness, [{"vars": {"out": "hi"}, "provider": provider} for provider in providers])
    ran = harness("--all", *model.flags, "--output", "json", OTHER=SECRET)
    never = "is not supported: a suite's programs and endpoints are never used"
    shown = (providers[0], "http:…", providers[2])
    errors = [result.get("error") for result in ran.json["skills"][0]["results"]]
    assert errors == [*(f"{CONFIG}:3: the provider `{name}` {never}" for name in shown), None]
    assert f"{CONFIG}: these provider settings are ignored: apiBaseUrl, apiKey" in ran.stderr
    assert [asked.path for asked in model.requests] == ["/v1/chat/completions"]
    assert SECRET not in repr(model.requests)
    assert (ran.status, marker.exists()) == (3, False)


def test_hooks_are_not_run(harness):
    write_config(harness, outputs("hi"), extensions=["file://hook.js:setUp"])
    assert reasons(read_suite(harness.root)) == ["`extensions` are programs, which a suite may not run"]


def test_a_template_is_confined_and_bounded(harness):
    endless = "{% for a in range(99999) %}{% for b in range(99999) %}{% endfor %}{% endfor %}"
    prompts = [endless, "{{ 'a' * 10**10 }}", "{{ 'a' * 10**7 }}", "a{{ ''.__class__ }}{{ range.__globals__ }}", "fine"]
    write_config(harness, outputs("hi"), prompts=prompts)
    assert [result.get("error") or result["answer"] for result in results(harness)] == [
        f"{CONFIG}:3: the template of a prompt ran past its limit of 3 s",
        f"{CONFIG}:3: the template of a prompt ran past its memory limit",
        f"{CONFIG}:3: the template of a prompt could not be run: it expands past the limit of 8 MiB",
        "a",
        "fine",
    ]
