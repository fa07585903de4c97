// Addresses, keys, and the first drawing.

const main = document.querySelector("main");
const [tree, search, sort] = ["tree", "search", "sort"].map((id) => document.getElementById(id));
const pages = new Map([["#", { draw: overviewPage }], ["#errors", { draw: errorsPage }]]);
const allErrors = [];

report.skills.forEach((skill, suiteIndex) => {
  skill.href = `#${suiteIndex + 1}`;
  pages.set(skill.href, { skill, draw: () => suitePage(skill) });
  skill.results.forEach((result, index) => {
    result.href = `${skill.href}/${index + 1}`;
    pages.set(result.href, { skill, result, draw: () => resultPage(skill, result) });
    for (const [which, why] of result.errors) allErrors.push({ skill, result, which, why });
  });
});

const address = () => (pages.has(location.hash) ? location.hash : "#");
const currentRow = () => tree.querySelector("[aria-current]");

function draw() {
  const page = pages.get(address());
  const focusWasInTree = tree.contains(document.activeElement);
  drawTree(address(), page.skill);
  fill(main, report.warnings.map((warning) => el("p.banner", spans(warning.spans))), page.draw());
  if (focusWasInTree) currentRow()?.focus();
}

function navigated() {
  draw();
  main.scrollTop = 0;
  currentRow()?.scrollIntoView({ block: "nearest" });
  if (document.activeElement === document.body) main.focus();
}

function go(row) {
  if (!row) return;
  row.focus();
  // Drawn at once, so that a key held down never acts on the page before.
  history.pushState(null, "", row.getAttribute("href"));
  navigated();
}

function move(step) {
  const rows = [...tree.querySelectorAll("a")];
  go(rows[rows.indexOf(currentRow()) + step]);
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

function keyAction({ key, target }) {
  if (target === search) return key === "Enter" && (() => go(tree.querySelector("a.result")));
  if (target === sort) return null;
  const arrows = tree.contains(target) && { ArrowDown: () => move(1), ArrowUp: () => move(-1) };
  return { "/": () => search.select(), j: () => move(1), k: () => move(-1), t: switchTheme, ...arrows }[key];
}

addEventListener("keydown", (event) => {
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && keyAction(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", navigated);
search.addEventListener("input", () => {
  choice.words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  draw();
});
sort.addEventListener("change", () => {
  choice.sort = sort.value;
  draw();
});
document.getElementById("theme").addEventListener("click", switchTheme);
document.getElementById("skip").addEventListener("click", () => main.focus());

fill(document.getElementById("verdict"), el(`span.pill.${report.verdict.tone}`, report.verdict.text), el("span", report.totals));
drawFilters(draw);
draw();
currentRow()?.scrollIntoView({ block: "nearest" });
