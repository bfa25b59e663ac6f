import { afterFlags, flagValue, hasFlag, withoutFlags } from '../arguments.js';
import { checker, literalArgs } from '../checker.js';
import type { Project } from '../ecosystem.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import type { Reading } from '../program.js';

const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

function golangciConfig({ directory }: Project, survey: Survey): string | null {
  return fileAtOrAbove(survey, directory, /^\.golangci\.(ya?ml|toml|json)$/);
}

export const golangciLint = checker({
  id: 'golangci-lint',
  tier: 'lint',
  actions: ['golangci/golangci-lint-action', 'reviewdog/action-golangci-lint'],
  commandOfAction: ({ args, golangci_lint_flags: flags = args }) =>
    flags ? `golangci-lint run ${flags}` : null,
  read({ args }) {
    const [verb] = afterFlags(args, ['-c', '--config']);
    if (verb === 'fmt') return hasFlag(args, '--diff', '-d') ? { role: 'lint' } : REWRITES;
    if (verb !== 'run') return { role: 'idle' };
    if (hasFlag(args, '--fix'))
      return { role: 'lint', unfit: 'rewrites files', instead: withoutFlags(args, /^--fix$/) };
    return { role: 'lint' };
  },
  // Go has no place to declare a linter, so its config file is enough.
  configuration: golangciConfig,
  argsOf(seen) {
    const args = literalArgs(seen) ?? [];
    // Flags for the output differ between its major versions, and those for new issues need git's history.
    if (seen.inCi && args[0] === 'run' && !args.some((word) => /^(-n$|--new)/.test(word)))
      return withoutFlags(args, /^--out/, ['--out-format']);
    const config = flagValue(args, '-c', '--config');
    return config ? ['run', '--config', config] : null;
  },
  defaults: () => ['run'],
  amend(args, module, survey) {
    const config = golangciConfig(module, survey);
    return config && /^\s+fix:\s*true/m.test(survey.repo.read(config) ?? '')
      ? [...args, '--fix=false']
      : args;
  },
});

export const goVet = checker({
  id: 'go-vet',
  name: 'go vet',
  tier: 'lint',
  programs: ['go'],
  read: ({ args }) => (args[0] === 'vet' ? { role: 'lint' } : null),
  start: () => ['go'],
  argsOf: literalArgs,
  defaults: () => ['vet', './...'],
});

export const staticcheck = checker({
  id: 'staticcheck',
  name: 'Staticcheck',
  tier: 'lint',
  actions: ['dominikh/staticcheck-action'],
  argsOf: literalArgs,
  defaults: () => ['./...'],
});

/** They exit with 0 whatever they list, so only the project's own script, which tests the list, is a check. */
export const goFormatters = ['gofmt', 'gofumpt', 'goimports', 'golines'].map((id) =>
  checker({
    id,
    tier: 'lint',
    read: ({ args }) => (args.some((flag) => /^-[a-z]?w$/.test(flag)) ? REWRITES : { role: 'lint' }),
    argsOf: () => null,
  }),
);
