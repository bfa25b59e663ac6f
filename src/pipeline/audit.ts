import { findChange } from '../base/change.js';
import { risk } from '../gate/judgement.js';
import { tierResults } from '../gate/run.js';
import { auditOf } from '../measure/audit/audit.js';
import { UsageProblem } from '../model/problem.js';
import type { TestResult } from '../model/record/tests.js';
import { auditSettings } from '../plan/audit.js';
import { writeAuditFindings } from '../record/audit-files.js';
import { utcStamp } from '../record/output-directory.js';
import type { Amendment, Results } from '../record/part.js';
import { redacted } from '../record/redacted.js';
import { baseRef, type RunContext } from '../step/context.js';
import type { ModeContext, ModeRun } from './context.js';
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

export async function* performAudit(context: ModeContext): ModeRun {
  const changed = await changedFiles(context);
  yield* runPlan({ settings: auditSettings(context.settings, changed !== null), changed }, context);
  return {};
}

export function auditResults(results: Results, { redactor, tree, outputDirectory }: RunContext): Amendment {
  const skipped: TestResult[] = [];
  for (const row of results.tests ?? []) if (row.status === 'SKIP') skipped.push(row);
  const terms = {
    stamp: utcStamp(new Date()),
    isInRepository: (file: string) => tree.has(file),
    incomplete: results.reasons.length > 0,
  };
  const audit = auditOf({ ...results, skipped }, terms);
  const files = writeAuditFindings(outputDirectory, redacted(audit.findings, redactor));
  const lacksMutation = tierResults(results).some(
    ({ name, status }) => name === 'mutation' && status === 'unavailable',
  );
  return { ...(lacksMutation && NO_MUTATION), audit, files, replace: { ci: undefined } };
}
