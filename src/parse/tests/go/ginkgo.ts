// Ginkgo runs all specs of a package within one Go test, and prints their results:
// https://github.com/onsi/ginkgo/blob/v2.22.2/reporters/default_reporter.go
import { isFailure } from '../../../model/counts.js';
import type { TestObservation, UnnamedTests } from '../../../model/observation.js';
import { plainText } from '../../../model/plain-text.js';

const SUMMARY =
  /^(?:SUCCESS|FAIL)!.* -- (\d+) Passed \| (\d+) Failed \|(?: \d+ \w+ \|)*? (\d+) Pending \| (\d+) Skipped$/m;
const RULE = /^-{30}$/m;
const STATES = 'FAILED|PANICKED|TIMEDOUT|INTERRUPTED|ABORTED';
const FAILED_SPEC = new RegExp(`^• \\[(?:${STATES})\\](?: \\[([\\d.]+) seconds\\])?.*\\n(.+)\\n([^]*)`, 'm');
const FAILURE = new RegExp(
  `^\\[(?:${STATES})\\] (?!in \\[)([^]*?)\\nIn \\[.*\\] at: (.+:\\d+)(?: @ .*)?$([^]*)`,
  'm',
);
const PRINTED = /^(?:Timeline|Captured StdOut\/StdErr Output) >>\n([^]*?)\n<< /gm;
const OWN_TIMELINE_ENTRY = new RegExp(`^\\[(?:${STATES})\\] in \\[.*\\n?`, 'gm');

/** The line with a suite's totals, if this is the output of one. */
export function ginkgoSummary(output: string): string | undefined {
  return output.includes(' Pending') ? SUMMARY.exec(plainText(output))?.[0] : undefined;
}

function failedSpec(block: string, suite: TestObservation): TestObservation[] {
  const [, seconds, title, indented = ''] = FAILED_SPEC.exec(block) ?? [];
  const body = indented.replace(/^ {2}/gm, '');
  const [, message, place, rest = ''] = FAILURE.exec(body) ?? [];
  if (!title || !message) return [];
  const [explanation = '', frames = ''] = rest.split('Full Stack Trace', 2);
  const printed = [...body.matchAll(PRINTED)].map(([, text]) => text).join('\n');
  const spec: TestObservation = {
    ...suite,
    name: `${suite.name}/${title.replace('[It] ', '').trim()}`,
    status: 'FAIL',
    durationMs: seconds ? Number(seconds) * 1000 : undefined,
    message: [message, explanation.trim()].filter(Boolean).join('\n'),
    stack: `    at ${place}${frames}`,
    output: printed.replace(OWN_TIMELINE_ENTRY, ''),
  };
  return [spec];
}

/**
 * Counts the specs of the Go test that ran them. Ginkgo names only those that fail, so where no failure is named,
 * the Go test stands for one spec. That keeps its history, and lets a retry see that it passed.
 */
export function withSpecs(suite: TestObservation, output: string): (TestObservation | UnnamedTests)[] {
  const summary = SUMMARY.exec(ginkgoSummary(output) ?? '');
  if (!summary) return [suite];
  const [passed = 0, failed = 0, pending = 0, skipped = 0] = summary.slice(1).map(Number);
  const blocks = isFailure(suite) ? plainText(output).split(RULE) : [];
  const specs = blocks.flatMap((block) => failedSpec(block, suite)).slice(0, failed);
  const ranNone = suite.status === 'PASS' && passed === 0;
  const standIn = ranNone ? ({ ...suite, status: 'SKIP', message: 'No spec ran.' } as const) : suite;
  const named = specs.length > 0 ? specs : [standIn];
  const beyond = (total: number, ...statuses: string[]): number =>
    Math.max(0, total - named.filter(({ status }) => statuses.includes(status)).length);
  return [
    ...named,
    {
      kind: 'unnamed-tests',
      passed: beyond(passed, 'PASS'),
      // A test that passed may have run a suite that it expects to fail.
      failed: isFailure(suite) ? beyond(failed, 'FAIL', 'ERROR') : 0,
      skipped: beyond(pending + skipped, 'SKIP'),
    },
  ];
}
