import { counted, firstLine } from '../../model/plain-text.js';
import type { Measurements, Observed } from './audit.js';

const SURVIVED = {
  severity: 'High',
  impact: 'The code can be wrong in this way, and the tests still pass.',
  fix: 'Add an assertion that fails for this change.',
} as const;

const UNCOVERED = {
  severity: 'Medium',
  impact: 'No test runs this code, so none can notice a bug in it.',
  fix: 'Add a test that runs it and checks its result.',
} as const;

const SKIPPED = {
  severity: 'Low',
  impact: 'A skipped test checks nothing.',
  fix: 'Fix the test and enable it again, or delete it.',
} as const;

export function undetectedMutants({ mutation, findings }: Measurements): Observed[] | null {
  if (!mutation) return null;
  const kinds = [
    { rule: 'survived', count: mutation.survived, outcome: 'survived', wording: SURVIVED },
    { rule: 'no-coverage', count: mutation.no_coverage, outcome: 'reached by no test', wording: UNCOVERED },
  ];
  return kinds.flatMap(({ rule, count, outcome, wording }) => {
    const listed = findings
      .filter((finding) => finding.kind === 'mutant' && finding.rule === rule)
      .map(({ file, line, title, message }) => ({ ...wording, file, line, title, evidence: message }));
    const title = `${counted(count - listed.length, 'mutant')} ${outcome}`;
    const unlisted = {
      ...wording,
      title,
      evidence: 'The tool printed only a count, without files or lines.',
    };
    return count > listed.length ? [...listed, unlisted] : listed;
  });
}

export function skippedTests({ counts, skipped }: Measurements): Observed[] | null {
  if (!counts) return null;
  const named = skipped.map(({ test_name: name, error_message: reason, file, line }) => ({
    ...SKIPPED,
    file,
    line,
    title: `The test "${name}" is skipped`,
    evidence: `The runner reported it as skipped${reason ? `: ${firstLine(reason)}` : '.'}`,
  }));
  const title = `${counted(counts.skipped - named.length, 'test')} skipped`;
  const unnamed = { ...SKIPPED, title, evidence: 'The runner printed only a count, without names.' };
  return counts.skipped > named.length ? [...named, unnamed] : named;
}
