import { INPUT_NAMES } from '../model/settings.js';

/** The journal's path. */
export const TEARDOWNS_STATE = 'teardowns';
/** The checkout in which a proof has swapped files. */
export const PROOF_STATE = 'proof';
/** The pid and the start of the main step's process. */
export const OWNER_STATE = 'main_process';
/** The folder of an observed job. */
export const OBSERVED_STATE = 'observed_job';

const ACTION_INPUTS =
  'check comment upload token job-matrix job-index job-total job-status job-container'.split(' ');
const OWN = new Set(
  [
    ...[...INPUT_NAMES.filter((name) => name !== 'base'), ...ACTION_INPUTS].map((name) => `INPUT_${name}`),
    ...[TEARDOWNS_STATE, PROOF_STATE, OWNER_STATE, OBSERVED_STATE].map((name) => `STATE_${name}`),
  ].map((name) => name.toUpperCase()),
);

/** Without what the runner sets for this action. A user's own `INPUT_DIR` or `STATE_BUCKET` stays. */
export function withoutOwnVariables(env: NodeJS.ProcessEnv): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(env).filter(([name]) => !OWN.has(name.toUpperCase())));
}
