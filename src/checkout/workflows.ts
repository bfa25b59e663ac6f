import { join } from 'node:path';
import type { Environment } from '../system/environment.js';
import { namesIn, readSmallFile } from '../system/files.js';

const WORKFLOWS = '.github/workflows';

export function workflowFiles(root: string): string[] {
  return namesIn(join(root, WORKFLOWS))
    .filter((name) => /\.ya?ml$/.test(name))
    .map((name) => `${WORKFLOWS}/${name}`);
}

/** The name of the file that started this run, which for a called workflow is its caller. */
export function startingWorkflow(env: Environment): string | undefined {
  return /\.github\/workflows\/([^@]+)/.exec(env.GITHUB_WORKFLOW_REF ?? '')?.[1];
}

/** The workflow that is running, and any that it may call. No other can have set up this job. */
export function workflowsOfJob(root: string, env: Environment): string[] {
  if (!env.GITHUB_ACTIONS) return [];
  const starter = startingWorkflow(env);
  const isReusable = (path: string): boolean => !!readSmallFile(join(root, path))?.includes('workflow_call');
  return workflowFiles(root).filter(
    (path) => !starter || path === `${WORKFLOWS}/${starter}` || isReusable(path),
  );
}
