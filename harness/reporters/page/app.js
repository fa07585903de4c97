// Moving between pages, keys, and the first drawing.

const main = document.querySelector("main");
const [tree, search, sort] = ["tree", "search", "sort"].map((id) => document.getElementById(id));
const currentRow = () => tree.querySelector("[aria-current]");
const SCROLLING_KEYS = ["PageDown", "PageUp"];

function pageAt(address) {
  if (address === "#errors") return { address, draw: errorsPage };
  const target = targetOf(address);
  const { skill, result } = (target && find(target)) ?? {};
  if (result) return { address: addressOf(skill, result), skill, draw: () => resultPage(skill, result, target.rule) };
  if (skill) return { address: addressOf(skill), skill, draw: () => suitePage(skill) };
  const lost = address.length > 1 && el("p.banner", "This report has nothing at that link, so here is its overview.");
  return { address: "#", draw: () => [lost, overviewPage()] };
}

function draw() {
  const page = pageAt(location.hash);
  drawTree(page.address, page.skill);
  fill(main, report.warnings.map((warning) => el("p.banner", spans(warning.spans))), page.draw());
}

/** The content takes the focus, so that keys scroll it, unless the reader is going through the list by arrows. */
function navigated(staysInList = false) {
  draw();
  const row = currentRow();
  if (row) tree.scrollTop = Math.min(row.offsetTop, Math.max(tree.scrollTop, row.offsetTop + 2 * row.offsetHeight - tree.clientHeight));
  (staysInList && row ? row : main).focus({ preventScroll: true });
  main.scrollTop = 0;
  if (!staysInList) scrollTo(0, 0);
}

function go(row, staysInList) {
  if (!row) return;
  // Drawn at once, so that a key held down never acts on the page before.
  history.pushState(null, "", row.getAttribute("href"));
  navigated(staysInList);
}

function move(step, staysInList) {
  const rows = [...tree.querySelectorAll("a")];
  go(rows[rows.indexOf(currentRow()) + step], staysInList);
}

function switchTheme() {
  const root = document.documentElement;
  const isDark = root.dataset.theme ? root.dataset.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  root.dataset.theme = isDark ? "light" : "dark";
}

function keyAction({ key, target }) {
  if (target === search) return key === "Enter" && (() => go(tree.querySelector("a.result")));
  if (target === sort) return null;
  const arrows = tree.contains(target) && { ArrowDown: () => move(1, true), ArrowUp: () => move(-1, true) };
  return { "/": () => (search.focus(), search.select()), j: () => move(1), k: () => move(-1), t: switchTheme, ...arrows }[key];
}

addEventListener("keydown", (event) => {
  if (SCROLLING_KEYS.includes(event.key) && event.target !== sort && !main.contains(event.target)) main.focus({ preventScroll: true });
  const action = !(event.ctrlKey || event.metaKey || event.altKey) && keyAction(event);
  if (!action) return;
  event.preventDefault();
  action();
});
addEventListener("hashchange", () => navigated());
search.addEventListener("input", () => {
  choice.words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
  draw();
});
sort.addEventListener("change", () => {
  choice.sort = sort.value;
  draw();
});
document.getElementById("theme").addEventListener("click", switchTheme);
document.getElementById("list").addEventListener("click", () => search.closest("aside").scrollIntoView());
document.getElementById("skip").addEventListener("click", () => main.focus());

fill(document.getElementById("verdict"), el(`span.pill.${report.verdict.tone}`, report.verdict.text), el("span", report.totals));
drawFilters(draw);
navigated();
