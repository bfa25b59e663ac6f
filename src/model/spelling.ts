import { closest, distance } from 'fastest-levenshtein';

const MOST_LISTED = 20;

function letters(name: string): string {
  return [...name].sort().join('');
}

/** The remedy for a name that is none of the valid ones. */
export function nearestName(given: string, valid: readonly string[]): string {
  if (valid.length === 0) return 'There is nothing to choose from.';
  const typed = given.toLowerCase();
  // Edit distance counts swapped letters twice, and a shortened name many times.
  const isSlip = (name: string): boolean =>
    letters(name) === letters(typed) || (typed.length > 2 && name.startsWith(typed));
  const nearest = valid.find(isSlip) ?? closest(typed, valid);
  const isClose = isSlip(nearest) || distance(typed, nearest) <= Math.max(2, typed.length / 2);
  const listed = valid.slice(0, MOST_LISTED).join(', ') + (valid.length > MOST_LISTED ? ', …' : '');
  return `${isClose ? `Did you mean "${nearest}"? ` : ''}Use one of: ${listed}.`;
}
