import { literalPattern } from '../../model/literal-pattern.js';
import { directoryOf, relativePath } from '../../model/paths.js';
import { flagValue, hasFlag, operandsOf } from '../arguments.js';
import type { Project } from '../ecosystem.js';
import { type CallUsage, callsIn, fileEvidence, firstEvidence, isLiteral, trusted } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Proposal, Usage, Tool } from '../tool.js';
import { isBuiltWith, taggedTests, tierOfTags } from './build-tags.js';
import { goFlags, readTestRun, tagsIn, VALUED } from './test-call.js';
import { scriptShim } from '../listener-shim.js';
import { EVERY_SCOPE, type Listener } from '../listener.js';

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

const DECIDES_RESULT =
  /^-(race|msan|asan|short|p|parallel|count|cpu|timeout|shuffle|skip|vet|mod|trimpath|ldflags|gcflags)(=|$)/;

/** The flags of a call that can change its result, but for its tags. */
function decidingFlags(words: readonly string[]): string[] {
  const args = goFlags(words);
  return args.flatMap((word, index) => {
    const flag = VALUED.includes(word) ? `${word}=${args[index + 1] ?? ''}` : word;
    return DECIDES_RESULT.test(flag) && isLiteral(flag) && !VALUED.includes(args[index - 1] ?? '')
      ? flag
      : [];
  });
}

function has({ call }: CallUsage, flag: string): boolean {
  return hasFlag(goFlags(call.args), flag);
}

/** Gating CI's runs of the ordinary tests, the fullest first. A tagged run of `./...` has them in it too. */
function runsOfCi(calls: readonly CallUsage[]): CallUsage[] {
  const whole = trusted(calls.filter(({ inCi, reading }) => inCi && !reading.leavesOut));
  const unit = whole.filter(({ reading }) => reading.role === 'unit');
  const runs = unit.length > 0 ? unit : whole.filter(({ call }) => call.args.includes('./...'));
  const fullness = (run: CallUsage): number => +has(run, '-race') - 2 * +has(run, '-short');
  return runs.toSorted((a, b) => fullness(b) - fullness(a));
}

function flagsLike(model: CallUsage): string[] {
  const tags = model.reading.role === 'unit' ? tagsIn(goFlags(model.call.args)).filter(isLiteral) : [];
  return [...(tags.length > 0 ? [`-tags=${tags.join(',')}`] : []), ...decidingFlags(model.call.args)];
}

/** The packages that gating CI tests, where it names them all by their folders. */
function packagesOfCi(runs: readonly CallUsage[]): string[] {
  const lists = trusted(runs.filter(({ inCi }) => inCi)).map(({ call }) =>
    call.args[0] === 'test' ? operandsOf(goFlags(call.args.slice(1)), VALUED) : [],
  );
  const areNamed =
    lists.length > 0 &&
    lists.every((list) => list.length > 0 && list.every((path) => /^\.[\w./-]*$/.test(path)));
  return areNamed && !lists.flat().includes('./...') ? [...new Set(lists.flat())] : ['./...'];
}

/** A tagged suite runs only in the packages that have one. */
function taggedSuite(module: Project, survey: Survey, usage: CallUsage): Proposal[] {
  const { call, evidence, inCi } = usage;
  const tags = tagsIn(goFlags(call.args)).filter(isLiteral);
  const files = [...taggedTests(module.directory, survey)].flatMap(([file, needed]) =>
    needed.length > 0 && isBuiltWith(needed, tags) ? file : [],
  );
  const packages = new Set(
    files.map((file) => `./${relativePath(module.directory, directoryOf(file))}`.replace(/\/\.$/, '')),
  );
  const tier = tierOfTags(tags);
  if (tier === 'unit' || packages.size === 0) return [];
  const flags = inCi ? decidingFlags(usage.call.args) : [];
  return [
    { tier, command: ['go', 'test', `-tags=${tags.join(',')}`, ...flags, ...packages], evidence: [evidence] },
  ];
}

function propose(module: Project, survey: Survey, usages: readonly Usage[]): Proposal[] {
  const calls = callsIn(module, usages);
  const runs = calls.filter(({ reading }) => reading.role === 'unit');
  const [model, ...others] = runsOfCi(calls);
  // CI may look for races in the short tests only.
  const racing = model && !has(model, '-race') ? others.filter((run) => has(run, '-race')).slice(0, 1) : [];
  const flags = model ? flagsLike(model) : neededFlags(runs);
  const packages = model ? packagesOfCi(runs) : ['./...'];
  const tags = tagsIn(flags);
  const tagged = calls.flatMap((usage) => taggedSuite(module, survey, usage));
  const [ordinary] =
    [...taggedTests(module.directory, survey)].find(([, needed]) => isBuiltWith(needed, tags)) ?? [];
  if (!ordinary) return tagged;
  const evidence = firstEvidence((model ?? runs[0])?.evidence, fileEvidence(ordinary, 'holds Go tests'));
  const measured = usages.find((usage) => usage.measured);
  const across = flagValue(goFlags(measured?.call?.args ?? []), '-coverpkg');
  const cover = across && isLiteral(across) ? `-coverpkg=${across}` : '-cover';
  return [
    { tier: 'unit', command: ['go', 'test', ...flags, ...packages], evidence },
    ...racing.map((run) => ({
      tier: 'unit' as const,
      command: ['go', 'test', ...flagsLike(run), ...packages],
      evidence: [run.evidence],
      additional: true,
    })),
    ...(measured
      ? [
          {
            tier: 'coverage' as const,
            command: ['go', 'test', ...flags, cover, ...packages],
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
  countsTests: true,
  runtimeVersion: ['go', 'version'],
  programs: ['go'],
  followsCi: true,
  read: (call, survey, module) =>
    call.args[0] === 'test' ? readTestRun({ ...call, args: call.args.slice(1) }, survey, module) : null,
  propose,
  reproduce({ selector, container, name: title }, _, command = '', started) {
    const tags = started ? tagsIn(goFlags(started)).join(',') : /-tags[= ]([\w.,]+)/.exec(command)?.[1];
    const [, name] = selector?.split(' ') ?? [];
    const pattern = name?.split('/').map((part) => `^${literalPattern(part)}$`);
    // A Ginkgo spec is named like a subtest of the Go test that runs its suite. Its labels follow in brackets.
    const spec = name && title.startsWith(`${name}/`) && title.slice(name.length + 1).replace(/ \[.*\]$/, '');
    return container
      ? [
          'go',
          'test',
          ...(tags ? [`-tags=${tags}`] : []),
          ...decidingFlags(started ?? []),
          ...(pattern ? ['-run', pattern.join('/')] : []),
          container,
          ...(spec ? [`-ginkgo.focus=${literalPattern(spec)}`] : []),
        ]
      : null;
  },
  onlyMembers({ directories }, [verb = '', ...args]) {
    if (hasFlag(args, '-C', '-args')) return null;
    const packages = operandsOf(goFlags(args), VALUED);
    const flags = args.filter((word) => !packages.includes(word));
    return [verb, ...flags, ...directories.map((directory) => `./${directory}/...`)];
  },
};

export const goListener: Listener = {
  runners: ['go-test'],
  scopes: { 'go-test': EVERY_SCOPE },
  attach: (attachment) => scriptShim({ program: 'go', script: 'go/shim.cjs', word: 'test' }, attachment),
};
