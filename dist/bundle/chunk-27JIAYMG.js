import {createRequire as __cr} from 'node:module'; const require=__cr(import.meta.url);

// src/model/settings.ts
var MODES = ["run", "report", "plan", "merge", "audit"];
var INPUT_NAMES = [
  "mode",
  "working-directory",
  "config",
  "command",
  "tiers",
  "skip",
  "projects",
  "leg",
  "install",
  "timeout",
  "coverage-target",
  "reports",
  "baseline",
  "base",
  "name",
  "output-directory"
];
var EXPORT_FORMATS = ["junit", "ctrf"];

export {
  MODES,
  INPUT_NAMES,
  EXPORT_FORMATS
};
