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
  return { tool: tool?.id ?? null, directory, args, handedOn: [], reaches: reading.reaches ?? [] };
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
