"""Reports with fixed figures, which between them fill every field."""

from msgspec.structs import replace

from harness.records.answers import ToolCall, Usage
from harness.records.findings import Finding, Location, Outcome, Triggering
from harness.records.plans import Shard
from harness.records.reports import Change, Comparison, Gap, Interval, Lift, Report, RuleEntry, RunInfo, SuiteInfo
from harness.records.results import Result, Round, Spread
from harness.run.totals import summarise_run, summarise_suite
from tests.support.results import errored

HOSTILE = (
    "</script><script>document.title='ran'</script> <!-- a | b \\| `c` ``` [link](http://example.invalid) "
    "![image](http://example.invalid/i.png) <img src=x onerror=alert(1)> www.example.invalid @someone "
    "[bold red]rich[/] :smile: $x {0} ]]> &amp; %0A \x1b[31m\x9b\x07\x00\r\u202e\u2028\ud800\uffff "
    "##[error]boom\n::error::boom\n  ::stop-commands::x\n# heading\n```"
)
WRONG = 'from shop import Client\n\nclient = Client(url="https://shop.test")\nprint(client.orders())\n'
RIGHT = WRONG.replace("url=", "endpoint=")
CRITERION = Location("scenarios/shop/acceptance-criteria.md", 12)
URL = Finding(
    severity="error",
    rule="argument-1a2b3c",
    message="`Client` takes `endpoint`, not `url`",
    line=3,
    column=17,
    suggestion="client = Client(\n    endpoint=address,\n)",
    criterion=CRITERION,
    kind="criteria",
    wrong_example="client = Client(url=address)",
)
MISSING = Finding(severity="warning", rule="expected:close", message="missing: close", suggestion="Use close")


def result(name: str, score: float = 100, *findings: Finding, **fields) -> Result:
    errors = sum(finding.severity == "error" for finding in findings)
    defaults = {"answer": WRONG if errors else RIGHT, "language": "python", "prompt": "List the orders."}
    return Result(
        skill_name="shop",
        scenario=name,
        passed=not errors,
        score=score,
        error_count=errors,
        warning_count=sum(finding.severity == "warning" for finding in findings),
        matched_correct=(),
        matched_incorrect=(),
        findings=findings,
        **defaults | {"source": Location("scenarios/shop/scenarios.yaml", 4)} | fields,
    )


def suite(name: str, *results: Result, **fields):
    info = {key: fields.pop(key) for key in SuiteInfo.__struct_fields__ if key in fields}
    return replace(summarise_suite(SuiteInfo(skill_name=name, suite=f"scenarios/{name}", **info), results), **fields)


def mock() -> Report:
    rounds = (
        Round(iteration=1, score=60, passed=False, findings=(URL, MISSING), answer=WRONG),
        Round(iteration=2, score=95, passed=True, findings=(MISSING,), answer=RIGHT),
    )
    history = {"iterations": rounds, "first_score": 60, "best_iteration": 2, "stop_reason": "quality_threshold_met"}
    shop = suite(
        "shop",
        result("connect", 65, replace(URL, source=Location("scenarios/shop/scenarios.yaml", 9))),
        result("mended", 95, MISSING, **history),
        result("config", answer="retries: 3\n", language="yaml", syntax_checked=False),
        errored("shop", "first", "there is no mock_response"),
        errored("shop", "second", "there is no mock_response"),
    )
    return summarise_run(RunInfo(mode="mock", fallback="no token was found", duration_ms=240, single=True), [shop])


def measured() -> Report:
    """Two models, with repeats, lift and a baseline."""
    chances = {"pass_at_k": {1: 0.5, 2: 1}, "pass_hat_k": {1: 0.5, 2: 0}}
    spread = Spread(n=2, mean=82.5, sd=24.7, low=41, high=100, unstable=True, **chances)
    repeats = (result("connect", 65, URL), result("connect"), errored("shop", "connect", "timed out after 300 s"))
    flaky = result("connect", 82.5, URL, repeats=repeats, spread=spread, without_skill=result("connect", 45, URL))
    gap = Gap(
        rule=URL.rule, message=URL.message, suggestion=URL.suggestion, criterion=CRITERION,
        broken=1, answers=3, mended=0, taught=False,
    )  # fmt: skip
    lift = Lift(
        estimate=21.3, low=6.2, high=36.4, verdict="helps", scenarios=2, token_cost=1840,
        fixed_rules=("import-9f8e7d",), unfixed_rules=(URL.rule,),
    )  # fmt: skip
    mean, unsure = (
        Interval(estimate=91.25, low=72, high=100),
        Lift(estimate=-2, low=-14, high=10, verdict="inconclusive"),
    )
    steady = result("orders", usage=Usage(8, 12_000, 900))
    suites = [
        suite("shop", flaky, steady, model="small", lift=lift, gaps=(gap,), interval=mean),
        suite("shop", result("connect"), steady, model="large", lift=unsure),
        suite("mail", errored("mail", "send", "timed out after 300 s"), model="small"),
        suite("mail", result("send", 95, MISSING), model="large", notes=("No acceptance criteria were found.",)),
    ]
    drop = Interval(estimate=-17.5, low=-30, high=-5)
    changes = (
        Change(skill_name="shop", scenario="connect", model="small", verdict="regression", before=100, after=82.5,
               difference=drop, new_errors=(URL.rule,)),
        Change(skill_name="mail", scenario=None, model="large", verdict="noise", before=93, after=95),
    )  # fmt: skip
    info = RunInfo(
        mode="copilot",
        run_id="20270102-abc",
        duration_ms=61_500,
        stopped="--max-requests 16 was reached",
        problems=("scenarios/cart/scenarios.yaml:3: unknown key `forbiden_patterns`",),
        shard=Shard(2, 3),
        comparison=Comparison(baseline="last.json", changes=changes, known_errors=2, fails=True),
    )
    return summarise_run(info, suites)


