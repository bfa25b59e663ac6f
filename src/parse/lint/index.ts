import type { Formats } from '../format.js';
import { checkstyle } from './checkstyle.js';
import { eslintJson } from './eslint-json.js';
import { sarif } from './sarif.js';

export const formats: Formats = { xml: [checkstyle], json: [sarif, eslintJson], lines: [] };
