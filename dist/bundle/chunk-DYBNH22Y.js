import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/problem.ts
var ERROR_CATEGORIES = [
  "DEPENDENCY_MISSING",
  "BUILD_FAILURE",
  "VALIDATION_ERROR",
  "RUNTIME_ERROR",
  "BLOCKED"
];
var Problem = class extends Error {
  constructor(blocker) {
    super(`${blocker.cause} ${blocker.remedy}`);
    this.blocker = blocker;
  }
  blocker;
};
var UsageProblem = class extends Problem {
  constructor(cause, remedy, place = {}) {
    super({ cause, remedy, category: "VALIDATION_ERROR", ...place });
  }
};
function messageOf(error) {
  return typeof error === "object" && error !== null && "message" in error ? String(error.message) : String(error);
}

export {
  ERROR_CATEGORIES,
  Problem,
  UsageProblem,
  messageOf
};
