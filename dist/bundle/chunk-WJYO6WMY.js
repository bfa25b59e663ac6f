import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/config/quantities.ts
var UNIT_MS = { ms: 1, s: 1e3, m: 6e4, h: 36e5 };
var DURATION_PART = /(\d+(?:\.\d+)?) *(ms|s|m|h)(?:ec(?:ond)?s?|in(?:ute)?s?|ours?|rs?)? */g;
var LONGEST_TIMER_MS = 2 ** 31 - 1;
var DURATION_HINT = "Give a time with its unit, such as 90s, 20m or 1h.";
var PERCENT_HINT = "Give a number from 0 to 100.";
function parseDuration(text) {
  let total = 0;
  const rest = text.trim().toLowerCase().replace(DURATION_PART, (_, amount, unit) => {
    total += Number(amount) * (UNIT_MS[unit] ?? 0);
    return "";
  });
  return rest === "" && total >= 1 ? Math.min(Math.round(total), LONGEST_TIMER_MS) : null;
}
function parsePercent(text) {
  const digits = /^\s*(\d+(?:[.,]\d+)?)\s*%?\s*$/.exec(text)?.[1];
  const percent = Number(digits?.replace(",", "."));
  return percent <= 100 ? percent : null;
}

export {
  DURATION_HINT,
  PERCENT_HINT,
  parseDuration,
  parsePercent
};
