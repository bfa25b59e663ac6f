import { afterFlags, flagValue, hasFlag, withoutFlags } from '../arguments.js';
import { fileAtOrAbove } from '../nested-projects.js';
import { fileEvidence, firstEvidence, literalCall } from '../sightings.js';
import type { Tool } from '../tool.js';

export const golangciLint: Tool = {
  id: 'golangci-lint',
  name: 'golangci-lint',
  tiers: ['lint'],
  tested: 'output',
  actions: ['golangci/golangci-lint-action', 'reviewdog/action-golangci-lint'],
  programs: ['golangci-lint'],
  read({ args }) {
    const [action] = afterFlags(args, ['-c', '--config']);
    if (action === 'fmt')
      return hasFlag(args, '--diff', '-d') ? { role: 'lint' } : { role: 'other', unfit: 'rewrites files' };
    if (action !== 'run') return { role: 'idle' };
    if (hasFlag(args, '--fix'))
      return { role: 'lint', unfit: 'rewrites files', instead: withoutFlags(args, /^--fix$/) };
    return { role: 'lint' };
  },
  // Go has no place to declare a linter, so its config file is enough.
  propose(module, survey, sightings) {
    const config = fileAtOrAbove(survey, module.directory, /^\.golangci\.(ya?ml|toml|json)$/);
    const runs = sightings.filter(({ reading }) => reading?.role !== 'idle');
    const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(config, 'configures golangci-lint'));
    if (evidence.length === 0) return [];
    const elsewhere = flagValue(literalCall(module, runs)?.call.args ?? [], '-c', '--config');
    const fixes = config !== null && /^\s+fix:\s*true/m.test(survey.repo.read(config) ?? '');
    const flags = [...(elsewhere ? ['--config', elsewhere] : []), ...(fixes ? ['--fix=false'] : [])];
    return [{ tier: 'lint', command: ['golangci-lint', 'run', ...flags], evidence }];
  },
};

export const goVet: Tool = {
  id: 'go-vet',
  name: 'go vet',
  tiers: ['lint'],
  tested: 'run',
  programs: ['go'],
  read: ({ args }) => (args[0] === 'vet' ? { role: 'lint' } : null),
  propose(module, _, sightings) {
    const args = literalCall(module, sightings)?.call.args ?? ['vet', './...'];
    return sightings
      .slice(0, 1)
      .map(({ evidence }) => ({ tier: 'lint', command: ['go', ...args], evidence: [evidence] }));
  },
};

export const staticcheck: Tool = {
  id: 'staticcheck',
  name: 'Staticcheck',
  tiers: ['lint'],
  tested: 'output',
  actions: ['dominikh/staticcheck-action'],
  programs: ['staticcheck'],
  read: () => ({ role: 'lint' }),
  propose(module, _, sightings) {
    const args = literalCall(module, sightings)?.call.args ?? ['./...'];
    return sightings
      .slice(0, 1)
      .map(({ evidence }) => ({ tier: 'lint', command: ['staticcheck', ...args], evidence: [evidence] }));
  },
};