def agent() -> Report:
    """Two surfaces, with checks, triggers, tools and changed files."""
    outcomes = (
        Outcome(label="calls `list_flags` first", passed=True, score=1, weight=3),
        Outcome(label="explains the rollout", passed=False, score=0, evidence="it does not", judged_by="model"),
        Outcome(label="names the flag", passed=True, score=1, judged_by="keywords"),
    )
    unmet = Finding(severity="error", rule="check:00c0ffee", message="not met: explains the rollout", model_judged=True)
    calls = (ToolCall(tool="list_flags", arguments={"project": "web"}, result="[]"), ToolCall(tool="write", turn=2))
    diff = "--- a/app.py\n+++ b/app.py\n@@ -1 +1 @@\n-enabled = False\n+enabled = flag('beta')\n"
    work = result("rollout", 80, unmet, outcomes=outcomes, tool_calls=calls, diff=diff, answer="Done.", language=None)
    asked = result("asked", trigger=Triggering(should_trigger=True, runs=3, triggers=2, triggered=True), split="test")
    suites = [suite("flags", work, asked, pass_mean=95), suite("flags", result("rollout"), surface="agents")]
    return summarise_run(RunInfo(mode="copilot", duration_ms=9000), suites)


def check() -> Report:
    found = replace(URL, file="src/my app.py", source=Location("src/my app.py", 3))
    files = suite("shop", result("a", 65, found, file="src/my app.py"), result("b", file="src/b.py"))
    return summarise_run(RunInfo(mode="check", single=True), [files])


def lint() -> Report:
    place = replace(CRITERION, line=30)
    found = Finding(severity="warning", rule="unenforced", message="this example is not enforced", source=place)
    rules = (
        RuleEntry(id=URL.rule, severity="error", description=URL.message, section="Clients", criterion=CRITERION),
        RuleEntry(id=None, severity=None, description="it holds no code", section="Style", criterion=place),
    )
    return summarise_run(RunInfo(mode="lint"), [suite("shop", result("shop", 95, found, answer=""), rules=rules)])


def holding(text: str) -> Report:
    """`text` in every place that a suite, a model or a file name can fill."""
    place = Location(text, 2)
    found = replace(URL, rule=text, message=text, suggestion=text, wrong_example=text, criterion=place, source=place)
    found = replace(found, line=2)
    rounds = tuple(Round(iteration=n, score=0, passed=False, findings=(found,), answer=text * n) for n in (1, 2))
    wrong = result(
        text, 0, found, answer=text, prompt=text, notes=(text,), diff=text, source=place, iterations=rounds,
        tool_calls=(ToolCall(tool=text, arguments={text: text}, result=text),), language=text,
        outcomes=(Outcome(label=text, passed=True, score=1, evidence=text),), first_score=0, best_iteration=1,
    )  # fmt: skip
    lift = Lift(estimate=0, low=None, high=None, verdict="inconclusive", fixed_rules=(text,))
    gap = Gap(rule=text, message=text, suggestion=text, criterion=place, broken=1, answers=1, mended=None, taught=None)
    suites = [
        suite(text, wrong, errored(text, text, text), model=text, notes=(text,), lift=lift, gaps=(gap,)),
        suite(text, wrong, model="other"),
    ]
    change = Change(skill_name=text, scenario=text, verdict="regression", before=1, after=0, new_errors=(text,))
    comparison = Comparison(baseline=text, changes=(change,), fails=True, notes=(text,))
    info = RunInfo(mode="mock", run_id=text, fallback=text, stopped=text, problems=(text,), comparison=comparison)
    return summarise_run(info, suites)
