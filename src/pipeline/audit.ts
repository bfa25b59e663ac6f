import { PASS, risk } from '../gate/judgement.js';
import { tierResults } from '../gate/run.js';
import { auditOf } from '../measure/audit/audit.js';
import { UsageProblem } from '../model/problem.js';
import type { TestResult } from '../model/record/tests.js';
import { auditSettings, narrowToAudit } from '../plan/audit.js';
import { writeAuditFindings } from '../record/audit-files.js';
import { fold } from '../record/fold.js';
import { utcStamp } from '../record/output-directory.js';
import type { Results } from '../record/part.js';
import { redacted } from '../record/redacted.js';
import { findChange } from './base/change.js';
import { baseRef, type ModeContext } from './context.js';
import { planCheckout } from './planning.js';
import { runPlan } from './run-plan.js';

const NO_MUTATION = risk(
  'mutation-unavailable',
  'Mutation is UNAVAILABLE, as nothing is configured for it. So the audit shows only which code ran.',
);

/** Null unless the `projects` input is `changed`. */
async function changedFiles(context: ModeContext): Promise<string[] | null> {
  if (context.settings.inputs.projects?.join().toLowerCase() !== 'changed') return null;
  const ref = baseRef(context);
  const change = ref === null ? null : await findChange(ref, context);
  if (change && 'files' in change)
    return change.files.flatMap(({ oldPath, path }) => [oldPath, path]).filter((path) => path !== null);
  throw new UsageProblem(
    'projects is "changed", but there is no base commit to compare with.',
    'Run it on a pull request, or pass --base with a branch or commit.',
  );
}

export async function performAudit(context: ModeContext): Promise<Results> {
  const { settings, redactor, tree } = context;
  const stamp = utcStamp(new Date());
  const changed = await changedFiles(context);
  const audited = auditSettings(settings, changed !== null);
  const { results } = await runPlan(
    (equipped) => narrowToAudit(planCheckout(equipped, audited), settings, changed),
    context,
  );
  const skipped: TestResult[] = [];
  for (const row of results.tests ?? []) if (row.status === 'SKIP') skipped.push(row);
  const terms = {
    stamp,
    isInRepository: (file: string) => tree.has(file),
    incomplete: results.reasons.length > 0,
  };
  const audit = auditOf({ ...results, skipped }, terms);
  const files = writeAuditFindings(context.outputDirectory, redacted(audit.findings, redactor));
  const lacksMutation = tierResults(results).some(
    ({ name, status }) => name === 'mutation' && status === 'unavailable',
  );
  return fold([{ ...results, ci: undefined }, lacksMutation ? NO_MUTATION : PASS, { audit, files }]);
}
