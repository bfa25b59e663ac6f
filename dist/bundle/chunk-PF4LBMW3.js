import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  linesOfText,
  percentOf,
  rangesOf,
  rangesText,
  talliesByPath
} from "./chunk-T3PGVIDV.js";
import {
  judgeChangedLines
} from "./chunk-PZQHQGAW.js";
import {
  about
} from "./chunk-4S5QCSRX.js";

// src/measure/changed-lines.ts
function changedLineCoverage(coverage, changed) {
  const withLines = coverage.files.filter(({ lines, blocks }) => lines ?? blocks);
  if (withLines.length === 0) return { figure: null, findings: [] };
  const files = [...talliesByPath(withLines.filter(({ file }) => changed.has(file)))].map(([file, tally]) => {
    const ran = tally.coverableLines();
    const coverable = [...changed.get(file) ?? []].filter((line) => ran.has(line));
    return { file, total: coverable.length, missed: coverable.filter((line) => !ran.get(line)) };
  });
  const total = files.reduce((sum, file) => sum + file.total, 0);
  const covered = files.reduce((rest, { missed }) => rest - missed.length, total);
  return {
    figure: { covered, total, percent: total > 0 ? percentOf(covered, total) : null },
    findings: files.flatMap(
      ({ file, missed }) => rangesOf(missed).map((range) => uncoveredFinding(file, range))
    )
  };
}
function uncoveredFinding(file, { first, last }) {
  return {
    kind: "coverage",
    severity: "Low",
    level: "warning",
    title: "Changed code that no test runs",
    message: first === last ? `No test runs line ${first}.` : `No test runs lines ${first} to ${last}.`,
    file,
    line: first,
    end_line: last,
    step: null,
    on_changed_line: true
  };
}

// src/pipeline/changed-lines.ts
function changedLinesOf(files) {
  return Object.fromEntries(
    files.flatMap(({ path, hunks }) => {
      const lines = hunks.flatMap(({ newLine, added }) => added.map((_, offset) => newLine + offset));
      return path !== null && lines.length > 0 ? [[path, rangesText(lines)]] : [];
    })
  );
}
function applyChangedLines(results) {
  const { change, coverage } = results;
  if (!change) return;
  const changed = new Map(
    Object.entries(change.lines).map(([file, text]) => [file, new Set(linesOfText(text))])
  );
  for (const finding of results.findings) {
    if (finding.line !== null && changed.get(finding.file ?? "")?.has(finding.line))
      finding.on_changed_line = true;
  }
  if (results.leg) return;
  const { figure = null, findings = [] } = coverage ? changedLineCoverage(coverage, changed) : {};
  if (coverage) results.coverage = { ...coverage, changed_lines: figure };
  results.addFindings(findings);
  const judgement = judgeChangedLines(figure, change.coverage_target);
  results.accept(about("coverage", judgement));
  if (judgement.reasons.length === 0) return;
  results.tiers = results.tiers?.map((tier) => tier.name === "coverage" ? { ...tier, status: "failed" } : tier) ?? null;
}

export {
  changedLinesOf,
  applyChangedLines
};
