import { resolve } from 'node:path';
import { roleOf } from '../../catalog/languages/test-files.js';
import type { Listener } from '../../catalog/listener.js';
import { SCOPED_TOOLS, type MutatedLines } from '../../catalog/mutation-scope.js';
import { risk } from '../../gate/judgement.js';
import { blockedStep, type StepJudgement } from '../../gate/step.js';
import { changedStatements } from '../../measure/statements.js';
import { addedLines } from '../../model/change.js';
import { isWithin } from '../../model/paths.js';
import type { Step } from '../../model/plan.js';
import type { RunContext } from '../context.js';
import { toolsOf } from '../../catalog/step-tools.js';

/** An audit judges the whole project, and no change. */
export function mutatesChange({ tier, options }: Step, { settings }: RunContext): boolean {
  return tier === 'mutation' && options.scope === 'changed' && settings.inputs.mode !== 'audit';
}

function scopesOf({ profile }: Step): typeof SCOPED_TOOLS {
  return SCOPED_TOOLS.filter(({ tool }) => profile.tools.includes(tool));
}

function linesOf(step: Step, files: RegExp, { change, root }: RunContext): MutatedLines {
  return Object.fromEntries(
    (change?.files ?? []).flatMap((file) => {
      const { path } = file;
      if (
        path === null ||
        !files.test(path) ||
        !(isWithin(step.directory, path) || isWithin(step.project, path))
      )
        return [];
      const source = change?.head.read(path) ?? '';
      const ranges =
        roleOf(path, source, false) === 'source' ? changedStatements(path, source, addedLines(file)) : [];
      return ranges.length > 0 ? [[resolve(root, path), ranges]] : [];
    }),
  );
}

/** For a step with `scope: changed` that is not to start: its tool is refused, or it has no line to mutate. */
export function judgeMutatedLines(step: Step, context: RunContext): StepJudgement | null {
  if (!mutatesChange(step, context)) return null;
  const scopes = scopesOf(step);
  const other = toolsOf(step).find(
    ({ id, tiers }) => tiers.includes('mutation') && !scopes.some(({ tool }) => tool === id),
  );
  if (other || scopes.length === 0) {
    const runs = other ? `runs ${other.name}` : 'is not known to run either';
    const cause = `scope: changed works with StrykerJS and cargo-mutants, and this command ${runs}.`;
    return blockedStep([
      {
        cause,
        remedy: "Remove scope, and narrow the run with the tool's own flags.",
        category: 'VALIDATION_ERROR',
      },
    ]);
  }
  if (scopes.some(({ files }) => Object.keys(linesOf(step, files, context)).length > 0)) return null;
  const why = context.change
    ? 'no line of its source changed'
    : 'scope: changed needs a base, and this run has none';
  return { ...risk('mutants-unmeasured', `unmeasured: ${why}.`), status: 'partial' };
}

/** Its result gives the variables that keep the step's tool to the changed lines. */
export function attachMutatedLines(step: Step, context: RunContext): Listener['attach'] {
  return (attachment) =>
    Object.fromEntries(
      scopesOf(step).flatMap((scope) =>
        Object.entries(scope.attach(linesOf(step, scope.files, context), attachment)),
      ),
    );
}
