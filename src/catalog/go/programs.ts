import { afterFlags, flagValue, hasFlag, operandsOf } from '../arguments.js';
import { always } from '../common/shell-programs.js';
import type { Program, Reading } from '../program.js';

const REWRITES: Reading = { role: 'other', unfit: 'rewrites files' };

/** `example.com/tool/v2/cmd/tool@v2.1.0` is `tool`. */
function programOfPackage(path: string): string {
  return path
    .replace(/@.*/, '')
    .replace(/\/v\d+$/, '')
    .replace(/.*\//, '');
}

function runPackage([path = '', ...args]: readonly string[]): Reading {
  if (path.startsWith('.') || path.endsWith('.go')) return {};
  if (path === 'cover' || path === 'covdata')
    return hasFlag(args, '-html') && !hasFlag(args, '-o')
      ? { role: 'other', unfit: 'opens a window' }
      : { role: 'idle' };
  const launches = [{ words: [programOfPackage(path), ...args] }];
  return path.includes('@')
    ? { launches, supplies: true, unfit: 'downloads a program' }
    : { launches, supplies: true };
}

const go: Program = {
  programs: ['go'],
  read({ args: [action = '', ...args] }) {
    if (action === 'run' || action === 'tool')
      return runPackage(afterFlags(args, ['-tags', '-modfile', '-mod']));
    if (action === 'install' && args.some((path) => path.includes('@')))
      return { role: 'install', unfit: 'downloads a program' };
    if (action === 'mod' && (['download', 'verify'].includes(args[0] ?? '') || hasFlag(args, '-diff')))
      return { role: 'idle' };
    // With a package's address, `go get` adds to go.mod. Without one, it fetches what the module already needs.
    const fetchesOwn = action === 'get' && args.every((word) => /^[-.]/.test(word));
    if (fetchesOwn || (action === 'mod' && /^(tidy|vendor)$/.test(args[0] ?? '')))
      return { role: 'install', unfit: 'rewrites files' };
    if (['get', 'mod', 'work', 'fmt', 'fix'].includes(action)) return REWRITES;
    return { role: ['build', 'install', 'generate'].includes(action) ? 'build' : 'idle' };
  },
};

const gotestsum: Program = {
  programs: ['gotestsum'],
  read({ args }) {
    if (hasFlag(args, '--watch')) return { role: 'unit', unfit: 'watches' };
    if (args[0] === 'tool' || hasFlag(args, '--raw-command')) return {};
    const rest = args.includes('--')
      ? args.slice(args.indexOf('--') + 1)
      : afterFlags(args, ['-f', '--format', '--junitfile', '--jsonfile', '--packages']);
    const packages = flagValue(args, '--packages')?.split(/\s+/) ?? (rest.length > 0 ? [] : ['./...']);
    return { launches: [{ words: ['go', 'test', ...rest, ...packages] }] };
  },
};

/** Its specs are Go tests, which `go test` runs too. */
const ginkgo: Program = {
  programs: ['ginkgo'],
  read: ({ args }) =>
    operandsOf(args)[0] === 'watch' ? { role: 'unit', unfit: 'watches' } : { role: 'unit' },
};

export const goPrograms: readonly Program[] = [
  go,
  gotestsum,
  ginkgo,
  {
    programs: ['richgo', 'gotest'],
    read: ({ program, args }) => ({
      launches: [{ words: ['go', ...(program === 'gotest' ? ['test'] : []), ...args] }],
    }),
  },
  always('revive golint errcheck ineffassign misspell', { role: 'lint' }),
  always('govulncheck gosec benchstat goveralls', { role: 'other' }),
  always('go-junit-report tparse gotestfmt gocovmerge gocover-cobertura', { role: 'idle' }),
];
