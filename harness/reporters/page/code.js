// Code on the page: colours, line numbers, diffs, and findings on their lines.

const KEYWORDS = new Set(`abstract and as assert async await break case catch class const continue def default del do elif
  else enum except export extends final finally fn for foreach from function if impl implements import in interface is
  lambda let match mod mut namespace new not or override package pass private protected pub public raise readonly return
  static struct switch throw throws trait try type use using var void while with yield`.split(/\s+/));
const CONSTANTS = new Set(["true", "false", "null", "undefined", "True", "False", "None", "self", "this"]);
const COMMENTS = { hash: /#.*/, slash: /\/\/.*|\/\*[^]*?(?:\*\/|$)/ };
const COMMENT_STYLES = {
  python: "hash", yaml: "hash", toml: "hash", bash: "hash", dockerfile: "hash",
  typescript: "slash", tsx: "slash", javascript: "slash", csharp: "slash", java: "slash", rust: "slash", go: "slash",
  json: "slash", bicep: "slash",
};
const STRINGS = /"""[^]*?(?:"""|$)|"(?:\\.|[^"\\\n]){0,2000}"|(?<![\w&<])'(?:\\.|[^'\\\n]){0,2000}'|`[^`\n]*`/;
const FENCE = /^\s*(```|~~~)/;
const MOST_COLOURED = 200_000;

/** For each line, its pieces as [kind, text]. In a reply with fences, what lies outside them is prose. */
function colour(text, language) {
  const lines = text.split("\n");
  const comments = COMMENTS[COMMENT_STYLES[language]];
  if (!comments || text.length > MOST_COLOURED) return lines.map((line) => [["", line]]);
  const coloured = [];
  let code = [];
  let inCode = !lines.some((line) => FENCE.test(line));
  const endCode = () => {
    if (code.length) for (const line of tokens(code.join("\n"), comments)) coloured.push(line);
    code = [];
  };
  for (const line of lines) {
    if (FENCE.test(line)) {
      endCode();
      coloured.push([["comment", line]]);
      inCode = !inCode;
    } else if (inCode) code.push(line);
    else coloured.push([["", line]]);
  }
  endCode();
  return coloured;
}

function tokens(code, comments) {
  const pattern = new RegExp(`(${comments.source})|(${STRINGS.source})|(\\d[\\w.]*)|(\\w+)|\\s+|[^]`, "gu");
  const lines = [[]];
  for (const { 0: text, 1: comment, 2: string, 3: number, 4: word, index } of code.matchAll(pattern)) {
    const kind = comment ? "comment" : string ? "string" : number || CONSTANTS.has(word) ? "constant"
      : !word ? "" : KEYWORDS.has(word) && code[index - 1] !== "." ? "keyword"
      : /^[A-Z].*[a-z]/.test(word) ? "type" : code[index + text.length] === "(" ? "call" : "";
    text.split("\n").forEach((piece, later) => (later ? lines.push([[kind, piece]]) : lines.at(-1).push([kind, piece])));
  }
  return lines;
}

const source = (pieces) => el("code", pieces.map(([kind, text]) => (kind ? el(`span.${kind}`, text) : text)));

function snippet(text, language) {
  return el("div.snippet", { tabindex: 0 }, colour(text.trimEnd(), language).map(source));
}

function listing(text, findings, language) {
  const lines = text ? colour(text.trimEnd(), language) : [];
  return numbered(lines.map((pieces, index) => ({ number: index + 1, pieces })), findings, language, (finding) => !finding.file);
}

/** Rows of {number, pieces, kind}, each followed by its findings. Those whose line is not shown come first. */
function numbered(rows, findings, language, isHere = () => true) {
  const numbers = new Set(rows.map((row) => row.number));
  const placed = findings.filter((finding) => finding.line && isHere(finding) && numbers.has(finding.line));
  const byLine = Map.groupBy(findings, (finding) => (placed.includes(finding) ? finding.line : 0));
  const marked = new Map(placed.toReversed().flatMap((finding) => [finding.line, ...(finding.also_on ?? [])].map((line) => [line, finding])));
  const cards = (line) => (byLine.get(line) ?? []).map((finding) => findingCard(finding, language));
  return el("div.listing", cards(0), rows.map(({ number, pieces, kind = "" }) => [
    el(`div.line.${kind}.${SEVERITY_TONES[marked.get(number)?.severity] ?? ""}`, { "data-number": number ?? (kind === "removed" ? "−" : "") }, source(pieces)),
    number && cards(number),
  ]));
}

function findingCard(finding, language) {
  const example = (tone, title, code) => code && el(`figure.${tone}`, el("figcaption", title), snippet(code, language));
  const isCode = finding.kind === "criteria";
  const { package: sdk, version, signature } = finding.api ?? {};
  const places = [
    finding.source ? lineOf(finding.source) : finding.file && [finding.file, finding.line].filter(Boolean).join(":"),
    finding.also_on?.length > 0 && `also on ${finding.also_on.length > 1 ? "lines" : "line"} ${finding.also_on.join(", ")}`,
    finding.criterion && `criteria: ${lineOf(finding.criterion)}`,
    finding.taught === false && "the skill never mentions the right form",
  ];
  return el(`article.finding.${SEVERITY_TONES[finding.severity]}`, { "data-rule": finding.rule },
    el("p.says", el("span.pill", finding.severity), finding.model_judged && el("span.pill.dim", "model-judged"),
      el("span.message", prose(finding.message)), el("code.rule", finding.rule)),
    el("div.examples",
      example("bad", "✕ The criteria forbid", finding.wrong_example),
      isCode && example("good", "✓ Write instead", finding.suggestion),
      example("good", `✓ In ${sdk} ${version}`, signature)),
    !isCode && !signature && finding.suggestion && el("p.fix", prose(finding.suggestion)),
    el("p.places", places.map((place) => place && el("span", place))),
  );
}

function diff(text, language) {
  if (!text) return el("p.empty", "Nothing changed.");
  const lines = text.trimEnd().split("\n");
  return el("div.listing.diff", { tabindex: 0 }, lines.map((line, index) => {
    if (!/^[-+ ]/.test(line)) return el("div.line.hunk", el("code", line));
    const tone = { "+": "good", "-": "bad", " ": "" }[line[0]];
    return el(`div.line.${tone}`, { "data-number": line[0] }, source(colour(line.slice(1), language)[0]));
  }));
}
