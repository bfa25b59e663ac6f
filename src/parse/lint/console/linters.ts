import type { Dialect } from './dialect.js';
import { linePatterns } from './line-pattern.js';

const PLACE = String.raw`(?<file>\S.*?):(?<line>\d+):(?<column>\d+)`;

function afterPlace(rest: RegExp): RegExp {
  return new RegExp(`^${PLACE}${rest.source}`);
}

/** Linters that give each diagnostic one line. */
export const linters: Dialect = linePatterns([
  {
    tools: ['eslint', 'oxlint'],
    pattern: afterPlace(/: (?<message>.*) \[(?<level>Error|Warning)(?:\/(?<rule>\S+))?\]$/),
  },
  {
    tools: ['eslint'],
    pattern:
      /^(?<file>\S.*?): line (?<line>\d+), col (?<column>\d+), (?<level>Error|Warning) - (?<message>.*?)(?: \((?<rule>\S+)\))?$/,
  },
  {
    tools: ['standard', 'semistandard', 'ts-standard'],
    onlyWhenKnown: true,
    pattern: new RegExp(String.raw`^ {2}${PLACE}: (?<message>.*?)(?: \((?<rule>\S+)\))?$`),
  },
  {
    tools: ['jshint'],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?): line (?<line>\d+), col (?<column>\d+), (?<message>.*)/,
  },
  {
    tools: ['ruff', 'flake8'],
    pattern: afterPlace(/: (?<rule>[A-Z]+\d+|invalid-syntax(?=:)):? (?:\[\*\] )?(?<message>.*)/),
  },
  {
    tools: ['rubocop', 'standardrb'],
    pattern: afterPlace(/: [EF]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
  },
  {
    tools: ['rubocop', 'standardrb'],
    pattern: afterPlace(/: [IRCW]: (?:\[Correct\w+\] )?(?:(?<rule>\w+(?:\/\w+)+): )?(?<message>.*)/),
    fixed: { level: 'warning' },
  },
  {
    tools: ['standardrb'],
    pattern: /^ {2}(?<file>\S.*?):(?<line>\d+):(?<column>\d+): (?<rule>\w+\/\w+): (?<message>.*)/,
  },
  {
    tools: ['golangci-lint', 'staticcheck'],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+)(?::(?<column>\d+))?: (?<message>.*) \((?<rule>[\w-]+)\)$/,
  },
  {
    tools: ['go-vet'],
    onlyWhenKnown: true,
    pattern: /^(?<file>\S.*?\.go):(?<line>\d+):(?<column>\d+): (?<message>.*)/,
  },
  {
    tools: ['dart-analyze'],
    pattern:
      /^\s*(?<level>error|warning|info) - (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) - (?<message>.*) - (?<rule>\w+)$/,
  },
  {
    tools: ['dart-analyze'],
    pattern:
      /^\s*(?<level>error|warning|info) • (?<message>.*) • (?<file>.+?\.dart):(?<line>\d+):(?<column>\d+) • (?<rule>\w+)$/,
  },
]);
