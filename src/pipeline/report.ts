import { dirname, isAbsolute, resolve } from 'node:path';
import { blocked } from '../gate/judgement.js';
import { judgeReports } from '../gate/reports.js';
import { tierResults } from '../gate/run.js';
import type { ReportKind } from '../model/observation.js';
import { UsageProblem } from '../model/problem.js';
import { findFiles } from '../system/glob.js';
import { shownPath } from '../system/native-path.js';
import type { RunContext } from './context.js';
import { Collector, unreadable } from './record/collector.js';

/** The files that the `reports` input names. A glob that matches nothing is red. */
export async function givenFiles({ settings, results }: RunContext): Promise<string[]> {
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
    results.reports.push({ file: glob, format: null, error: 'matches no file' });
    const remedy =
      'Check the path, which starts at the working directory, and that the earlier step wrote it.';
    results.accept(blocked({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }));
  }
  return [...new Set(files.flat())];
}

export async function performReport(context: RunContext): Promise<void> {
  const { settings, results } = context;
  const { root, base } = settings.workspace;
  const collector = new Collector(context, { step: null, project: base, directory: base });
  const kinds = new Set<ReportKind>();
  for (const path of await givenFiles(context)) {
    const file = shownPath(root, path);
    const { format, kind, error } = await collector.read(
      path,
      isAbsolute(file) ? base : shownPath(root, dirname(path)),
    );
    results.reports.push({ file, format: format ?? null, error: error ?? null });
    if (kind) kinds.add(kind);
    else results.accept(blocked(unreadable(file, error)));
  }
  results.addFindings([...collector.tests.close(), ...collector.findings]);
  const target = settings.inputs.coverageTarget ?? settings.config.coverage.target;
  results.coverage = results.coverageTally.summarise(() => target || null);
  const judged = judgeReports({
    kinds,
    counts: collector.tests.counts,
    findings: collector.findings,
    coverage: results.coverage,
    target: target || null,
    failOnFlaky: settings.config.failOnFlaky,
    anyMutants: collector.seen.has('mutant'),
    asked: settings.inputs.tiers,
    anyUnreadable: results.blockers.length > 0,
  });
  judged.forEach(({ judgement }) => results.accept(judgement));
  results.tiers = tierResults(judged, 'not-selected');
}
