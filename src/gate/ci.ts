import { checkNoun, distinctChecks, hasRun, shortCommand } from '../model/ci.js';
import { uniqueBy } from '../model/collections.js';
import type { CiEntry } from '../model/record/ci.js';
import type { StepResult } from '../model/record/steps.js';
import { PASS, allOf, risk, type Judgement } from './judgement.js';

/** The comparison of the plan with CI, corrected by which steps started. */
export function asItRan(entries: readonly CiEntry[], started: ReadonlySet<string>): CiEntry[] {
  return entries.map((entry) => {
    const unrun = hasRun(entry) ? entry.steps.filter((id) => !started.has(id)) : [];
    return unrun.length > 0
      ? { ...entry, status: 'not-run', detail: `The step for it did not run: ${unrun.join(', ')}.` }
      : entry;
  });
}

export function startedSteps(steps: readonly StepResult[]): Set<string> {
  return new Set(
    steps.filter(({ status }) => status !== 'blocked').map((step) => step.planned_id ?? step.id),
  );
}

function named({ command, file, line, tools, detail, steps }: CiEntry): string {
  const text = shortCommand(command);
  const within = tools.filter((tool) => !text.includes(tool));
  const isPart = steps.length > 0 || /\b(nx|turbo)\b/.test(tools.join(' '));
  return `\`${text}\` (${[`${file}:${line}`, isPart ? detail?.replace(/\.$/, '') : within.join(', ')].filter(Boolean).join('; ')})`;
}

/** Names every check of CI that Tiergate does not run, or runs with less. */
export function judgeCi(entries: readonly CiEntry[]): Judgement {
  const checks = distinctChecks(entries);
  const unrun = checks.filter((entry) => !hasRun(entry));
  const weaker = uniqueBy(
    checks.filter((entry) => hasRun(entry) && entry.lacking),
    ({ steps, lacking }) => JSON.stringify([steps, lacking]),
  );
  const without = ({ command, lacking = [] }: CiEntry): string =>
    `\`${shortCommand(command)}\` without \`${lacking.join(' ')}\``;
  const noun = checkNoun(entries);
  const share =
    checks.length === 1 ? `your CI's only ${noun}` : `${unrun.length} of your CI's ${checks.length} ${noun}s`;
  return allOf([
    unrun.length > 0
      ? risk('ci-not-run', `Tiergate does not run ${share}: ${unrun.map(named).join(', ')}.`)
      : PASS,
    weaker.length > 0 ? risk('ci-differs', `Tiergate runs ${weaker.map(without).join(', and ')}.`) : PASS,
  ]);
}
