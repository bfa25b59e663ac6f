import { spawn, type ChildProcess, type StdioOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import { constants } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { messageOf, Problem, UsageProblem } from '../../model/problem.js';
import { WHOLE_STEP, type Scope } from '../../model/scope.js';
import { withVariables, type Environment } from '../../system/environment.js';
import { removeIfPossible } from '../../system/folders.js';
import { LogFile } from '../../system/process/log-file.js';
import { realPipes } from '../../system/process/pipes.js';
import { findProgram, whyNotFound } from '../../system/process/program.js';
import {
  CONTAINER_VARIABLE,
  HIDDEN_PREFIX,
  JOB_VARIABLE,
  LOG_FILE,
  SELECTION_FOLDER,
  STEPS_FOLDER,
  unlistedFolder,
  writeNote,
  type StepEnd,
  type StepStart,
} from '../job-folder.js';
import { attach, cleanRunnerFiles, type Place } from './attach.js';
import { isOneOutlet, Output } from './output.js';
import { shellCall } from './shell.js';

// Every `run:` step of an observed job starts this, so it only records. The post step reads and judges.

const MOST_LOG_BYTES = 1024 ** 3;
const SIGNALS: readonly NodeJS.Signals[] =
  process.platform === 'win32' ? ['SIGINT', 'SIGBREAK'] : ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'];

type Exit = Pick<StepEnd, 'exitCode' | 'signal'>;
/** Chooses the test files of a script, from the job's records, into a new folder. */
export type Choose = (step: StepStart, jobFolder: string, folder: string) => Promise<Scope>;
type Start = (variables: Environment, stdio: StdioOptions) => ChildProcess;

/** The environment that the runner gave the launcher. */
function stepEnvironment(): Environment {
  const entries = Object.entries(process.env)
    .filter(([name]) => name !== JOB_VARIABLE && name !== CONTAINER_VARIABLE)
    .map(([name, value]) => [
      name.startsWith(HIDDEN_PREFIX) ? name.slice(HIDDEN_PREFIX.length) : name,
      value,
    ]);
  return Object.fromEntries(entries) as Environment;
}

/** A fault of ours must not change the step. */
function attempt<Value>(work: () => Value): Value | null {
  try {
    return work();
  } catch {
    return null;
  }
}

/** The runner signals only the process that it started. On Windows the console tells the shell by itself. */
function exitOf(child: ChildProcess): Promise<Exit> {
  const forward = (signal: NodeJS.Signals): unknown => process.platform !== 'win32' && child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, forward);
  return new Promise<Exit>((resolve, reject) => {
    child.once('error', reject).once('exit', (exitCode, signal) => resolve({ exitCode, signal }));
  }).finally(() => SIGNALS.forEach((signal) => process.off(signal, forward)));
}

function openStep(step: StepStart, assets: string): Place | null {
  const jobFolder = process.env[JOB_VARIABLE];
  if (!jobFolder) return null;
  const stepFolder = unlistedFolder(join(jobFolder, STEPS_FOLDER), `${Date.now()}-`);
  writeNote(stepFolder, 'start.json', step);
  return { assets, jobFolder, stepFolder };
}

async function scopeOf(step: StepStart, { jobFolder, stepFolder }: Place, choose: Choose): Promise<Scope> {
  const records = join(jobFolder, SELECTION_FOLDER);
  if (!existsSync(records)) return WHOLE_STEP;
  return choose(step, records, join(stepFolder, SELECTION_FOLDER)).catch(() => WHOLE_STEP);
}

async function observe(start: Start, step: StepStart, place: Place, choose: Choose): Promise<Exit> {
  const scope = await scopeOf(step, place, choose);
  const variables = attempt(() => attach(step, place, scope)) ?? {};
  const log = new LogFile(join(place.stepFolder, LOG_FILE), MOST_LOG_BYTES);
  const pipes = attempt(() => realPipes(false));
  const [out = 'pipe', error = 'pipe'] = pipes?.writers ?? [];
  const started = performance.now();
  const child = start(variables, ['inherit', out, attempt(isOneOutlet) ? out : error]);
  pipes?.closeWriters();
  const output = new Output(pipes?.readers ?? ([child.stdout, child.stderr] as Readable[]), log);
  const exit = await exitOf(child);
  const durationMs = performance.now() - started;
  await output.finish();
  attempt(() => cleanRunnerFiles(step.env, variables, place));
  attempt(() => writeNote(place.stepFolder, 'end.json', { ...exit, durationMs, logFault: log.fault }));
  return exit;
}

async function runScript(words: readonly string[], assets: string, choose: Choose): Promise<Exit> {
  const lookup = { env: stepEnvironment(), directory: process.cwd() };
  const { program, args, script, copy } = shellCall(words, lookup, CONTAINER_VARIABLE in process.env);
  try {
    const shell = findProgram(program, lookup);
    if (!shell) throw new UsageProblem(whyNotFound(program, lookup), 'Install it, or name another shell.');
    const start: Start = (variables, stdio) =>
      spawn(shell, args, { env: withVariables(lookup.env, variables), stdio });
    const step = { script, ...lookup };
    const place = attempt(() => openStep(step, assets));
    return await (place ? observe(start, step, place, choose) : exitOf(start({}, 'inherit')));
  } finally {
    if (copy) removeIfPossible(copy);
  }
}

/** `tiergate observe [SHELL] SCRIPT`. It ends as the script did. Outside an observed job it only runs the script. */
export async function runWrapper(words: readonly string[], assets: string, choose: Choose): Promise<void> {
  try {
    const { exitCode, signal } = await runScript(words, assets, choose);
    process.exitCode = exitCode ?? 128 + constants.signals[signal as NodeJS.Signals];
    if (signal) process.once('exit', () => process.kill(process.pid, signal));
  } catch (error) {
    const blocker = error instanceof Problem ? error.blocker : null;
    process.stderr.write(`${blocker ? `${blocker.cause} ${blocker.remedy}` : messageOf(error)}\n`);
    process.exitCode = 2;
  }
}
