from msgspec.structs import replace

from harness.stats.lift import measure_lift
from tests.support.judging import JUDGE, marks, with_judge
from tests.support.promptfoo import write_config
from tests.support.results import scored
from tests.support.samples import RIGHT
from tests.support.stored_runs import WORSE, WRONG, box, parcels


def test_a_scenario_with_an_error_on_either_side_is_left_out():
    sides = [(100, 60), (None, 0), (100, None), (80, 60)]
    lift = measure_lift([replace(scored(score), without_skill=scored(without)) for score, without in sides])
    assert (lift.scenarios, lift.estimate, lift.verdict, lift.token_cost) == (2, 30, "inconclusive", None)


def test_lift_names_what_the_skill_fixes_and_what_it_costs(harness, model):
    parcels(harness, 5)
    harness.skill("parcels", body="Import from parcels. " * 40)
    model.script = lambda asked: WRONG if "<skill>" in asked.system else WORSE
    report = harness.json("parcels", *model.flags, "--lift", "--repeats", 2)
    lift, result = report["lift"], report["results"][0]
    assert (lift["verdict"], lift["estimate"], lift["scenarios"], len(model.requests)) == ("helps", 35, 5, 20)
    [unfixed], without = [f["rule"] for f in result["findings"]], result["without_skill"]["findings"]
    assert (lift["fixed_rules"], lift["unfixed_rules"]) == (
        [f["rule"] for f in without if f["rule"] != unfixed],
        [unfixed],
    )
    sizes = [len(asked.text) // 4 for asked in model.requests]
    assert abs(lift["token_cost"] - (max(sizes) - min(sizes))) <= 1
    assert report["interval"]["low"] < report["avg_score"] == 65 < report["interval"]["high"]


def test_feedback_does_not_hide_the_lift(harness, model):
    parcels(harness, 5)
    model.script = lambda asked: (
        RIGHT if "previous answer" in asked.prompt else WRONG if "<skill>" in asked.system else WORSE
    )
    report = harness.json("parcels", *model.flags, "--lift", "--ralph")
    assert (report["avg_score"], report["lift"]["estimate"], len(model.requests)) == (100, 35, 15)


def test_a_judges_tokens_count_as_used_but_not_as_the_skills_cost(harness, model):
    harness.skill("tea", [{"name": "brew", "prompt": "How?", "rubric": ["Boils water"]}])
    model.script = with_judge(lambda asked: "Boil. " * (200 if "<skill>" in asked.system else 1), lambda _: marks(True))
    report = harness.json("tea", *model.flags, *JUDGE, "--lift")
    sizes = [len(asked.text) // 4 + 1 for asked in model.requests]
    assert (report["usage"]["requests"], report["usage"]["input_tokens"]) == (4, sum(sizes))
    without, with_skill = sorted(size for size, a in zip(sizes, model.requests, strict=True) if a.model != "judge")
    assert report["lift"]["token_cost"] == with_skill - without


def test_gaps_rank_first_mistakes_and_say_what_feedback_mended(harness, model):
    parcels(harness, 3)
    harness.skill("parcels", body="Write `from parcels import Courier`.")

    def script(asked):
        if "previous answer" in asked.prompt:
            return RIGHT if box(asked.prompt) else WRONG
        return WRONG if box(asked.prompt) else WORSE

    model.script = script
    gaps = harness.json("parcels", *model.flags, "--ralph")["gaps"]
    assert [(gap["broken"], gap["answers"], gap["mended"]) for gap in gaps] == [(3, 3, 2), (1, 3, 1)]
    assert (gaps[1]["suggestion"], gaps[1]["taught"]) == ("from parcels import Courier", True)


def test_lift_over_trigger_cases_alone_says_that_it_measured_nothing(harness):
    harness.skill("tea", [{"name": "chosen", "prompt": "Brew tea.", "should_trigger": True}])
    ran = harness("tea", "--driver-cmd", "echo TRIGGER: yes", "--lift", "--surface", "both")
    assert (ran.status, "--lift measured nothing" in ran.stderr) == (0, True)
    assert "--surface both ran only SKILL.md" in ran.stderr


def test_a_case_that_cannot_run_is_one_error_however_often_it_would_be_asked(harness):
    write_config(harness, [{"vars": {"out": "Hi"}, "assert": [{"type": "similar", "value": "Hello"}]}])
    ran = harness("--all", "--driver-cmd", "echo Hi", "--lift", "--repeats", 3)
    assert (ran.status, "0 failed, 1 errored;" in ran.stdout) == (3, True)


def test_mocks_have_no_lift_no_gaps_and_no_noise(harness):
    parcels(harness, 1, mock_response=WRONG)
    ran = harness("parcels", "--mock", "--lift")
    assert (ran.status, ran.stdout) == (2, "")
    assert "--lift needs a model" in ran.stderr
    report = harness.json("parcels", "--mock", "--repeats", 3)
    spread = report["results"][0]["spread"]
    assert (spread["low"], spread["high"], report.keys() & {"gaps", "interval"}) == (65, 65, set())
