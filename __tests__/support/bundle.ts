import { spawn, type ChildProcess } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { recordSchema } from '../../src/model/record/record.js';
import { REPOSITORY, scratchFolder } from './project.js';

/** Set by `build.js`. */
export const DIST = process.env.CURRENT_BUILD!;

// Under `npm run coverage`, so that the runners that it starts are not measured too.
const MEASURE_ONLY_ITSELF = ['--import', 'data:text/javascript,delete process.env.NODE_V8_COVERAGE'];

export interface StartOptions {
  env?: Record<string, string | undefined>;
  /** Gets the process, to signal it. */
  started?: (child: ChildProcess) => void;
  /** Starts the bundle in another way than with this Node. */
  start?: (call: {
    launcher: string;
    args: string[];
    cwd: string;
    env: NodeJS.ProcessEnv;
  }) => Promise<{ code: number | null; stdout: string; stderr: string }>;
}

/** This environment, without what the job or the jest that runs these tests put into it. */
function outsideEnv() {
  const ours = /^(GITHUB_|INPUT_|STATE_|RUNNER_|ACTIONS_|JEST_|NODE_ENV$|FORCE_COLOR$|CI$)/;
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !ours.test(name)));
}

function startBundle(launcher: string, cwd: string, args: string[], options: StartOptions = {}) {
  // Each run has a history of its own, unless a test gives it one.
  const env = {
    ...outsideEnv(),
    TIERGATE_HISTORY: scratchFolder(),
    ...options.env,
    NODE_V8_COVERAGE: process.env.BUNDLE_COVERAGE,
  };
  if (options.start) return options.start({ launcher, args, cwd, env });
  const script = [...(env.NODE_V8_COVERAGE ? MEASURE_ONLY_ITSELF : []), join(DIST, launcher)];
  const child = spawn(process.execPath, [...script, ...args], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  options.started?.(child);
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));
  return new Promise<{ code: number | null; stdout: string; stderr: string }>((resolve) =>
    child.on('close', (code) => resolve({ code, ...output })),
  );
}

export function cli(cwd: string, args: string[], options: StartOptions = {}) {
  return startBundle('cli.js', cwd, args, { ...options, env: { TMPDIR: scratchFolder(), ...options.env } });
}

/** Runs the CLI with `--json`, and holds the record to its schema. */
export async function cliRecord(cwd: string, args: string[] = [], options: StartOptions = {}) {
  const folder = scratchFolder();
  const result = await cli(cwd, ['--json', '--output-directory', folder, ...args], options);
  if (!result.stdout) throw new Error(`No record was printed:\n${result.stderr}`);
  return { ...result, folder, record: recordSchema.parse(JSON.parse(result.stdout)) };
}

function readCommandFile(path: string): Record<string, string> {
  const entries = readFileSync(path, 'utf8').matchAll(/^(.+?)<<(.+?)\r?\n([\s\S]*?)\r?\n\2\r?$/gm);
  return Object.fromEntries([...entries].map(([, name, , value]) => [name, value]));
}

/** The annotations that the runner would take from this output: none while commands are stopped. */
function annotationsIn(stdout: string) {
  const obeyed = stdout.replace(/^::stop-commands::(.+?)\r?\n[\s\S]*?^::\1::/gm, '');
  return [...obeyed.matchAll(/^\s*::(error|warning|notice)(?: (.*?))?::(.*)$/gm)].map(
    ([, level, list, message]) => {
      const unescape = (text: string) => text.replace(/%(25|0D|0A|3A|2C)/g, decodeURIComponent);
      const pairs = (list ?? '').split(',').map((pair) => pair.split(/=(.*)/).map(unescape));
      const { file, line, title } = Object.fromEntries(pairs);
      return { level, file, line: line ? Number(line) : undefined, title, message: unescape(message) };
    },
  );
}

/** What a step of the action has left in the command files of this folder. */
function delivered(result: Awaited<ReturnType<typeof startBundle>>, temp: string) {
  const outputs = readCommandFile(join(temp, 'OUTPUT'));
  return {
    ...result,
    outputs,
    summary: readFileSync(join(temp, 'STEP_SUMMARY'), 'utf8'),
    annotations: annotationsIn(result.stdout),
    get record() {
      if (!existsSync(outputs['results-file'] ?? ''))
        throw new Error(`No record:\n${result.stdout}${result.stderr}`);
      return recordSchema.parse(JSON.parse(readFileSync(outputs['results-file'], 'utf8')));
    },
  };
}

/** Starts the action's post step with the state that the main step has saved so far. */
export function post(
  workspace: string,
  stateFile: string,
  env: StartOptions['env'] = {},
  start?: StartOptions['start'],
) {
  const state = Object.entries(readCommandFile(stateFile)).map(([name, value]) => [`STATE_${name}`, value]);
  return startBundle('post.js', workspace, [], { start, env: { ...env, ...Object.fromEntries(state) } });
}

/** Starts the action as the runner does: `INPUT_*` with the defaults of action.yml, and command files. */
export async function action(
  workspace: string,
  inputs: Record<string, string> = {},
  options: StartOptions = {},
) {
  const temp = scratchFolder();
  const env: StartOptions['env'] = {
    CI: 'true',
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    RUNNER_TEMP: temp,
  };
  Object.assign(env, { GITHUB_REPOSITORY: 'acme/shop', GITHUB_SHA: 'c'.repeat(40), GITHUB_JOB: 'test' });
  Object.assign(env, { GITHUB_SERVER_URL: 'https://github.example', GITHUB_EVENT_NAME: 'push' });
  for (const name of ['OUTPUT', 'STATE', 'STEP_SUMMARY', 'ENV', 'PATH']) {
    writeFileSync((env[`GITHUB_${name}`] = join(temp, name)), '');
  }
  const declared = parse(readFileSync(join(REPOSITORY, 'action.yml'), 'utf8')).inputs;
  for (const name of Object.keys(declared)) {
    const fallback = String(declared[name].default ?? '');
    env[`INPUT_${name.toUpperCase()}`] = inputs[name] ?? (fallback.includes('${{') ? '' : fallback);
  }
  Object.assign(env, options.env);
  const result = await startBundle('index.js', workspace, [], { ...options, env });
  return Object.assign(delivered(result, temp), {
    addedVariables: readCommandFile(join(temp, 'ENV')),
    addedPaths: readFileSync(join(temp, 'PATH'), 'utf8').split(/\r?\n/).filter(Boolean),
    post: async (more: StartOptions['env'] = {}) =>
      delivered(await post(workspace, join(temp, 'STATE'), { ...env, ...more }, options.start), temp),
  });
}
