import type { Formats } from '../format.js';
import { checkstyle } from './checkstyle.js';
import { codeClimate } from './code-climate.js';
import { eslintJson } from './eslint-json.js';
import { rdjson } from './rdjson.js';
import { sarif } from './sarif.js';

export const formats: Formats = {
  xml: [checkstyle],
  json: [sarif, eslintJson, codeClimate, rdjson],
  lines: [],
};
