import type { Evidence } from '../model/harness.js';
import type { Project } from './ecosystem.js';
import type { Call, Reading } from './program.js';
import type { Sighting } from './tool.js';

export interface CallSighting extends Sighting {
  readonly call: Call;
  readonly reading: Reading;
}

/** An argument that does not wait for a shell to fill it in. */
export function isLiteral(argument: string): boolean {
  return !/[$`]/.test(argument);
}

/** The sightings of calls that do a tier's work in the project's own directory, CI's first. */
export function callsIn({ directory }: Project, sightings: readonly Sighting[]): CallSighting[] {
  return sightings.filter(
    (sighting): sighting is CallSighting =>
      sighting.call?.directory === directory &&
      sighting.reading?.role !== 'other' &&
      !sighting.reading?.unfit,
  );
}

/** The first of them whose arguments can be used as they are. */
export function literalCall(project: Project, sightings: readonly Sighting[]): CallSighting | undefined {
  return callsIn(project, sightings).find(({ call }) => call.args.every(isLiteral));
}

/** The first piece of evidence that there is, as a proposal wants it. */
export function firstEvidence(...candidates: readonly (Evidence | null | undefined | false)[]): Evidence[] {
  return candidates.flatMap((candidate) => candidate || []).slice(0, 1);
}

export function fileEvidence(file: string | null | undefined, what: string): Evidence | null {
  return file ? { file, line: null, what } : null;
}
