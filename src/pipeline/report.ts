import { dirname, isAbsolute, resolve } from 'node:path';
import { allOf, blocked } from '../gate/judgement.js';
import { judgeReports } from '../gate/reports.js';
import { everyTier } from '../gate/run.js';
import type { ReportKind } from '../model/observation.js';
import { UsageProblem } from '../model/problem.js';
import { fold } from '../record/fold.js';
import type { Results } from '../record/part.js';
import { findFiles } from '../system/glob.js';
import { shownPath } from '../system/native-path.js';
import type { ModeContext } from './context.js';
import { Collector, loneCompanions, unreadable } from '../step/results/collector.js';
import { withoutTwins } from '../step/results/twins.js';

/** The files that the `reports` input names. A glob that matches nothing is red. */
export async function givenFiles({
  settings,
  parts,
}: Pick<ModeContext, 'settings' | 'parts'>): Promise<string[]> {
  const { inputs, workspace } = settings;
  if (inputs.reports.length === 0) {
    throw new UsageProblem(
      `Mode ${inputs.mode} needs files.`,
      `Name them in reports, or as in: tiergate ${inputs.mode} FILE…`,
    );
  }
  const exclusions = inputs.reports.filter((glob) => glob.startsWith('!'));
  const files: string[][] = [];
  for (const glob of inputs.reports.filter((given) => !exclusions.includes(given))) {
    const matches = await findFiles([glob, ...exclusions], resolve(workspace.root, workspace.base));
    files.push(matches);
    if (matches.length > 0) continue;
    const remedy =
      'Check the path, which starts at the working directory, and that the earlier step wrote it.';
    parts.push({
      ...blocked({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }),
      reports: [{ file: glob, format: null, error: 'matches no file' }],
    });
  }
  return [...new Set(files.flat())];
}

export async function performReport(context: ModeContext): Promise<Results> {
  const { settings, parts } = context;
  const { root, base } = settings.workspace;
  const expectsLint = settings.inputs.tiers?.includes('lint');
  const collector = new Collector(context, { step: null, project: base, directory: base, expectsLint });
  const read: { file: string; kind?: ReportKind }[] = [];
  for (const path of withoutTwins(await givenFiles(context))) {
    const file = shownPath(root, path);
    const { format, kind, error } = await collector.read(
      path,
      isAbsolute(file) ? base : shownPath(root, dirname(path)),
    );
    parts.push({ reports: [{ file, format: format ?? null, error: error ?? null }] });
    read.push({ file, kind });
    if (!kind) parts.push(blocked(unreadable(file, error)));
  }
  parts.push(...loneCompanions(read).map((blocker) => blocked(blocker)));
  collector.addFailedRun();
  const kinds = new Set(read.flatMap(({ kind }) => (kind && kind !== 'companion' ? kind : [])));
  if (collector.tests.failures.length > 0) kinds.add('tests');
  const target = (settings.inputs.coverageTarget ?? settings.config.coverage.target) || null;
  const results = fold([...parts, collector.close(target)]);
  const judged = judgeReports({
    ...results,
    kinds,
    target,
    failOnFlaky: settings.config.failOnFlaky,
    anyMutants: collector.seen.has('mutant'),
    asked: settings.inputs.tiers,
    anyUnreadable: results.reasons.length > 0,
  });
  const tiers = [...everyTier('not-selected'), ...judged.map(({ tier, status }) => ({ name: tier, status }))];
  return fold([results, { ...allOf(judged.map(({ judgement }) => judgement)), tiers }]);
}
