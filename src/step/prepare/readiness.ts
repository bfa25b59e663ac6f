import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { commandText } from '../../model/command.js';
import type { Step } from '../../model/plan.js';
import type { Blocker } from '../../model/problem.js';
import { preflight } from './preflight.js';
import type { RunContext } from '../context.js';
import type { Preparations } from './preparations.js';

function missingDirectory({ directory }: Step, root: string): Blocker | null {
  if (statSync(resolve(root, directory), { throwIfNoEntry: false })?.isDirectory()) return null;
  const remedy = 'Correct the directory key in the config.';
  return { cause: `The directory ${directory} does not exist.`, remedy, category: 'VALIDATION_ERROR' };
}

/** Detection saw the project before its build and its set-up. If they do not bring what it missed, the start fails. */
function standingBlockers({ profile, options, build }: Step, installs: boolean): readonly Blocker[] {
  const earlier = [...build, ...(installs ? profile.build : [])].map(({ command }) => command);
  if (options.setup) earlier.push(options.setup);
  const mayInstall = earlier.some((command) => /\b(install|ci|sync)\b/.test(commandText(command)));
  if (mayInstall || 'PATH' in options.env) return [];
  return profile.blockers.filter(({ buildable }) => !(buildable && earlier.length > 0));
}

/** A set-up may cost money or leave things behind, which a run that is already red is not worth. */
function holdBackSetups(steps: readonly Step[], blockers: Map<string, readonly Blocker[]>): void {
  const [culprit] = blockers.keys();
  if (culprit === undefined) return;
  const cause = `It has a setup, and Tiergate starts no setup while ${culprit} is blocked.`;
  for (const step of steps.filter(({ id, options }) => options.setup && !blockers.has(id))) {
    blockers.set(step.id, [{ cause, remedy: `Unblock ${culprit}.`, category: 'BLOCKED' }]);
  }
}

/** Checks every step before any runs, and builds for those that can. Gives what blocks the others, by step id. */
export async function prepareSteps(
  steps: readonly Step[],
  preparations: Preparations,
  context: RunContext,
): Promise<{ blockers: ReadonlyMap<string, readonly Blocker[]>; versions: Record<string, string> }> {
  const checked = await preflight(steps, context);
  const blockers = new Map<string, readonly Blocker[]>();
  const own = steps.filter(({ servedBy }) => servedBy === null);
  for (const step of own) {
    // The first of these explains whatever else the step lacks.
    const fundamental = missingDirectory(step, context.root) ?? (await preparations.equip(step)).blocker;
    const lacking = [
      ...(fundamental ? [fundamental] : standingBlockers(step, context.settings.inputs.install)),
      ...(checked.blockers.get(step.id) ?? []),
    ];
    if (lacking.length > 0) blockers.set(step.id, lacking);
  }
  for (const step of own.filter(({ id }) => !blockers.has(id))) {
    const failedBuild = await preparations.build(step);
    if (failedBuild) blockers.set(step.id, [failedBuild]);
  }
  holdBackSetups(own, blockers);
  return { blockers, versions: checked.versions };
}
