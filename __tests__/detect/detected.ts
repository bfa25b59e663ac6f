import { createDetector } from '../../src/detect/detector.js';
import { commandText } from '../../src/model/command.js';
import { DEFAULT_CONFIG, DEFAULT_INPUTS } from '../../src/model/defaults.js';
import type { Detection } from '../../src/model/harness.js';
import type { Machine } from '../../src/model/repo.js';
import { planIn } from '../../src/checkout/planning.js';
import { repoOf } from '../../src/scan/repo.js';
import { EQUIPPED_MACHINE } from '../../src/system/machine.js';
import type { Files } from '../support/project.js';

interface Options {
  machine?: Partial<Machine>;
  base?: string;
  ignore?: string[];
}

/** A detector for files that are only in memory, on a machine that lacks nothing unless told. */
export function detectorFor(files: Files, { machine, base = '.', ignore = [] }: Options = {}) {
  const read = (path: string) => {
    const content = Object.hasOwn(files, path) ? files[path] : null;
    return content === null || typeof content === 'string' ? content : JSON.stringify(content, null, 2);
  };
  const tree = { files: Object.keys(files).sort(), has: (path: string) => Object.hasOwn(files, path), read };
  const exists = (path: string) => !path.endsWith('.pnp.cjs');
  return createDetector({
    repo: repoOf(tree),
    machine: { ...EQUIPPED_MACHINE, exists, ...machine },
    base,
    ignore,
  });
}

export function detected(files: Files, options?: Options) {
  return detectorFor(files, options).detect();
}

/** The plan of a run without a config, with its account of CI. */
export function planned(files: Files, options?: Options) {
  const settings = {
    workspace: { root: '/repo', base: options?.base ?? '.' },
    inputs: DEFAULT_INPUTS,
    config: DEFAULT_CONFIG,
  };
  return planIn({ files: Object.keys(files) } as never, settings, detectorFor(files, options));
}

/** Each harness as `tier directory$ command`, without the directory at the root. */
export function linesOf({ harnesses }: Detection) {
  return harnesses.map(
    ({ tier, directory, command }) =>
      `${tier}${directory === '.' ? '' : ` ${directory}`}$ ${commandText(command)}`,
  );
}

export function manifest(scripts: Record<string, string>, dependencies = '', rest: object = {}) {
  const names = dependencies.split(' ').filter(Boolean);
  return { scripts, devDependencies: Object.fromEntries(names.map((name) => [name, '1'])), ...rest };
}

export function withScripts(scripts: Record<string, string>, files: Files = {}) {
  return detected({ 'package.json': manifest(scripts), ...files });
}

/** A workflow of one job, whose steps are shell texts or whole steps. */
export function workflow(steps: (string | object)[], job: object = {}) {
  const all = steps.map((step) => (typeof step === 'string' ? { run: step } : step));
  return { '.github/workflows/ci.yml': { on: 'push', jobs: { build: { ...job, steps: all } } } };
}
