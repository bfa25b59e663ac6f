import { copyFileSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import type { Step } from '../../model/plan.js';
import { workFolder } from '../../record/output-directory.js';
import { removeIfPossible } from '../../system/folders.js';
import { gitBytes } from '../../system/git-sync.js';
import { shownPath } from '../../system/native-path.js';
import type { RunContext } from '../context.js';
import { compare, snapshot } from '../freshness.js';
import { reportGlobs } from '../results/reports.js';

/** Puts back the reports that `work` overwrites, since a later step of the job may upload them. */
export async function keepingReports<Value>(
  steps: readonly Step[],
  { root, host }: RunContext,
  work: () => Promise<Value>,
): Promise<Value> {
  const snapshots = await Promise.all(
    steps.map((step) => snapshot(reportGlobs(step), resolve(root, step.directory))),
  );
  // A tracked file with such a name is no report, and may be edited meanwhile.
  const tracked = new Set(gitBytes(root, ['ls-files', '-z'])?.toString().split('\0'));
  const reports = new Set(snapshots.flatMap(({ stamps }) => [...stamps.keys()]));
  const folder = workFolder(host, 'reports');
  const copies = [...reports]
    .filter((report) => !tracked.has(shownPath(root, report)))
    .map((report, index) => ({ report, copy: join(folder, String(index)) }));
  for (const { report, copy } of copies) copyFileSync(report, copy);
  try {
    return await work();
  } finally {
    const after = await Promise.all(snapshots.map(compare));
    const untouched = new Set(after.flatMap(({ stale }) => stale));
    for (const { report, copy } of copies.filter(({ report }) => !untouched.has(report))) {
      mkdirSync(dirname(report), { recursive: true });
      copyFileSync(copy, report);
    }
    removeIfPossible(folder);
  }
}
