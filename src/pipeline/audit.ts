import { risk } from '../gate/judgement.js';
import { auditOf } from '../measure/audit/audit.js';
import { UsageProblem } from '../model/problem.js';
import type { TestResult } from '../model/record/tests.js';
import { findChange } from './base/change.js';
import { baseRef, type RunContext } from './context.js';
import { planAudit } from './planning/audit-plan.js';
import { writeAuditFindings } from './record/audit-files.js';
import { utcStamp } from './record/output-directory.js';
import { runPlan } from './scheduling/run-plan.js';

/** Null unless the `projects` input is `changed`. */
async function changedFiles(context: RunContext): Promise<string[] | null> {
  if (context.settings.inputs.projects?.join().toLowerCase() !== 'changed') return null;
  const ref = baseRef(context);
  const change = ref === null ? null : await findChange(ref, context);
  if (change)
    return change.files.flatMap(({ oldPath, path }) => [oldPath, path]).filter((path) => path !== null);
  throw new UsageProblem(
    'projects is "changed", but there is no base commit to compare with.',
    'Run it on a pull request, or name a branch or commit as base.',
  );
}

export async function performAudit(context: RunContext): Promise<void> {
  const { results, redactor, tree } = context;
  const stamp = utcStamp(new Date());
  const changed = await changedFiles(context);
  const skipped: TestResult[] = [];
  results.ledger.observers.push((row) => void (row.status === 'SKIP' && skipped.push(row)));
  await runPlan(() => planAudit(context, changed), context);

  if (results.tiers?.some(({ name, status }) => name === 'mutation' && status === 'unavailable')) {
    const unavailable = 'Mutation is UNAVAILABLE, as nothing is configured for it';
    results.accept(
      risk(`${unavailable}: the audit shows what ran, not whether the tests would notice a fault.`),
    );
  }
  const audit = auditOf(
    {
      coverage: results.coverage,
      mutation: results.mutationTally.summarise(),
      findings: results.findings,
      counts: results.ledger.counts,
      skipped,
    },
    { stamp, isInRepository: (file) => tree.has(file), incomplete: results.reasons.length > 0 },
  );
  const findings = audit.findings.map((finding) => ({
    ...finding,
    title: redactor.text(finding.title),
    evidence: redactor.text(finding.evidence),
  }));
  results.audit = { ...audit, findings };
  results.files.push(...writeAuditFindings(context.outputDirectory, findings));
}
