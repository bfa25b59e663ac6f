import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { addPath, exportVariable, getInput, info, saveState } from '@actions/core';
import { parseInputs } from '../config/inputs.js';
import type { Host, ObservedJob } from '../model/host.js';
import { UsageProblem } from '../model/problem.js';
import { unlistedFolder } from '../observe/job-folder.js';
import { parseJson } from '../parse/json.js';
import { removeIfPossible } from '../system/folders.js';
import { tableAt } from '../system/manifest/data.js';
import { readInputs, type ActionInputs } from './inputs.js';
import { OBSERVED_STATE } from './own-variables.js';
import { giveVerdict, openHost } from './verdict.js';

function hasProblem({ raw, problem }: ActionInputs): boolean {
  try {
    parseInputs(raw);
    return problem !== undefined;
  } catch (error) {
    if (error instanceof UsageProblem) return true;
    throw error;
  }
}

/** With the folder of the workflow's own repository, unless an input names one. */
async function inCheckout(inputs: ActionInputs): Promise<ActionInputs> {
  const { findCheckout } = await import('../observe/checkout.js');
  const { env } = process;
  const given = inputs.raw['working-directory'] ?? '.';
  const directory = given === '.' ? findCheckout(env.GITHUB_WORKSPACE || process.cwd(), env) : given;
  return { ...inputs, raw: { ...inputs.raw, 'working-directory': directory } };
}

/** The main step of `mode: observe`. It puts `tiergate` on PATH, and leaves the verdict to the post step. */
export async function startObserving(listeners: string, inputs: ActionInputs): Promise<void> {
  const { installLauncher } = await import('../observe/launcher.js');
  const folder = unlistedFolder(process.env.RUNNER_TEMP || tmpdir(), 'tiergate-job-');
  const cli = join(listeners, '..', 'cli.js');
  // Also after a wrong input, since the steps with `if: always()` still need their shell.
  const { bin, variables } = installLauncher({ folder, cli, inContainer: getInput('job-container') !== '' });
  addPath(bin);
  for (const [name, value] of Object.entries(variables)) exportVariable(name, value);
  if (hasProblem(inputs)) return giveVerdict(listeners, inputs);
  saveState(OBSERVED_STATE, folder);
  const located = await inCheckout(inputs);
  const { prepareSelection } = await import('../pipeline/observed-tests.js');
  const host = async (): Promise<Host> =>
    (await openHost(listeners, located, new AbortController().signal)).host;
  await prepareSelection(located.raw, host, folder);
  info("Tiergate observes this job's `run:` steps. Its post step gives the verdict.");
  process.exitCode = 0;
}

function jobStatus(): ObservedJob['status'] {
  const status = getInput('job-status').toLowerCase();
  return status === 'success' || status === 'cancelled' ? status : 'failure';
}

/** The post step of `mode: observe`. */
export async function finishObserving(listeners: string, folder: string): Promise<void> {
  try {
    await giveVerdict(listeners, await inCheckout(readInputs()), {
      folder,
      status: jobStatus(),
      matrix: tableAt(parseJson(getInput('job-matrix'))),
    });
  } finally {
    removeIfPossible(folder);
  }
}
