import type { DiagnosticObservation } from '../../model/observation.js';

/** From any tool's word or sign for a severity. */
export function levelOf(word: string): DiagnosticObservation['level'] {
  if (/^(warn|[⚠‼!])/i.test(word)) return 'warning';
  return /^(info|note|notice|hint|style|[iℹ☞>]$)/i.test(word) ? 'notice' : 'error';
}
