// The pages of the whole run, of one suite, and of what has no verdict.

const link = (target, text) => el("a", { href: target.href }, text);

function tile(label, value, ...more) {
  return el("div.tile", el("span", label), el("b", value), more);
}

function tiles(totals, scores) {
  const { passed, failed, errored } = totals;
  return el("div.tiles",
    !report.is_static && scores,
    tile("Passed", [count(passed), el("small", ` of ${count(passed + failed + errored)}`)], shares(totals)),
    tile("Failed", el(failed ? "span.tone.bad" : "span", count(failed))),
    tile("Errored", el(errored ? "span.tone.warn" : "span", count(errored))));
}

function overviewPage() {
  const { skills, sections } = report;
  const totals = { passed: report.passed_scenarios, failed: report.failed_scenarios, errored: report.errored };
  const scores = report.surfaces.length
    ? report.surfaces.map((each) => tile(each.surface === "skill" ? "SKILL.md" : "AGENTS.md", score(each.avg_score)))
    : tile("Score", score(report.avg_score));
  const means = skills.filter((skill) => skill.interval).map((skill) => ({ ...skill.interval, label: link(skill, skill.name) }));
  const differences = report.differences.map(({ name, change }) =>
    ({ ...change.difference, label: name, tone: VERDICT_TONES[change.verdict] ?? "dim" }));
  return [
    el("div.heading", el("div", el("p.above", report.facts), el("h1", "Overview"))),
    tiles(totals, scores),
    section(sections.problems),
    section(sections.skipped),
    section(sections.comparison, intervals(differences, true)),
    sections.matrix.length > 0 && card("Models", matrix(skills)),
    section(sections.lift, liftPlot(skills)),
    means.length > 0 && card("Mean scores", intervals(means)),
    [sections.surfaces, sections.triggers, sections.variance, sections.gaps].map((blocks) => section(blocks)),
    skills.length === 1 ? suiteCards(skills[0]) : suitesCard(),
    section(sections.notes),
  ];
}

function liftPlot(skills) {
  const row = (skill) => ({ ...skill.lift, label: link(skill, skill.name), tone: VERDICT_TONES[skill.lift.verdict] ?? "dim" });
  return intervals(skills.filter((skill) => skill.lift).map(row), true);
}

function suitesCard() {
  const looped = report.skills.some((skill) => skill.first_try);
  const rows = inView().map(([skill]) => [
    [mark(skill.status), link(skill, skill.name)],
    shares(skill),
    `${skill.passed}/${skill.total_scenarios}`,
    ...(looped ? [skill.first_try] : []),
    el("b", score(skill.avg_score)),
  ]);
  return card("Suites", table(["Suite", "", "Passed", ...(looped ? ["First try"] : []), "Score"], rows, 2));
}

function suitePage(skill) {
  return [
    heading([skill.suite, skill.model].filter(Boolean).join(" · "), skill.name, skill.status, skill.avg_score),
    !report.is_static && tiles(skill, skill.first_try && tile("First try", skill.first_try)),
    facts(skill.notes),
    skill.lift && card(`Lift: ${skill.lift.verdict}`, liftPlot([skill])),
    suiteCards(skill),
  ];
}

function suiteCards(skill) {
  const results = resultsInView(skill);
  const rows = results.map((result) => [
    [mark(statusOf(result)), link(result, titleOf(result))],
    el("span.gist", prose(result.error ?? result.findings[0]?.message ?? "")),
    [!result.repeats && result.iterations?.length > 1 && el("span.tone.dim", `${score(result.first_score)} → `), el("b", score(result.score))],
  ]);
  const rules = skill.rules.map((rule) => [
    el(`span.pill.${SEVERITY_TONES[rule.severity] ?? "dim"}`, rule.severity ?? "not enforced"),
    prose(rule.description),
    el("span.tone.dim", `line ${rule.criterion.line}`),
  ]);
  const spreads = results.filter((result) => result.spread).map((result) => spreadRow(link(result, titleOf(result)), result));
  return [
    facts(skill.facts),
    report.mode === "lint" ? results.map(answer) : card("Results", table(["Name", "Worst finding", "Score"], rows, 2)),
    spreads.length > 0 && card("Repeats", intervals(spreads)),
    rules.length > 0 && card("Rules", table(["Severity", "Rule", "Criteria"], rules, 2)),
  ];
}

function errorsPage() {
  const groups = [...Map.groupBy(allErrors, (error) => error.why)].map(([why, errors]) => card(null, el("div.blocks",
    el("p.item", el("b", why)),
    errors.map(({ skill, result, which }) => el("p.item.depth-1", link(result, `${skill.name}:${which}`))))));
  const above = "These have no verdict, and are left out of every score";
  return [el("div.heading", el("div", el("p.above", above), el("h1", "Errors"))), section(report.sections.problems), groups];
}
