import type { Call } from './program.js';

/** The options with which a checker reports what it finds and exits with 0 all the same, or checks nothing. */
const OPTIONS = [
  // flake8, Ruff, Pylint, Bandit
  '--exit-zero',
  // golangci-lint, Trivy, cppcheck
  '--(?:issues-exit-code|exit-code|error-exitcode)[= ]0',
  // Pylint
  '--fail-under[= ]0',
  // gosec, tsc, Credo, Dialyxir, PMD, Brakeman
  '--?no-fail|--noCheck|--mute-exit-status|--ignore-exit-status|--no-fail-on-violation|--no-exit-on-warn',
  // PHP_CodeSniffer
  'ignore_errors_on_exit (?:1|true)',
  // Maven's plugins
  String.raw`-D[\w.]*fail(?:s?OnError|OnViolation)=false`,
];
const NEVER_FAILS = new RegExp(`(?:^| )(?:${OPTIONS.join('|')})(?: |$)`);

export function neverFails({ program, args }: Call): boolean {
  if (program === 'make') return args.includes('-i') || args.includes('--ignore-errors');
  return NEVER_FAILS.test(args.join(' '));
}
