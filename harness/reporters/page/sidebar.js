// Searching, filtering and sorting, and the list of what is left.

const FILTERS = {
  All: () => true,
  Failed: (result) => result.status === "failed",
  Regressed: (result) => result.regressed,
  Warned: (result) => result.warning_count > 0,
  Errored: (result) => result.errors.length > 0,
  Passed: (result) => result.status === "passed",
};
const rank = (each) => 1000 * ["failed", "errored", "partial", "passed"].indexOf(each.status) + (each.score ?? each.avg_score ?? 0);
const SORTS = {
  worst: (a, b) => rank(a) - rank(b),
  best: (a, b) => rank(b) - rank(a),
  name: (a, b) => (a.name ?? titleOf(a)).localeCompare(b.name ?? titleOf(b)),
  order: () => 0,
};
const MOST_LISTED_UNASKED = 60;
const choice = { words: [], filter: "All", sort: "worst" };

/** All that is shown of one answer, in lower case. */
function textOf(version) {
  const values = (data) => (data instanceof Object ? Object.values(data).flatMap(values) : [data]);
  const { answer, error, diff, findings, outcomes = [], tool_calls = [] } = version;
  version.text ??= [
    answer, error, diff,
    findings.map((finding) => [finding.rule, finding.message, finding.api?.signature]),
    outcomes.map((outcome) => [outcome.label, outcome.evidence]),
    tool_calls.map((call) => [call.tool, Object.keys(call.arguments ?? {}), values(call.arguments), call.result]),
  ].flat(Infinity).join("\n").toLowerCase();
  return version.text;
}

function matches(skill, result) {
  if (!FILTERS[choice.filter](result)) return false;
  if (!choice.words.length) return true;
  result.searched ??= [
    skill.name, titleOf(result), result.prompt, ...result.facts, ...result.errors.flat(),
    ...skill.rules.flatMap((rule) => [rule.id, rule.description]),
    ...versions(result).map(([, version]) => textOf(version)),
  ].join("\n").toLowerCase();
  return choice.words.every((word) => result.searched.includes(word));
}

const resultsInView = (skill) => skill.results.filter((result) => matches(skill, result)).sort(SORTS[choice.sort]);

function inView() {
  const sorted = [...report.skills].sort(SORTS[choice.sort]);
  return sorted.map((skill) => [skill, resultsInView(skill)]).filter(([, results]) => results.length);
}

function drawFilters(changed) {
  const results = report.skills.flatMap((skill) => skill.results);
  const buttons = Object.entries(FILTERS).map(([name, keeps]) => {
    // Errors are counted by the answer, here as everywhere.
    const kept = name === "Errored" ? report.errored_answers : results.filter(keeps).length;
    const onclick = ({ currentTarget }) => {
      choice.filter = name;
      for (const button of currentTarget.parentNode.children) button.setAttribute("aria-pressed", button === currentTarget);
      changed();
    };
    return kept > 0 && el("button", { "aria-pressed": name === choice.filter, onclick }, name, " ", el("span", count(kept)));
  });
  fill(document.getElementById("filters"), buttons);
}

function drawTree(address, openSkill) {
  const suites = inView();
  const shown = sum(suites.map(([, results]) => results.length));
  const isOpen = (skill) => skill === openSkill || shown <= MOST_LISTED_UNASKED || choice.words.length > 0 || choice.filter === "Regressed";
  const row = (kind, href, icon, name, figure) =>
    el(`a.${kind}`, { href, title: name, "aria-current": href === address ? "page" : null }, icon, el("span.title", name), el("span.figure", (kind === "page" || !report.is_static) && figure));
  const [troubles, times] = report.errored_answers ? ["Errors", report.errored_answers] : ["Unreadable", report.problems.length];
  fill(document.getElementById("tree"),
    row("page", "#", null, "Overview", ""),
    times > 0 && row("page", "#errors", null, troubles, el("span.pill.warn", count(times))),
    suites.map(([skill, results]) => [
      row("suite", addressOf(skill), mark(skill.status), skill.name, score(skill.avg_score)),
      isOpen(skill) && results.map((result) => row("result", addressOf(skill, result), mark(result.status), titleOf(result), scoreOf(result))),
    ]),
    !shown && el("p.empty", "Nothing matches."));
  fill(document.getElementById("shown"), `${count(shown)} of ${count(report.total_scenarios)}`);
}
