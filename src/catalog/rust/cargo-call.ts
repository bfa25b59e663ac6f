import { directoryOf, joinPath, relativePath } from '../../model/paths.js';
import { textAt } from '../../system/manifest/data.js';
import { afterFlags, flagValue, flagValues, hasFlag, operandsOf, withoutFlags } from '../arguments.js';
import type { Call, Reading } from '../program.js';
import { selecting } from '../selection.js';
import { isLiteral } from '../usages.js';
import type { Survey } from '../survey.js';
import type { Members } from '../tool.js';
import { gatedTests } from './features.js';
import { cargoManifest, type Crate } from './project.js';
import { fileWithTests } from './sources.js';

export const VALUED = [
  ...'-p --package --exclude -F --features --manifest-path --target --target-dir --profile -P --cargo-profile'.split(
    ' ',
  ),
  ...'-j --jobs --test --bin --example --bench --color --config -Z -E --partition --retries'.split(' '),
];
const SAME_TESTS = /^(-v+|-q|-j|--(verbose|quiet|jobs|color|locked|frozen|offline|no-fail-fast|nocapture))$/;
const ONE_KIND_OF_TARGET = ['--lib', '--bins', '--bin', '--test', '--example', '--examples', '--doc'];

/** The arguments after a subcommand, or null if the call is of another. */
export function subcommandArgs({ args }: Call, ...names: readonly string[]): string[] | null {
  const [name = '', ...rest] = afterFlags(
    args.filter((word, index) => index > 0 || !word.startsWith('+')),
    VALUED,
  );
  return names.includes(name) ? rest : null;
}

/** Those before `--` are Cargo's own. */
export function cargoArgs(args: readonly string[]): string[] {
  return args.slice(0, args.includes('--') ? args.indexOf('--') : undefined);
}

/** A call with `--manifest-path` is read as the same call in that manifest's directory. */
export function movedToManifest(call: Call): Reading | null {
  const manifest = flagValue(cargoArgs(call.args), '--manifest-path');
  if (manifest === null || !isLiteral(manifest)) return null;
  const words = [call.path, ...withoutFlags(call.args, /^--manifest-path$/, VALUED)];
  return { launches: [{ words, directory: directoryOf(joinPath(call.directory, manifest)) }] };
}

/** Cargo takes only one manifest. */
export function onlyMember({ directories }: Members, args: readonly string[]): string[] | null {
  const [directory, another] = directories;
  if (another !== undefined || hasFlag(args, '--manifest-path')) return null;
  const own = cargoArgs(args);
  const kept = withoutFlags(own, /^(-p|--(package|workspace|all|exclude))$/, VALUED);
  return [...kept, '--manifest-path', `${directory}/Cargo.toml`, ...args.slice(own.length)];
}

function packagesChosen(args: readonly string[], crate: Crate, survey: Survey): readonly string[] {
  const all = [crate.directory, ...crate.members];
  const named = (...flags: string[]): string[] =>
    all.filter((directory) =>
      flagValues(args, ...flags).includes(textAt(cargoManifest(survey, directory), 'package', 'name') ?? ''),
    );
  if (hasFlag(args, '--workspace', '--all'))
    return all.filter((directory) => !named('--exclude').includes(directory));
  return hasFlag(args, '-p', '--package') ? named('-p', '--package') : crate.defaultMembers;
}

function filesBuilt(args: readonly string[], { directory, members }: Crate, survey: Survey): string[] {
  const gated = new Set([directory, ...members].flatMap((member) => gatedTests(member, args, survey)));
  return gated.size > 0 ? selecting(directory, survey.filesUnder(directory), (file) => !gated.has(file)) : [];
}

/** What a test run with these arguments covers of the workspace. */
export function readTestRun(args: readonly string[], survey: Survey, crate: Crate | null): Reading {
  const own = cargoArgs(args);
  if (hasFlag(own, '--no-run')) return { role: 'build' };
  if (hasFlag(args, '--list', '--ignored', '--bench', '--benches') && !hasFlag(own, '--tests'))
    return { role: 'other' };
  const suite = withoutFlags(args, SAME_TESTS, VALUED).filter((word) => word !== '--');
  const chosen = crate ? packagesChosen(own, crate, survey) : [];
  const others = crate
    ? [crate.directory, ...crate.members].filter((member) => !chosen.includes(member))
    : [];
  const untested = others.filter((member) => fileWithTests(survey, [member]));
  const reading: Reading = { role: 'unit', suite, selects: crate ? filesBuilt(own, crate, survey) : [] };
  if (crate && untested.length > 0) {
    const names = untested.map((member) => relativePath(crate.directory, member));
    return { ...reading, leavesOut: `the tests of ${names.join(', ')}` };
  }
  const isNarrowed =
    operandsOf(own, VALUED).some(isLiteral) ||
    (hasFlag(own, ...ONE_KIND_OF_TARGET) && !hasFlag(own, '--doc', '--tests'));
  return isNarrowed ? { ...reading, leavesOut: 'the tests that it does not name' } : reading;
}
