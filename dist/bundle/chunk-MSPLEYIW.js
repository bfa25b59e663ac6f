import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/plain-text.ts
var CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
var ESCAPES_AND_CONTROLS = /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;
function plainText(text) {
  return CONTROL.test(text) ? text.replace(ESCAPES_AND_CONTROLS, "").replace(/\r\n?/g, "\n") : text;
}
function firstLine(text) {
  return text.trimStart().split("\n", 1)[0] ?? "";
}
function counted(count, noun, plural = `${noun}s`) {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ",")} ${count === 1 ? noun : plural}`;
}
function durationText(ms) {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59950) return `${Number((ms / 1e3).toFixed(1))} s`;
  const seconds = Math.round(ms / 1e3);
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ""}`;
}
function percentText(percent) {
  return `${Math.floor(percent * 100 + 1e-9) / 100}%`;
}

export {
  plainText,
  firstLine,
  counted,
  durationText,
  percentText
};
