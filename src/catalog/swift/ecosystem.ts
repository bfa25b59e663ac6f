import { joinPath } from '../../model/paths.js';
import { flagValue, hasFlag, withoutFlags } from '../arguments.js';
import { checker, literalArgs } from '../checker.js';
import { SELF_FETCHING, type Ecosystem } from '../ecosystem.js';
import type { Reading } from '../program.js';
import { evidenceAt, fileIn } from '../survey.js';
import type { Tool } from '../tool.js';
import { literalCall } from '../usages.js';

const TEST_TARGET = /^(?!\s*\/\/).*\.testTarget\s*\(/m;

export const swiftTest: Tool = {
  id: 'swift-test',
  name: 'swift test',
  tiers: ['unit'],
  countsTests: true,
  runtimeVersion: ['swift', '--version'],
  programs: ['swift'],
  read({ args, directory, path }) {
    if (args[0] !== 'test') return null;
    if (args[1] === 'list' || hasFlag(args, '--list-tests', '-l', '--show-codecov-path'))
      return { role: 'idle' };
    const elsewhere = flagValue(args, '--package-path');
    if (elsewhere) {
      const words = [path, ...withoutFlags(args, /^--package-path$/, ['--package-path'])];
      return { launches: [{ words, directory: joinPath(directory, elsewhere) }] };
    }
    return {
      role: 'unit',
      suite: withoutFlags(args, /^(-v|--(verbose|parallel|enable-code-coverage|xunit-output))$/, [
        '--xunit-output',
      ]),
    };
  },
  propose({ manifest }, { repo }) {
    if (!TEST_TARGET.test(repo.read(manifest) ?? '')) return [];
    const evidence = [evidenceAt(repo, manifest, { text: TEST_TARGET, what: 'declares a test target' })];
    return [{ tier: 'unit', command: ['swift', 'test'], evidence }];
  },
  reproduce({ name }) {
    const method = /^\w+(?=$|\()/.exec(name)?.[0];
    return method ? ['swift', 'test', '--filter', method] : null;
  },
};

const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

export const swiftlint = checker({
  id: 'swiftlint',
  name: 'SwiftLint',
  tier: 'lint',
  actions: ['norio-nomura/action-swiftlint', 'cirruslabs/swiftlint-action'],
  commandOfAction: ({ args }) => (args ? `swiftlint ${args}` : null),
  read({ args }) {
    if (hasFlag(args, '--fix', '--autocorrect') || args[0] === 'autocorrect') return REWRITES;
    return { role: /^(--)?(version|rules)$/.test(args[0] ?? '') ? 'idle' : 'lint' };
  },
  // A package has no place to declare it, so its config file is enough.
  configuration: ({ directory }, survey) => fileIn(survey, directory, /^\.swiftlint\.ya?ml$/),
  argsOf: literalArgs,
  defaults: () => ['lint'],
});

export const swiftFormat: Tool = {
  id: 'swift-format',
  name: 'swift-format',
  tiers: ['lint'],
  programs: ['swift', 'swift-format'],
  read({ program, args }) {
    if (program === 'swift' && args[0] !== 'format') return null;
    return args.includes('lint') ? { role: 'lint' } : REWRITES;
  },
  propose(project, _, usages) {
    const seen = literalCall(project, usages);
    return seen
      ? [{ tier: 'lint', command: [seen.call.program, ...seen.call.args], evidence: [seen.evidence] }]
      : [];
  },
};

export const swift: Ecosystem = {
  id: 'swift',
  name: 'Swift',
  packageManagers: ['swiftpm'],
  manifests: /^Package\.swift$/,
  sharesBuild: true,
  tools: [swiftTest, swiftlint, swiftFormat],
  programs: [
    {
      programs: ['swift'],
      read: ({ args }) =>
        /^(build|package (resolve|clean)|--version)\b/.test(args.join(' ')) ? { role: 'build' } : {},
    },
  ],
  project: (directory) => ({
    ...SELF_FETCHING,
    directory,
    manifest: joinPath(directory, 'Package.swift'),
    packageManager: 'swiftpm',
  }),
  remedyFor: (program) =>
    program === 'swift' ? 'Add swift-actions/setup-swift before Tiergate, or install Swift.' : null,
  // Ubuntu's runners have no Swift from 26.04 on: https://github.com/actions/runner-images/issues/14740
  setup: () => [{ uses: 'swift-actions/setup-swift@v2' }],
};
