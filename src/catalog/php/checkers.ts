import { hasFlag } from '../arguments.js';
import { type Checker, checker, FIXES } from '../checker.js';
import type { Call, Reading } from '../program.js';
import { fileIn } from '../survey.js';
import type { Tool } from '../tool.js';
import { COVERAGE_DRIVER, lacksCoverageDriver } from './coverage-driver.js';
import type { PhpProject } from './project.js';

interface Package extends Pick<Tool, 'id' | 'name' | 'lacks'> {
  readonly tier: Checker<PhpProject>['tier'];
  /** Without one, only a script or CI configures the tool. */
  readonly config?: RegExp;
  readonly defaults: readonly string[];
  readonly read: (call: Call) => Reading;
}

function packageTool({ config, defaults, read, ...facts }: Package): Tool<PhpProject> {
  const { id } = facts;
  return checker<PhpProject>({
    ...facts,
    programs: [id, `${id}.phar`],
    read: (call) => (hasFlag(call.args, '--version', '-V') ? { role: 'idle' } : read(call)),
    defaults: () => defaults,
    start: (project) => [project.locate(id)],
    configuration: (project, survey) =>
      config && project.declares(id) ? fileIn(survey, project.directory, config) : null,
  });
}

/** A fixer, which only checks if it is told to. */
function checksWith(...words: readonly string[]): Package['read'] {
  return ({ args }) => (hasFlag(args, ...words) ? { role: 'lint' } : FIXES);
}

function analysesUnless(writing: RegExp): Package['read'] {
  return ({ args }) => ({
    role: 'typecheck',
    ...(args.some((argument) => writing.test(argument)) && { unfit: 'rewrites files' }),
  });
}

export const phpCheckers: readonly Tool<PhpProject>[] = [
  packageTool({
    id: 'phpstan',
    name: 'PHPStan',
    tier: 'typecheck',
    config: /^phpstan(\.dist)?\.neon(\.dist)?$/,
    // PHP's default of 128 MB is too little for most projects.
    defaults: ['analyse', '--no-progress', '--memory-limit=-1'],
    read: analysesUnless(/^(-b$|--generate-baseline|--fix|--pro$|clear-result-cache)/),
  }),
  packageTool({
    id: 'psalm',
    name: 'Psalm',
    tier: 'typecheck',
    config: /^psalm(\.dist)?\.xml(\.dist)?$/,
    defaults: ['--no-progress'],
    read: analysesUnless(/^--(alter|(set|update)-baseline)/),
  }),
  packageTool({
    id: 'phpcs',
    name: 'PHP_CodeSniffer',
    tier: 'lint',
    config: /^\.?phpcs\.xml(\.dist)?$/,
    defaults: ['--report=emacs'],
    read: ({ args }) => ({ role: hasFlag(args, '--config-set', '-i') ? 'build' : 'lint' }),
  }),
  packageTool({
    id: 'php-cs-fixer',
    name: 'PHP-CS-Fixer',
    tier: 'lint',
    config: /^\.php[-_]cs(-fixer)?(\.dist)?(\.php)?$/,
    defaults: ['fix', '--dry-run', '--diff'],
    read: checksWith('--dry-run', 'check'),
  }),
  packageTool({
    id: 'pint',
    name: 'Pint',
    tier: 'lint',
    config: /^pint\.json$/,
    defaults: ['--test'],
    read: checksWith('--test', '--bail'),
  }),
  packageTool({
    id: 'rector',
    name: 'Rector',
    tier: 'lint',
    defaults: ['--dry-run'],
    read: checksWith('--dry-run', '-n'),
  }),
  packageTool({
    id: 'infection',
    name: 'Infection',
    tier: 'mutation',
    config: /^infection\.json5?(\.dist)?$/,
    defaults: ['--no-progress', '--show-mutations'],
    read: ({ args }) => ({
      role: 'mutation',
      ...(args.some((flag) => flag.startsWith('--git-diff')) && { unfit: 'selects files by git history' }),
    }),
    lacks: (_, { machine }) => (lacksCoverageDriver(machine) ? COVERAGE_DRIVER : null),
  }),
];
