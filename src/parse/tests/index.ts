import type { Formats } from '../format.js';
import { goJson } from './go/go-json.js';
import { junit } from './junit/junit.js';
import { listenerEvents } from './listener.js';

export const formats: Formats = {
  xml: [junit],
  json: [],
  lines: [listenerEvents, goJson],
};
