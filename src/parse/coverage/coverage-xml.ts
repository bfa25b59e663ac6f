import type { XmlFormat } from '../format.js';
import { readClover } from './clover.js';
import { readCobertura } from './cobertura.js';
import { readSonar } from './sonar.js';

// These formats share their root element. Its attributes tell them apart.

export const clover: XmlFormat = {
  id: 'clover',
  kind: 'coverage',
  recognises: (root, attributes) =>
    root === 'coverage' &&
    !('line-rate' in attributes) &&
    ('generated' in attributes || 'clover' in attributes),
  start: readClover,
};

export const sonarGeneric: XmlFormat = {
  id: 'sonar-generic',
  kind: 'coverage',
  recognises: (root, { version, ...others }) =>
    root === 'coverage' &&
    version === '1' &&
    Object.keys(others).every((name) => /^(xmlns|xsi)\b/.test(name)),
  start: readSonar,
};

export const cobertura: XmlFormat = {
  id: 'cobertura',
  kind: 'coverage',
  recognises: (root, attributes) =>
    root === 'coverage' && ![clover, sonarGeneric].some((other) => other.recognises(root, attributes)),
  start: readCobertura,
};
