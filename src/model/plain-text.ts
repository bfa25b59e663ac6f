import type { Origin } from './record/trends.js';

/* eslint-disable no-control-regex -- these patterns are about control bytes */
const CONTROL = /[\x00-\x08\x0b-\x1f\x7f]/;
// Not util.stripVTControlCharacters, which misses colours written with colons.
const ESCAPES_AND_CONTROLS =
  /\x1b\[[0-?]*[ -/]*[@-~]|\x1b\][^\x07\x1b\n]*(?:\x07|\x1b\\)|\x1b[()][0-9A-B]|[\x00-\x08\x0b\x0c\x0e-\x1f\x7f]/g;

/** Without colour codes and control bytes, and with LF line ends. */
export function plainText(text: string): string {
  return CONTROL.test(text) ? text.replace(ESCAPES_AND_CONTROLS, '').replace(/\r\n?/g, '\n') : text;
}

export function firstLine(text: string): string {
  return text.trimStart().split('\n', 1)[0] ?? '';
}

/** `1 test`, `1,200 tests`. */
export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? noun : plural}`;
}

/** `850 ms`, `3.1 s`, `2 min 5 s`. */
export function durationText(ms: number): string {
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  if (ms < 59_950) return `${Number((ms / 1000).toFixed(1))} s`;
  const seconds = Math.round(ms / 1000);
  return `${Math.floor(seconds / 60)} min${seconds % 60 ? ` ${seconds % 60} s` : ''}`;
}

/** Rounded down, so that a figure under its target never reads as equal to it. */
export function percentText(percent: number): string {
  return `${Math.floor(percent * 100 + 1e-9) / 100}%`;
}

/** Completes "It passed …". */
export function originText({ commit, uncommitted }: Origin): string {
  if (commit === null) return 'in an earlier run';
  return `on ${commit.slice(0, 7)}${uncommitted ? ' with uncommitted changes' : ''}`;
}
