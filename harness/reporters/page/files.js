// The files that an agent changed, and the lines of a skill that lint found fault with.

const FILE_LANGUAGES = {
  py: "python", ts: "typescript", tsx: "tsx", js: "javascript", jsx: "javascript", mjs: "javascript", cs: "csharp",
  java: "java", rs: "rust", go: "go", json: "json", yaml: "yaml", yml: "yaml", toml: "toml", sh: "bash", bicep: "bicep",
};
const languageOfFile = (path) => FILE_LANGUAGES[path.split(".").at(-1)];

/** From a unified diff, each file as {path, change, rows}. A row has its text, and its number in the new file. */
function changedFiles({ diff = "", files: texts = {} }) {
  const files = [];
  const lines = diff.split("\n");
  // A hunk's lines are counted, since one of them may look like a header.
  let [left, number] = [0, 0];
  lines.forEach((line, index) => {
    const hunk = line.match(/^@@ -\d+(?:,(\d+))? \+(\d+)(?:,(\d+))? @@/);
    const rows = files.at(-1)?.rows;
    if (left > 0) {
      const kind = { "+": "added", "-": "removed" }[line[0]];
      rows.push({ kind, text: line.slice(1), number: kind === "removed" ? null : number++ });
      left -= kind ? 1 : 2;
    } else if (hunk && rows) {
      [left, number] = [+(hunk[1] ?? 1) + +(hunk[3] ?? 1), +hunk[2]];
      if (number > 1) rows.push({ kind: "hunk", text: "⋯" });
    } else if (line.startsWith("+++ ")) {
      const [before, after] = [lines[index - 1], line].map((header) => header.slice(4));
      const change = before === "/dev/null" ? "created" : after === "/dev/null" ? "deleted" : "changed";
      files.push({ path: (change === "deleted" ? before : after).slice(2), change, rows: [] });
    }
  });
  return files.map((file) => (Object.hasOwn(texts, file.path) ? { ...file, rows: wholeFile(texts[file.path], file.rows) } : file));
}

/** The rows of a diff, with the lines between its hunks filled in. */
function wholeFile(text, rows) {
  const lines = text.replace(/\n$/, "").split("\n");
  const filled = [];
  let next = 1;
  const fillUpTo = (end) => {
    for (; next < end; next++) filled.push({ text: lines[next - 1], number: next });
  };
  for (const row of rows.filter((row) => row.kind !== "hunk")) {
    if (row.number) fillUpTo(row.number);
    filled.push(row);
    if (row.number) next++;
  }
  fillUpTo(lines.length + 1);
  return filled;
}

function fileCard({ path, change, rows }, findings) {
  const language = languageOfFile(path);
  const lines = colour(rows.map((row) => row.text).join("\n"), language);
  // In a new file every line is added, so none is marked.
  const drawn = rows.map((row, index) => ({ ...row, kind: change === "created" ? "" : row.kind, pieces: lines[index] }));
  return el("details.card.file", { open: change !== "deleted" || null },
    el("summary", el("code", path), el("span.pill.dim", change)), numbered(drawn, findings, language));
}

/** A card for each file, with each finding under the line that it is about. */
function lintCards(findings) {
  return [...Map.groupBy(findings, (finding) => finding.source?.file ?? "Findings")].map(([path, found]) => {
    const byLine = Map.groupBy(found.toSorted((a, b) => a.source?.line - b.source?.line), (finding) => finding.source?.line);
    return card(path, [...byLine].map(([number, here]) => {
      const text = here.find((finding) => finding.source_text)?.source_text;
      const rows = text ? [{ number, pieces: [["", text]] }] : [];
      return numbered(rows, here.map((finding) => ({ ...finding, line: number, also_on: [] })));
    }));
  });
}
