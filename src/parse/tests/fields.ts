import { listOf } from '../../system/manifest/data.js';

export function textsOf(value: unknown): string[] {
  return listOf(value).filter((item) => typeof item === 'string');
}

/** A count or a duration, which some reporters write as text. */
export function amountOf(given: unknown): number | undefined {
  const value = typeof given === 'string' && given.trim() !== '' ? Number(given) : given;
  return typeof value === 'number' && value >= 0 && Number.isFinite(value) ? value : undefined;
}

export function lineOf(value: unknown): number | undefined {
  const line = typeof value === 'string' ? Number(value) : value;
  return typeof line === 'number' && Number.isInteger(line) && line > 0 ? line : undefined;
}

/** An expected or actual value as text. */
export function shown(value: unknown): string | undefined {
  try {
    return typeof value === 'string' ? value : JSON.stringify(value);
  } catch {
    // Nested too deeply to print.
    return undefined;
  }
}

/** `1,234.5` and `1.234,5` group thousands; a lone comma, as in `0,5`, is the decimal mark. */
function localisedNumber(text: string): number {
  const bare = text.replace(/[\s'’]|s$/g, '');
  const comma = bare.lastIndexOf(',');
  const commaIsMark = comma > bare.lastIndexOf('.') && comma === bare.indexOf(',');
  return Number(commaIsMark ? bare.replaceAll('.', '').replace(',', '.') : bare.replaceAll(',', ''));
}

export function secondsToMs(seconds: string | number | undefined): number | undefined {
  if (seconds === undefined || seconds === '') return undefined;
  const plain = Number(seconds);
  const value = Number.isNaN(plain) ? localisedNumber(String(seconds)) : plain;
  const ms = Math.round(value * 1e6) / 1000;
  return ms >= 0 && Number.isFinite(ms) ? ms : undefined;
}

/** .NET's `[days.]hours:minutes:seconds`. */
export function timeSpanToMs(span: string | undefined): number | undefined {
  const [, days = 0, hours, minutes, seconds] = /^(?:(\d+)\.)?(\d+):(\d+):([\d.,]+)$/.exec(span ?? '') ?? [];
  const ms = secondsToMs(seconds);
  return ms === undefined
    ? undefined
    : ((Number(days) * 24 + Number(hours)) * 60 + Number(minutes)) * 60_000 + ms;
}
