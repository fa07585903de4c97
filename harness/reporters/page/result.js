// The page of one scenario.

const JUDGED_BY = { model: "model-judged", keywords: "keyword lower bound" };

function heading(above, title, status, value) {
  return el("div.heading",
    el("div", el("p.above", above), el("h1", title, " ", pill(status))),
    !report.is_static && el(`p.score.${STATUS[status].tone}`, el("b", score(value)), el("span", "score")));
}

function resultPage(skill, result) {
  const above = [el("a", { href: skill.href }, skill.name), result.source && ` · ${lineOf(result.source)}`];
  const errors = result.errors.map(([which, why]) => el("p.item", el("b", which), ": ", why));
  return [
    heading(above, titleOf(result), statusOf(result), result.score),
    facts(result.facts),
    result.prompt && el("details.card.prompt", el("summary", el("b", "Prompt"), el("span", result.prompt)), el("p", result.prompt.trim())),
    errors.length > 0 && card("No verdict", el("div.blocks", errors)),
    result.iterations && roundsCard(result),
    (result.repeats || result.without_skill) && card("Scores", intervals([
      spreadRow("With the skill", result),
      ...(result.without_skill ? [{ ...spreadRow("Without it", result.without_skill), tone: "dim" }] : []),
    ])),
    answers(result),
  ];
}

function roundsCard({ iterations, round_diffs, language, repeats }) {
  const diffs = round_diffs.map((text, index) => [el("h3", `Round ${index + 1} → ${index + 2}`), diff(text, language)]);
  return card(repeats ? "Ralph rounds of the worst repeat" : "Ralph rounds", el("div.rounds", curve(iterations),
    el("div.changes", { tabindex: 0 }, diffs.length ? diffs : el("p.empty", "There was no second round."))));
}

/** Every answer behind a result, as [label, answer]: its rounds, its repeats, and those without the skill. */
function versions(result, label = []) {
  let found = [[label.join(", ") || "Answer", result]];
  if (result.repeats) {
    found = result.repeats.flatMap((run, index) => versions(run, [...label, `Repeat ${index + 1}`]));
  } else if (result.iterations) {
    found = result.iterations.map((round) => {
      const isBest = round.iteration === result.best_iteration;
      const name = [...label, `Round ${round.iteration}${isBest ? " (best)" : ""}`].join(", ");
      return [name, isBest ? result : { ...round, language: result.language }];
    });
  }
  return result.without_skill ? [...found, ...versions(result.without_skill, ["Without the skill"])] : found;
}

function answers(result) {
  const all = versions(result);
  const panel = el("div");
  const show = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", index === chosen));
    fill(panel, answer(all[chosen][1]));
  };
  const buttons = all.map(([label, version], index) =>
    el("button", { onclick: () => show(index) }, mark(statusOf(version)), label, el("b", score(version.score))));
  show(Math.max(0, all.findIndex(([, version]) => version.answer === result.answer && version.error == null)));
  return [all.length > 1 && el("div.versions", { role: "group", "aria-label": "Answers" }, buttons), panel];
}

function answer(version) {
  const { answer = "", outcomes, tool_calls, language, matched_correct = [] } = version;
  const findings = version.findings.map((found) => (found.file === version.file ? { ...found, file: null } : found));
  const follows = [...new Set(matched_correct)].map((name) => el("li", name));
  return [
    version.error != null && !answer && el("p.empty", version.error),
    outcomes && card("Checks", el("div.blocks", outcomes.map(outcome))),
    (answer || findings.length > 0) && card(report.is_static ? "Findings" : "Answer", listing(answer, findings, language)),
    tool_calls && card("Tool calls", el("ol.trajectory", tool_calls.map(toolCall))),
    version.diff && card("Changed files", diff(version.diff)),
    follows.length > 0 && card("Follows these examples", el("div.blocks", el("ul.facts", follows))),
  ];
}

function outcome({ label, passed, weight, evidence, judged_by }) {
  return el("div.outcome", mark(passed ? "passed" : "failed"),
    el("div", el("p", prose(label)), evidence && el("p.evidence", evidence)),
    weight !== 1 && el("span.pill.dim", `weight ${weight}`),
    JUDGED_BY[judged_by] && el("span.pill.dim", JUDGED_BY[judged_by]));
}

function toolCall(call) {
  return el("li", el("details",
    el("summary", el("b", call.tool), el("code", JSON.stringify(call.arguments).slice(0, 200)), el("span", `turn ${call.turn}`)),
    snippet(JSON.stringify(call.arguments, null, 2), "json"),
    call.result && snippet(call.result)));
}
