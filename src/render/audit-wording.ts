import { counted } from '../model/plain-text.js';
import type { Audit, Dimension } from '../model/record/audit.js';
import type { RunRecord } from '../model/record/record.js';

// Phrases that the audit's report and its terminal text share.

const WORDS: Readonly<Record<Dimension, { name: string; clean: string; work: string }>> = {
  coverage: {
    name: 'coverage target',
    clean: 'Every project meets its coverage target.',
    work: 'raise coverage',
  },
  mutation: { name: 'mutation', clean: 'The tests noticed every mutant.', work: 'kill the mutants' },
  functions: { name: 'functions', clean: 'Every function ran.', work: 'call the functions' },
  branches: {
    name: 'branches',
    clean: 'Every branch of the code that ran was taken.',
    work: 'take the branches',
  },
  'skipped-tests': {
    name: 'skipped tests',
    clean: 'No test was skipped.',
    work: 'run or delete the skipped tests',
  },
};

export const NOT_AUDITED = 'The audit did not run.';

export function cleanDimensions({ dimensions }: Audit): string[] {
  const clean = dimensions.filter(({ status }) => status === 'clean').map(({ name }) => WORDS[name].clean);
  const unmeasured = dimensions
    .filter(({ status }) => status === 'not-measured')
    .map(({ name }) => WORDS[name].name);
  return [
    ...(clean.length > 0 ? clean : ['None.']),
    ...(unmeasured.length > 0
      ? [`Not measured, so there may be more findings: ${unmeasured.join(', ')}.`]
      : []),
  ];
}

export function bucketWork({ dimensions, findings }: Audit['buckets'][number]): string {
  return `${dimensions.map((name) => WORDS[name].work).join(', ')} (${counted(findings.length, 'finding')})`;
}

export function whyUnmeasured({ tiers }: RunRecord, tier: 'coverage' | 'mutation'): string {
  const status = tiers.find(({ name }) => name === tier)?.status;
  if (status === 'unavailable') return `UNAVAILABLE: no ${tier} command is configured.`;
  if (status === 'not-selected') return 'Not measured: it was not selected.';
  return status === 'failed' || status === 'blocked'
    ? 'Not measured: it did not finish.'
    : 'Not measured: it gave no figures.';
}
