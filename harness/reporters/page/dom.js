// Building the page. Text only ever becomes a text node, so nothing in a report is read as markup.

const report = JSON.parse(document.getElementById("data").textContent);
const STATUS = {
  passed: { word: "Passed", tone: "good", mark: "✓" },
  failed: { word: "Failed", tone: "bad", mark: "✕" },
  partial: { word: "Partly scored", tone: "warn", mark: "!" },
  errored: { word: "Errored", tone: "warn", mark: "!" },
};
const MOST_UNFOLDED = 24;
const SEVERITY_TONES = { error: "bad", warning: "warn", info: "dim" };

/** `el("a.row.good", {href}, child, …)`. The attributes are optional; children may be nested lists, or falsy. */
function el(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const node = tag.startsWith("svg:")
    ? document.createElementNS("http://www.w3.org/2000/svg", tag.slice(4))
    : document.createElement(tag);
  node.classList.add(...classes.filter(Boolean));
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (name === "style") Object.assign(node.style, value);
    else if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null) node.setAttribute(name, value);
  }
  return fill(node, children);
}

function fill(node, ...children) {
  node.replaceChildren();
  for (const child of children.flat(Infinity)) if (child) node.append(child);
  return node;
}

const statusOf = (result) => result.status ?? (result.error != null ? "errored" : result.passed ? "passed" : "failed");
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const titleOf = (result) => result.file || result.scenario;
const lineOf = (location) => `${location.file}:${location.line}`;
const count = (number) => number.toLocaleString("en-US");
const rounded = (value) => +(value + 1e-9).toFixed(1);
const signed = (value) => (value == null ? "n/a" : (value > 0 ? "+" : "") + rounded(value));
const score = (value) => (value == null ? "n/a" : `${value > 99.9 && value < 100 - 1e-9 ? 99.9 : rounded(value)}`);

function mark(status) {
  const { tone, word, mark } = STATUS[status];
  return el(`span.mark.${tone}`, { role: "img", "aria-label": word }, mark);
}

const pill = (status) => el(`span.pill.${STATUS[status].tone}`, STATUS[status].word);
const card = (title, ...content) => el("section.card", title && el("h2", title), content);
const facts = (list) => list.length > 0 && el("ul.facts", list.map((fact) => el("li", fact)));

/** Prose in which `backticks` mark code. */
const prose = (text) => text.split(/`([^`\n]+)`/).map((part, index) => (index % 2 ? el("code", part) : part));

function table(header, rows, left = 1) {
  const side = (index) => (index < left ? "" : "figure");
  return el("div.scrolls", el("table",
    el("thead", el("tr", header.map((title, index) => el(`th.${side(index)}`, { scope: "col" }, title)))),
    el("tbody", rows.map((row) => el("tr", row.map((cell, index) => el(`td.${side(index)}`, cell))))),
  ));
}

/** Draws the first `most` items, and the rest at the press of a button. */
function folded(items, draw, most = MOST_UNFOLDED) {
  if (report.unfolded || items.length <= most + 2) return items.map(draw);
  const unfold = ({ currentTarget }) => currentTarget.replaceWith(fill(new DocumentFragment(), items.slice(most).map(draw)));
  return [items.slice(0, most).map(draw), el("button.more", { onclick: unfold }, "Show all")];
}

const span = ({ text, tone = "plain", target }) => el(`span.tone.${tone}`, tone === "name" || target ? linkTo(target, text) : prose(text));
const spans = (list) => folded(list, span);

const DRAW_BLOCK = {
  Item: (item) => el(`p.item.depth-${item.depth}`, spans(item.spans)),
  Table: ({ header, rows, left }) => table(header, rows.map((row) => row.map(span)), left),
  Code: (code) => el("div.item.depth-1", snippet(code.text)),
};

/** Splits a list before each item that `starts` a part. */
function parts(list, starts) {
  const found = [];
  for (const each of list) starts(each) || !found.length ? found.push([each]) : found.at(-1).push(each);
  return found;
}

/** Sections of the text report, from the same blocks. `extra` follows a heading. */
function section(blocks, extra) {
  return parts(blocks, (block) => block.type === "Heading").map(([heading, ...rest]) => {
    const entries = parts(rest, (block) => !block.depth);
    const [, title, remark] = heading.text.match(/^(.*?)(?: \((.*)\))?$/);
    const body = folded(entries, (entry) => entry.map((block) => DRAW_BLOCK[block.type](block)), 8);
    return el("section.card",
      el("div.title", el("h2", title[0] + title.slice(1).toLowerCase()), remark && el("span", remark)),
      extra, el("div.blocks", body));
  });
}
