import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  findFiles,
  judgeExecuted,
  judgeFailures,
  judgeFlaky
} from "./chunk-JK4HSUAM.js";
import {
  judgeCoverage
} from "./chunk-PZQHQGAW.js";
import {
  tierResults
} from "./chunk-ITJZSOCV.js";
import {
  PASS,
  allOf,
  blocked,
  red,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  Collector,
  shownPath,
  unreadable
} from "./chunk-MNVEII3L.js";
import {
  counted
} from "./chunk-MSPLEYIW.js";
import {
  UsageProblem
} from "./chunk-DYBNH22Y.js";

// src/pipeline/report.ts
import { dirname, isAbsolute, resolve } from "node:path";

// src/gate/reports.ts
function judged(tier, judgement, whenGreen = "passed") {
  return { tier, judgement, status: judgement.reasons.length > 0 ? "failed" : whenGreen };
}
function judgeTestReports({ counts, failOnFlaky, anyUnreadable, kinds }) {
  if (!counts) return anyUnreadable && kinds.size === 0 ? [judged("unit", PASS, "blocked")] : [];
  const judgement = allOf([judgeFailures(counts), judgeExecuted(counts), judgeFlaky(counts, failOnFlaky)]);
  return [judged("unit", judgement, anyUnreadable ? "blocked" : "passed")];
}
function judgeReports(given) {
  const { kinds, coverage, target } = given;
  const errors = given.findings.filter(
    ({ kind, level }) => kind === "diagnostic" && level === "error"
  ).length;
  const unmeasured = risk(`The coverage target is ${target}%, but no coverage report was given.`);
  return [
    ...judgeTestReports(given),
    ...kinds.has("coverage") ? [judged("coverage", judgeCoverage(coverage, target))] : [],
    ...!kinds.has("coverage") && target !== null ? [judged("coverage", unmeasured, "not-selected")] : [],
    ...kinds.has("lint") ? [judged("lint", errors > 0 ? red(`${counted(errors, "diagnostic")} of level error.`) : PASS)] : [],
    ...kinds.has("mutation") ? [judged("mutation", PASS)] : []
  ];
}

// src/pipeline/report.ts
async function givenFiles({ settings, results }) {
  const { inputs, workspace } = settings;
  if (inputs.reports.length === 0) {
    throw new UsageProblem(
      `Mode ${inputs.mode} needs files.`,
      `Name them in reports, or as in: tiergate ${inputs.mode} FILE\u2026`
    );
  }
  const exclusions = inputs.reports.filter((glob) => glob.startsWith("!"));
  const files = [];
  for (const glob of inputs.reports.filter((given) => !exclusions.includes(given))) {
    const matches = await findFiles([glob, ...exclusions], resolve(workspace.root, workspace.base));
    files.push(matches);
    if (matches.length > 0) continue;
    results.reports.push({ file: glob, format: null, error: "matches no file" });
    const remedy = "Check the path, which starts at the working directory, and that the earlier step wrote it.";
    results.accept(blocked({ cause: `${glob} matches no file.`, remedy, category: "VALIDATION_ERROR" }));
  }
  return [...new Set(files.flat())];
}
async function performReport(context) {
  const { settings, results } = context;
  const { root, base } = settings.workspace;
  const collector = new Collector(context, { step: null, project: base, directory: base });
  const kinds = /* @__PURE__ */ new Set();
  for (const path of await givenFiles(context)) {
    const file = shownPath(root, path);
    const { format, kind, error } = await collector.read(
      path,
      isAbsolute(file) ? base : shownPath(root, dirname(path))
    );
    results.reports.push({ file, format: format ?? null, error: error ?? null });
    if (kind) kinds.add(kind);
    else results.accept(blocked(unreadable(file, error)));
  }
  results.addFindings([...collector.tests.close(), ...collector.findings]);
  const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
  results.coverage = results.coverageTally.summarise(() => target || null);
  const judged2 = judgeReports({
    kinds,
    counts: collector.tests.counts,
    findings: collector.findings,
    coverage: results.coverage,
    target: target || null,
    failOnFlaky: settings.config.failOnFlaky,
    anyUnreadable: results.blockers.length > 0
  });
  judged2.forEach(({ judgement }) => results.accept(judgement));
  results.tiers = tierResults(judged2, "not-selected");
}

export {
  givenFiles,
  performReport
};
