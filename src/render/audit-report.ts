import { counted } from '../model/plain-text.js';
import type { Audit, AuditFinding } from '../model/record/audit.js';
import { bucketWork, cleanDimensions, NOT_AUDITED, whyUnmeasured } from './audit-wording.js';
import { blocks, bullets, code, section, text } from './markdown.js';
import { clip } from './shorten.js';
import { leastCovered, projectBars } from './summary/measures.js';
import { boundedTable, placeLink, type Page } from './summary/page.js';
import { coverageText, mutationText } from './wording.js';

/** The five sections of an audit, which are always there and in this order. */
export function auditSections(page: Page): string {
  const { record } = page;
  const { audit, coverage, mutation } = record;
  return blocks(
    section(
      'Coverage',
      coverage
        ? [`Tests ran ${coverageText(coverage)}.`, projectBars(page, coverage), leastCovered(page, coverage)]
        : whyUnmeasured(record, 'coverage'),
    ),
    section('Mutation', mutation ? `Mutation ${mutationText(mutation)}.` : whyUnmeasured(record, 'mutation')),
    section('Findings by severity', audit ? findings(page, audit) || 'None.' : NOT_AUDITED),
    section('Clean dimensions', audit ? bullets(cleanDimensions(audit)) : NOT_AUDITED),
    section('Recommended buckets', audit ? buckets(page, audit) || 'None.' : NOT_AUDITED),
  );
}

function place(page: Page, file: string | null = null, line: number | null = null): string {
  return file === null ? 'suite' : placeLink(page, { file, line });
}

function findings(page: Page, audit: Audit): string {
  const cell = (value: string): string => text(clip(value, page.detail.width));
  const row = ({ id, file, line, title, evidence, fix }: AuditFinding): string[] => [
    code(id),
    place(page, file, line),
    `**${cell(title)}**<br>${cell(evidence)}`,
    fix,
  ];
  return blocks(
    [...new Set(audit.findings.map(({ severity }) => severity))].flatMap((severity) => {
      const rows = audit.findings.filter((finding) => finding.severity === severity).map(row);
      return [
        `#### ${severity}: ${counted(rows.length, 'finding')}`,
        boundedTable(page, ['Id', 'Where', 'Finding', 'Fix'], rows),
      ];
    }),
  );
}

function buckets(page: Page, audit: Audit): string {
  const rows = audit.buckets.map((bucket, index) => [
    `${index + 1}`,
    place(page, bucket.file),
    bucket.severity,
    bucketWork(bucket),
  ]);
  return boundedTable(page, ['Order:', 'Where', 'Severity', 'Work'], rows);
}
