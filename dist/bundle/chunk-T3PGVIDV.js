import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/measure/line-ranges.ts
function rangesOf(lines) {
  const ranges = [];
  for (const line of [...lines].sort((a, b) => a - b)) {
    const open = ranges.at(-1);
    if (open && line <= open.last + 1) open.last = line;
    else ranges.push({ first: line, last: line });
  }
  return ranges;
}
function linesIn({ first, last }) {
  return Array.from({ length: last - first + 1 }, (_, offset) => first + offset);
}
function rangesText(lines) {
  return rangesOf(lines).map(({ first, last }) => first === last ? `${first}` : `${first}-${last}`).join(",");
}
function linesOfText(text) {
  return [...text.matchAll(/(\d+)(?:-(\d+))?/g)].flatMap(
    ([, first, last = first]) => linesIn({ first: Number(first), last: Number(last) })
  );
}

// src/measure/figures.ts
function percentOf(part, whole) {
  return part * 100 / whole;
}
function pool(parts) {
  const measured = parts.filter(({ total: total2 }) => total2 > 0);
  const [first] = measured;
  if (!first) return null;
  const covered = measured.reduce((sum, part) => sum + part.covered, 0);
  const total = measured.reduce((sum, part) => sum + part.total, 0);
  const metric = measured.every((part) => part.metric === first.metric) ? first.metric : "lines and statements";
  return { metric, covered, total, percent: percentOf(covered, total) };
}
function hasCounts(figure) {
  return figure.covered !== null && figure.total !== null;
}
function combine(figures) {
  const pooled = pool(figures.filter(hasCounts));
  const parts = [...figures.filter((figure) => !hasCounts(figure)), ...pooled ? [pooled] : []];
  const [lowest] = parts.sort((a, b) => a.percent - b.percent);
  if (!lowest) return null;
  if (parts.length === 1) return lowest;
  const exact = parts.every((part) => part.percent === lowest.percent && !part.at_least);
  return { ...lowest, covered: null, total: null, ...exact ? {} : { at_least: true } };
}

// src/measure/stored-lines.ts
function storeLines(lines) {
  const text = (wanted) => rangesText([...lines.keys()].filter((line) => lines.get(line) === wanted));
  return { covered: text(true), missed: text(false) };
}
function restoreLines({ covered, missed }) {
  return new Map([
    ...linesOfText(missed).map((line) => [line, false]),
    ...linesOfText(covered).map((line) => [line, true])
  ]);
}
function storeBlocks(blocks) {
  const text = (wanted) => blocks.filter(({ covered }) => covered === wanted).map(({ span, statements }) => `${span}=${statements}`).join(" ");
  return { covered: text(true), missed: text(false) };
}
function restoreBlocks(stored) {
  const blocks = (text, covered) => [...text.matchAll(/(\S+)=(\d+)/g)].map(([, span = "", count]) => ({
    span,
    statements: Number(count),
    covered
  }));
  return [...blocks(stored.covered, true), ...blocks(stored.missed, false)];
}

// src/measure/unrun-points.ts
var UnrunPoints = class {
  byFormat = /* @__PURE__ */ new Map();
  recorded = null;
  add(format, points) {
    const known = this.byFormat.get(format) ?? /* @__PURE__ */ new Map();
    this.byFormat.set(format, known);
    for (const { line, name, ran } of points) {
      const onLine = known.get(line) ?? /* @__PURE__ */ new Map();
      known.set(line, onLine.set(name, ran || onLine.get(name) === true));
    }
  }
  /** A record lists only what did not run, so whatever it leaves out ran there. */
  addRecorded(unrun) {
    this.recorded = this.recorded ? common(this.recorded, unrun) : unrun;
  }
  /** Undefined if no report named any. */
  list() {
    if (this.byFormat.size === 0) return this.recorded?.slice();
    return this.recorded ? common(this.recorded, this.reported()) : this.reported();
  }
  /** Formats name points differently, so a line counts only if all that know it agree; the fewest are given. */
  reported() {
    const fewest = /* @__PURE__ */ new Map();
    for (const points of this.byFormat.values()) {
      for (const [line, onLine] of points) {
        const names = [...onLine].filter(([, ran]) => !ran).map(([name]) => name);
        if (names.length < (fewest.get(line)?.length ?? Infinity)) fewest.set(line, names);
      }
    }
    return [...fewest].sort(([a], [b]) => a - b).flatMap(([line, names]) => names.map((name) => ({ line, name })));
  }
};
function common(some, others) {
  const keys = new Set(others.map(({ line, name }) => `${line} ${name}`));
  return some.filter(({ line, name }) => keys.has(`${line} ${name}`));
}

