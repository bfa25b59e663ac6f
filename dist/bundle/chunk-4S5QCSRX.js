import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/gate/judgement.ts
var PASS = { reasons: [], risks: [], blockers: [] };
function red(reason) {
  return { ...PASS, reasons: [reason] };
}
function risk(what) {
  return { ...PASS, risks: [what] };
}
function blocked(blocker) {
  return { ...red(`${blocker.cause} ${blocker.remedy}`), blockers: [blocker] };
}
function allOf(judgements) {
  return {
    reasons: judgements.flatMap(({ reasons }) => reasons),
    risks: judgements.flatMap(({ risks }) => risks),
    blockers: judgements.flatMap(({ blockers }) => blockers)
  };
}
function about(subject, { reasons, risks, blockers }) {
  const named = (sentence) => `${subject}: ${sentence}`;
  return {
    reasons: reasons.map(named),
    risks: risks.map(named),
    blockers: blockers.map((blocker) => ({ ...blocker, cause: named(blocker.cause) }))
  };
}

export {
  PASS,
  red,
  risk,
  blocked,
  allOf,
  about
};
