import type { Evidence } from '../model/harness.js';
import type { Project } from './ecosystem.js';
import type { Call, Reading } from './program.js';
import type { Usage } from './tool.js';

export interface CallUsage extends Usage {
  readonly call: Call;
  readonly reading: Reading;
}

/** An argument that does not wait for a shell to fill it in. */
export function isLiteral(argument: string): boolean {
  return !/[$`]/.test(argument);
}

/** The usages of calls that do a tier's work in the project's own directory, CI's first. */
export function callsIn({ directory }: Project, usages: readonly Usage[]): CallUsage[] {
  return usages.filter(
    (usage): usage is CallUsage =>
      usage.call?.directory === directory && usage.reading?.role !== 'other' && !usage.reading?.unfit,
  );
}

/** The first of them whose arguments can be used as they are. */
export function literalCall(project: Project, usages: readonly Usage[]): CallUsage | undefined {
  return callsIn(project, usages).find(({ call }) => call.args.every(isLiteral));
}

/** The first piece of evidence that there is, as a proposal wants it. */
export function firstEvidence(...candidates: readonly (Evidence | null | undefined | false)[]): Evidence[] {
  return candidates.flatMap((candidate) => candidate || []).slice(0, 1);
}

export function fileEvidence(file: string | null | undefined, what: string): Evidence | null {
  return file ? { file, line: null, what } : null;
}