// src/measure/file-tally.ts
var FileTally = class {
  blocks = /* @__PURE__ */ new Map();
  lines = /* @__PURE__ */ new Map();
  bareCounts = { covered: 0, total: 0 };
  functions = new UnrunPoints();
  branches = new UnrunPoints();
  add(observation) {
    const { format, functions, branches } = observation;
    this.merge(observation);
    if (functions?.length) this.functions.add(format, functions);
    if (branches?.length) this.branches.add(format, branches);
  }
  addRecord({ lines, blocks, covered, total, never_ran: neverRan }) {
    this.merge({
      lines: lines && restoreLines(lines),
      blocks: blocks && restoreBlocks(blocks),
      counts: { covered, total }
    });
    if (neverRan?.functions) this.functions.addRecorded(neverRan.functions);
    if (neverRan?.branches) this.branches.addRecorded(neverRan.branches);
  }
  counts() {
    if (this.blocks.size > 0) {
      const blocks = [...this.blocks.values()];
      const covered = statementsIn(blocks.filter((block) => block.covered));
      return { metric: "statements", covered, total: statementsIn(blocks) };
    }
    const { lines } = this;
    if (lines.size === 0) return { metric: "lines", ...this.bareCounts };
    return { metric: "lines", covered: [...lines.values()].filter(Boolean).length, total: lines.size };
  }
  /** From each coverable line to whether it ran. A line that blocks share ran if one of them did. */
  coverableLines() {
    if (this.blocks.size === 0) return this.lines;
    const lines = /* @__PURE__ */ new Map();
    for (const { span, statements, covered } of this.blocks.values()) {
      const [first = 0, last = first] = span.split(",").map((place) => parseInt(place));
      if (statements > 0) for (const line of linesIn({ first, last })) mark(lines, line, covered);
    }
    return lines;
  }
  toRecord(file, project) {
    const { covered, total } = this.counts();
    const record = { file, project, covered, total, percent: percentOf(covered, total) };
    if (this.blocks.size > 0) record.blocks = storeBlocks([...this.blocks.values()]);
    else if (this.lines.size > 0) record.lines = storeLines(this.lines);
    const [functions, branches] = [this.functions.list(), this.branches.list()];
    if (functions ?? branches) record.never_ran = { functions, branches };
    return record;
  }
  merge({ lines, blocks = [], counts }) {
    for (const [line, ran] of lines ?? []) mark(this.lines, line, ran);
    for (const block of blocks) if (!this.blocks.get(block.span)?.covered) this.blocks.set(block.span, block);
    if (counts && counts.covered >= this.bareCounts.covered) this.bareCounts = counts;
  }
};
function mark(lines, line, ran) {
  if (!lines.get(line)) lines.set(line, ran);
}
function statementsIn(blocks) {
  return blocks.reduce((sum, { statements }) => sum + statements, 0);
}
function talliesByPath(files) {
  const tallies = /* @__PURE__ */ new Map();
  for (const record of files) {
    const tally = tallies.get(record.file) ?? new FileTally();
    tallies.set(record.file, tally);
    tally.addRecord(record);
  }
  return tallies;
}

export {
  percentOf,
  pool,
  combine,
  rangesOf,
  rangesText,
  linesOfText,
  FileTally,
  talliesByPath
};
