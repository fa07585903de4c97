import json
import re
from pathlib import Path


def _results_in(page: Path) -> list[dict]:
    data = re.search(r'type="application/json">([^<]*)', page.read_text(encoding="utf-8"))
    return json.loads(data[1])["skills"][0]["results"]


def test_the_latest_run_is_written_to_the_workspace_and_opened(shop) -> None:
    run_id = shop.json("shop", "--driver-cmd", "echo 'total = 3'")["run_id"]
    browser = shop.write("browser", '#!/bin/sh\necho "$1" > opened\n')
    browser.chmod(0o755)
    ran = shop("view", BROWSER=str(browser))
    page = shop.root.resolve() / ".harness" / "report.html"
    assert (ran.status, ran.stdout, ran.stderr) == (0, f"{page}\n", "")
    assert (shop.root / "opened").read_text() == f"{page.as_uri()}\n"
    assert f'"run_id":"{run_id}"' in page.read_text(encoding="utf-8")


def test_a_json_report_gives_the_page_that_the_run_would_have(shop) -> None:
    shop("shop", "--mock", "--output", "json=run.json", "--output", "html=run.html")
    assert shop("view", "run.json", "--no-open", "--workspace", "pages").status == 0
    assert _results_in(shop.root / "pages/report.html") == _results_in(shop.root / "run.html")
    assert (shop.root / "pages/.gitignore").read_text() == "*\n"


def test_with_nothing_stored_it_says_so(shop) -> None:
    ran = shop("view", "--no-open")
    assert (ran.status, ran.stdout) == (2, "")
    assert "no runs are stored" in ran.stderr
