import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);
import {
  error,
  notice,
  warning
} from "./chunk-R4ZTUUAH.js";
import {
  clip
} from "./chunk-KZDQGFJB.js";
import {
  counted
} from "./chunk-MSPLEYIW.js";

// src/action/log-annotations.ts
var SLOTS = 10;
var MESSAGE_WIDTH = 4096;
var COMMANDS = { error, warning, notice };
function remark(level, message) {
  return {
    level,
    title: "Tiergate",
    message,
    details: null,
    file: null,
    line: null,
    endLine: null,
    column: null
  };
}
function withinSlots(annotations) {
  const first = (level, slots) => annotations.filter((annotation) => annotation.level === level).slice(0, slots);
  const serious = [...first("error", SLOTS), ...first("warning", SLOTS)];
  if (serious.length + first("notice", SLOTS).length === annotations.length) return [...annotations];
  const shown = [...serious, ...first("notice", SLOTS - 1)];
  const rest = counted(annotations.length - shown.length, "more finding has", "more findings have");
  return [
    ...shown,
    remark("notice", `${rest} no annotation, since GitHub limits their number. See the job summary.`)
  ];
}
function annotateInLog(annotations) {
  for (const { level, title, message, file, line, endLine, column } of withinSlots(annotations)) {
    COMMANDS[level](clip(message, MESSAGE_WIDTH), {
      title,
      file: file ?? void 0,
      startLine: line ?? void 0,
      endLine: endLine === line ? void 0 : endLine ?? void 0,
      startColumn: column ?? void 0
    });
  }
}

export {
  remark,
  annotateInLog
};
