import { literalPattern } from '../../model/literal-pattern.js';
import { directoryOf, relativePath } from '../../model/paths.js';
import { flagValue, hasFlag } from '../arguments.js';
import type { Project } from '../ecosystem.js';
import { type CallUsage, callsIn, fileEvidence, firstEvidence, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import { isBuiltWith, taggedTests, tierOfTags } from './build-tags.js';
import { goFlags, readTestRun, tagsIn } from './test-call.js';

/** The flags of the project's own runs without which its tests may not build, or not end. */
function neededFlags(runs: readonly CallUsage[]): string[] {
  const all = runs.map(({ call }) => goFlags(call.args));
  const [first = []] = all;
  const tags = tagsIn(first).filter(
    (tag) => isLiteral(tag) && all.every((args) => tagsIn(args).includes(tag)),
  );
  return [
    ...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []),
    ...(all.length > 0 && all.every((args) => hasFlag(args, '-short')) ? ['-short'] : []),
    ...(flagValue(first, '-p') === '1' ? ['-p=1'] : []),
  ];
}

/** A tagged suite runs only in the packages that have one. */
function taggedSuite(module: Project, survey: Survey, { call, evidence }: CallUsage): Proposal[] {
  const tags = tagsIn(goFlags(call.args)).filter(isLiteral);
  const files = [...taggedTests(module.directory, survey)].flatMap(([file, needed]) =>
    needed.length > 0 && isBuiltWith(needed, tags) ? file : [],
  );
  const packages = new Set(
    files.map((file) => `./${relativePath(module.directory, directoryOf(file))}`.replace(/\/\.$/, '')),
  );
  const tier = tierOfTags(tags);
  if (tier === 'unit' || packages.size === 0) return [];
  return [{ tier, command: ['go', 'test', `-tags=${tags.join(',')}`, ...packages], evidence: [evidence] }];
}

function propose(module: Project, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const calls = callsIn(module, usages);
  const runs = calls.filter(({ reading }) => reading.role === 'unit');
  const flags = neededFlags(runs);
  const tags = tagsIn(flags);
  const tagged = calls.flatMap((usage) => taggedSuite(module, survey, usage));
  const [ordinary] =
    [...taggedTests(module.directory, survey)].find(([, needed]) => isBuiltWith(needed, tags)) ?? [];
  if (!ordinary) return tagged;
  const evidence = firstEvidence(runs[0]?.evidence, fileEvidence(ordinary, 'holds Go tests'));
  const measured = usages.find((usage) => usage.measured);
  const across = flagValue(goFlags(measured?.call?.args ?? []), '-coverpkg');
  const cover = across && isLiteral(across) ? `-coverpkg=${across}` : '-cover';
  return [
    { tier: 'unit', command: ['go', 'test', ...flags, './...'], evidence },
    ...(measured
      ? [
          {
            tier: 'coverage' as const,
            command: ['go', 'test', ...flags, cover, './...'],
            evidence: [measured.evidence],
          },
        ]
      : []),
    ...tagged,
  ];
}

export const goTest: Tool = {
  id: 'go-test',
  name: 'go test',
  tiers: ['unit', 'integration', 'e2e', 'coverage'],
  tested: 'run',
  countsTests: true,
  runtimeVersion: ['go', 'version'],
  programs: ['go'],
  read: (call, survey, module) =>
    call.args[0] === 'test' ? readTestRun({ ...call, args: call.args.slice(1) }, survey, module) : null,
  propose,
  reproduce({ selector, container }, _, command = '') {
    const tags = /-tags[= ]([\w.,]+)/.exec(command)?.[1];
    const [, name] = selector?.split(' ') ?? [];
    const pattern = name?.split('/').map((part) => `^${literalPattern(part)}$`);
    return container
      ? [
          'go',
          'test',
          ...(tags ? [`-tags=${tags}`] : []),
          ...(pattern ? ['-run', pattern.join('/')] : []),
          container,
        ]
      : null;
  },
};
