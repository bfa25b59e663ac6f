import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { NewChecks } from './workflow/checks.js';
import { type Kept, migrateWorkflow } from './workflow/workflow.js';
import { isTiergate } from '../model/ci.js';
import type { Host } from '../model/host.js';
import { messageOf, Problem, UsageProblem } from '../model/problem.js';
import type { RawInputs } from '../model/settings.js';
import { WORKFLOW } from '../scan/ci/github.js';
import { EQUIPPED_MACHINE } from '../system/machine.js';
import { readYaml } from '../system/manifest/yaml.js';
import { detectorIn } from '../checkout/planning.js';
import { loadSettings } from '../checkout/settings.js';

export const UNKNOWN_ACTION = 'OWNER/tiergate@v1';

export interface FileEdit {
  readonly path: string;
  /** Null for a new file. */
  readonly before: string | null;
  readonly after: string;
}

export interface Migrated {
  readonly root: string;
  readonly edits: readonly FileEdit[];
  readonly checks: readonly string[];
  readonly kept: readonly (Kept & { readonly file: string })[];
  /** The workflows that do not parse, with the reason. */
  readonly broken: readonly string[];
  readonly action: string;
  readonly projects: number;
}

/** The file keeps its byte-order mark and its line ends. */
function edited(root: string, path: string, edit: (text: string | null) => string): FileEdit {
  const before = existsSync(join(root, path)) ? readFileSync(join(root, path), 'utf8') : null;
  const mark = before?.startsWith('\uFEFF') ? '\uFEFF' : '';
  const text = before?.slice(mark.length).replaceAll('\r\n', '\n') ?? null;
  const changed = edit(text);
  return {
    path,
    before,
    after:
      changed === text
        ? (before ?? '')
        : mark + (before?.includes('\r\n') ? changed.replaceAll('\n', '\r\n') : changed),
  };
}

function isPlainUtf8(root: string, path: string): boolean {
  return !/[\0\uFFFD]|\r(?!\n)/.test(readFileSync(join(root, path), 'utf8'));
}

/** `tiergate migrate`: what it would write. */
export async function planMigration(
  raw: RawInputs,
  host: Pick<Host, 'directory'>,
  given: string | undefined,
): Promise<Migrated> {
  const { settings, tree } = await loadSettings(raw, host);
  const {
    workspace: { root, base },
    config,
  } = settings;
  if (base !== '.')
    throw new UsageProblem('migrate edits the workflows of the whole repository.', 'Run it at the root.');
  if (config.file !== null && !(/\.ya?ml$/.test(config.file) && isPlainUtf8(root, config.file)))
    throw new UsageProblem(
      `migrate cannot add checks to ${config.file}.`,
      'Move its settings to a tiergate.yml in UTF-8 first.',
    );
  const files = tree.files.filter((file) => WORKFLOW.test(file));
  if (files.length === 0)
    throw new Problem({
      cause: 'There is no workflow in .github/workflows.',
      remedy: '`tiergate init` writes one.',
      category: 'BLOCKED',
    });

  const detector = detectorIn(tree, settings, EQUIPPED_MACHINE);
  const purposes = detector.ciPurposes();
  const inUse = files
    .flatMap((file) => tree.read(file)?.match(/(?<=^[\s-]*uses:\s*["']?)[^\s"']+@[^\s"']+/gm) ?? [])
    .find(isTiergate);
  const action = given ?? inUse ?? UNKNOWN_ACTION;
  const checks = new NewChecks(
    [config, ...config.projects].flatMap((owner) => owner.checks.map(({ name }) => name)),
  );
  const faultOf = (file: string): string | null =>
    readYaml(tree, file)?.error ??
    (isPlainUtf8(root, file) ? null : 'it is not UTF-8 with LF or CRLF line ends');
  const kept: Migrated['kept'][number][] = [];
  const edits = files
    .filter((file) => faultOf(file) === null)
    .map((file) =>
      edited(root, file, (text) => {
        const migrated = migrateWorkflow(text ?? '', {
          checks,
          action,
          purposes: purposes.filter(({ job }) => job.file === file),
        });
        kept.push(...migrated.kept.map((each) => ({ ...each, file })));
        return migrated.text;
      }),
    );
  // The config comes first: if writing breaks off, no workflow names a check that is not declared.
  if (checks.byName.size > 0)
    edits.unshift(
      edited(root, config.file ?? 'tiergate.yml', (text) => checks.addedTo(text, edits[0]?.after ?? '')),
    );
  return {
    root,
    edits: edits.filter(({ before, after }) => before !== after),
    checks: [...checks.byName.keys()],
    kept,
    broken: files.flatMap((file) =>
      faultOf(file) === null ? [] : `${file} is left as it is: ${faultOf(file)}.`,
    ),
    action,
    projects: detector.detect().projects.length,
  };
}

export function writeMigration({ root, edits }: Migrated): void {
  for (const { path, after } of edits) {
    try {
      writeFileSync(join(root, path), after);
    } catch (error) {
      throw new Problem({
        cause: `${path} could not be written: ${messageOf(error)}.`,
        remedy: 'Make it writable, and run migrate again.',
        category: 'RUNTIME_ERROR',
      });
    }
  }
}
