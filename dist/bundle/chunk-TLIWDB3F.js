import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/counts.ts
var FIELD_OF = { PASS: "passed", FAIL: "failed", ERROR: "errors", SKIP: "skipped" };
function noTests() {
  return { total_tests: 0, passed: 0, failed: 0, errors: 0, skipped: 0, flaky: 0 };
}
function countTest(counts, test, times = 1) {
  counts.total_tests += times;
  counts[FIELD_OF[test.status]] += times;
  if (test.flaky) counts.flaky += times;
}
function sumCounts(all) {
  const measured = all.filter((counts) => counts !== null);
  if (measured.length === 0) return null;
  const sum = noTests();
  for (const field of Object.keys(sum)) {
    sum[field] = measured.reduce((total, counts) => total + counts[field], 0);
  }
  return sum;
}
function isFailure({ status }) {
  return status === "FAIL" || status === "ERROR";
}

export {
  noTests,
  countTest,
  sumCounts,
  isFailure
};
