import { readFileSync } from 'node:fs';
import { messageOf } from '../model/problem.js';
import { recordSchema, type RunRecord, type StoredRecord } from '../model/record/record.js';
import type { Remark } from '../model/record/remarks.js';
import { decodeText } from '../system/text.js';

/** The first release wrote only sentences. This is the one place that reads them. */
export function remarksOfSentences(record: Omit<RunRecord, 'remarks'>): RunRecord['remarks'] {
  const { error, recovery_hint: remedy, error_category: category } = record.completion;
  const leftOut = new Set(record.left_out.flatMap(({ reasons }) => reasons));
  const codeOf = (sentence: string): string => {
    if (leftOut.has(sentence)) return 'left-out';
    if (sentence.startsWith('This is one leg of a plan')) return 'one-leg';
    return sentence.startsWith('UNAVAILABLE, as nothing is configured') ? 'tiers-unavailable' : 'unknown';
  };
  const remarkOf = (sentence: string): Remark => {
    if (error !== null && category !== null && sentence === `${error} ${remedy}`)
      return { ...remarkOf(error), code: 'blocked', remedy: remedy ?? undefined, category };
    const step = record.steps.find(({ id }) => sentence.startsWith(`${id}: `))?.id;
    return { code: codeOf(sentence), step, text: sentence.slice(step ? step.length + 2 : 0) };
  };
  return {
    reasons: record.reasons.map(remarkOf),
    risks: record.risks.map(remarkOf),
    notes: record.notes.map(remarkOf),
  };
}

/** A kept `results.json`, or the end of a sentence that says why the file is none. */
export function readStoredRecord(
  path: string,
): { record: StoredRecord; error?: undefined } | { record?: undefined; error: string } {
  let document: unknown;
  try {
    document = JSON.parse(decodeText(readFileSync(path)));
  } catch (error) {
    return { error: `cannot be read as JSON (${messageOf(error)})` };
  }
  const { data, error } = recordSchema.safeParse(document);
  if (data) return { record: { ...data, remarks: data.remarks ?? remarksOfSentences(data) } };
  const field = error.issues[0]?.path.join('.') || 'its top level';
  return { error: `is not a results.json of schema version 1 (see ${field})` };
}
