import { groupsOf, type Claim, type Dialect, type Draft } from './dialect.js';
import { linePatterns } from './line-pattern.js';

export const UNFORMATTED = {
  category: 'format',
  level: 'error',
  message: 'The file is not formatted.',
} as const;

/** Formatters that name the files which they would change. */
export const formatters: Dialect = linePatterns([
  {
    tools: ['prettier'],
    pattern: /^\[error\] (?<file>[^>|]+?\.\w+): (?<message>.*) \((?<line>\d+):(?<column>\d+)\)$/,
    fixed: { category: 'format' },
  },
  { tools: ['prettier'], pattern: /^\[warn\] (?!Code style|Ignored )(?<file>.*\.\w+)$/, fixed: UNFORMATTED },
  { tools: ['deno-fmt', 'dprint'], onlyWhenKnown: true, pattern: /^from (?<file>.+):$/, fixed: UNFORMATTED },
  { tools: ['oxfmt'], onlyWhenKnown: true, pattern: /^(?<file>\S.*) \(\d+ms\)$/, fixed: UNFORMATTED },
  {
    tools: ['mix-format'],
    onlyWhenKnown: true,
    pattern: /^(?: {2}\* )?(?<file>\S+\.(?:exs?|heex))$/,
    fixed: UNFORMATTED,
  },
  { tools: ['black'], pattern: /^would reformat (?<file>.+)/, fixed: UNFORMATTED },
  {
    tools: ['black'],
    pattern: /^error: cannot format (?<file>.+?): (?<message>Cannot parse.*?: (?<line>\d+):\d+.*)/,
    fixed: { category: 'format' },
  },
  { tools: ['ruff'], pattern: /^Would reformat: (?<file>.+)/, fixed: UNFORMATTED },
  { tools: ['ruff'], pattern: /^(?<file>\S.*?):(?<line>\d+):\d+: unformatted: /, fixed: UNFORMATTED },
  {
    tools: ['isort'],
    pattern: /^ERROR: (?<file>.+?) (?<message>Imports are incorrectly sorted.*)/,
    fixed: { category: 'format' },
  },
  {
    tools: ['rustfmt'],
    pattern: /^Diff in (?:\\\\\?\\)?(?<file>.+?)(?::| at line )(?<line>\d+):$/,
    fixed: UNFORMATTED,
    continues: toFirstChange,
  },
]);

/** Bare names, as `gofmt -l` and `prettier -l` print them. One with a row below it is a linter's heading. */
export const fileLists: Dialect = (reading) => {
  let listed: Draft | undefined;
  return (line) => {
    if (listed && !/^\s*\d+:\d+ /.test(line)) reading.report(listed);
    const tool = line.endsWith('.go')
      ? reading.ran('gofmt', 'gofumpt', 'goimports', 'golines')
      : reading.ran('prettier');
    listed = tool && /^[\w.][^\s:]*\.[a-z]+$/.test(line) ? { ...UNFORMATTED, tool, file: line } : undefined;
    return false;
  };
};

/** What formatters print with `--diff`. */
export const unifiedDiff: Dialect = (reading) => {
  let file: string | undefined;
  return (text) => {
    const line = groupsOf(/^@@ -(?<line>\d+)/, text)?.line;
    if (file && line) {
      const tool = reading.ran('black', 'gofmt', 'gofumpt', 'isort', 'ruff');
      const draft: Draft = { ...UNFORMATTED, tool, file, line: Number(line) };
      reading.report(draft, toFirstChange(draft));
    }
    file = groupsOf(/^\+\+\+ (?<file>[^\t]+?)(?::after)?(?:\t|$)/, text)?.file;
    return false;
  };
};

/** A hunk begins with unchanged lines. */
function toFirstChange(draft: Draft): Claim {
  let unchanged = 0;
  let found = false;
  return (line) => {
    if (!/^(?!--- )[ +-]/.test(line)) return false;
    if (line.startsWith(' ')) unchanged += 1;
    else if (!found) {
      found = true;
      // What is only added belongs after the last unchanged line, which may be the file's last.
      draft.line = (draft.line ?? 1) + Math.max(0, line.startsWith('+') ? unchanged - 1 : unchanged);
    }
    return true;
  };
}
