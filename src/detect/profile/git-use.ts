import type { CommandProfile } from '../../model/harness.js';
import type { Link } from '../script/invocation.js';

/** For the tools whose reading does not tell. */
const SELECTS = /(^| )--(affected|changed(Since)?|only-?changed|testmon|picked)\b/i;
const READS =
  /^(commitlint|gitlint|gitleaks|changeset|diff-cover|diff-quality|lint-staged|towncrier|git (log|describe|rev-list|tag|merge-base|blame|show))\b|(^| )--(new-from-\w+|from-ref|against|in-diff)\b|\b(origin\/|HEAD[~^])/;

/** Such a command's result depends on more than the working files. */
export function gitUseOf(links: readonly Link[]): Pick<CommandProfile, 'usesGit'> {
  const texts = links.map(({ call }) => [call.program, ...call.args].join(' '));
  const isKnown = links.some(({ reading }) => reading.unfit === 'selects by git history');
  if (isKnown || texts.some((text) => SELECTS.test(text))) return { usesGit: 'selects' };
  return texts.some((text) => READS.test(text)) ? { usesGit: 'reads' } : {};
}
