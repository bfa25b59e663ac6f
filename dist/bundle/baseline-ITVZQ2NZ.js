import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  findInputFile
} from "./chunk-NLTTLA2O.js";
import "./chunk-WJYO6WMY.js";
import "./chunk-NJRPFJSI.js";
import {
  readStoredRecord
} from "./chunk-RQVBYZFD.js";
import "./chunk-DZUJO5NK.js";
import "./chunk-27JIAYMG.js";
import "./chunk-32GZG24H.js";
import "./chunk-46ZAOL7Z.js";
import "./chunk-3MA5HHRG.js";
import "./chunk-77725Y4J.js";
import "./chunk-RGBFYQ54.js";
import "./chunk-3MCHBEG7.js";
import {
  isFailure
} from "./chunk-TLIWDB3F.js";
import "./chunk-CLFCMXFP.js";
import "./chunk-YJJXV74R.js";
import "./chunk-MSPLEYIW.js";
import "./chunk-RKJNNV37.js";
import "./chunk-DYBNH22Y.js";
import "./chunk-OBL6MVIO.js";

// src/guard/baseline.ts
var MOST_NAMES = 50;
var NamedCount = class {
  count = 0;
  names = [];
  add(name) {
    if (this.count++ < MOST_NAMES) this.names.push(name);
  }
};
function stepTime(steps) {
  const times = steps.flatMap(({ duration_ms: duration }) => duration ?? []);
  return times.length > 0 ? times.reduce((sum, time) => sum + time, 0) : null;
}
var BaselineComparison = class {
  unseen;
  percent;
  durationMs;
  added = new NamedCount();
  newlySkipped = new NamedCount();
  failures = { new: 0, "already-failing": 0 };
  constructor({ test_results: rows, coverage, steps }) {
    this.unseen = new Map(
      rows.map(({ tc_id: id, status, test_name, step }) => [id, { status, test_name, step }])
    );
    this.percent = coverage?.percent;
    this.durationMs = stepTime(steps);
  }
  /** Marks a failure as new or already failing. */
  see(row) {
    const earlier = this.unseen.get(row.tc_id);
    this.unseen.delete(row.tc_id);
    if (!earlier && !row.outside_test) this.added.add(row.test_name);
    if (earlier && earlier.status !== "SKIP" && row.status === "SKIP") this.newlySkipped.add(row.test_name);
    if (!isFailure(row)) return;
    row.baseline = earlier && isFailure(earlier) ? "already-failing" : "new";
    this.failures[row.baseline]++;
  }
  summarise({ coverage, durationMs, unheardSteps }) {
    const removed = new NamedCount();
    for (const { test_name: name, step } of this.unseen.values())
      if (!unheardSteps.has(step)) removed.add(name);
    const difference = (now, then) => typeof now === "number" && typeof then === "number" ? now - then : null;
    return {
      new_failures: this.failures.new,
      already_failing: this.failures["already-failing"],
      added: { ...this.added },
      removed: { ...removed },
      newly_skipped: { ...this.newlySkipped },
      coverage_change: difference(coverage?.percent, this.percent),
      duration_change_ms: difference(durationMs, this.durationMs)
    };
  }
};

// src/pipeline/baseline.ts
function startBaseline(given, { settings, host, results }) {
  const path = findInputFile(given, settings.workspace, host);
  const { record, error } = path ? readStoredRecord(path) : { record: void 0, error: "does not exist" };
  if (!record) return () => void results.notes.push(`Nothing was compared: the baseline ${given} ${error}.`);
  const comparison = new BaselineComparison(record);
  results.ledger.observers.push((row) => comparison.see(row));
  const earlierSteps = record.steps.map(({ id }) => id);
  return () => {
    const unheard = [
      ...results.leftOut,
      ...results.steps.filter(({ counts, results_from: from }) => !counts || from === "console")
    ];
    const unheardSteps = /* @__PURE__ */ new Set([...unheard.map(({ id }) => id), ...results.leg ? earlierSteps : []]);
    results.comparison = comparison.summarise({
      coverage: results.coverage,
      durationMs: stepTime(results.steps),
      unheardSteps
    });
  };
}
export {
  startBaseline
};
