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
