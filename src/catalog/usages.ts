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

/** Those of gating CI where it has any, and of these the ones that need no services. */
export function trusted<U extends Usage>(usages: readonly U[]): readonly U[] {
  const gating = usages.filter(({ inCi }) => inCi);
  return [gating.filter(({ hasServices }) => !hasServices), gating].find((some) => some.length > 0) ?? usages;
}

/** The flags that every call of gating CI is given. Those of only some belong to one matrix job of a matrix. */
export function flagsOfCi(
  usages: readonly CallUsage[],
  flagsOf: (args: readonly string[]) => string[],
): string[] {
  const [first = [], ...others] = usages.filter(({ inCi }) => inCi).map(({ call }) => flagsOf(call.args));
  return first.filter((flag) => isLiteral(flag) && others.every((flags) => flags.includes(flag)));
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
