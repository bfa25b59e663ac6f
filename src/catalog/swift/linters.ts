import { hasFlag } from '../arguments.js';
import type { Reading } from '../program.js';
import { fileEvidence, firstEvidence, literalCall } from '../sightings.js';
import { fileIn } from '../survey.js';
import type { Tool } from '../tool.js';

const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

export const swiftlint: Tool = {
  id: 'swiftlint',
  name: 'SwiftLint',
  tiers: ['lint'],
  tested: 'output',
  actions: ['norio-nomura/action-swiftlint', 'cirruslabs/swiftlint-action'],
  programs: ['swiftlint'],
  read({ args }) {
    if (hasFlag(args, '--fix', '--autocorrect') || args[0] === 'autocorrect') return REWRITES;
    return { role: /^(--)?(version|rules)$/.test(args[0] ?? '') ? 'idle' : 'lint' };
  },
  // A package has no place to declare it, so its config file is enough.
  propose(project, survey, sightings) {
    const runs = sightings.filter(({ reading }) => !reading || reading.role === 'lint');
    const config = fileIn(survey, project.directory, /^\.swiftlint\.ya?ml$/);
    const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(config, 'configures SwiftLint'));
    const args = literalCall(project, runs)?.call.args ?? ['lint'];
    return evidence.length > 0 ? [{ tier: 'lint', command: ['swiftlint', ...args], evidence }] : [];
  },
};

export const swiftFormat: Tool = {
  id: 'swift-format',
  name: 'swift-format',
  tiers: ['lint'],
  tested: 'output',
  programs: ['swift', 'swift-format'],
  read({ program, args }) {
    if (program === 'swift' && args[0] !== 'format') return null;
    return args.includes('lint') ? { role: 'lint' } : REWRITES;
  },
  propose(project, _, sightings) {
    const seen = literalCall(project, sightings);
    return seen
      ? [{ tier: 'lint', command: [seen.call.program, ...seen.call.args], evidence: [seen.evidence] }]
      : [];
  },
};
