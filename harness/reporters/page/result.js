// The page of one scenario.

const JUDGED_BY = { model: "model-judged", keywords: "keyword lower bound" };

/** Such as "1 of 5 scored", where some repeats have no verdict. */
function scoredRepeats({ repeats = [] }) {
  const scored = repeats.filter((run) => run.score != null).length;
  return scored < repeats.length && `${scored} of ${repeats.length} scored`;
}

const scoreOf = (result) => [scoredRepeats(result) && el("span.tone.warn.partly", scoredRepeats(result), " "), score(result.score)];

function heading(above, title, status, value, caveat) {
  return el("div.heading",
    el("div", el("p.above", above), el("h1", title, " ", pill(status))),
    !report.is_static && el(`p.score.${STATUS[status].tone}`, el("b", score(value)), el("span", caveat || "score")));
}

function resultPage(skill, result, rule) {
  const above = [link(skill.name, skill), result.source && ` · ${lineOf(result.source)}`];
  const all = versions(result);
  const worst = all.find(([, version]) => isShownFor(result, version)) ?? all[0];
  const chooser = answers(all, wanted(all, worst, rule));
  return [
    heading(above, titleOf(result), result.status, result.score, scoredRepeats(result)),
    result.status === "failed" && reasonsCard(result, (rule) => chooser.reveal(worst, rule)),
    errorsCard(result),
    facts(result.facts),
    result.prompt && el("details.card.prompt", el("summary", el("b", "Prompt"), el("span", result.prompt)), el("p", result.prompt.trim())),
    result.iterations && roundsCard(result),
    result.without_skill
      ? card("Scores", intervals([firstTryRow("With the skill", result), { ...spreadRow("Without it", result.without_skill), tone: "dim" }]))
      : result.repeats && card("Scores", intervals([spreadRow("Repeats", result)])),
    chooser.nodes,
  ];
}

function reasonsCard({ reasons, repeats = [] }, reveal) {
  const reason = ([rule, message]) => el("li", el("button", { onclick: () => reveal(rule), title: "Show it in the answer" }, prose(message)));
  const failed = repeats.filter((run) => run.error == null && !run.passed).length;
  return reasons.length > 0 && el("section.card.reasons.bad",
    el("div.title", el("h2", "Why it failed"), failed > 0 && el("span", `${failed} of ${repeats.length} repeats failed; this is the worst`)),
    el("ul", folded(reasons, reason, 4)));
}

function errorsCard({ errors }) {
  const causes = [...Map.groupBy(errors, ([, why]) => why)].map(([why, answers]) =>
    [el("p.item", el("b", why)), el("p.item.depth-1.tone.dim", answers.map(([which]) => which).join(", "))]);
  return errors.length > 0 && el("section.card.reasons.warn", el("h2", "No verdict"), el("div.blocks", causes));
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
    // A round that errored is the result itself, and is not among the scored ones.
    if (result.error != null) found.push([[...label, `Round ${found.length + 1}`].join(", "), result]);
  }
  return result.without_skill ? [...found, ...versions(result.without_skill, ["Without the skill"])] : found;
}

/** Whether these are the answer and findings that stand for the whole result. */
function isShownFor(result, version) {
  const content = (each) => JSON.stringify([each.answer, each.error, each.diff, each.findings]);
  return content(version) === content(result);
}

/** The answer to open with: the usual one, unless a link's rule or the search is only met by another. */
function wanted(all, usual, rule) {
  const fit = ([, version]) => (rule
    ? +version.findings.some((finding) => finding.rule === rule)
    : choice.words.filter((word) => textOf(version).includes(word)).length);
  return all.reduce((best, each) => (fit(each) > fit(best) ? each : best), usual);
}

/** The answers, one at a time. `reveal` shows one of them, and scrolls to its finding of a rule. */
function answers(all, first) {
  const panel = el("div");
  const show = (chosen) => {
    buttons.forEach((button, index) => button.setAttribute("aria-pressed", all[index] === chosen));
    fill(panel, all.length > 1 && chosen[1].error != null && el("p.empty", chosen[1].error), answer(chosen[1]));
  };
  const buttons = all.map((each) => {
    const [label, version] = each;
    return el("button", { onclick: () => show(each) }, mark(statusOf(version)), label, el("b", score(version.score)));
  });
  const reveal = (chosen, rule) => {
    show(chosen);
    [...panel.querySelectorAll(".finding")].find((card) => card.dataset.rule === rule)?.scrollIntoView({ block: "center" });
  };
  show(first);
  return { reveal, nodes: [all.length > 1 && el("div.versions", { role: "group", "aria-label": "Answers" }, buttons), panel] };
}

function answer(version) {
  const { answer = "", outcomes, tool_calls, language, matched_correct = [] } = version;
  const files = changedFiles(version);
  const isInFile = (finding) => files.some((file) => file.path === finding.file);
  const findings = version.findings.filter((found) => !isInFile(found))
    .map((found) => (found.file === version.file ? { ...found, file: null } : found));
  const follows = [...new Set(matched_correct)].map((name) => el("li", name));
  return [
    outcomes && card("Checks", el("div.blocks", outcomes.map(outcome))),
    report.mode === "lint" ? lintCards(findings)
      : (answer || findings.length > 0) && card(report.is_static ? "Findings" : "Answer", listing(answer, findings, language)),
    files.map((file) => fileCard(file, version.findings.filter((found) => found.file === file.path))),
    tool_calls && card("Tool calls", el("ol.trajectory", tool_calls.map(toolCall))),
    follows.length > 0 && card("Follows these examples", el("div.blocks", el("ul.facts", follows))),
  ];
}

function outcome({ label, passed, weight, evidence, judged_by }) {
  return el("div.outcome", mark(passed ? "passed" : "failed"),
    el("div", el("p", prose(label)), evidence && el("p.evidence", evidence)),
    weight !== 1 && el("span.pill.dim", `weight ${weight}`),
    JUDGED_BY[judged_by] && el("span.pill.dim", JUDGED_BY[judged_by]));
}

/** Each argument stands by itself, so that a written file reads as text. */
function toolCall({ tool, arguments: given = {}, turn = 1, result, failed }) {
  const entries = Object.entries(given).map(([name, value]) => [name, typeof value === "string" ? value : JSON.stringify(value, null, 2)]);
  const language = languageOfFile(`${given.path ?? given.file_path}`);
  const brief = entries.filter(([, text]) => !text.includes("\n")).map(([name, text]) => `${name}: ${text.slice(0, 100)}`).join(", ");
  const part = (name, text, language) => el("figure", el("figcaption", name), snippet(text, language));
  return el(failed ? "li.failed" : "li", el("details", { open: failed || null },
    el("summary", el("b", tool), failed && el("span.pill.bad", "failed"), el("code", brief), el("span.turn", `turn ${turn}`)),
    entries.map(([name, text]) => (text.includes("\n") || text.length > 40) && part(name, text, language)),
    result && part(failed ? "error" : "result", result)));
}
