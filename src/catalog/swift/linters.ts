import { hasFlag } from '../arguments.js';
import { checker, literalArgs } from '../checker.js';
import type { Reading } from '../program.js';
import { literalCall } from '../usages.js';
import { fileIn } from '../survey.js';
import type { Tool } from '../tool.js';

const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

export const swiftlint = checker({
  id: 'swiftlint',
  name: 'SwiftLint',
  tier: 'lint',
  actions: ['norio-nomura/action-swiftlint', 'cirruslabs/swiftlint-action'],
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
