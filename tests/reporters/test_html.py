"""The page, in a real Chromium."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from msgspec.structs import replace
from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.records.answers import ToolCall
from harness.records.packages import Package
from harness.records.reports import Report, RunInfo
from harness.records.results import Round
from harness.reporters.escapes import visible
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.totals import summarise_run
from harness.sdk.findings import api_finding
from harness.stats.comparison import compared
from tests.reporters import samples
from tests.support.outside import required
from tests.support.results import report_of
from tests.support.samples import CRITERIA, RIGHT
from tests.support.scripted_model import Reply, calls, in_turns
from tests.support.stored_runs import WORSE, WRONG, Command, parcels

Visit = Callable[..., Page]
PHONE = {"width": 375, "height": 667}
AS_PAGE = ("--output", "html=run.html")


@pytest.fixture(scope="module")
def browser() -> Iterator[Browser]:
    found = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
    required(found, "Chromium on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=found, args=["--disable-gpu", "--disable-quic"])


@pytest.fixture
def visit(browser: Browser, tmp_path: Path) -> Iterator[Visit]:
    """Fails the test on any script error, breach of the page's policy, or request for anything but the page."""
    page, troubles = browser.new_page(), []
    page.on("pageerror", lambda error: troubles.append(error))
    page.on("console", lambda message: troubles.append(message.text))
    page.on("request", lambda request: request.is_navigation_request() or troubles.append(request.url))

    def open_report(report: Report | Path, address: str = "") -> Page:
        file = report if isinstance(report, Path) else tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        if isinstance(report, Report):
            file.write_text(render("html", report, Settings()), encoding="utf-8")
        page.goto(file.as_uri() + address)
        return page

    yield open_report
    page.close()
    assert troubles == []


def texts(page: Page, selector: str) -> list[str]:
    return page.locator(selector).all_text_contents()


def test_a_finding_stands_under_its_line_beside_both_examples(visit: Visit) -> None:
    page = visit(samples.mock(), "#/shop/connect")
    assert texts(page, ".line:has(+ .finding)") == ['client = Client(url="https://shop.test")']
    assert texts(page, ".line.bad .string") == ['"https://shop.test"']
    assert texts(page, "figure .snippet") == ["client = Client(url=address)", "client = Client(    endpoint=address,)"]
    expect(page.locator(".banner")).to_contain_text("MOCK RUN")
    expect(page.locator(".banner")).to_contain_text("no token was found")


def test_rounds_have_a_curve_diffs_and_their_own_findings(visit: Visit) -> None:
    page = visit(samples.mock(), "#/shop/mended")
    assert texts(page, ".curve .value") == ["60", "95"]
    assert texts(page, ".diff .line.good") == ['client = Client(endpoint="https://shop.test")']
    assert texts(page, ".rule") == ["expected:close"]
    page.get_by_role("button", name="Round 1").click()
    assert texts(page, ".rule") == ["expected:close", "argument-1a2b3c"]


def test_the_overview_has_the_matrix_the_lift_and_the_comparison(visit: Visit) -> None:
    page = visit(samples.measured())
    assert texts(page, ".matrix .cell b") == ["91.3", "97.5", "91.3", "100", "n/a", "95"], "the totals come first"
    expect(page.locator(".card:has(h2:text-is('Comparison'))")).to_contain_text("regression shop:connect (small)")
    track = page.locator(".card:has(h2:text-is('Lift')) .track").first
    whole, interval = track.bounding_box(), track.locator(".range").bounding_box()
    ends = [100 * (x - whole["x"]) / whole["width"] - 50 for x in (interval["x"], interval["x"] + interval["width"])]
    assert ends == pytest.approx([6.2, 36.4], abs=0.3)


def test_errors_stand_apart_and_lead_to_their_repeats(visit: Visit) -> None:
    page = visit(samples.measured(), "#errors")
    assert texts(page, "main a") == ["shop (small):connect repeat 3", "mail (small):send"]
    page.locator("main a").first.click()
    expect(page.locator(".versions button")).to_have_text(
        ["✕Repeat 165", "✓Repeat 2100", "!Repeat 3n/a", "✕Without the skill45"]
    )
    assert texts(page, ".intervals .figure")[:2] == ["82.5 (41 to 100)", "45 (no interval)"]


def test_an_agent_has_its_checks_tools_and_changed_files(visit: Visit) -> None:
    page = visit(samples.agent(), "#/flags/rollout")
    assert texts(page, ".outcome .pill") == ["weight 3", "model-judged", "keyword lower bound"]
    assert texts(page, ".trajectory b") == ["list_flags", "write"]
    assert texts(page, ".file .line.removed") == ["enabled = False"]


