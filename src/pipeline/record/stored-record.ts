import { readFileSync } from 'node:fs';
import { messageOf } from '../../model/problem.js';
import { recordSchema, type StoredRecord } from '../../model/record/record.js';
import { decodeText } from '../../system/text.js';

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
  if (data) return { record: data };
  const field = error.issues[0]?.path.join('.') || 'its top level';
  return { error: `is not a results.json of schema version 1 (see ${field})` };
}
