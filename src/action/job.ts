import { getInput } from '@actions/core';
import { startingWorkflow } from '../checkout/workflows.js';
import type { JobIdentity } from '../model/host.js';
import { literalPattern } from '../model/literal-pattern.js';
import { isTable } from '../system/manifest/data.js';
import { workflowJobs, type WorkflowJob } from './workflow-jobs.js';

/** An unnamed step that repeats an action gets the id `__owner_repo_2`. */
const REPEATED_STEP = /^__.+_(\d+)$/;

const USES_TIERGATE = /\buses:.*tiergate/gi;

/** The jobs with this one's id that have steps of their own. */
function jobsLikeThis(env: NodeJS.ProcessEnv): WorkflowJob[] {
  return workflowJobs(env).filter(({ id, text }) => id === env.GITHUB_JOB && /^ +steps:/m.test(text));
}

function wholeNumber(text = ''): number | null {
  return /^\d+$/.test(text) ? Number(text) : null;
}

function valuesIn(value: unknown): string[] {
  if (typeof value === 'object') return Object.values(value ?? {}).flatMap(valuesIn);
  return [typeof value === 'string' ? value : JSON.stringify(value)].filter(Boolean);
}

/** Without the `leg` value, which changes with the plan. `ofLeg` replaces more of such an entry. */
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

/** `test (ubuntu-latest, 24)`. Checks of one name hide each other, so it differs between jobs and between steps. */
export function defaultName(env: NodeJS.ProcessEnv): string {
  const { GITHUB_ACTION: step = '', GITHUB_JOB: job, GITHUB_WORKFLOW: workflow } = env;
  const namesakes = jobsLikeThis(env).map(({ text }) => text.match(USES_TIERGATE)?.length ?? 0);
  const isOnlyStep = namesakes.includes(1) && namesakes.every((steps) => steps <= 1);
  const repeat = REPEATED_STEP.exec(step)?.[1];
  const id = step.startsWith('__') || isOnlyStep ? '' : step;
  const marks = [...matrixValues({}), repeat ? `step ${repeat}` : id].filter(Boolean);
  const prefix = workflow && namesakes.filter(Boolean).length > 1 ? `${workflow} / ` : '';
  return `${prefix}${job || 'tests'}${marks.length > 0 ? ` (${marks.join(', ')})` : ''}`;
}

/** A called workflow sees neither its caller's job nor its matrix, so several calls of it look alike. */
export function isOneOfSeveralCalls(name: string, env: NodeJS.ProcessEnv): boolean {
  const own = jobsLikeThis(env);
  const isWrittenOut = own.some(({ text }) =>
    new RegExp(`name: *["']?${literalPattern(name)}["']? *$`, 'm').test(text),
  );
  const given = getInput('name');
  if (given && !isWrittenOut && !getInput('leg')) return false;
  const starter = startingWorkflow(env);
  if (own.some(({ file }) => file === starter)) return false;
  const calls = workflowJobs(env).filter(({ file, text }) => {
    const called = /^ +uses: *["']?\S*\/([^/@]+\.ya?ml)/m.exec(text)?.[1];
    return called && (own.length > 0 ? own.some((job) => job.file === called) : file === starter);
  });
  const ofRun = calls.filter(({ file }) => file === (starter ?? file));
  const relevant = ofRun.length > 0 ? ofRun : calls;
  return relevant.length > 1 || relevant.some(({ text }) => /^ +matrix:/m.test(text));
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
