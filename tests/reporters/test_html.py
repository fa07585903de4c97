"""The page, in a real Chromium."""

import shutil
from collections.abc import Callable, Iterator
from pathlib import Path

import pytest
from playwright.sync_api import Browser, Page, expect, sync_playwright

from harness.records.reports import Report, RunInfo
from harness.reporters.escapes import visible
from harness.reporters.settings import Settings
from harness.reporters.table import render
from harness.run.totals import summarise_run
from tests.reporters import samples
from tests.support.outside import required

Visit = Callable[..., Page]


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

    def open_report(report: Report, address: str = "") -> Page:
        file = tmp_path / f"{len(list(tmp_path.iterdir()))}.html"
        file.write_text(render("html", report, Settings()), encoding="utf-8")
        page.goto(file.as_uri() + address)
        return page

    yield open_report
    page.close()
    assert troubles == []


def texts(page: Page, selector: str) -> list[str]:
    return page.locator(selector).all_text_contents()


def test_a_finding_stands_under_its_line_beside_both_examples(visit: Visit) -> None:
    page = visit(samples.mock(), "#1/1")
    assert texts(page, ".line:has(+ .finding)") == ['client = Client(url="https://shop.test")']
    assert texts(page, ".line.bad .string") == ['"https://shop.test"']
    assert texts(page, "figure .snippet") == ["client = Client(url=address)", "client = Client(    endpoint=address,)"]
    expect(page.locator(".banner")).to_contain_text("MOCK RUN")
    expect(page.locator(".banner")).to_contain_text("no token was found")


def test_rounds_have_a_curve_diffs_and_their_own_findings(visit: Visit) -> None:
    page = visit(samples.mock(), "#1/2")
    assert texts(page, ".curve .value") == ["60", "95"]
    assert texts(page, ".diff .line.good") == ['client = Client(endpoint="https://shop.test")']
    assert texts(page, ".rule") == ["expected:close"]
    page.get_by_role("button", name="Round 1").click()
    assert texts(page, ".rule") == ["expected:close", "argument-1a2b3c"]


def test_the_overview_has_the_matrix_the_lift_and_the_comparison(visit: Visit) -> None:
    page = visit(samples.measured())
    assert texts(page, ".matrix .cell b") == ["91.3", "100", "n/a", "95"]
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
    assert texts(page, ".intervals .figure")[:2] == ["82.5 41 to 100", "45 no interval"]


def test_an_agent_has_its_checks_tools_and_changed_files(visit: Visit) -> None:
    page = visit(samples.agent(), "#1/1")
    assert texts(page, ".outcome .pill") == ["weight 3", "model-judged", "keyword lower bound"]
    assert texts(page, ".trajectory b") == ["list_flags", "write"]
    assert texts(page, ".diff .line.bad") == ["enabled = False"]


def test_search_filter_and_sort(visit: Visit) -> None:
    page = visit(samples.mock())
    assert texts(page, ".result .title") == ["connect", "first", "second", "mended", "config"]
    page.get_by_label("Sort").select_option("name")
    assert texts(page, ".result .title") == ["config", "connect", "first", "mended", "second"]
    page.get_by_role("button", name="Passed 2").click()
    assert texts(page, ".result .title") == texts(page, "main td a") == ["config", "mended"]
    page.get_by_label("Search").fill("RETRIES shop")
    assert texts(page, ".result .title") == ["config"]
    page.get_by_label("Search").fill("absent")
    assert texts(page, "#tree .empty") == ["Nothing matches."]


def test_the_keyboard_alone_is_enough(visit: Visit) -> None:
    page = visit(samples.mock())
    for key in ("j", "j", "ArrowDown", "j", "k"):
        page.keyboard.press(key)
    expect(page.locator("h1")).to_have_text("connect Failed")
    expect(page.locator("#tree [aria-current]")).to_be_focused()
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
    assert "\n".join(texts(page, ".listing:not(.diff) > .line")) == visible(samples.HOSTILE)
    assert page.title() == "Skill evaluation (mock run)"


def test_check_lint_and_an_empty_run(visit: Visit) -> None:
    assert texts(visit(samples.check(), "#1/1"), ".line:has(+ .finding) .string") == ['"https://shop.test"']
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
