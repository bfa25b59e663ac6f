import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  PASS,
  allOf,
  blocked,
  risk
} from "./chunk-4S5QCSRX.js";
import {
  TIERS,
  isTestTier
} from "./chunk-CLFCMXFP.js";

// src/gate/run.ts
var UNAVAILABLE_RISK = "UNAVAILABLE, as nothing is configured for them:";
var WORST_FIRST = ["failed", "blocked", "partial", "passed", "not-selected"];
function tierResults(steps, otherwise = "unavailable") {
  return TIERS.map((name) => ({
    name,
    status: WORST_FIRST.find((status) => steps.some((step) => step.tier === name && step.status === status)) ?? otherwise
  }));
}
function judgeAsked(name, status) {
  return blocked({
    cause: `tiers names ${name}, but ${status === "unavailable" ? "that tier is not configured" : "none of its steps is selected"}.`,
    remedy: `Give it a command under tiers.${name} in tiergate.yml, or remove it from tiers.`,
    category: "VALIDATION_ERROR"
  });
}
function judgeHasTests({ tiers, selected, asked }) {
  if (asked || selected.some(isTestTier)) return PASS;
  const leftOut = tiers.some(({ name, status }) => isTestTier(name) && status === "not-selected");
  return blocked({
    cause: leftOut ? "Every test step was left out, so no test ran." : "No test harness was detected, so no test ran.",
    remedy: leftOut ? "Select a test tier, or name in tiers exactly the other tiers that you want." : "Give the test command as the command input (--command), or as tiers.unit in tiergate.yml.",
    category: "BLOCKED"
  });
}
function judgeWholeRun(run) {
  const unavailable = run.tiers.filter(({ status }) => status === "unavailable").map(({ name }) => name);
  return allOf([
    ...run.tiers.filter(({ name }) => run.asked?.includes(name) && !run.selected.includes(name)).map(({ name, status }) => judgeAsked(name, status)),
    judgeHasTests(run),
    unavailable.length > 0 ? risk(`${UNAVAILABLE_RISK} ${unavailable.join(", ")}.`) : PASS
  ]);
}

export {
  UNAVAILABLE_RISK,
  tierResults,
  judgeWholeRun
};
