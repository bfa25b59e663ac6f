import { basename, join, resolve } from 'node:path';
import type { HistoryScope, Host, OpenHistory } from '../model/host.js';
import { VERSION } from '../model/version.js';
import { blockerOf, execute } from '../pipeline/execute.js';
import { EXPORT_FILES, REPORT_FILE } from '../record/run-files.js';
import { briefOf } from '../render/brief.js';
import { renderTerminal } from '../render/terminal.js';
import { cachePathOf, removeStaleBeside } from '../system/user-cache.js';
import { readTextChunks } from '../system/text.js';
import { parseArguments, type CommandLine } from './arguments.js';
import { HELP } from './help.js';
import { quietProgress, terminalProgress, wantsColour, write } from './terminal.js';

const { stdout, stderr, env } = process;

function openHistory({ directory }: HistoryScope): Promise<OpenHistory> {
  const folder = cachePathOf('history', directory, env);
  const save = (): Promise<null> => {
    removeStaleBeside(folder);
    return Promise.resolve(null);
  };
  return Promise.resolve({ folder, fault: null, save });
}

function hostOf(commandLine: CommandLine, listeners: string, journals: string[]): Host {
  const cancellation = new AbortController();
  // Steps run in process groups of their own, which the terminal's signals do not reach.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.once(signal, () => cancellation.abort());
  const { switches, runnerArgs } = commandLine;
  const live = switches.has('json') || switches.has('brief') ? stderr : stdout;
  const isQuiet = switches.has('quiet') || switches.has('brief');
  return {
    directory: process.cwd(),
    env,
    listeners,
    progress: (isQuiet ? quietProgress : terminalProgress)(live, wantsColour(live, env)),
    cancel: cancellation.signal,
    defaultName: basename(process.cwd()),
    secrets: [],
    job: null,
    change: null,
    commit: null,
    request: { failed: switches.has('failed'), args: runnerArgs },
    history: { open: openHistory },
    rememberTeardowns: (journal) => void journals.push(journal),
  };
}

async function detect({ inputs, switches, problem }: CommandLine, host: Host): Promise<number> {
  const { performDetect } = await import('../pipeline/detect.js');
  const { explainDetection } = await import('../render/detection.js');
  const { planned, document, exitCode } = await performDetect(inputs, host, problem);
  const explained = (): string => explainDetection(planned, { colour: wantsColour(stdout, env) }).trimEnd();
  await write(stdout, `${switches.has('json') ? JSON.stringify(document, null, 2) : explained()}\n`);
  return exitCode;
}

async function init({ inputs, switches, problem }: CommandLine, host: Host): Promise<number> {
  if (problem) throw problem;
  const { runInit } = await import('./init.js');
  const directory = resolve(host.directory, String(inputs['working-directory'] ?? '.'));
  return runInit({ directory, pin: switches.has('pin') });
}

async function judge({ inputs, switches, problem }: CommandLine, host: Host): Promise<number> {
  const { record, outputDirectory, resultsFile, exitCode } = await execute(inputs, host, problem);
  const json = switches.has('json');
  if (switches.has('brief') && !json) {
    await write(stdout, `${JSON.stringify(briefOf(record, resultsFile), null, 2)}\n`);
    return exitCode;
  }
  const quiet = switches.has('quiet');
  const stream = json || exitCode === 2 ? stderr : stdout;
  if (json) for await (const chunk of readTextChunks(resultsFile)) await write(stdout, chunk);
  const text = renderTerminal(record, { colour: wantsColour(stream, env), quiet }).trimEnd();
  const gap = quiet && record.steps.some((step) => step.started_at) ? '\n' : '';
  const file = record.completion.output_files.includes(EXPORT_FILES.html) ? EXPORT_FILES.html : REPORT_FILE;
  const report = exitCode === 2 ? '' : `\nFull report: ${join(outputDirectory, file)}\n`;
  await write(stream, `${gap}${text}\n${report}`);
  return exitCode;
}

/** The CLI has no post step, so it finishes by itself the teardowns that a cancellation cut short. */
async function finishTeardowns(journals: readonly string[], { progress }: Host): Promise<void> {
  if (journals.length === 0) return;
  const journal = await import('../step/teardown-journal.js');
  for (const file of journals) {
    const failures = await journal.finishTeardowns(file, { env, output: (text) => progress.output(text) });
    for (const failure of failures) await write(stderr, `${failure}\n`);
  }
}

/** Gives the exit code. */
export async function runCli(args: readonly string[], listeners: string): Promise<number> {
  for (const stream of [stdout, stderr]) stream.on('error', () => undefined);
  const commandLine = parseArguments(args);
  if (commandLine.switches.has('help') || commandLine.switches.has('version')) {
    await write(stdout, commandLine.switches.has('help') ? HELP : `${VERSION}\n`);
    return 0;
  }
  const journals: string[] = [];
  const host = hostOf(commandLine, listeners, journals);
  try {
    if (commandLine.command === 'detect') return await detect(commandLine, host);
    if (commandLine.command === 'migrate')
      return await (await import('./migrate.js')).runMigrate(commandLine, host);
    return await (commandLine.command === 'init' ? init : judge)(commandLine, host);
  } catch (error) {
    const { cause, remedy, category } = blockerOf(error);
    await write(stderr, `${cause} ${remedy}\n`);
    return category === 'VALIDATION_ERROR' ? 2 : 1;
  } finally {
    await finishTeardowns(journals, host);
  }
}
