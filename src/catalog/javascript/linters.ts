import { joinPath } from '../../model/paths.js';
import { hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import { checker } from '../checker.js';
import type { Tool } from '../tool.js';
import type { NodeProject } from './project.js';
import { inPackage } from './proposals.js';
import type { ConfigPlaces } from './tool-config.js';

interface Linter {
  readonly id: string;
  readonly name?: string;
  /** Its usual arguments. */
  readonly args?: readonly string[];
  readonly config?: ConfigPlaces;
  /** Toolkits whose `lint` it is. */
  readonly behind?: readonly string[];
  /** A formatter checks only with one of these arguments; else it rewrites or prints. */
  readonly checking?: RegExp;
}

const FIXING = ['--fix', '--write', '-w', '--apply', '--apply-unsafe', '--unsafe', '--fix-type'];
const VALUED =
  '-c --config --ext -f --format --max-warnings --ignore-path --ignore-pattern --cache-location'.split(' ');

const LINTERS: readonly Linter[] = [
  {
    id: 'eslint',
    name: 'ESLint',
    args: ['.'],
    config: { files: /^(eslint\.config\.[cm]?[jt]s|\.eslintrc(\.\w+)?)$/, key: 'eslintConfig' },
    behind: ['next', 'ng', 'tsdx', 'dts', 'kcd-scripts', 'vue-cli-service', 'expo'],
  },
  { id: 'biome', name: 'Biome', args: ['lint', '.'], config: { files: /^biome\.jsonc?$/ } },
  { id: 'oxlint', name: 'Oxlint', config: { files: /^\.oxlintrc\.json$/ } },
  { id: 'xo', name: 'XO', config: { files: /^(xo\.config\.[cm]?[jt]s|\.xo-config.*)$/, key: 'xo' } },
  { id: 'standard', name: 'Standard JS' },
  { id: 'semistandard' },
  { id: 'ts-standard' },
  { id: 'tslint', name: 'TSLint' },
  { id: 'jshint', name: 'JSHint' },
  { id: 'stylelint', name: 'Stylelint' },
  { id: 'markdownlint' },
  { id: 'htmlhint', name: 'HTMLHint', config: { files: /^\.htmlhintrc$/ } },
  { id: 'markdownlint-cli2' },
  { id: 'prettier', name: 'Prettier', checking: /^(--check|-c|--list-different|-l)$/ },
  { id: 'oxfmt', name: 'Oxfmt', checking: /^(--check|--list-different)$/ },
  { id: 'dprint', checking: /^check$/ },
];

function toolOf({ args: usual = [], config, behind = [], checking, ...facts }: Linter): Tool<NodeProject> {
  const { id } = facts;
  return checker<NodeProject>({
    ...facts,
    ...inPackage([id], config),
    tier: 'lint',
    programs: [id, ...behind],
    read({ program, args, directory }) {
      if (program !== id && args[0] !== 'lint') return null;
      const fixes = hasFlag(args, ...FIXING);
      if (checking && (fixes || !args.some((word) => checking.test(word))))
        return { role: 'other', unfit: 'rewrites files' };
      if (fixes && args[0] === 'format') return { role: 'other', unfit: 'rewrites files' };
      const suite = withoutFlags(args, new RegExp(`^(${FIXING.join('|')})$`), ['--fix-type']);
      const paths = operandsOf(suite, VALUED).filter((word) => !/^(lint|check|ci|format)$/.test(word));
      const reaches = (paths.length > 0 ? paths : ['.']).map((path) =>
        joinPath(directory, path.replace(/[^/]*[*{].*/, '')),
      );
      // Vue's toolkit fixes unless it is told not to.
      if (program === 'vue-cli-service' && !args.includes('--no-fix'))
        return { role: 'lint', unfit: 'rewrites files', instead: [...args, '--no-fix'] };
      return { role: 'lint', suite, reaches, ...(fixes ? { unfit: 'rewrites files', instead: suite } : {}) };
    },
    defaults: () => usual,
    // A toolkit's settings are for its own use of the linter.
    amend: (args, project) =>
      [...behind, 'react-scripts'].some((toolkit) => project.declares(toolkit)) && !project.declares(id)
        ? null
        : args,
  });
}

export const linters: readonly Tool<NodeProject>[] = LINTERS.map(toolOf);
