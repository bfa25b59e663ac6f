import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { secretsInEnvironment } from '../checkout/secrets.js';
import { loadSettings } from '../checkout/settings.js';
import { textInput } from '../config/inputs.js';
import { blocked } from '../gate/judgement.js';
import { createLocator } from '../locate/locator.js';
import { DEFAULT_CONFIG, DEFAULT_INPUTS } from '../model/defaults.js';
import type { Host } from '../model/host.js';
import { fullDisk, messageOf, Problem, UsageProblem, type Blocker } from '../model/problem.js';
import type { RunRecord } from '../model/record/record.js';
import type { FileTree } from '../model/repo.js';
import { MODES, type RawInputs, type Settings } from '../model/settings.js';
import { fold } from '../record/fold.js';
import { openOutputDirectory, spareFolder } from '../record/output-directory.js';
import type { Part, Results } from '../record/part.js';
import { assembleRecord } from '../record/record.js';
import { TestRows } from '../record/rows.js';
import { loadExports, removeRunFiles, RESULTS_FILE, writeRunFiles } from '../record/run-files.js';
import { Sections } from '../step/sections.js';
import { hasNoSpace, isDiskFull } from '../system/folders.js';
import { Redactor } from '../system/redaction.js';
import { conclude } from './conclude.js';
import { collect } from './context.js';
import { performMode } from './modes.js';

interface Outcome {
  readonly record: RunRecord;
  readonly outputDirectory: string;
  readonly resultsFile: string;
  readonly exitCode: 0 | 1 | 2;
}

export function blockerOf(error: unknown): Blocker {
  if (error instanceof Problem) return error.blocker;
  if (isDiskFull(error)) return fullDisk(messageOf(error));
  return {
    cause: `Tiergate itself failed: ${messageOf(error)}.`,
    remedy: 'Please report this, with the stack that TIERGATE_DEBUG=1 adds to the notes.',
    category: 'RUNTIME_ERROR',
  };
}

/** For the record of a run whose settings could not be read. */
function fallbackSettings(raw: RawInputs, host: Host): Settings {
  const mode = MODES.find((name) => name === textInput(raw, 'mode')?.toLowerCase()) ?? DEFAULT_INPUTS.mode;
  const inputs = { ...DEFAULT_INPUTS, mode, name: textInput(raw, 'name') };
  return { workspace: { root: host.directory, base: '.' }, inputs, config: DEFAULT_CONFIG };
}

function haltPart(error: unknown, host: Host): Part {
  const blocker = blockerOf(error);
  const { cause, remedy, file = null, line = null } = blocker;
  const title = 'Tiergate could not run';
  return {
    ...blocked(blocker),
    findings: [
      {
        kind: 'run',
        severity: 'Critical',
        level: 'error',
        title,
        message: `${cause} ${remedy}`,
        file,
        line,
        step: null,
      },
    ],
    notes: host.env.TIERGATE_DEBUG ? [{ code: 'stack', text: String((error as Error).stack) }] : [],
  };
}

/** A tool that meets a full disk fails in its own words, or in none. */
function withFullDisk(results: Results, folders: readonly string[]): Results {
  const full = results.reasons.length > 0 ? folders.find(hasNoSpace) : undefined;
  if (full === undefined) return results;
  return fold([blocked(fullDisk(`${full} has no space left`)), results]);
}

/** Does the work of one mode, and writes the record whatever goes wrong. `halt` is a fault that the caller found. */
export async function execute(raw: RawInputs, host: Host, halt?: UsageProblem): Promise<Outcome> {
  const startedAt = new Date();
  const { path: outputDirectory, problem } = openOutputDirectory(
    textInput(raw, 'output-directory'),
    host,
    startedAt,
  );
  const parts: Part[] = [];
  let settings = fallbackSettings(raw, host);
  let redactor = Redactor.fromEnvironment(host.env, [], host.secrets);
  let checkout: FileTree | null = null;
  let wrongUsage = false;
  let results: Results;
  try {
    const fault = halt ?? problem;
    if (fault) throw fault;
    const { tree, ...loaded } = await loadSettings(raw, host);
    settings = loaded.settings;
    checkout = tree;
    if (loaded.undone) parts.push({ notes: [{ code: 'proof-undone', text: loaded.undone }] });
    if (settings.config.redact.length > 0)
      redactor = Redactor.fromEnvironment(host.env, settings.config.redact, host.secrets);
    const { root } = settings.workspace;
    for (const secret of await secretsInEnvironment(tree, root, host.env)) redactor.add(secret);
    const locator = createLocator(
      () => tree,
      root,
      (text) => redactor.text(text),
    );
    const sections = new Sections(host.progress);
    const context = { host, settings, root, outputDirectory, redactor, tree, locator, sections };
    results = await conclude(parts, await collect(performMode(context), parts));
  } catch (error) {
    wrongUsage = error instanceof UsageProblem;
    results = fold([haltPart(error, host), ...parts]);
  }
  if (host.uploadsPage && !settings.config.export.includes('html'))
    settings = { ...settings, config: { ...settings.config, export: [...settings.config.export, 'html'] } };
  const assets = join(host.listeners, '..', 'page');
  const exports = await loadExports(settings.config.export, { assets, tree: checkout, redactor });
  const write = (folder: string, all: Results): Outcome => {
    const record = assembleRecord(all, { host, settings, redactor, startedAt });
    writeRunFiles(folder, { record, tests: all.tests ?? new TestRows(), exports });
    const exitCode = wrongUsage ? 2 : record.verdict === 'red' ? 1 : 0;
    return { record, outputDirectory: folder, resultsFile: join(folder, RESULTS_FILE), exitCode };
  };
  try {
    const used = [settings.workspace.root, host.env.RUNNER_TEMP || tmpdir()];
    return write(outputDirectory, withFullDisk(results, used));
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    const spare = spareFolder(host, startedAt);
    removeRunFiles(outputDirectory, settings.config.export);
    const moved = fullDisk(`${outputDirectory} has no room for results.json, so it was written to ${spare}`);
    return write(spare, fold([blocked(moved), results]));
  }
}
