import { flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import { type CallUsage, callsIn, isLiteral, trusted } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Usage } from '../tool.js';
import { cargoArgs, subcommandArgs, VALUED } from './cargo-call.js';
import { featuresIn } from './features.js';
import type { Crate } from './project.js';

const NEEDS_NIGHTLY = /nightly|unstable/;

/** The call, or the set-up of its CI job, asks for a nightly compiler and for no other. */
export function isOnNightly({ call, evidence }: CallUsage, { repo }: Survey): boolean {
  if (call.args[0]?.startsWith('+nightly')) return true;
  const job = repo
    .ciJobs()
    .find(({ file, steps }) => file === evidence.file && steps.some(({ line }) => line === evidence.line));
  const lines = repo.read(job?.file ?? '')?.split('\n') ?? [];
  const toolchains = (job?.steps ?? [])
    .filter(
      ({ uses, run }) =>
        /toolchain|setup-rust/.test(uses ?? '') || /\brustup (default|toolchain|override)/.test(run ?? ''),
    )
    .map(({ inputs, run, line }) => inputs.toolchain ?? run ?? lines[line - 1] ?? '');
  return toolchains.length > 0 && toolchains.every((toolchain) => toolchain.includes('nightly'));
}

function featureFlags(args: readonly string[]): string[] {
  if (hasFlag(args, '--all-features')) return ['--all-features'];
  const features = featuresIn(args);
  const usable = features.every((feature) => isLiteral(feature) && !NEEDS_NIGHTLY.test(feature));
  return features.length > 0 && usable && !hasFlag(args, '--no-default-features')
    ? ['--features', features.join(',')]
    : [];
}

function breadth(flags: readonly string[]): number {
  return flags.includes('--all-features') ? Infinity : (flags[1]?.split(',').length ?? 0);
}

/** The flags with which a command covers every crate, with the most features that the project tests on stable. */
export function widestScope(crate: Crate, survey: Survey, usages: readonly Usage[]): string[] {
  const calls = callsIn(crate, usages).filter((usage) => !isOnNightly(usage, survey));
  const runs = trusted(calls)
    .map(({ call }) => cargoArgs(call.args))
    .filter((args) => !hasFlag(args, '-p', '--package'));
  const features = runs
    .map(featureFlags)
    .reduce((best, flags) => (breadth(flags) > breadth(best) ? flags : best), []);
  const whole = runs.find((args) => hasFlag(args, '--workspace', '--all'));
  const excluded = flagValues(whole ?? [], '--exclude').filter(isLiteral);
  return [
    ...(crate.members.length > 0 ? ['--workspace'] : []),
    ...excluded.flatMap((name) => ['--exclude', name]),
    ...features,
  ];
}

const TARGETS = /^--(lib|bins?|tests?|examples?|bench(es)?|all-targets|doc)$/;
/** They pick packages or a share of the tests, shape the output, or are added anyway. */
const NOT_CARRIED =
  /^(-v+|-q|--(verbose|quiet|color|no-fail-fast|partition|message-format|nocapture|no-capture))$/;

function testArgs({ call }: CallUsage): string[] {
  const args = subcommandArgs(call, 'test', 't') ?? subcommandArgs(call, 'nextest')?.slice(1) ?? [];
  return withoutFlags(args, NOT_CARRIED, [...VALUED, '--message-format']).filter(
    (word, index, all) => word !== '--' || index < all.length - 1,
  );
}

function isNarrow(args: readonly string[]): boolean {
  return hasFlag(args, '--lib', '--bin', '--bins', '--test', '--example', '--examples', '--benches');
}

/** Default features count for more than any list that replaces them. */
function reach(args: readonly string[]): number {
  if (hasFlag(args, '--all-features')) return Infinity;
  return featuresIn(args).length - (hasFlag(args, '--no-default-features') ? 1000 : 0);
}

/** The arguments of gating CI's widest run on stable. Null where none can stand for the others. */
export function runOfCi(
  crate: Crate,
  survey: Survey,
  usages: readonly Usage[],
): { args: string[]; evidence: Usage['evidence'] } | null {
  const gating = usages.filter(({ inCi, reading }) => inCi && reading?.role === 'unit');
  const runs = trusted(callsIn(crate, gating).filter((usage) => !isOnNightly(usage, survey)))
    .map((usage) => ({ args: testArgs(usage), evidence: usage.evidence }))
    .filter(
      ({ args }) =>
        args.every(isLiteral) &&
        !hasFlag(args, '-p', '--package', '--target', '--ignored', '-Z', '-E', '--archive-file') &&
        operandsOf(cargoArgs(args), VALUED).length === 0,
    );
  const [widest] = runs
    .filter(({ args }) => !hasFlag(args, '--doc'))
    .toSorted((a, b) => +isNarrow(a.args) - +isNarrow(b.args) || reach(b.args) - reach(a.args));
  if (!widest) return null;
  const targetsOf = (args: readonly string[]): string => args.filter((word) => TARGETS.test(word)).join();
  // Runs of different targets add up to the usual ones, and runs in the members to the workspace.
  const isSplit = gating.some(
    ({ call, hasServices }) => call && !hasServices && targetsOf(call.args) !== targetsOf(widest.args),
  );
  const visitsMembers = gating.some(
    ({ call }) =>
      call &&
      (call.directory !== crate.directory || hasFlag(call.args, '-p', '--package', '--workspace', '--all')),
  );
  const args = isSplit ? withoutFlags(widest.args, TARGETS, VALUED) : widest.args;
  const isWidened = crate.members.length > 0 && visitsMembers && !hasFlag(args, '--workspace', '--all');
  const own = cargoArgs(args);
  return {
    args: [...(isWidened ? ['--workspace'] : []), ...own, '--no-fail-fast', ...args.slice(own.length)],
    evidence: widest.evidence,
  };
}

/** The flags with which another command builds the tests that this one did. */
export function scopeOfCommand(command = ''): string[] {
  return ['--workspace', ...featureFlags(command.split(' '))];
}
