import { chmodSync, readFileSync, realpathSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, extname, join } from 'node:path';
import { detectorIn } from '../checkout/planning.js';
import { loadSettings } from '../checkout/settings.js';
import { type CiPurpose, isTiergate } from '../model/ci.js';
import type { Host } from '../model/host.js';
import { messageOf, Problem, UsageProblem } from '../model/problem.js';
import type { RawInputs } from '../model/settings.js';
import { WORKFLOW } from '../scan/ci/github.js';
import { removeIfPossible } from '../system/folders.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';
import { readYaml } from '../system/manifest/yaml.js';
import { addGate, type GatedWorkflow } from './workflow/gate.js';
import { type MigratedWorkflow, migrateWorkflow } from './workflow/workflow.js';

export const UNKNOWN_ACTION = 'OWNER/tiergate@v1';

export interface WorkflowChange extends MigratedWorkflow, Partial<Omit<GatedWorkflow, 'text'>> {
  readonly path: string;
  readonly before: string;
}

export interface Migrated {
  readonly root: string;
  /** Also those that stay as they are. */
  readonly workflows: readonly WorkflowChange[];
  /** The workflows that cannot be read, with the reason. */
  readonly broken: readonly string[];
  readonly action: string;
}

/** A required check is known only by its name, so the gates of several workflows are each named after their file. */
function withGates(
  workflows: readonly WorkflowChange[],
  checks: readonly CiPurpose[],
  action: string,
): WorkflowChange[] {
  const jobsOf = (path: string): string[] => checks.flatMap(({ job }) => (job.file === path ? job.name : []));
  const checksIn = (path: string): boolean => jobsOf(path).length > 0;
  const gated = (nameOf: (path: string) => string): WorkflowChange[] =>
    workflows.map((workflow) => {
      const { path, text } = workflow;
      return {
        ...workflow,
        ...addGate(text, { action, name: nameOf(path), checking: jobsOf(path), checksIn }),
      };
    });
  const plain = gated(() => 'gate');
  const hasOneGate = plain.filter(({ text }) => /\bmode: *["']?merge\b/.test(text)).length <= 1;
  return hasOneGate ? plain : gated((path) => `gate-${basename(path, extname(path)).replace(/\W/g, '-')}`);
}

export function isChanged({ before, text }: WorkflowChange): boolean {
  return text !== before;
}

/** `tiergate migrate`: what it would write. */
export async function planMigration(
  raw: RawInputs,
  host: Pick<Host, 'directory'>,
  { action: given, gate }: { action: string | undefined; gate: boolean },
): Promise<Migrated> {
  const { settings, tree } = await loadSettings(raw, host);
  const { root, base } = settings.workspace;
  if (base !== '.')
    throw new UsageProblem('migrate edits the workflows of the whole repository.', 'Run it at the root.');
  const files = tree.files.filter((file) => WORKFLOW.test(file));
  if (files.length === 0)
    throw new Problem({
      cause: 'There is no workflow in .github/workflows.',
      remedy: '`tiergate init` writes one.',
      category: 'BLOCKED',
    });

  const checks = detectorIn(tree, settings, EQUIPPED_MACHINE).ciChecks();
  const inUse = files
    .flatMap((file) => tree.read(file)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm) ?? [])
    .find(isTiergate);
  const action = given ?? inUse ?? UNKNOWN_ACTION;
  const workflows: WorkflowChange[] = [];
  const broken: string[] = [];
  for (const path of files.filter((file) => tree.read(file) !== null)) {
    const before = readFileSync(join(root, path), 'utf8');
    const isPlain = !/[\0\uFFFD]|\r(?!\n)/.test(before);
    const fault =
      readYaml(tree, path)?.error ?? (isPlain ? null : 'it is not UTF-8 with LF or CRLF line ends');
    const own = checks.filter(({ job }) => job.file === path);
    if (fault) broken.push(`${path} is left as it is: ${fault}.`);
    else workflows.push({ path, before, ...migrateWorkflow(before, { action, checks: own }) });
  }
  return { root, workflows: gate ? withGates(workflows, checks, action) : workflows, broken, action };
}

/** A write that breaks off, as on a full disk, leaves the old file whole. */
function replaceFile(path: string, text: string): void {
  const target = realpathSync(path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text);
    chmodSync(draft, statSync(target).mode);
    renameSync(draft, target);
  } finally {
    removeIfPossible(draft);
  }
}

export function writeMigration({ root, workflows }: Migrated): void {
  for (const { path, text } of workflows.filter(isChanged)) {
    try {
      replaceFile(join(root, path), text);
    } catch (error) {
      throw new Problem({
        cause: `${path} could not be written, and is unchanged: ${messageOf(error)}.`,
        remedy: 'Make its folder writable, or free some space, and run migrate again.',
        category: 'RUNTIME_ERROR',
      });
    }
  }
}
