import type { CommandProfile, ReachedCall } from '../../model/harness.js';
import type { Repo } from '../../model/repo.js';
import type { Invocation, Link } from '../script/invocation.js';

const ALL_ARGUMENTS = /\$\{?[@*]/;

function handedOn({ call, chain }: Invocation, repo: Repo): (readonly string[])[] {
  const handsAllOn = (file: string): boolean =>
    (repo.read(file) ?? '')
      .split(/(?<!\\)\n/)
      .some((line) => line.includes(call.path) && ALL_ARGUMENTS.test(line));
  return chain.flatMap(({ call: { args }, reading: { handsOn, launches = [] } }) => {
    if (handsOn && args.includes('--')) return [args.slice(args.indexOf('--') + 1)];
    return launches.some((launch) => 'file' in launch && handsAllOn(launch.file)) ? [args] : [];
  });
}

function reachedCall({ tool, call: { directory, args }, reading }: Link): ReachedCall {
  const { reaches = [], selects } = reading;
  return { tool: tool?.id ?? null, directory, args, handedOn: [], reaches, selects };
}

export function callsOf(
  work: readonly Invocation[],
  repo: Repo,
): Pick<CommandProfile, 'calls' | 'orchestrator'> {
  const orchestrator = work[0]?.chain.find(({ reading }) => reading.orchestrates);
  return {
    calls: work.map((invocation) => ({ ...reachedCall(invocation), handedOn: handedOn(invocation, repo) })),
    ...(orchestrator && { orchestrator: reachedCall(orchestrator) }),
  };
}

/** For the tools whose reading does not tell. */
const SELECTS = /(^| )--(affected|changed(Since)?|only-?changed|testmon|picked)\b/i;
const READS =
  /^(commitlint|gitlint|gitleaks|changeset|diff-cover|diff-quality|lint-staged|towncrier|git (log|describe|rev-list|tag|merge-base|blame|show))\b|(^| )--(new-from-\w+|from-ref|against|in-diff)\b|\b(origin\/|HEAD[~^])/;

/** Such a command's result depends on more than the working files. */
export function gitUseOf(links: readonly Link[]): Pick<CommandProfile, 'usesGit'> {
  const texts = links.map(({ call }) => [call.program, ...call.args].join(' '));
  const isKnown = links.some(({ reading }) => reading.unfit === 'selects files by git history');
  if (isKnown || texts.some((text) => SELECTS.test(text))) return { usesGit: 'selects' };
  return texts.some((text) => READS.test(text)) ? { usesGit: 'reads' } : {};
}
