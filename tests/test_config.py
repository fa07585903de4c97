import pytest

from harness.config import read_defaults
from harness.errors import UnreadableFile
from tests.support.stored_runs import WORSE, WRONG, parcels

CONFIG = """
    models = ["small", "large"]
    repeats = 3
    judge_model = "judge"

    [ralph]
    max_iterations = 1
"""


def test_the_file_gives_defaults_and_flags_win(harness):
    parcels(harness, 1)
    (harness.root / "harness.toml").write_text(CONFIG, encoding="utf-8-sig", newline="\r\n")
    counted = harness.json("parcels", "--dry-run", "--ralph")
    assert ([skill["model"] for skill in counted["skills"]], counted["max_requests"]) == (["small", "large"], 6)
    counted = harness.json("parcels", "--dry-run", "--ralph", "--model", "m", "--repeats", 1, "--max-iterations", 4)
    assert ([skill["model"] for skill in counted["skills"]], counted["max_requests"]) == (["m"], 4)


def test_a_mock_run_takes_no_model_from_it(harness):
    parcels(harness, 1, mock_response=[WORSE, WRONG])
    harness.write("harness.toml", CONFIG)
    ran = harness("parcels", "--mock", "--ralph", "--output", "json")
    [result] = ran.json["results"]
    assert (ran.status, result["score"], "repeats" in result) == (1, 30, False)


RUNS = "is refused: here it would let a pull request choose what is run; pass it on the command line"
REDIRECTS = "is refused: here it would let a pull request redirect your key; pass it on the command line"
REFUSED = [
    ('driver_cmd = "true"', f":2: `driver_cmd` {RUNS}"),
    ('critic-cmd = "true"', f":2: `critic-cmd` {RUNS}"),
    ("allowShell = true", f":2: `allowShell` {RUNS}"),
    ('[driver]\nname = "pi"', f":2: `driver` {RUNS}"),
    ('base_url = "http://127.0.0.1"', f":2: `base_url` {REDIRECTS}"),
    ('provider = "azure"', f":2: `provider` {REDIRECTS}"),
    ('api_key = "x"', ":2: `api_key` is refused: here it would put a secret in the repository"),
    ('workspace = "../x"', ":2: `workspace` is refused: here it would let a pull request choose which files"),
    ("repeets = 3", ":2: unknown key `repeets`; did you mean `repeats`?"),
    ("max-tokens = 3", ":2: unknown key `max-tokens`; did you mean `max_tokens`?"),
    ('model = "m"', ":2: unknown key `model`; did you mean `models`?"),
    ("[ralph]\ntreshold = 3", ":3: unknown key `treshold`; did you mean `threshold`?"),
    ("colour = 3", ":2: unknown key `colour`; the keys are models, judge_model, "),
    ("jobs = 0", ":2: `jobs`: expected `int` >= 1"),
    ("timeout = nan", ":2: `timeout`: expected `float` >= 0.01"),
    ('models = ["--yolo"]', ":2: `models`: expected `str` matching"),
    ("[ralph]\nthreshold = 101", ":3: `threshold`: expected `float` <= 100"),
    ("jobs = ", ": is not valid TOML: Invalid value (at line 2, column 8)"),
]


@pytest.mark.parametrize(("text", "message"), REFUSED, ids=[text for text, _ in REFUSED])
def test_refusals(tmp_path, text, message):
    file = tmp_path / "harness.toml"
    file.write_text(f"# jobs = 1\n{text}\n")
    with pytest.raises(UnreadableFile) as raised:
        read_defaults(file, mock=False)
    assert str(raised.value).startswith(f"{file}{message}")
