import { chmodSync, copyFileSync, mkdirSync, readFileSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import picomatch from 'picomatch';
import { workflowsOfJob } from '../../checkout/workflows.js';
import type { Host } from '../../model/host.js';
import { joinPath } from '../../model/paths.js';
import type { Origin } from '../../model/record/trends.js';
import type { Scope } from '../../model/scope.js';
import type { Settings } from '../../model/settings.js';
import { VERSION } from '../../model/version.js';
import { scanFolder } from '../../scan/folder.js';
import type { RunContext } from '../../step/context.js';
import type { StepPart } from '../../step/outcome.js';
import type { Environment } from '../../system/environment.js';
import { namesIn } from '../../system/files.js';
import { shownPath } from '../../system/native-path.js';
import { isSecretName } from '../../system/secrets/known-values.js';
import { hashOf, STEERS_TOOLS } from '../fingerprints.js';
import { HistoryFolder } from '../folder.js';
import { originIn, workingFiles } from '../working-files.js';
import { Snapshot } from './snapshot.js';
import { StepTests } from './step-tests.js';

// `affected: tests` in an observed job. Only the main and post steps can reach the cache, and only the wrapper sees the
// checkout as a step finds it. So the main step leaves the records, the wrapper chooses, and the post step saves.

/** These differ from run to run. */
const OF_THE_RUN = /^(GITHUB_|RUNNER_|ACTIONS_|TIERGATE_|STATE_|(PATH|HOME|PWD|OLDPWD|SHLVL|_)$)/i;

interface JobNote {
  readonly root: string;
  readonly ignore: readonly string[];
  readonly isDryRun: boolean;
  readonly variant: readonly string[];
  /** A hash of each variable of the main step, to tell which ones the workflow sets for a later step. */
  readonly variables: Readonly<Record<string, string>>;
}

interface StepNote {
  readonly key: string;
  readonly takenAt: number;
  readonly ids: readonly (readonly [string, string])[];
  readonly origin: Origin;
}

const readNote = <Note>(folder: string): Note =>
  JSON.parse(readFileSync(join(folder, 'note.json'), 'utf8')) as Note;

function writeNote(folder: string, note: JobNote | StepNote): void {
  writeFileSync(join(folder, 'note.json'), JSON.stringify(note), { mode: 0o600 });
}

/** In the main step. */
export function leaveRecords(
  folder: string,
  history: string,
  { settings, host }: { settings: Settings; host: Pick<Host, 'env' | 'runsEverything' | 'variant'> },
): void {
  const { root, base } = settings.workspace;
  mkdirSync(folder);
  for (const name of namesIn(history).filter((each) => each.startsWith('tests-')))
    copyFileSync(join(history, name), join(folder, name));
  writeNote(folder, {
    root: realpathSync.native(root),
    ignore: settings.config.affectedIgnore.flatMap((glob) => [
      joinPath(base, glob),
      joinPath(base, glob, '**'),
    ]),
    isDryRun: Boolean(host.runsEverything),
    variant: host.variant ?? [],
    variables: Object.fromEntries(
      Object.entries(host.env).map(([name, value]) => [name, hashOf(value ?? '')]),
    ),
  });
}

/** Any earlier step of the job may have run the project's code. */
function stepTests(jobFolder: string, { key, takenAt, ids, origin }: StepNote, env: Environment): StepTests {
  const { root, ignore } = readNote<JobNote>(jobFolder);
  const snapshot = new Snapshot(root, new Map(ids), takenAt);
  const isIgnored = picomatch([...ignore], { dot: true });
  const files = (): string[] => snapshot.files().filter((file) => !isIgnored(file));
  return StepTests.open(
    { key, files, runsOtherCode: true, required: new Set(), workflows: workflowsOfJob(root, env) },
    { snapshot, origin, history: new HistoryFolder(jobFolder) },
  );
}

/** In the wrapper, before the script starts. */
export function chooseForScript(
  { script, directory, env }: { script: string; directory: string; env: Environment },
  jobFolder: string,
  folder: string,
): Scope {
  const { root, isDryRun, variant, variables } = readNote<JobNote>(jobFolder);
  const own = Object.entries(env)
    .filter(
      ([name, value]) =>
        STEERS_TOOLS.test(name) || (!OF_THE_RUN.test(name) && variables[name] !== hashOf(value ?? '')),
    )
    .map(([name, value]) => (isSecretName(name) ? name : `${name}=${value}`));
  const key = hashOf([
    VERSION,
    process.platform,
    process.arch,
    variant,
    script,
    shownPath(root, directory),
    own.sort(),
  ]);
  const takenAt = Date.now();
  const { ids, origin } = workingFiles(root, scanFolder(root).files);
  const note = { key, takenAt, ids: [...ids], origin: origin() };
  mkdirSync(folder);
  // A script may run its tests as another user.
  chmodSync(folder, 0o777);
  writeNote(folder, note);
  const maySkip = stepTests(jobFolder, note, env).writeChoice(folder, { isDryRun, measuresCoverage: false });
  return { kind: 'all', selection: { folder, maySkip } };
}

/** In the post step. `parts` are those of the step's tiers. Only one that ran tests alone tells which files passed. */
export async function finishScript(
  parts: readonly StepPart[],
  { jobFolder, folder, history }: { jobFolder: string; folder: string; history: HistoryFolder },
  { host, redactor }: Pick<RunContext, 'host' | 'redactor'>,
): Promise<StepPart[]> {
  const [own, ...others] = parts.filter(({ steps: [{ counts, served_by: server }] }) => counts && !server);
  if (!own) return [...parts];
  const note = readNote<StepNote>(folder);
  const tests = stepTests(jobFolder, { ...note, origin: originIn(host, note.origin) }, host.env);
  // A script that failed may have stopped before another call of its runner, and cannot be run again to make up for it.
  const isTrusted = others.length === 0 && own.steps[0].exit_code === 0;
  const finished = tests.finish(own, await tests.readRecording(folder), { history, redactor, isTrusted });
  return parts.map((part) => (part === own ? finished : part));
}
