import { dirname, isAbsolute, resolve } from 'node:path';
import { blocked } from '../gate/judgement.js';
import type { ReportKind } from '../model/observation.js';
import { UsageProblem } from '../model/problem.js';
import type { Settings } from '../model/settings.js';
import type { Part } from '../record/part.js';
import { Collector, loneCompanions, unreadable, withoutTwins } from '../step/results/collector.js';
import { findFiles } from '../system/glob.js';
import { shownPath } from '../system/native-path.js';
import type { ModeContext, ModeRun } from './context.js';

/** The files that the `reports` input names. A glob that matches nothing is red. */
export async function givenFiles(settings: Settings): Promise<{ paths: string[]; unmatched: Part[] }> {
  const { inputs, workspace } = settings;
  if (inputs.reports.length === 0) {
    throw new UsageProblem(
      `Mode ${inputs.mode} needs files.`,
      `Name them in reports, or as in: tiergate ${inputs.mode} FILE…`,
    );
  }
  const exclusions = inputs.reports.filter((glob) => glob.startsWith('!'));
  const files: string[][] = [];
  const unmatched: Part[] = [];
  for (const glob of inputs.reports.filter((given) => !exclusions.includes(given))) {
    const matches = await findFiles([glob, ...exclusions], resolve(workspace.root, workspace.base));
    files.push(matches);
    if (matches.length > 0) continue;
    const remedy =
      'Check the path, which starts at the working directory, and that the earlier step wrote it.';
    unmatched.push({
      ...blocked({ cause: `${glob} matches no file.`, remedy, category: 'VALIDATION_ERROR' }),
      reports: [{ file: glob, format: null, error: 'matches no file' }],
    });
  }
  return { paths: [...new Set(files.flat())], unmatched };
}

export async function* performReport(context: ModeContext): ModeRun {
  const { settings } = context;
  const { root, base } = settings.workspace;
  const expectsLint = settings.inputs.tiers?.includes('lint');
  const collector = new Collector(context, { step: null, project: base, directory: base, expectsLint });
  const read: { file: string; kind?: ReportKind }[] = [];
  const { paths, unmatched } = await givenFiles(settings);
  yield* unmatched;
  for (const path of withoutTwins(paths)) {
    const file = shownPath(root, path);
    const { format, kind, error } = await collector.read(
      path,
      isAbsolute(file) ? base : shownPath(root, dirname(path)),
    );
    yield { reports: [{ file, format: format ?? null, error: error ?? null }] };
    read.push({ file, kind });
    if (!kind) yield blocked(unreadable(file, error));
  }
  const lone = loneCompanions(read);
  yield* lone.map(blocked);
  collector.addFailedRun();
  const kinds = new Set(read.flatMap(({ kind }) => (kind && kind !== 'companion' ? kind : [])));
  if (collector.tests.failures.length > 0) kinds.add('tests');
  const target = (settings.inputs.coverageTarget ?? settings.config.coverage.target) || null;
  yield collector.close(target);
  const anyUnreadable = unmatched.length + lone.length > 0 || read.some(({ kind }) => !kind);
  return { reports: { kinds, target, anyUnreadable, anyMutants: collector.seen.has('mutant') } };
}
