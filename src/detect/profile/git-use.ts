import type { CommandProfile } from '../../model/harness.js';
import type { Link } from '../script/invocation.js';

/** The ways in which runners and task runners are told to do only what a change touches. */
const SELECTS =
  /(^| )(--(affected|changed(Since|FilesWithAncestor)?|only-?changed|lastCommit|since|testmon|picked)\b|nx affected\b|(--filter|-F)[= ]\S*\[)/i;
const READS =
  /^(commitlint|gitlint|gitleaks|changeset|diff-cover|diff-quality|lint-staged|towncrier|git (log|describe|rev-list|tag|merge-base|blame|show))\b|(^| )--(new-from-\w+|from-ref|against|in-diff)\b|\b(origin\/|HEAD[~^])/;

/** Such a command's result depends on more than the working files. */
export function gitUseOf(links: readonly Link[]): Pick<CommandProfile, 'usesGit'> {
  const texts = links.map(({ call }) => [call.program, ...call.args].join(' '));
  if (texts.some((text) => SELECTS.test(text))) return { usesGit: 'selects' };
  return texts.some((text) => READS.test(text)) ? { usesGit: 'reads' } : {};
}
