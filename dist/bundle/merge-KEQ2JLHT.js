import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  readStoredRecord
} from "./chunk-YTL23CXX.js";
import "./chunk-DZUJO5NK.js";
import {
  applyChangedLines
} from "./chunk-PF4LBMW3.js";
import "./chunk-27JIAYMG.js";
import {
  givenFiles
} from "./chunk-Y2SEOV4E.js";
import {
  LEG_RISK,
  chooseParts
} from "./chunk-6B6O5AYC.js";
import "./chunk-T3PGVIDV.js";
import {
  judgeExecuted
} from "./chunk-JK4HSUAM.js";
import {
  judgeCoverage
} from "./chunk-PZQHQGAW.js";
import {
  UNAVAILABLE_RISK,
  judgeWholeRun,
  tierResults
} from "./chunk-ITJZSOCV.js";
import {
  PASS,
  about,
  allOf,
  blocked
} from "./chunk-4S5QCSRX.js";
import {
  shownPath
} from "./chunk-MNVEII3L.js";
import "./chunk-CVW7XOEA.js";
import "./chunk-3MCHBEG7.js";
import {
  sumCounts
} from "./chunk-TLIWDB3F.js";
import {
  TIERS
} from "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/gate/shards.ts
function judgeShards(shards, coverage) {
  const [first] = shards;
  if (!first || shards.some(({ reasons }) => reasons.length > 0)) return PASS;
  const counts = sumCounts(shards.map((shard) => shard.counts));
  return allOf([
    counts && !first.allow_empty ? judgeExecuted(counts) : PASS,
    first.tier === "coverage" ? judgeCoverage(coverage, first.coverage_target) : PASS
  ]);
}

// src/pipeline/merged-parts.ts
function labelOf({ run, file }, all) {
  const isOwn = (label) => all.filter((other) => label(other.run) === label(run)).length === 1;
  if (run.leg && isOwn(({ leg }) => leg?.id)) return run.leg.id;
  return isOwn(({ name }) => name) ? run.name : file;
}
function countsOf({ execution_summary: summary }) {
  if (summary.total_tests === null) return null;
  const count = (field) => summary[field] ?? 0;
  const [passed, failed, errors, skipped, flaky] = [
    count("passed"),
    count("failed"),
    count("errors"),
    count("skipped"),
    count("flaky")
  ];
  return { total_tests: summary.total_tests, passed, failed, errors, skipped, flaky };
}
function addVerdict(record, { label, all }, results) {
  const saidByAll = (reason) => all.every(({ reasons }) => reasons.includes(reason));
  results.reasons.push(
    ...record.reasons.map((reason) => saidByAll(reason) ? reason : `[${label}] ${reason}`)
  );
  if (record.verdict === "red" && record.reasons.length === 0) results.reasons.push(`[${label}] is red.`);
  const partial = /* @__PURE__ */ new Set([LEG_RISK, ...record.left_out.flatMap(({ reasons }) => reasons)]);
  results.risks.push(
    ...record.risks.filter((risk) => !partial.has(risk) && !risk.startsWith(UNAVAILABLE_RISK))
  );
  results.notes.push(...record.notes);
  const { error, recovery_hint: remedy, error_category: category } = record.completion;
  if (error !== null)
    results.blockers.push({
      cause: `[${label}] ${error}`,
      remedy: remedy ?? "",
      category: category ?? "BLOCKED"
    });
}
function addPart(record, { part, all }, results) {
  const label = labelOf(part, all);
  const isOnlyRunOfItsSteps = label === part.run.leg?.id;
  const stepIds = new Map(
    record.steps.map(({ id, shard }) => [
      id,
      !isOnlyRunOfItsSteps ? `${id} [${label}]` : shard ? `${id} ${shard.index}/${shard.total}` : id
    ])
  );
  const stepId = (id) => id === null ? null : stepIds.get(id) ?? id;
  addVerdict(record, { label, all }, results);
  for (const step of record.steps) {
    results.steps.push({
      ...step,
      id: stepId(step.id) ?? step.id,
      served_by: stepId(step.served_by),
      leg: label
    });
  }
  results.preparations.push(...record.preparations);
  const testIds = /* @__PURE__ */ new Map();
  for (const row of record.test_results) {
    const id = results.ledger.ids.unique(row.tc_id);
    if (id !== row.tc_id) testIds.set(row.tc_id, id);
    results.ledger.addRow({ ...row, tc_id: id, step: stepId(row.step) });
  }
  results.ledger.addCounts(countsOf(record));
  const known = new Set(
    results.findings.filter(({ step }) => step === null).map(({ title, message, file, line }) => JSON.stringify([title, message, file, line]))
  );
  results.addFindings(
    record.findings.filter(
      ({ step, title, message, file, line }) => step !== null || !known.has(JSON.stringify([title, message, file, line]))
    ).map((finding) => ({
      ...finding,
      step: stepId(finding.step),
      tc_id: testIds.get(finding.tc_id) ?? finding.tc_id
    }))
  );
  if (record.run.leg) results.change ??= record.change;
  if (record.coverage) results.coverageTally.addRecord(record.coverage);
  if (record.mutation) results.mutationTally.addRecord(record.mutation);
  Object.assign(results.versions, record.environment.dependencies);
  results.runtimeVersion ??= record.environment.runtime_version;
}

