// Plots. Each has its figures beside it in text.

const VERDICT_TONES = { helps: "good", gain: "good", hurts: "bad", regression: "bad", inconclusive: "warn" };

/** Passed, failed and errored as parts of one bar. */
function shares({ passed, failed, partial, errored }) {
  const sizes = Object.entries({ good: passed, bad: failed, warn: partial + errored });
  return el("span.shares", { role: "img", "aria-label": `${passed} passed, ${failed} failed, ${partial + errored} with errors` },
    sizes.map(([tone, size]) => size > 0 && el(`i.${tone}`, { style: { flexGrow: size } })));
}

/** Rows of {label, estimate, low, high, points, tone}: scores from 0 to 100, or differences around 0. */
function intervals(rows, areDifferences = false) {
  if (!rows.length) return null;
  const widest = Math.max(...rows.flatMap((row) => [row.estimate, row.low, row.high].map((v) => Math.abs(v ?? 0))));
  const reach = [10, 20, 50].find((limit) => widest <= limit) ?? 100;
  const [from, to] = areDifferences ? [-reach, reach] : [0, 100];
  const figure = areDifferences ? signed : score;
  const at = (value) => `${Math.max(0, Math.min(100, (100 * (value - from)) / (to - from)))}%`;
  const ticks = [0, 1, 2, 3, 4].map((step) => from + (step * (to - from)) / 4);
  const track = (row) => el(`div.track.${row.tone ?? "accent"}`, { "aria-hidden": true },
    ticks.map((tick) => el(areDifferences && !tick ? "i.tick.zero" : "i.tick", { style: { left: at(tick) } })),
    row.low != null && el("i.range", { style: { left: at(row.low), right: `calc(100% - ${at(row.high)})` } }),
    row.points?.map((point) => point != null && el("i.point", { style: { left: at(point) } })),
    row.estimate != null && el("i.estimate", { style: { left: at(row.estimate) } }));
  const figures = (row) => el("div.figure", el("b", figure(row.estimate)),
    el("span", row.low == null ? " (no interval)" : ` (${figure(row.low)} to ${figure(row.high)})`));
  return el("div.intervals",
    rows.map((row) => [el("div.label", row.label), track(row), figures(row)]),
    el("div.corner"),
    el("div.axis", { "aria-hidden": true }, ticks.map((tick) => el("span", { style: { left: at(tick) } }, figure(tick)))),
    el("div.figure", el("span", "95% interval")));
}

function spreadRow(label, result) {
  const points = (result.repeats ?? [result]).map((run) => run.score);
  const tone = result.spread?.unstable ? "warn" : "accent";
  return { label, estimate: result.score, low: result.spread?.low, high: result.spread?.high, points, tone };
}

/** A lift compares first answers, so a Ralph loop's later rounds stay out of this row. */
function firstTryRow(label, result) {
  const runs = result.repeats ?? [result];
  if (!runs.some((run) => run.iterations)) return spreadRow(label, result);
  const points = runs.map((run) => (run.score == null ? null : (run.first_score ?? run.score)));
  return { label: `${label}, first answer`, estimate: result.first_try, points };
}

function curve(rounds) {
  const [width, height, top, bottom] = [300, 170, 24, 144];
  const x = (index) => 34 + ((index + 0.5) * (width - 40)) / rounds.length;
  const y = (value) => bottom - (value * (bottom - top)) / 100;
  const points = rounds.map((round, index) => `${x(index)},${y(round.score)}`).join(" ");
  const label = `Scores by round: ${rounds.map((round) => score(round.score)).join(", ")}`;
  return el("svg:svg.curve", { viewBox: `0 0 ${width} ${height}`, role: "img", "aria-label": label },
    [0, 50, 100].map((level) => [
      el("svg:line", { x1: 32, x2: width - 4, y1: y(level), y2: y(level) }),
      el("svg:text.level", { x: 26, y: y(level) + 4 }, `${level}`),
    ]),
    el("svg:polygon", { points: `${x(0)},${bottom} ${points} ${x(rounds.length - 1)},${bottom}` }),
    el("svg:polyline", { points }),
    rounds.map((round, index) => [
      el(`svg:circle.${round.passed ? "good" : "bad"}`, { cx: x(index), cy: y(round.score), r: 5.5 }),
      el("svg:text.value", { x: x(index), y: y(round.score) - 11 }, score(round.score)),
      el("svg:text", { x: x(index), y: height - 7 }, (rounds.length < 5 ? "round " : "") + round.iteration),
    ]));
}

function matrix(skills) {
  const models = [...new Set(skills.map((skill) => skill.model))];
  const figures = (model, value, counts) => [
    el("span.model", model ?? "default"), el("b", value),
    el("span", `${count(counts.passed)}/${count(sum(Object.values(counts)))} passed`), shares(counts),
  ];
  const cell = (skill) => skill && el(`a.cell.${STATUS[skill.status].tone}`, { href: addressOf(skill) },
    figures(skill.model, score(skill.avg_score), skill.counts));
  const totals = report.model_totals.map(({ score, scenarios, ...counts }, index) => el("div.cell.total", figures(models[index], score, counts)));
  const rows = [...Map.groupBy(skills, (skill) => skill.row)]
    .map(([name, row]) => [name, ...models.map((model) => cell(row.find((skill) => skill.model === model)))]);
  return el("div.matrix", table(["Skill", ...models.map((model) => model ?? "default")], [[el("b", "Total"), ...totals], ...rows], Infinity));
}
