import type { Audit } from '../model/record/audit.js';
import type { RunRecord } from '../model/record/record.js';
import { bucketWork, cleanDimensions, whyUnmeasured } from './audit-wording.js';
import type { Paint } from './paint.js';
import { firstFew } from './shorten.js';
import { line, paragraph } from './terminal/layout.js';
import { coverageText, mutationText } from './wording.js';

const SHOWN = 20;

export function auditParagraphs(paint: Paint, record: RunRecord, audit: Audit): string[] {
  const { coverage, mutation } = record;
  const titled = (title: string, entries: readonly string[]): string =>
    paragraph(paint('bold', title), entries.length > 0 ? entries : ['None.']);
  const findings = firstFew(audit.findings, SHOWN, ({ severity, file, line: number, title, evidence }) => {
    const place = paint('cyan', line(file ? `${file}:${number}` : 'suite'));
    return `${severity.padEnd('Medium'.length)}  ${place}  ${line(`${title}. ${evidence}`)}`;
  });
  const buckets = firstFew(
    audit.buckets,
    SHOWN,
    (bucket) => `${paint('cyan', line(bucket.file ?? 'suite'))}  ${bucketWork(bucket)}`,
  );
  return [
    titled('Coverage', [coverage ? coverageText(coverage) : whyUnmeasured(record, 'coverage')]),
    titled('Mutation', [mutation ? mutationText(mutation) : whyUnmeasured(record, 'mutation')]),
    titled('Findings by severity', findings),
    titled('Clean dimensions', cleanDimensions(audit)),
    titled('Recommended buckets', buckets),
  ];
}
