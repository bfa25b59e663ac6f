import { uniqueBy } from '../../model/collections.js';
import { literalPattern } from '../../model/literal-pattern.js';
import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Ecosystem } from '../ecosystem.js';
import type { Survey } from '../survey.js';
import type { Tool } from '../tool.js';
import { callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';

// https://bats-core.readthedocs.io/en/stable/usage.html

const VALUED =
  '-f --filter --negative-filter --filter-tags --filter-status -F --formatter --report-formatter -j --jobs -o --output'.split(
    ' ',
  );
const OUTPUT =
  /^(-[tpTxFo]|--(tap|pretty|timing|trace|(report-)?formatter|output|print-output-on-failure|verbose-run))$/;
/** Copies of Bats and of its libraries, which have tests of their own, and files that tests work on. */
const NOT_OURS = /(^|\/)(bats(-[\w-]+)?|test_helpers?|libs?|fixtures?|vendor|node_modules|examples?)\//;

/** Relative to the directory. */
export function batsFilesOf(directory: string, survey: Survey): string[] {
  return survey
    .filesUnder(directory)
    .filter((file) => file.endsWith('.bats'))
    .map((file) => relativePath(directory, file))
    .filter((file) => !NOT_OURS.test(file));
}

export const bats: Tool = {
  id: 'bats',
  name: 'Bats',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['bash', '--version'],
  programs: ['bats'],
  read({ args }) {
    if (hasFlag(args, '-v', '--version', '-c', '--count')) return { role: 'idle' };
    const paths = operandsOf(args, VALUED);
    const inFolder = hasFlag(args, '-r', '--recursive') ? '**/*.bats' : '*.bats';
    return {
      role: 'unit',
      suite: withoutFlags(args, OUTPUT, VALUED),
      selects: paths.every(isLiteral)
        ? paths.map((path) => (/\.bats$|\*$/.test(path) ? joinPath(path) : joinPath(path, inFolder)))
        : [],
    };
  },
  propose(project, survey, usages) {
    const files = batsFilesOf(project.directory, survey);
    const [first] = files;
    if (first === undefined) return [];
    const [seen] = callsIn(project, usages).filter(({ reading }) => reading.role === 'unit');
    const isUsable = seen?.call.args.every((word) => isLiteral(word) && !word.includes('*'));
    const args =
      seen && isUsable && seen.call.args.length > 0 ? seen.call.args : uniqueBy(files.map(directoryOf));
    const evidence = firstEvidence(
      seen?.evidence,
      fileEvidence(joinPath(project.directory, first), 'contains Bats tests'),
    );
    return [
      {
        tier: 'unit',
        command: [seen && isLiteral(seen.call.path) ? seen.call.path : 'bats', ...args],
        evidence,
      },
    ];
  },
  reproduce: ({ name, file }) => (file ? ['bats', '--filter', `^${literalPattern(name)}$`, file] : null),
};

/** Shell scripts have no manifest, so their tests make the project. */
export const shell: Ecosystem = {
  id: 'shell',
  name: 'Shell',
  packageManagers: [],
  manifests: /(?!)/,
  needsNoManifest: true,
  tools: [bats],
  programs: [],
  project(directory, survey) {
    const [first] = batsFilesOf(directory, survey);
    if (first === undefined) return null;
    const manifest = joinPath(directory, first);
    return {
      directory,
      manifest,
      packageManager: null,
      install: [],
      installRequired: false,
      execPrefix: () => [],
    };
  },
  remedyFor: () => 'Run `sudo apt-get install -y bats` in an earlier step.',
  setup: (_, tools) =>
    tools.includes('bats') ? [{ run: 'sudo apt-get update && sudo apt-get install -y bats' }] : [],
};
