import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { stringify } from 'yaml';
import { action, type StartOptions } from '../support/bundle.js';
import { commit, project, scratchFolder, type Files } from '../support/project.js';

export const CI = '.github/workflows/ci.yml';
export const RUNNER_FILES = ['GITHUB_ENV', 'GITHUB_OUTPUT', 'GITHUB_PATH', 'GITHUB_STEP_SUMMARY'];

export interface WorkflowStep {
  run: string;
  name?: string;
  shell?: string;
  env?: Record<string, string>;
  'working-directory'?: string;
  'continue-on-error'?: boolean;
}

/** Starts a script as the runner does, with a `shell` such as `bash -e {0}`. */
export function startScript(shell: string, script: string, cwd: string, variables: NodeJS.ProcessEnv) {
  const temp = scratchFolder();
  const files = Object.fromEntries(RUNNER_FILES.map((name) => [name, join(temp, name)]));
  for (const file of Object.values(files)) writeFileSync(file, '');
  const file = join(temp, shell.includes('{0}.ps1') ? 'script.ps1' : 'script');
  writeFileSync(file, script);
  const [program, ...args] = shell.split(' ').map((word) => (word.includes('{0}') ? file : word));
  // Node's own pipes are sockets, which a script cannot open again as /dev/stdout.
  const throughPipes = 'exec "$@" > >(cat) 2> >(cat >&2)';
  const env = { PATH: process.env.PATH, HOME: temp, CI: 'true', ...variables, ...files };
  const child = spawn('bash', ['--norc', '-c', throughPipes, 'bash', program, ...args], { cwd, env });
  // A script may end before its input is written.
  child.stdin.on('error', () => undefined).end(variables.INPUT);
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr'] as const)
    child[name].setEncoding('latin1').on('data', (text) => (output[name] += text));
  const exited = once(child, 'exit');
  const ended = once(child, 'close').then(([code, signal]) => ({
    code,
    signal,
    stdout: output.stdout,
    stderr: output.stderr.replaceAll(file, 'SCRIPT'),
    files: Object.values(files).map((path) => readFileSync(path, 'utf8')),
  }));
  return { child, output, exited, ended };
}

/** Runs the main step, and gives the PATH of the steps that follow it. */
export async function startJob(
  root: string,
  inputs: Record<string, string> = {},
  options: StartOptions = {},
) {
  const main = await action(root, { mode: 'observe', ...inputs }, options);
  return { main, PATH: [...main.addedPaths, process.env.PATH].join(delimiter) };
}

export function workflowOf(steps: readonly WorkflowStep[], otherJobs: object = {}) {
  const test = {
    'runs-on': 'ubuntu-latest',
    defaults: { run: { shell: 'tiergate observe {0}' } },
    steps: [
      { uses: 'actions/checkout@v7' },
      { uses: 'acme/tiergate@v1', with: { mode: 'observe' } },
      ...steps,
    ],
  };
  return stringify({ on: 'pull_request', jobs: { test, ...otherJobs } });
}

interface Job {
  files?: Files;
  inputs?: Record<string, string>;
  /** The values of `${{ … }}`. */
  expressions?: Record<string, string>;
  otherJobs?: object;
  /** In place of the status that the steps give. */
  status?: string;
  modules?: true;
  /** Where the repository is checked out. */
  path?: string;
}

/** Runs a job's steps as the runner does, and gives the result of the post step. */
export async function observe(given: readonly (string | WorkflowStep)[], job: Job = {}) {
  const steps = given.map((step): WorkflowStep => (typeof step === 'string' ? { run: step } : step));
  const files = Object.entries({ [CI]: workflowOf(steps, job.otherJobs), ...job.files });
  const root = project(Object.fromEntries(files.map(([path, text]) => [join(job.path ?? '.', path), text])), {
    modules: job.modules,
  });
  commit(join(root, job.path ?? '.'));
  const { main, PATH } = await startJob(root, job.inputs);
  const fill = (text: string) =>
    text.replace(/\$\{\{ (.*?) \}\}/g, (_, name) => job.expressions?.[name] ?? '');
  let status = 'success';
  for (const step of steps) {
    const env = Object.fromEntries(Object.entries(step.env ?? {}).map(([name, text]) => [name, fill(text)]));
    const cwd = join(root, step['working-directory'] ?? '.');
    const shell = step.shell ?? 'tiergate observe {0}';
    const { code } = await startScript(shell, fill(step.run), cwd, { PATH, GITHUB_JOB: 'test', ...env })
      .ended;
    if (code === 0 || step['continue-on-error']) continue;
    status = 'failure';
    break;
  }
  const post = await main.post({ 'INPUT_JOB-STATUS': job.status ?? status });
  return Object.assign(post, { root, main });
}

export const nodeTests = (...tests: string[]) =>
  `const { it } = require('node:test');\nconst assert = require('node:assert');\n${tests.join('\n')}\n`;
export const PASSING = nodeTests("it('adds', () => {});");
export const FAILING = nodeTests("it('rounds cents', () => assert.equal(1, 2));");
