import { error, notice, warning } from '@actions/core';
import { counted } from '../model/plain-text.js';
import type { Annotation } from '../render/annotations.js';
import { clip } from '../render/shorten.js';

/** The runner keeps this many of each level from a step, and drops the rest without a word. */
const SLOTS = 10;
const MESSAGE_WIDTH = 4096;
const COMMANDS = { error, warning, notice };

/** An annotation about the run itself. */
export function remark(level: Annotation['level'], message: string): Annotation {
  return {
    level,
    title: 'Tiergate',
    message,
    details: null,
    file: null,
    line: null,
    endLine: null,
    column: null,
  };
}

function withinSlots(annotations: readonly Annotation[]): Annotation[] {
  const first = (level: Annotation['level'], slots: number): Annotation[] =>
    annotations.filter((annotation) => annotation.level === level).slice(0, slots);
  const serious = [...first('error', SLOTS), ...first('warning', SLOTS)];
  if (serious.length + first('notice', SLOTS).length === annotations.length) return [...annotations];
  const shown = [...serious, ...first('notice', SLOTS - 1)];
  const rest = counted(annotations.length - shown.length, 'more finding has', 'more findings have');
  return [
    ...shown,
    remark('notice', `${rest} no annotation, since GitHub limits their number. See the job summary.`),
  ];
}

/** By workflow commands, which need no permission. The most useful must come first. */
export function annotateInLog(annotations: readonly Annotation[]): void {
  for (const { level, title, message, file, line, endLine, column } of withinSlots(annotations)) {
    COMMANDS[level](clip(message, MESSAGE_WIDTH), {
      title,
      file: file ?? undefined,
      startLine: line ?? undefined,
      endLine: endLine === line ? undefined : (endLine ?? undefined),
      startColumn: column ?? undefined,
    });
  }
}
