import type { ConsoleReader } from '../format.js';
import { appended } from '../limits.js';
import { errorOutsideTests } from '../tests/failure.js';
import { LIBTEST_BEGINS, LIBTEST_TOTALS } from './rust/cargo-test.js';

interface Compiler {
  readonly tools: readonly [string, ...string[]];
  /** Has the groups `file`, `line` and `message`. Tried on the latest few lines, and ends with the last of them. */
  readonly errors: readonly RegExp[];
  /** Says that the errors stopped this tool's build. */
  readonly verdict: RegExp;
  /** Between these, errors are a test's own output. */
  readonly tests?: { readonly begin: RegExp; readonly end: RegExp };
}

// These keep the patterns cheap.
const LONGEST_ERROR = 2000;
const LINES_OF_AN_ERROR = 8;
const NAMES_A_PLACE = /\.[a-z]+(?:[:(] ?[[(]?| on line )\d/;

const COMPILERS: readonly Compiler[] = [
  {
    tools: ['cargo-test', 'nextest'],
    errors: [/\n(?<message>error(?:\[E\d+\])?: .*)\n +--> (?<file>.+?):(?<line>\d+):\d+$/],
    verdict: /^error: could not compile /,
    tests: { begin: LIBTEST_BEGINS, end: LIBTEST_TOTALS },
  },
  {
    tools: ['maven'],
    errors: [/\n\[ERROR\] (?<file>\S.*\.(?:java|kt)): ?[[(](?<line>\d+), ?\d+[\])] (?<message>.*)$/],
    verdict: /^\[ERROR\] Failed to execute goal .*Compilation failure/,
  },
  {
    tools: ['gradle'],
    errors: [
      /\n(?<file>\S.*\.java):(?<line>\d+): error: (?<message>.*)$/,
      /\ne: (?<file>\S.*\.kt):(?<line>\d+):\d+ (?<message>.*)$/,
    ],
    verdict: /^Execution failed for task '.*:compile\w+'/,
  },
  {
    tools: ['dotnet-test'],
    errors: [
      /\n *(?<file>\S.*\.(?:cs|fs|vb))\((?<line>\d+)[\d,]*\): error (?<message>\w+: .*?)(?: \[.*\])?$/,
    ],
    verdict: /\): error (?:CS|FS|BC)\d+: /,
  },
  {
    tools: ['swift-test'],
    errors: [/\n(?<file>\S.*\.swift):(?<line>\d+):\d+: error: (?<message>.*)$/],
    verdict: /^error: (?:fatalError|.*[Bb]uild failed)/,
  },
  {
    tools: ['exunit'],
    errors: [
      /\n +error: (?<message>.*)(?:\n.*│.*)*\n +└─ (?<file>\S+\.exs?):(?<line>\d+).*$/,
      /\n\*\* \(\w+Error\) (?:.* on )?(?<file>\S+\.exs?):(?<line>\d+):(?:\d+:)? ?(?<message>.*)$/,
    ],
    verdict: /^== Compilation error in file /,
  },
  {
    tools: ['phpunit', 'pest'],
    errors: [
      /\n(?:PHP )?(?<message>(?:Parse|Fatal) error: .*) in (?<file>.+\.php)(?::| on line )(?<line>\d+)$/,
    ],
    verdict: /^#\d+ .*PHPUnit\\/,
  },
];

/** A file that cannot be compiled is one error, at its first fault. */
function readerOf({ tools, errors, verdict, tests }: Compiler): ConsoleReader {
  return {
    tools,
    readsBuildErrors: true,
    start(emit) {
      const files = new Map<string, { line: number; message: string }>();
      const latest: string[] = [];
      let depth = 0;
      let hasFailed = false;
      return {
        line(text) {
          if (tests?.begin.test(text)) depth++;
          else if (tests?.end.test(text)) depth = Math.max(depth - 1, 0);
          if (depth > 0 || text.length > LONGEST_ERROR) return;
          hasFailed ||= verdict.test(text);
          if (latest.push(`\n${text}`) > LINES_OF_AN_ERROR) latest.shift();
          if (!NAMES_A_PLACE.test(text)) return;
          const {
            file,
            line,
            message = '',
          } = errors.map((error) => error.exec(latest.join(''))).find(Boolean)?.groups ?? {};
          if (!file) return;
          const known = files.get(file) ?? { line: Number(line), message: '' };
          if (!known.message.includes(message)) known.message = appended(known.message, `${message}\n`);
          files.set(file, known);
        },
        end() {
          if (!hasFailed || files.size === 0) return;
          emit({ kind: 'runner', id: tools[0] });
          for (const [file, { line, message }] of files) {
            const name = file.split(/[\\/]/).at(-1) ?? file;
            emit(errorOutsideTests(name, { file, failedLine: line, message: message.trim() || undefined }));
          }
        },
      };
    },
  };
}

export const buildErrorReaders: readonly ConsoleReader[] = COMPILERS.map(readerOf);
