import { MOST_CONCURRENCY } from '../model/defaults.js';
import { LONGEST_TIMER_MS } from '../model/execution.js';

const UNIT_MS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };
const DURATION_PART = /(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g;

export const DURATION_HINT = 'Give a time with its unit, such as 90s, 20m or 1h.';
export const CONCURRENCY_HINT = `Give auto, or a whole number from 1 to ${MOST_CONCURRENCY}.`;
export const PERCENT_HINT = 'Give a number from 0 to 100.';

/** In milliseconds. A bare number is refused, since it could mean seconds or minutes. */
export function parseDuration(text: string): number | null {
  let total = 0;
  const rest = text
    .trim()
    .toLowerCase()
    .replace(DURATION_PART, (_, amount: string, unit: string) => {
      total += Number(amount) * (UNIT_MS[unit] ?? 0);
      return '';
    });
  return rest === '' && total >= 1 ? Math.min(Math.round(total), LONGEST_TIMER_MS) : null;
}

export function parsePercent(text: string): number | null {
  const digits = /^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(text)?.[1];
  const percent = Number(digits?.replace(',', '.'));
  return percent <= 100 ? percent : null;
}

export function parseWholeNumber(text: string, least: number, most: number): number | null {
  return /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most ? Number(text) : null;
}
