// Searching, filtering and sorting, and the list of what is left.

const FILTERS = {
  All: () => true,
  Failed: (result) => statusOf(result) === "failed",
  Warned: (result) => result.warning_count > 0,
  Errored: (result) => result.errors.length > 0,
  Passed: (result) => result.passed,
};
const rank = (each) => 1000 * ["failed", "errored", "passed"].indexOf(each.status ?? statusOf(each)) + (each.score ?? each.avg_score ?? 0);
const SORTS = {
  worst: (a, b) => rank(a) - rank(b),
  best: (a, b) => rank(b) - rank(a),
  name: (a, b) => (a.name ?? titleOf(a)).localeCompare(b.name ?? titleOf(b)),
  order: () => 0,
};
const MOST_LISTED_UNASKED = 60;
const choice = { words: [], filter: "All", sort: "worst" };

function matches(skill, result) {
  if (!FILTERS[choice.filter](result)) return false;
  if (!choice.words.length) return true;
  const findings = result.findings.flatMap((finding) => [finding.rule, finding.message]);
  result.searched ??= [skill.name, titleOf(result), result.error, result.prompt, result.answer, ...findings].join("\n").toLowerCase();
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
    const kept = results.filter(keeps).length;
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
  const shown = suites.reduce((sum, [, results]) => sum + results.length, 0);
  const isOpen = (skill) => skill === openSkill || shown <= MOST_LISTED_UNASKED || choice.words.length > 0;
  const row = (kind, href, icon, name, figure) =>
    el(`a.${kind}`, { href, title: name, "aria-current": href === address ? "page" : null }, icon, el("span.title", name), el("span.figure", figure));
  const troubles = allErrors.length + report.problems.length;
  fill(document.getElementById("tree"),
    row("page", "#", null, "Overview", ""),
    troubles > 0 && row("page", "#errors", null, "Errors", el("span.pill.warn", count(troubles))),
    suites.map(([skill, results]) => [
      row("suite", skill.href, mark(skill.status), skill.name, score(skill.avg_score)),
      isOpen(skill) && results.map((result) => row("result", result.href, mark(statusOf(result)), titleOf(result), score(result.score))),
    ]),
    !shown && el("p.empty", "Nothing matches."));
  fill(document.getElementById("shown"), `${count(shown)} of ${count(report.total_scenarios)}`);
}
