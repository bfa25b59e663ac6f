import type { FileCoverageObservation } from '../model/observation.js';

/** Takes out the lines that the source marks as not to be counted. A mark without a partner holds to the end. */
export function withoutExclusions(
  observation: FileCoverageObservation,
  readSource: () => string | null,
): FileCoverageObservation {
  const { exclusionMark, lines = [], branches } = observation;
  if (!exclusionMark) return observation;
  const source = readSource()?.split('\n') ?? [];
  const marks = source.flatMap((text, index) => (exclusionMark.test(text) ? [index + 1] : []));
  const counts = (line: number): boolean => marks.filter((mark) => mark < line).length % 2 === 0;
  return {
    ...observation,
    lines: new Map([...lines].filter(([line]) => counts(line))),
    branches: branches?.filter(({ line }) => counts(line)),
  };
}
