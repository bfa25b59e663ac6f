import type { TestObservation } from '../../model/observation.js';

const FIRST_FRAME = /\n[ \t]{1,16}(?:at|❯) \S/;

/** What an error says before its stack frames begin. */
export function messageBeforeFrames(text: string): string {
  const frames = text.search(FIRST_FRAME);
  return (frames > 0 ? text.slice(0, frames) : text).trim();
}

/** A failure that no test carries: a load or compile error, a failed hook, a crash. */
export function errorOutsideTests(name: string, details: Partial<TestObservation>): TestObservation {
  return { suite: [], ...details, kind: 'test', name, status: 'ERROR', outsideTest: true };
}

export function neverFinished(name: string): string {
  return `${name} started and never finished.`;
}

/** For a report whose summary says that the run failed, though none of its tests did. */
export function unexplainedFailure(name: string, details: Partial<TestObservation> = {}): TestObservation {
  const message = details.message || `${name} is reported as failed, though none of its tests is.`;
  return errorOutsideTests(name, { ...details, message });
}