// src/pipeline/merge.ts
async function readHeads(context) {
  const { settings, results } = context;
  return (await givenFiles(context)).flatMap((path) => {
    const file = shownPath(settings.workspace.root, path);
    const { record, error: unreadable } = readStoredRecord(path);
    const isMergeable = record && ["run", "report", "plan"].includes(record.run.mode);
    const error = isMergeable ? null : unreadable ?? `is the record of mode ${record?.run.mode}, not of a leg`;
    results.reports.push({ file, format: isMergeable ? "tiergate" : null, error });
    if (!isMergeable) {
      results.accept(
        blocked({
          cause: `${file} ${error}.`,
          remedy: "Name only the legs' results.json.",
          category: "VALIDATION_ERROR"
        })
      );
      return [];
    }
    const { run, reasons, tiers, left_out } = record;
    if (run.mode === "plan" && record.verdict === "green") return [];
    return [{ path, file, run, reasons, tiers, left_out, stepIds: record.steps.map(({ id }) => id) }];
  });
}
function judgeShardedSteps({ results }) {
  const groups = /* @__PURE__ */ new Map();
  for (const step of results.steps.filter(({ shard }) => shard)) {
    const id = step.id.replace(/ (\d+\/\d+|\[.*\])$/, "");
    groups.set(id, [...groups.get(id) ?? [], step]);
  }
  for (const [id, shards] of groups) {
    const judgement = judgeShards(shards, results.coverageTally.figureOf(shards[0]?.project ?? "."));
    results.accept(about(id, judgement));
    if (judgement.reasons.length > 0)
      for (const shard of shards) Object.assign(shard, { status: "failed", reasons: judgement.reasons });
  }
}
function recordLeftOut(parts, { results }) {
  const ran = new Set(parts.flatMap(({ stepIds }) => stepIds));
  const neverRan = new Map(
    parts.flatMap((part) => part.left_out).filter(({ id }) => !ran.has(id)).map((step) => [step.id, step])
  );
  results.leftOut.push(...neverRan.values());
  results.risks.push(...results.leftOut.flatMap(({ reasons }) => reasons));
}
function tiersAskedBy(parts) {
  const asked = parts.map(({ run }) => run.selection.tiers);
  return asked.includes(null) ? null : TIERS.filter((tier) => asked.some((tiers) => tiers?.includes(tier)));
}
async function performMerge(context) {
  const { host, settings, results } = context;
  const { inputs } = settings;
  const heads = await readHeads(context);
  const { parts, judgement } = chooseParts(heads, { runId: host.job?.runId, commit: host.commit?.sha });
  results.accept(judgement);
  const isWhole = results.reasons.length === 0;
  for (const part of parts) {
    const { record, error } = readStoredRecord(part.path);
    if (!record) throw new Error(`${part.file} changed while it was read: it ${error}`);
    addPart(record, { part, all: parts }, results);
  }
  if (isWhole) judgeShardedSteps(context);
  recordLeftOut(parts, context);
  const target = inputs.coverageTarget || null;
  const coverageSteps = results.steps.filter(({ tier }) => tier === "coverage");
  results.coverage = results.coverageTally.summarise(
    (project) => target ?? coverageSteps.find((step) => step.project === project)?.coverage_target ?? null
  );
  const ownTarget = target !== null && isWhole ? judgeCoverage(results.coverage, target) : null;
  if (ownTarget) results.accept(about("coverage", ownTarget));
  const states = parts.flatMap(({ tiers }) => tiers.map(({ name, status }) => ({ tier: name, status })));
  const underTarget = ownTarget?.reasons.length ? [{ tier: "coverage", status: "failed" }] : [];
  const known = isWhole ? states : states.map(
    (state) => state.status === "not-selected" ? { ...state, status: "blocked" } : state
  );
  results.tiers = tierResults(
    [...known, ...results.steps, ...underTarget],
    parts.length > 0 ? "unavailable" : "blocked"
  );
  const selected = states.filter(({ status }) => status !== "not-selected" && status !== "unavailable").map(({ tier }) => tier);
  if (isWhole)
    results.accept(
      judgeWholeRun({
        tiers: results.tiers,
        selected,
        asked: inputs.tiers ?? (parts.length > 0 ? tiersAskedBy(parts) : null)
      })
    );
  if (isWhole) applyChangedLines(results);
}
export {
  performMerge
};
