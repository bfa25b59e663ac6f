import { joinPath } from '../../model/paths.js';
import { flagValue, hasFlag, withoutFlags } from '../arguments.js';
import { checker, FIXES } from '../checker.js';
import { fileAtOrAbove, type Survey } from '../survey.js';
import { isLiteral } from '../usages.js';
import type { Tool } from '../tool.js';
import type { DartPackage } from './project.js';

/** Its own folders, where the whole directory would take in packages whose dependencies are not fetched. */
function ownFolders({ directory }: DartPackage, survey: Survey): string[] {
  const hasNested =
    survey.filesUnder(directory).filter((file) => /(^|\/)pubspec\.yaml$/.test(file)).length > 1;
  return hasNested
    ? ['bin', 'lib', 'test'].filter((folder) => survey.filesUnder(joinPath(directory, folder)).length > 0)
    : ['.'];
}

export const dartAnalyze = checker<DartPackage>({
  id: 'dart-analyze',
  name: 'dart analyze',
  tier: 'lint',
  actions: ['invertase/github-action-dart-analyzer'],
  programs: ['dart', 'flutter'],
  read: ({ args }) =>
    args[0] === 'analyze' ? { role: 'lint', ...(hasFlag(args, '--watch') && { unfit: 'watches' }) } : null,
  start: ({ sdk }) => [sdk],
  defaults: (project, survey) => ['analyze', ...ownFolders(project, survey)],
  configuration: (project, survey) =>
    ownFolders(project, survey).length > 0
      ? fileAtOrAbove(survey, project.directory, /^analysis_options\.yaml$/)
      : null,
});

export const dartFormat: Tool<DartPackage> = {
  id: 'dart-format',
  name: 'dart format',
  tiers: ['lint'],
  programs: ['dart'],
  read({ args }) {
    if (args[0] !== 'format') return null;
    if (!hasFlag(args, '--set-exit-if-changed')) return { ...FIXES, role: 'other' };
    // Even as a check it rewrites the files, unless its output goes elsewhere.
    return args.includes('-onone') || (flagValue(args, '-o', '--output') ?? 'write') !== 'write'
      ? { role: 'lint' }
      : FIXES;
  },
  propose(project, _, usages) {
    const check = usages.find(
      ({ call, reading }) =>
        reading?.role === 'lint' && call?.directory === project.directory && call.args.every(isLiteral),
    );
    if (!check?.call) return [];
    const args = withoutFlags(check.call.args.slice(1), /^(-o\w*|--output)$/, ['-o', '--output']);
    return [
      { tier: 'lint', command: ['dart', 'format', '--output=none', ...args], evidence: [check.evidence] },
    ];
  },
};
