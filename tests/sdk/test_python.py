"""What the Python checker finds, and where it stays silent."""

from harness.limits import MAX_API_ERRORS
from tests.support.scripted_model import calls, in_turns

START = "from courier import Courier, Anything, log\nclient = Courier('url')\n"

# the third line of a program → the severity and name of each finding on it
CASES = {
    "client.dispatch('a', insured=True).weight": [],
    "client.send('a')  # type: ignore": [("error", "send")],
    "client.send('a')  # harness: ignore[api:send]": [],
    "client.dispatch('a').colour": [("error", "colour")],
    "client.dispatch('a', depot='x')": [("error", "depot")],
    "client.dispatch()": [("error", "parcel_id")],
    "client.dispatch(...)": [],
    "client.find('a', insured=True)": [("error", "insured")],
    "client.find('a', depot='x', timeout=3)": [],
    "from courier import Crate": [("error", "Crate")],
    "from courier import Crate; Crate().lid": [("error", "Crate")],
    "import courier.crates": [("error", "courier.crates")],
    "import courier; courier.Crate()": [("error", "Crate")],
    "client.lookup('a')": [("warning", "lookup")],
    "client.poll()": [("warning", "poll")],
    "client.untyped().no_such_thing": [("warning", "no_such_thing")],
    "client.by_hand()": [],
    "client.find('a').deadline": [],
    "client.dispatch(3)": [],
    "log('sent', user_id=3)": [],
    "Anything().whatever(at_all=1)": [],
    "import my_helpers; my_helpers.nothing(client).at_all": [],
    "from wire import Plug, Socket; Socket().plug": [],
    "client.label = 1; print(client.label)": [],
    "try: from courier import Crate\nexcept ImportError: Crate = None": [],
}


def test_findings(harness, index):
    harness.skill("parcels", body="```sh\npip install courier\n```\n")
    assert harness("install").status == 0
    files = [harness.write(f"src/{number:02}.py", START + line) for number, line in enumerate(CASES)]
    results = harness.json("check", "parcels", *files)["results"]
    found = [[(f["severity"], f["api"]["name"]) for f in result["findings"]] for result in results]
    assert dict(zip(CASES, found, strict=True)) == CASES
    assert {finding["line"] for result in results for finding in result["findings"]} == {3}
    assert all(result["api_checked"] for result in results)
    (finding,) = results[1]["findings"]
    assert "`send` is not a member of `Courier` in courier 2.0" in finding["message"]
    assert "Courier.dispatch(parcel_id: str" in finding["suggestion"]
    assert results[1]["score"] == 65


def test_the_repository_cannot_configure_the_checker(harness, index):
    harness.skill("parcels", body="```sh\npip install courier\n```\n")
    harness.write("ty.toml", '[rules]\nall = "ignore"\n')
    harness.write("courier/__init__.py", "class Courier:\n    def send(self, what): ...\n")
    harness.write("a.py", START + "client.send('a')\n")
    assert harness("install").status == 0
    assert harness("check", "parcels", "a.py").status == 1


def test_the_check_of_a_program_ends_at_its_limit_of_errors(harness, index):
    harness.skill("parcels", [{"name": "a", "prompt": "Send.", "mock_response": START}], packages=["courier==2.0"])
    harness.write("app.py", START + "".join(f"client.send_{number}('a')\n" for number in range(MAX_API_ERRORS + 9)))
    assert harness.json("check", "parcels", "app.py")["results"][0]["error_count"] == MAX_API_ERRORS


def test_an_agents_files_are_checked_where_the_skill_has_no_criteria(harness, index, model):
    scenario = {"name": "a", "prompt": "Send a box.", "files": [{"path": "app.py"}]}
    harness.skill("parcels", [scenario], packages=["courier==2.0"])
    model.script = in_turns(calls("write_file", path="app.py", content=START + "client.send('a')\n"), "Done.")
    ran = harness("parcels", *model.flags, "--output", "json")
    assert (ran.status, ran.json["results"][0]["findings"][0]["rule"]) == (1, "api:send")
    assert harness("grade", "latest", "--no-api").status == 0


def test_an_annotation_does_not_reach_a_later_block(harness, index):
    blocks = [START + "it: Courier = client", "it = client.dispatch('a')\nit.weight", "it: Courier = other\nit.colour"]
    harness.skill(
        "parcels", body="```sh\npip install courier\n```\n" + "".join(f"```python\n{b}\n```\n" for b in blocks)
    )
    assert harness("install").status == 0
    printed = harness("lint").stdout
    assert "`colour` is not a member of `Courier`" in printed
    assert "weight" not in printed
