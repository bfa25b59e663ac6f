import { groupsOf } from '../../../model/collections.js';
import type { PageFindings } from '../../../model/page-data.js';
import { counted } from '../../../model/plain-text.js';
import type { Audit } from '../../../model/record/audit.js';
import type { Finding } from '../../../model/record/findings.js';
import type { RunRecord } from '../../../model/record/record.js';
import { bucketWork, cleanDimensions } from '../../audit-wording.js';
import { findingText } from '../../failure-text.js';
import { failuresText, type Inventory } from '../../inventory.js';
import { joined, placeText } from '../../wording.js';

function listOf(title: string, findings: readonly Finding[], isOpen: boolean): PageFindings {
  const items = findings.map((finding) => ({
    place: placeText(finding),
    text: finding.kind === 'diagnostic' ? finding.message : findingText(finding),
    aside: finding.kind === 'diagnostic' ? (finding.rule ?? '') : '',
  }));
  return { title, isOpen, items };
}

/** What was found besides failing tests. */
export function findingLists(record: RunRecord, { groups, warnings }: Inventory): PageFindings[] {
  const diagnostics = groups
    .filter(({ kind }) => kind !== 'test')
    .map(({ kind, count, step, causes }) =>
      listOf(
        joined([failuresText(kind, count), step?.project !== '.' && step?.project]),
        causes.flat().map(({ finding }) => finding),
        true,
      ),
    );
  const guard = record.findings.filter(({ kind }) => kind === 'guard');
  // An audit lists its mutants by itself.
  const mutants = record.audit ? [] : record.findings.filter(({ kind }) => kind === 'mutant');
  return [
    ...diagnostics,
    listOf(
      'This change weakens the gate',
      guard.filter(({ level }) => level === 'error'),
      true,
    ),
    listOf(
      'Changes to the tests, for review',
      guard.filter(({ level }) => level !== 'error'),
      true,
    ),
    listOf(`${counted(mutants.length, 'mutant')} that no test caught`, mutants, false),
    listOf(`${counted(warnings.length, 'warning')} from linters and compilers`, warnings, false),
  ].filter(({ items }) => items.length > 0);
}

export function auditLists(audit: Audit): PageFindings[] {
  const bySeverity = groupsOf(audit.findings, ({ severity }) => severity).map((same, index) => ({
    title: `${same[0].severity}: ${counted(same.length, 'finding')}`,
    isOpen: index === 0,
    items: same.map(({ id, file = null, line = null, title, evidence, fix }) => ({
      place: placeText({ file, line }),
      text: `${title}\n${evidence}\nFix: ${fix}`,
      aside: id,
    })),
  }));
  const buckets = audit.buckets.map((bucket) => ({
    place: bucket.file ?? '',
    text: bucketWork(bucket),
    aside: bucket.severity,
  }));
  const clean = cleanDimensions(audit).map((text) => ({ place: '', text, aside: '' }));
  return [
    ...bySeverity,
    { title: 'Recommended buckets', isOpen: false, items: buckets },
    { title: 'Clean dimensions', isOpen: false, items: clean },
  ].filter(({ items }) => items.length > 0);
}
