import { checkNoun, distinctChecks, hasRun, shortCommand } from '../model/ci.js';
import { counted } from '../model/plain-text.js';
import type { CiEntry } from '../model/record/ci.js';

interface CiRow {
  readonly entry: CiEntry;
  readonly status: string;
  readonly command: string;
  readonly detail: string;
}

/** `9 of your CI's 11 checks would run here`. Empty for a repository without any. */
export function ciHeadline(ci: readonly CiEntry[]): string {
  const checks = distinctChecks(ci);
  if (checks.length === 1)
    return `Your CI's only ${checkNoun(ci)} would ${checks.some(hasRun) ? 'run' : 'not run'} here`;
  return checks.length > 0
    ? `${checks.filter(hasRun).length} of your CI's ${counted(checks.length, checkNoun(ci))} would run here`
    : '';
}

/** One for each check. Those that do not run come first. */
export function ciRows(ci: readonly CiEntry[]): CiRow[] {
  return distinctChecks(ci)
    .sort((a, b) => Number(hasRun(a)) - Number(hasRun(b)))
    .map((entry) => {
      const by = entry.steps.length > 3 ? counted(entry.steps.length, 'step') : entry.steps.join(', ');
      const detail = [hasRun(entry) && `Tiergate runs it as ${by}.`, entry.detail].filter(Boolean).join(' ');
      return { entry, status: entry.status.replace('-', ' '), command: shortCommand(entry.command), detail };
    });
}
