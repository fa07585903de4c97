// The pages of the whole run, of one suite, and of what has no verdict.

function tile(label, value, ...more) {
  return el("div.tile", el("span", label), el("b", value), more);
}

function tiles({ counts, errored_answers, answers }, scores) {
  const outOf = (part, whole, tone = "") => [el(`span.tone.${part ? tone : ""}`, count(part)), el("small", ` of ${count(whole)}`)];
  const scenarios = sum(Object.values(counts));
  return el("div.tiles",
    !report.is_static && scores,
    tile("Passed", outOf(counts.passed, scenarios), shares(counts)),
    tile("Failed", outOf(counts.failed, scenarios, "bad")),
    tile(answers > scenarios ? "Errored answers" : "Errored", outOf(errored_answers, answers, "warn")));
}

const scoredShare = ({ errored_answers, answers }) =>
  errored_answers > 0 && `${count(answers - errored_answers)} of ${count(answers)} scored`;

function overviewPage() {
  const { skills, sections } = report;
  const scores = report.surfaces.length
    ? report.surfaces.map((each) => tile(each.surface === "skill" ? "SKILL.md" : "AGENTS.md", score(each.avg_score)))
    : tile("Score", score(report.avg_score), scoredShare(report) && el("span.tone.warn", scoredShare(report)));
  const means = skills.filter((skill) => skill.interval).map((skill) => ({ ...skill.interval, label: link(skill.name, skill) }));
  const differences = report.differences.map(({ name, change }) =>
    ({ ...change.difference, label: span(name), tone: VERDICT_TONES[change.verdict] ?? "dim" }));
  return [
    el("div.heading", el("div", el("p.above", report.facts), el("h1", "Overview"))),
    tiles(report, scores),
    section(sections.problems),
    section(sections.skipped),
    section(sections.comparison, intervals(differences, true)),
    sections.matrix.length > 0 && card("Models", matrix(skills)),
    skills.length === 1 && suiteCards(skills[0]),
    section(sections.findings),
    section(sections.lift, liftPlot(skills)),
    means.length > 1 && card("Mean scores", intervals(means)),
    [sections.surfaces, sections.triggers, sections.variance].map((blocks) => section(blocks)),
    skills.length > 1 && suitesCard(),
    section(sections.notes),
  ];
}

function liftPlot(skills) {
  const row = (skill) => ({ ...skill.lift, label: link(skill.name, skill), tone: VERDICT_TONES[skill.lift.verdict] ?? "dim" });
  return intervals(skills.filter((skill) => skill.lift).map(row), true);
}

function suitesCard() {
  const looped = report.skills.some((skill) => skill.first_try);
  const rows = inView().map(([skill]) => [
    el("div.named", mark(skill.status), link(skill.name, skill)),
    shares(skill.counts),
    `${skill.counts.passed}/${skill.total_scenarios}`,
    ...(looped ? [skill.first_try] : []),
    el("b", score(skill.avg_score)),
  ]);
  return card("Suites", el("div.suites", table(["Suite", "", "Passed", ...(looped ? ["First try"] : []), "Score"], rows, 2)));
}

function suitePage(skill) {
  return [
    heading([skill.suite, skill.model].filter(Boolean).join(" · "), skill.name, skill.status, skill.avg_score, scoredShare(skill)),
    !report.is_static && tiles(skill, skill.first_try && tile("First try", skill.first_try)),
    facts(skill.notes),
    skill.lift && card(`Lift: ${skill.lift.verdict}`, liftPlot([skill])),
    suiteCards(skill),
  ];
}

function gist(result) {
  const text = result.error ?? result.reasons[0]?.[1] ?? result.errors[0]?.[1] ?? result.findings[0]?.message;
  return text && el("p.gist", prose(text));
}

function suiteCards(skill) {
  const results = resultsInView(skill);
  const rows = results.map((result) => [
    el("div.named", mark(result.status), el("div", link(titleOf(result), skill, result), gist(result))),
    [!result.repeats && result.iterations?.length > 1 && el("span.tone.dim", `${score(result.first_score)} → `), el("b", scoreOf(result))],
  ]);
  const rules = skill.rules.map((rule) => [
    el(`span.pill.${SEVERITY_TONES[rule.severity] ?? "dim"}`, rule.severity ?? "not enforced"),
    prose(rule.description),
    el("span.tone.dim", `line ${rule.criterion.line}`),
  ]);
  const spreads = results.filter((result) => result.spread).map((result) => spreadRow(link(titleOf(result), skill, result), result));
  return [
    facts(skill.facts),
    report.mode === "lint" ? results.map((result) => answer(result)) : card("Results", table(["Name", "Score"], rows)),
    spreads.length > 0 && card("Repeats", intervals(spreads)),
    rules.length > 0 && card("Rules", table(["Severity", "Rule", "Criteria"], rules, 2)),
  ];
}

function errorsPage() {
  const above = "These have no verdict";
  return [el("div.heading", el("div", el("p.above", above), el("h1", "Errors"))), section(report.sections.problems), section(report.sections.errors)];
}
