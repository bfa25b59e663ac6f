import { getInput } from '@actions/core';
import type { JobIdentity } from '../model/host.js';
import { isTable } from '../system/manifest/data.js';

/** An unnamed step that repeats an action gets the id `__owner_repo_2`. */
const REPEATED_STEP = /^__.+_(\d+)$/;

function wholeNumber(text = ''): number | null {
  return /^\d+$/.test(text) ? Number(text) : null;
}

function valuesIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(valuesIn);
  return [typeof value === 'string' ? value : JSON.stringify(value)].filter(Boolean);
}

/** Without the id of a leg of our own plan, which changes with the plan. `ofLeg` replaces more of such an entry. */
function matrixValues(ofLeg: object): string[] {
  try {
    const matrix: unknown = JSON.parse(getInput('job-matrix'));
    const isLeg = isTable(matrix) && 'leg' in matrix && 'name' in matrix;
    return valuesIn(isLeg ? { ...matrix, leg: '', directory: '', ...ofLeg } : matrix);
  } catch {
    return [];
  }
}

export function variant(): string[] {
  return matrixValues({ name: '' });
}

/** `test (ubuntu-latest, 24)`. Checks of one name hide each other, so it differs between legs and between steps. */
export function defaultName(env: NodeJS.ProcessEnv): string {
  const repeat = REPEATED_STEP.exec(env.GITHUB_ACTION ?? '')?.[1];
  const marks = [...matrixValues({}), ...(repeat ? [`step ${repeat}`] : [])];
  return `${env.GITHUB_JOB || 'tests'}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

export function jobIdentity(env: NodeJS.ProcessEnv): JobIdentity | null {
  if (!env.GITHUB_RUN_ID) return null;
  return {
    runId: env.GITHUB_RUN_ID,
    attempt: wholeNumber(env.GITHUB_RUN_ATTEMPT) ?? 1,
    job: env.GITHUB_JOB ?? '',
    index: wholeNumber(getInput('job-index')),
    total: wholeNumber(getInput('job-total')),
  };
}

export function repositoryUrl(env: NodeJS.ProcessEnv): string | null {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = env;
  return server && repository ? `${server.replace(/\/$/, '')}/${repository}` : null;
}

export function runUrl(env: NodeJS.ProcessEnv): string | null {
  const repository = repositoryUrl(env);
  return repository && env.GITHUB_RUN_ID ? `${repository}/actions/runs/${env.GITHUB_RUN_ID}` : null;
}
