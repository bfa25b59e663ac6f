import type { XmlFormat } from '../format.js';
import { readClover } from './clover.js';
import { readCobertura } from './cobertura.js';

// Cobertura and Clover share their root element. Its attributes tell them apart.

export const clover: XmlFormat = {
  id: 'clover',
  kind: 'coverage',
  recognises: (root, attributes) =>
    root === 'coverage' &&
    !('line-rate' in attributes) &&
    ('generated' in attributes || 'clover' in attributes),
  start: readClover,
};

export const cobertura: XmlFormat = {
  id: 'cobertura',
  kind: 'coverage',
  recognises: (root, attributes) => root === 'coverage' && !clover.recognises(root, attributes),
  start: readCobertura,
};
