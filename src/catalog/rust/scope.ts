import { flagValues, hasFlag } from '../arguments.js';
import { type CallUsage, callsIn, isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Usage } from '../tool.js';
import { cargoArgs } from './cargo-call.js';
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
  const trusted = calls.some(({ inCi }) => inCi) ? calls.filter(({ inCi }) => inCi) : calls;
  const runs = trusted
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

/** The flags with which another command builds the tests that this one did. */
export function scopeOfCommand(command = ''): string[] {
  return ['--workspace', ...featureFlags(command.split(' '))];
}