def test_search_filter_and_sort(visit: Visit) -> None:
    page = visit(samples.mock())
    assert texts(page, ".result .title") == ["connect", "first", "second", "mended", "config"]
    page.get_by_label("Sort").select_option("name")
    assert texts(page, ".result .title") == ["config", "connect", "first", "mended", "second"]
    page.get_by_role("button", name="Passed 2").click()
    assert texts(page, ".result .title") == texts(page, ".named a") == ["config", "mended"]
    page.get_by_label("Search").fill("RETRIES shop")
    assert texts(page, ".result .title") == ["config"]
    page.get_by_label("Search").fill("absent")
    assert texts(page, "#tree .empty") == ["Nothing matches."]


def test_the_keyboard_alone_is_enough(visit: Visit) -> None:
    page = visit(samples.mock())
    page.locator("#tree a").first.focus()
    for key in ("ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowUp"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("connect Failed")
    expect(page.locator("#tree [aria-current]")).to_be_focused()
    page.keyboard.type("jk")
    page.keyboard.type("/mended\n")
    expect(page.locator("h1")).to_have_text("mended Passed")
    page.keyboard.press("Tab")
    expect(page.locator("main a").first).to_be_focused()
    page.go_back()
    expect(page.locator("h1")).to_have_text("connect Failed")


def test_the_theme_follows_the_system_until_it_is_switched(visit: Visit) -> None:
    page = visit(samples.mock())
    page.emulate_media(color_scheme="dark")
    expect(page.locator("body")).to_have_css("background-color", "rgb(14, 17, 22)")
    page.keyboard.press("t")
    expect(page.locator("body")).to_have_css("background-color", "rgb(246, 247, 249)")


def test_untrusted_text_stays_text_on_every_page(visit: Visit) -> None:
    page = visit(samples.holding(samples.HOSTILE))
    for _ in texts(page, "#tree a"):
        assert "<img src=x onerror=alert(1)>" in page.inner_text("main")
        assert page.locator("img, script, a:not([href^='#'])").count() == 2, "the page's own two scripts"
        page.keyboard.press("j")
    assert "\n".join(texts(page, ".card:has(> h2:text-is('Answer')) .line")) == visible(samples.HOSTILE)
    assert page.title() == "Skill evaluation (mock run)"


def test_check_lint_and_an_empty_run(visit: Visit) -> None:
    assert texts(visit(samples.check(), "#/shop/src%2Fmy%20app.py"), ".line:has(+ .finding) .string") == [
        '"https://shop.test"'
    ]
    assert texts(visit(samples.lint()), "main .pill") == ["warning", "error", "not enforced"]
    page = visit(summarise_run(RunInfo(mode="copilot", empty="no suite has changed"), []))
    assert texts(page, ".banner") == ["NOTHING RAN no suite has changed"]
    assert texts(page, ".tile b")[0] == "n/a"


def test_a_large_run_draws_only_what_is_asked_for(visit: Visit) -> None:
    suites = [samples.suite(f"skill{s}", *(samples.result(f"case{s}-{c}") for c in range(9))) for s in range(135)]
    page = visit(summarise_run(RunInfo(mode="mock"), suites))
    assert (page.locator("a.suite").count(), page.locator("a.result, .line").count()) == (135, 0)
    page.keyboard.type("/case134-8\n")
    expect(page.locator("h1")).to_have_text("case134-8 Passed")


def run_of(*results, **fields) -> Report:
    return summarise_run(RunInfo(mode="command"), [samples.suite("shop", *results, **fields)])


def long_failure(name: str = "long"):
    """Its mistake is on the last of 200 lines."""
    return samples.result(name, 65, replace(samples.URL, line=200), answer="pass\n" * 199 + "Client(url=1)\n")


def test_a_run_with_a_baseline_is_the_same_from_view_and_report(visit: Visit, harness) -> None:
    parcels(harness, 2)
    flags = Command(harness, WRONG).flags
    harness("parcels", *flags, "--output", "json=before.json")
    ran = harness("parcels", *flags, "--baseline", "before.json", "--output", "text", *AS_PAGE)
    again = harness("report", "--output", "text", "--output", "html=report.html")
    harness("view", "--no-open")
    assert (ran.status, again.status, again.stdout) == (0, 0, ran.stdout)
    shown = [
        visit(harness.root / name).inner_text("body") for name in ("run.html", "report.html", ".harness/report.html")
    ]
    assert shown[0] == shown[1] == shown[2]
    assert "PASSED" in shown[0]
    assert "against before.json: 0 regressions" in shown[0]


def test_a_lift_with_ralph_plots_first_answers(visit: Visit, harness) -> None:
    parcels(harness, 1)
    harness.write("first", WORSE)
    harness.write("second", RIGHT)
    model = "if grep -q previous.answer; then cat second; else cat first; fi"
    harness("parcels", "--lift", "--ralph", "--driver-cmd", model, *AS_PAGE)
    page = visit(harness.root / "run.html", "#/parcels/s0")
    assert (texts(page, ".score b"), texts(page, ".intervals .figure b")) == (["100"], ["30", "30"])


def test_one_scored_repeat_of_five_is_not_green_and_errors_have_one_count(visit: Visit) -> None:
    page = visit(report_of([[100, None, None, None, None]]))
    assert (
        texts(page, "#verdict span")[1]
        == "1 scenario: 0 passed, 0 failed, 1 partly scored; 4 of 5 answers errored; score 100"
    )
    assert texts(page, ".tile b") == ["100", "0 of 1", "0 of 1", "4 of 5"]
    assert (texts(page, "#filters button"), texts(page, "#tree .pill")) == (["All 1", "Errored 4"], ["4"])
    page.locator("a.result").click()
    expect(page.locator(".score.warn")).to_have_text("1001 of 5 scored")
    assert page.locator("#tree .good, .heading .good").count() == 0


@pytest.mark.parametrize("way", ["link", "click", "search", "j"])
def test_page_down_scrolls_a_scenario_however_it_was_opened(visit: Visit, way: str) -> None:
    page = visit(run_of(long_failure()), "#/shop/long" if way == "link" else "")
    if way == "click":
        page.locator("a.result").click()
    page.keyboard.type({"search": "/long\n", "j": "jj"}.get(way, ""))
    expect(page.locator("h1")).to_have_text("long Failed")
    page.keyboard.press("PageDown")
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_a_link_opens_the_same_scenario_in_a_later_report(visit: Visit) -> None:
    kept = samples.result("a/b #1? 100%")
    page = visit(run_of(kept, model="small"))
    address = page.locator("a.result").get_attribute("href")
    suites = [samples.suite("mail", kept), *(samples.suite("shop", long_failure(), kept, model=m) for m in ("a", "b"))]
    later = summarise_run(RunInfo(mode="command"), suites)
    assert texts(visit(later, address), "h1, .above a") == ["shop (a)", "a/b #1? 100% Passed"]
    assert texts(visit(later, address + "?model=b"), ".above a") == ["shop (b)"]
    assert "nothing at that link" in visit(later, "#/shop/gone").inner_text(".banner")


def test_search_reaches_every_repeat_and_round_and_opens_the_answer_that_matches(visit: Visit) -> None:
    called = (ToolCall(tool="peek", arguments={"key": "in_a_call"}),)
    rounds = (
        Round(iteration=1, score=65, passed=False, findings=(samples.URL,), answer="in_round_one", tool_calls=called),
        Round(iteration=2, score=100, passed=True, findings=(), answer=samples.RIGHT),
    )
    looped = samples.result("deep", iterations=rounds, best_iteration=2, first_score=65)
    without = samples.result("deep", answer="without_it")
    deep = samples.result("deep", repeats=(samples.result("deep"), looped), without_skill=without)
    page = visit(run_of(samples.result("other"), deep))
    in_round = "✕Repeat 2, Round 165"
    wanted = {samples.URL.rule: in_round, "in_round_one": in_round, "in_a_call": in_round}
    for word, version in (wanted | {"without_it": "✓Without the skill100"}).items():
        page.keyboard.type(f"/{word}\n")
        assert (texts(page, ".result .title"), texts(page, ".versions [aria-pressed=true]")) == (["deep"], [version])


def test_rules_and_regressions_link_to_their_scenarios(visit: Visit) -> None:
    for section in ("Comparison", "What the skill fails to teach"):
        page = visit(samples.measured())
        page.locator(f".card:has(h2:text-is('{section}')) .item a").first.click()
        expect(page.locator(".above a")).to_have_text("shop (small)")
        assert texts(page, "h1, .rule") == ["connect Failed", samples.URL.rule]


def test_the_regressed_filter_has_what_fell_in_a_suite_that_regressed(visit: Visit) -> None:
    before, after = report_of([[100]] * 9 + [[0]]), report_of([[0]] * 8 + [[100], [0]])
    page = visit(compared(after, before, "before.json"))
    page.get_by_role("button", name="Regressed 8").click()
    assert texts(page, ".result .title") == [f"case{number}" for number in range(8)]


def test_a_long_list_unfolds_in_the_page(visit: Visit) -> None:
    broken = [replace(samples.URL, rule=f"rule-{number}") for number in range(30)]
    page = visit(run_of(*(samples.result(f"s{n}", 65, each, notes=("Noted.",)) for n, each in enumerate(broken))))
    assert "--verbose" not in page.inner_text("main")
    while (buttons := page.get_by_role("button", name="Show all")).count():
        buttons.first.click()
    assert "[rule-29]" in page.inner_text("main")
    assert len(texts(page, ".card:has(h2:text-is('Notes')) a")) == 30


@pytest.mark.parametrize("size", [{"width": 1280, "height": 720}, PHONE])
def test_a_failure_shows_its_reason_without_scrolling_and_leads_to_its_line(visit: Visit, size) -> None:
    page = visit(run_of(long_failure()), "#/shop/long")
    page.set_viewport_size(size)
    reason = page.locator(".reasons li")
    expect(reason).to_have_text("Client takes endpoint, not url")
    expect(reason).to_be_in_viewport(ratio=1)
    reason.get_by_role("button").click()
    expect(page.locator(".line.bad")).to_be_in_viewport()


def test_at_phone_width_scores_stay_in_view(visit: Visit) -> None:
    named = run_of(long_failure("a_very_long_name_" * 5))
    for report, address in ((samples.measured(), ""), (named, ""), (named, "#/shop/" + "a_very_long_name_" * 5)):
        page = visit(report, address)
        page.set_viewport_size(PHONE)
        ends = page.locator("main b, .figure").evaluate_all("all => all.map(e => e.getBoundingClientRect().right)")
        assert 0 < max(ends) <= PHONE["width"]
        assert page.evaluate("document.documentElement.scrollWidth") == PHONE["width"]


def test_an_agents_findings_stand_in_its_files_and_its_calls_read_as_text(visit: Visit, harness, model) -> None:
    old = "courier.follow(1)\n" + "pass\n" * 20
    scenario = {"prompt": "Ship it.", "fixture": "app", "files": [{"path": "new.py"}]}
    harness.skill("parcels", [scenario | {"name": "done"}, scenario | {"name": "slow", "prompt": "Hang."}], CRITERIA)
    harness.write("scenarios/parcels/app/old.py", old)
    steps = [("read_file", {"path": "missing.py"}), ("write_file", {"path": "new.py", "content": WORSE})]
    work = (Reply(tool_calls=steps), calls("write_file", path="old.py", content=old + "++ x\n"))
    model.script = lambda asked: in_turns(*work, Reply(hang=True) if "Hang." in asked.prompt else "Done.")(asked)
    harness("parcels", *model.flags, "--timeout", 10, *AS_PAGE)
    page = visit(harness.root / "run.html", "#/parcels/done")
    assert texts(page, ".file summary code") == ["new.py", "old.py"]
    wrong = ["from parcels.models import Courier", "courier.follow(1)", "courier.follow(1)"]
    assert (texts(page, ".file .line:has(+ .finding)"), texts(page, ".line.added")) == (wrong, ["++ x"])
    page.locator("a.result", has_text="slow").click()
    expect(page.locator(".reasons")).to_contain_text("timed out")
    assert texts(page, ".trajectory .failed summary :is(b, .pill)") == ["read_file", "failed"]
    assert texts(page, ".trajectory li:has-text('path: new.py') figure:has-text('content') code") == WORSE.splitlines()


def test_an_sdk_finding_shows_the_real_signature(visit: Visit) -> None:
    release = Package(ecosystem="pypi", name="shop", version="2.1")
    found = api_finding("keyword", "url", release, 3, owner="Client", signature="Client(endpoint: str)")
    page = visit(run_of(samples.result("connect", 65, found)), "#/shop/connect")
    assert texts(page, ".line + .finding figure > *") == ["✓ In shop 2.1", "Client(endpoint: str)"]


def test_lint_shows_the_faulty_lines_of_a_skill(visit: Visit, harness) -> None:
    harness.skill("parcels", criteria=CRITERIA, body=f"```python\n{WRONG}```\n")
    harness("lint", *AS_PAGE)
    line = visit(harness.root / "run.html").locator(".card:has(h2:text('SKILL.md')) .line:has(+ .finding)")
    assert (line.all_text_contents(), line.get_attribute("data-number")) == (["courier.follow(1)"], "10")
