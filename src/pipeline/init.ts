import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createDetector } from '../detect/detector.js';
import { setupStepsFor } from '../detect/setup-steps.js';
import type { Harness, Inspect } from '../model/harness.js';
import type { Host } from '../model/host.js';
import { joinPath } from '../model/paths.js';
import { messageOf, Problem } from '../model/problem.js';
import { ignoreGlobs } from '../plan/projects.js';
import { pinnedConfigText, workflowText } from '../render/starter-files.js';
import { repoOf } from '../scan/repo.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';
import { loadSettings } from './settings.js';

interface StarterFile {
  readonly path: string;
  /** False if there was one already. */
  readonly written: boolean;
}

const WORKFLOW = '.github/workflows/tiergate.yml';
/** The job to come: its set-up steps bring the toolchains, and it has no secrets. */
const FUTURE_JOB = { ...EQUIPPED_MACHINE, variable: (): undefined => undefined };

function writeUnlessThere(root: string, path: string, text: string): StarterFile {
  try {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), text, { flag: 'wx' });
    return { path, written: true };
  } catch (error) {
    const { code, syscall } = error as NodeJS.ErrnoException;
    if (code === 'EEXIST' && syscall === 'open') return { path, written: false };
    throw new Problem({
      cause: `${path} could not be written: ${messageOf(error)}.`,
      remedy: 'Make its folder writable.',
      category: 'RUNTIME_ERROR',
    });
  }
}

/** With only the variables that its command would not be given anyway once it is declared. */
function withOwnVariables(harness: Harness, inspect: Inspect): Harness {
  const given = inspect(harness.command, harness.directory, harness.tier).env;
  return {
    ...harness,
    env: Object.fromEntries(Object.entries(harness.env).filter(([name]) => !(name in given))),
  };
}

/** `tiergate init`: a workflow for what is detected, and with `pin` a config. It overwrites nothing. */
export async function performInit(host: Pick<Host, 'directory'>, pin: boolean): Promise<StarterFile[]> {
  const { settings, tree } = await loadSettings({}, host);
  const { root, base } = settings.workspace;
  const options = { repo: repoOf(tree), machine: FUTURE_JOB, base, ignore: ignoreGlobs(settings) };
  const { detect, inspect } = createDetector(options);
  const { harnesses: found, failure } = detect();
  if (failure) {
    const remedy =
      failure.whatFailed === 'parse_error' ? 'Correct the file.' : 'Add a test script, then try again.';
    throw new Problem({ cause: failure.detail, remedy, category: 'BLOCKED' });
  }
  const waits = ({ tier, lacks }: Harness): boolean =>
    tier === 'mutation' ||
    (tier !== 'unit' && lacks !== null) ||
    settings.config.tiers[tier]?.enabled === false;
  const waitingTiers = new Set(found.filter(waits).map(({ tier }) => tier));
  const harnesses = found
    .filter(({ tier }) => !waitingTiers.has(tier))
    .map((harness) => withOwnVariables(harness, inspect));
  const starter = { base, harnesses, waiting: found.filter(({ tier }) => waitingTiers.has(tier)) };
  const workflow = writeUnlessThere(root, WORKFLOW, workflowText(starter, setupStepsFor(harnesses, options)));
  if (!pin) return [workflow];
  // A new tiergate.yml would take the place of a config that is kept elsewhere.
  const { file } = settings.config;
  return [
    workflow,
    file
      ? { path: file, written: false }
      : writeUnlessThere(root, joinPath(base, 'tiergate.yml'), pinnedConfigText(starter)),
  ];
}
