import { groupsOf } from './collections.js';
import { firstLine } from './plain-text.js';
import type { CiEntry } from './record/ci.js';
import type { CiJob, CiStep } from './repo.js';

/** What a step of a gating CI job is for. */
export interface CiPurpose {
  readonly job: CiJob;
  readonly step: CiStep;
  readonly kind: 'check' | 'set-up' | 'publishes' | 'tiergate';
}

export function isTiergate(uses: string | null): boolean {
  return uses !== null && /tiergate/i.test(uses) && !uses.includes('.github/');
}

export function hasRun({ status }: CiEntry): boolean {
  return status === 'covered' || status === 'differs';
}

/** The entries that check. A command that several jobs share stands once, as the job that is least covered has it. */
export function distinctChecks(entries: readonly CiEntry[]): CiEntry[] {
  const checks = entries.filter(({ status }) => status !== 'set-up');
  return groupsOf(checks, ({ directory, command }) => `${directory} ${command}`).map(
    (same) => same.find((entry) => !hasRun(entry)) ?? same.find(({ lacking }) => lacking) ?? same[0],
  );
}

export function usesTiergate(entries: readonly CiEntry[]): boolean {
  return entries.some(
    ({ status, command }) => status === 'set-up' && /^[\w./-]+$/.test(command) && isTiergate(command),
  );
}

/** Once CI runs Tiergate, the checks that have moved to it are no entries any more. */
export function checkNoun(entries: readonly CiEntry[]): string {
  return usesTiergate(entries) ? 'other check' : 'check';
}

/** Joins the comparisons of several matrix jobs: a check has run if any of them ran it. */
export function bestOfEach(comparisons: readonly (readonly CiEntry[])[]): CiEntry[] {
  return groupsOf(comparisons.flat(), ({ file, line, command, directory }) =>
    JSON.stringify([file, line, command, directory]),
  ).map((same) => same.find(({ status }) => status === 'covered') ?? same.find(hasRun) ?? same[0]);
}

/** A script's first command stands for it. */
export function shortCommand(command: string): string {
  const lines = command
    .replace(/\s*\\\n\s*/g, ' ')
    .split('\n')
    .filter((line) => !/^\s*(#|set [-+]|$)/.test(line));
  return `${firstLine(lines[0] ?? command).trim()}${lines.length > 1 ? ' …' : ''}`;
}
