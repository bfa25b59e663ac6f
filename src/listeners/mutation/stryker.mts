// Runs before Stryker, and gives it `--mutate` with the changed lines. That flag replaces the config's own list,
// so the list is applied here: https://stryker-mutator.io/docs/stryker-js/configuration/#mutate-string
import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { createRequire } from 'node:module';
import { relative, resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

type Range = readonly [number, number];
type Matches = (path: string, pattern: string) => boolean;

const EXTENSIONS = '+(cjs|mjs|js|ts|mts|cts|jsx|tsx|html|vue|svelte)';
const DEFAULT_PATTERNS = [
  `{src,lib}/**/!(*.+(s|S)pec|*.+(t|T)est).${EXTENSIONS}`,
  '!{src,lib}/**/__tests__/**',
];
const CONFIG_NAMES = ['stryker', '.stryker'].flatMap((stem) =>
  ['conf', 'config'].flatMap((kind) => ['json', 'js', 'mjs', 'cjs'].map((end) => `${stem}.${kind}.${end}`)),
);
const PATTERN = /^(!?)(?:\.\/)?(.*?)(?::(\d+)(?::\d+)?-(\d+)(?::\d+)?)?$/;

async function patternsIn(args: readonly string[]): Promise<readonly string[]> {
  const words = args.flatMap((word) => (word.startsWith('--mutate=') ? ['-m', word.slice(9)] : word));
  const flag = words.findIndex((word) => word === '-m' || word === '--mutate');
  if (flag >= 0) return (words[flag + 1] ?? '').split(/,(?![^{]*\})/);
  const file = [
    ...args.filter((word) => /^[^-].*\.(json|[cm]?js)$/.test(word)).slice(0, 1),
    ...CONFIG_NAMES,
  ].find(existsSync);
  if (!file) return DEFAULT_PATTERNS;
  const config = (
    file.endsWith('.json')
      ? JSON.parse(readFileSync(file, 'utf8'))
      : ((await import(pathToFileURL(resolve(file)).href)) as { default: unknown }).default
  ) as { mutate?: string[] } | undefined;
  return config?.mutate ?? DEFAULT_PATTERNS;
}

/** The lines of a file that the patterns allow. A later pattern outranks an earlier one. */
function allowed(path: string, patterns: readonly string[], matches: Matches): Range[] {
  let ranges: Range[] = [];
  for (const pattern of patterns) {
    const [, negated, glob = '', first = 1, last = Infinity] = PATTERN.exec(pattern) ?? [];
    if (matches(path, glob)) ranges = negated ? [] : [...ranges, [Number(first), Number(last)]];
  }
  return ranges;
}

async function narrow(program: string): Promise<void> {
  const { minimatch } = createRequire(program)('minimatch') as { minimatch: Matches };
  const lines = JSON.parse(readFileSync(new URL('lines.json', import.meta.url), 'utf8')) as Record<
    string,
    Range[]
  >;
  const patterns = await patternsIn(process.argv.slice(3));
  const targets = Object.entries(lines).flatMap(([file, changed]) => {
    const path = relative(process.cwd(), file).replace(/\\/g, '/');
    const literal = path.replace(/[[\]()]/g, '[$&]');
    return allowed(path, patterns, minimatch).flatMap(([from, to]) =>
      changed
        .filter(([first, last]) => first <= to && last >= from)
        // Stryker refuses a range on a path that looks like a glob, such as app/[id]/page.ts.
        .map(([first, last]) =>
          literal === path ? `${path}:${Math.max(first, from)}-${Math.min(last, to)}` : literal,
        ),
    );
  });
  if (targets.length === 0) {
    console.log("None of the changed lines is in a file that Stryker's config mutates.");
    process.exit(0);
  }
  // An incremental run would report the mutants of other lines from its file.
  const fresh = fileURLToPath(new URL('incremental.json', import.meta.url));
  process.argv.push('--mutate', [...new Set(targets)].join(','), '--incrementalFile', fresh);
}

const [, script = '', verb] = process.argv;
if (verb === 'run' && existsSync(script) && /[\\/]bin[\\/]stryker(\.js)?$/.test(realpathSync(script)))
  await narrow(realpathSync(script));
