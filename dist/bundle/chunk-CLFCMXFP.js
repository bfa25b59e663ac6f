import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/tiers.ts
var TIERS = ["typecheck", "unit", "integration", "e2e", "coverage", "lint", "mutation"];
var TEST_TIERS = ["unit", "integration", "e2e"];
function isTestTier(tier) {
  return TEST_TIERS.includes(tier);
}

export {
  TIERS,
  TEST_TIERS,
  isTestTier
};
